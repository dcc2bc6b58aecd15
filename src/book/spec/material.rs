//! The keys of a section that name words and pictures.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::assets::Assets;
use super::keys::material_keys;
use super::words;
use crate::board::{Category, Dictionary, Edition, Kind, Material, OwnPicture, Sentence, Style, Takes, Word, WordList};
use crate::input::{Fields, Keyword, Limit, Node};
use crate::kinds::vocabulary::{Pool, Readership, Topic};
use crate::problem;
use crate::problem::{Located, Place, Problem};
use crate::puzzle::Request;
use crate::words::{Ages, Phrase, phrase};
use crate::{import, kinds, pictures};

/// The keys beside lists whose letters `word_language` decides.
const OTHER_WORDS: [&str; 5] = ["message", "clue_file", "dictionary", "texts", "text_file"];
const MOST_PICTURES: usize = 500;
const PICTURE_ENDINGS: [&str; 4] = ["png", "jpg", "jpeg", "svg"];

#[derive(Clone)]
pub enum NamedPicture {
    /// Kinds differ in what they have under a name.
    BuiltIn(String),
    Own(Material),
}

/// A list is empty if its key is absent. Puzzles take the items of each in turn.
#[derive(Default)]
pub struct SectionMaterial {
    pub readership: Readership,
    pub topics: Vec<Pool>,
    pub lists: Vec<Located<Arc<WordList>>>,
    pub messages: Vec<Word>,
    pub shapes: Vec<Located<NamedPicture>>,
    pub pictures: Vec<Located<NamedPicture>>,
    pub texts: Vec<Located<Sentence>>,
    pub bank: Option<Arc<Vec<Word>>>,
    pub dictionary: Option<Arc<Dictionary>>,
    pub categories: Option<Arc<Vec<Category>>>,
    /// That the topics are of.
    pub edition: Edition,
    /// Of each key that is there.
    places: HashMap<&'static str, Place>,
}

impl SectionMaterial {
    /// How many it has material for.
    pub fn puzzles(&self) -> usize {
        [self.lists.len(), self.pictures.len(), self.texts.len(), self.categories.iter().len()]
            .into_iter()
            .max()
            .unwrap_or(0)
    }

    /// Whether the user's words are laid out by themselves, with nothing filled in around them.
    pub fn is_free_form(&self, request: Request) -> bool {
        let has_style = request.style.is_some_and(|style| style != Style::STANDARD);
        request.kind.free_form().is_some() && !has_style && !self.lists.is_empty() && self.bank.is_none()
    }

    /// The built-in clues ask for what an adult knows.
    pub fn check_readers(&self, request: Request, assets: &Assets) -> Result<(), Problem> {
        let has_our_clues = request.kind.takes(Takes::Bank) && self.bank.is_none() && !self.is_free_form(request);
        if !has_our_clues || self.readership == Readership::Adults {
            return Ok(());
        }
        if let Readership::Aged(ages) = self.readership
            && ages < Ages::TenToTwelve
        {
            return Err(problem!("spec-clues_too_hard", ages = ages.name()));
        }
        let (note, mut notes) = (phrase!("spec-clues_for_adults"), assets.notes.borrow_mut());
        if !notes.contains(&note) {
            notes.push(note);
        }
        Ok(())
    }

    /// Shows a problem with one puzzle's material at the key that it is about. One of a list's words or of a picture
    /// is shown at `place`, which says which of them it is.
    pub fn locate(&self, mut problem: Problem, material: &Material, place: &Place) -> Problem {
        let key_place = match problem.about.take() {
            Some("words") if material.words.is_some() => None,
            Some("pictures") | None => None,
            Some(key) => self.places.get(key),
        };
        problem.at(key_place.unwrap_or(place))
    }
}

/// `named` are the kinds of the section.
pub fn read(
    fields: &mut Fields,
    named: &[Kind],
    assets: &Assets,
    edition: Edition,
    readership: Readership,
) -> SectionMaterial {
    let topical = named.iter().filter(|kind| kind.takes(Takes::Topic));
    let of_topics = topical.map(|kind| kind.packs(edition, None)).min().unwrap_or(edition);
    let mut material = SectionMaterial { readership, edition: of_topics, ..SectionMaterial::default() };
    for (key, takes) in material_keys() {
        let Some(node) = fields.node(key) else { continue };
        let has_use = |kind: &Kind| takes.iter().any(|&takes| kind.takes(takes));
        let others = kinds::ALL.iter().copied().filter(has_use).map(|kind| kind.name);
        let has_any = |keys: &[&str]| keys.iter().any(|key| material.places.contains_key(key));
        let has_words = fields.has("words") || fields.has("word_file");
        let problem = if !named.iter().any(has_use) {
            problem!("spec-kind_takes_none", key = key, kinds = Phrase::any(others))
        } else if node.items().is_empty() {
            problem!("spec-empty_list")
        } else if ["words", "word_file"].contains(&key) && has_any(&["topic", "words"]) {
            problem!("spec-words_twice")
        } else if key == "topic"
            && fields.has("clue_file")
            && named.iter().filter(|kind| has_use(kind)).all(|kind| kind.takes(Takes::Bank))
        {
            problem!("spec-topic_with_bank")
        } else if key == "word_layout" && !has_words
            || key == "word_language" && !has_words && !OTHER_WORDS.iter().any(|key| fields.has(key))
        {
            problem!("spec-no_own_words", key = key)
        } else {
            material.places.insert(key, node.place.clone());
            continue;
        };
        fields.problems.add(problem.at(&node.place));
    }
    if !fields.problems.is_empty() && material.places.is_empty() {
        return material;
    }
    let language = assets.language;
    let topics = |text: &str| {
        Topic::check_language(language, of_topics)?;
        let pool = |name: &str| Pool::named(name, readership, language, of_topics);
        // A title may have a comma in it.
        pool(text).map(|pool| vec![pool]).or_else(|_| text.split(',').map(pool).collect())
    };
    material.topics =
        fields.each("topic", |node| node.word(topics)).into_iter().flat_map(|topics| topics.value).collect();

    let has_clues = named.iter().any(|kind| kind.takes(Takes::Clues));
    words::read(fields, has_clues, assets, &mut material);

    let is_layout = named.iter().any(|kind| kind.takes(Takes::Layout));
    for (key, all) in [("shape", &mut material.shapes), ("pictures", &mut material.pictures)] {
        let mut count = 0;
        for found in
            fields.each(key, |node| pictures_at(node, is_layout && key == "shape", named, assets, edition, &mut count))
        {
            all.extend(found.value.into_iter().map(|value| Located { value, place: found.place.clone() }));
        }
    }
    material
}

/// A built-in picture's name, a file, or a folder. `count` is of the files so far.
fn pictures_at(
    node: &Node,
    is_layout: bool,
    named: &[Kind],
    assets: &Assets,
    edition: Edition,
    count: &mut usize,
) -> Result<Vec<NamedPicture>, Problem> {
    let (name, path, files) = (node.path()?, assets.folder.find(node)?, assets.folder.files);
    let known = named
        .iter()
        .filter_map(|kind| kind.gallery())
        .try_for_each(|gallery| gallery.sides_of(&name, edition).map(drop));
    let is_name = !name.contains(['.', '/', '\\']);
    let folder = files.within(&path);
    if is_name && (known.is_ok() || folder.is_none() && !files.exists(&path)) {
        return known.map(|()| vec![NamedPicture::BuiltIn(name)]);
    }
    if is_layout {
        let found =
            import::found(&files.text(&path, Limit::PUZZLES)?, &[]).map_err(|error| error.problems()[0].clone())?;
        let layout =
            |found: import::Found| NamedPicture::Own(Material { layout: Some(found.board), ..Material::default() });
        return Ok(found.into_iter().map(layout).collect());
    }
    let mut paths =
        folder.map_or_else(|| vec![path], |paths| paths.into_iter().filter(|path| is_picture(path)).collect());
    paths.sort_by_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    *count += paths.len();
    if paths.is_empty() || *count > MOST_PICTURES {
        return Err(problem!("spec-picture_count", count = *count, most = MOST_PICTURES));
    }
    paths.iter().map(|path| own_picture(path, assets)).collect()
}

/// Hidden files are what a system keeps beside the user's.
fn is_picture(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
    !is_hidden
        && path.extension().is_some_and(|ending| PICTURE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

fn own_picture(path: &Path, assets: &Assets) -> Result<NamedPicture, Problem> {
    let (shown, bytes) = (path.display().to_string(), assets.folder.files.bytes(path, Limit::PICTURE)?);
    let source = || [shown.as_bytes(), &bytes].concat();
    let bitmap = assets.cache.remember(source, || pictures::bitmap(&shown, bytes.clone()))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
    let name: String = unicode_normalization::UnicodeNormalization::nfc(&*stem).collect();
    // Nobody asked for it to be printed, so a name that no font has is no mistake.
    let caption = assets.check(&name).ok().map(|()| name.clone());
    Ok(NamedPicture::Own(Material {
        picture: Some(Arc::new(OwnPicture { name, caption, bitmap })),
        ..Material::default()
    }))
}
