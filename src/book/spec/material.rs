//! The keys of a section that name words and pictures.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::assets::Assets;
use super::design::LONGEST_TITLE;
use crate::board::{Kind, Material, OwnPicture, Takes, Word, WordList};
use crate::import::word_lists::{self, TypedList, TypedWord};
use crate::input::{Fields, Limit, Node};
use crate::kinds::vocabulary::{self, MOST_WORDS, Topic};
use crate::problem::{Located, Place, Problem, Problems, list, quote};
use crate::puzzle::picture_named;
use crate::{import, kinds, pictures};

/// Each with what a kind must take to have a use for it.
pub const KEYS: [(&str, &[Takes]); 6] = [
    ("topic", &[Takes::Topic]),
    ("words", &[Takes::Words, Takes::Clues]),
    ("word_file", &[Takes::Words, Takes::Clues]),
    ("message", &[Takes::Message]),
    ("shape", &[Takes::Shape, Takes::Layout]),
    ("pictures", &[Takes::Pictures]),
];

// In characters.
const LONGEST_CLUE: usize = 200;
const LONGEST_MESSAGE: usize = 500;
const LONGEST_TYPED: usize = 10_000;
const MOST_PICTURES: usize = 500;
const PICTURE_ENDINGS: [&str; 4] = ["png", "jpg", "jpeg", "svg"];

#[derive(Clone)]
pub enum Picture {
    /// Kinds differ in what they have under a name.
    BuiltIn(String),
    Own(Material),
}

/// A list is empty if its key is absent. Puzzles take the items of each in turn.
#[derive(Default)]
pub struct Brought {
    pub topics: Vec<u8>,
    pub lists: Vec<Located<Arc<WordList>>>,
    pub message: Option<Word>,
    pub shapes: Vec<Located<Picture>>,
    pub pictures: Vec<Located<Picture>>,
    /// Of each key that is there.
    pub places: HashMap<&'static str, Place>,
}

/// `named` are the kinds of the section.
pub fn read(fields: &mut Fields, named: &[Kind], assets: &Assets) -> Brought {
    let mut brought = Brought::default();
    for (key, takes) in KEYS {
        let Some(node) = fields.node(key) else { continue };
        let has_use = |kind: &Kind| takes.iter().any(|&material| kind.takes(material));
        let others: Vec<_> = kinds::ALL.iter().copied().filter(has_use).map(|kind| kind.name()).collect();
        let problem = if !named.iter().any(has_use) {
            Problem::new(format!("{key} has no effect on this kind of puzzle"))
                .hint(format!("set kind to {}", list(&others, "or")))
        } else if node.items().is_empty() {
            Problem::new("this list is empty").hint("put a value in it, or remove the line")
        } else if key.starts_with("word") && ["topic", "words"].iter().any(|other| brought.places.contains_key(other)) {
            Problem::new("this section has its words twice over").hint("keep one of topic, words and word_file")
        } else {
            brought.places.insert(key, node.place.clone());
            continue;
        };
        fields.problems.add(problem.at(&node.place));
    }
    if !fields.problems.is_empty() && brought.places.is_empty() {
        return brought;
    }
    let language = assets.language;
    let topics = |text: &str| text.split(',').map(|name| Topic::parse(name, language)).collect::<Result<Vec<_>, _>>();
    brought.topics =
        fields.each("topic", |node| node.word(topics)).into_iter().flat_map(|topics| topics.value).collect();

    let has_clues = named.iter().any(|kind| kind.takes(Takes::Clues));
    let from_file = |node: &Node| {
        word_lists::word_lists(&assets.folder.files.text(&assets.folder.find(node)?, Limit::WORDS)?, has_clues)
    };
    let mut typed: Vec<_> = fields.each("word_file", from_file).into_iter().flat_map(|lists| lists.value).collect();
    typed.extend(fields.get("words", |node| typed_list(node, has_clues)).map(|list| list.value));
    brought.lists = typed.into_iter().filter_map(|list| checked(list, has_clues, assets, fields.problems)).collect();
    brought.message =
        fields.get("message", |node| message(&node.text(LONGEST_MESSAGE)?, assets)).map(|word| word.value);

    let is_layout = named.iter().any(|kind| kind.takes(Takes::Layout));
    for (key, all) in [("shape", &mut brought.shapes), ("pictures", &mut brought.pictures)] {
        let mut count = 0;
        for found in fields.each(key, |node| pictures_at(node, is_layout && key == "shape", named, assets, &mut count))
        {
            all.extend(found.value.into_iter().map(|value| Located { value, place: found.place.clone() }));
        }
    }
    brought
}

fn check(text: &str, assets: &Assets) -> Result<(), Problem> {
    assets.fonts.map_or(Ok(()), |fonts| fonts.check(text))
}

fn message(text: &str, assets: &Assets) -> Result<Word, Problem> {
    check(text, assets)?;
    let letters = vocabulary::letters(text, assets.language)?;
    if letters.is_empty() {
        return Err(Problem::new("this message has no letters").hint("write one, or remove the line"));
    }
    Ok(Word { text: text.split_whitespace().collect::<Vec<_>>().join(" "), letters, clue: None })
}

/// A table of words and clues, a list of words, or one text with many.
fn typed_list(node: &Node, has_clues: bool) -> Result<TypedList, Problem> {
    let mut entries = Vec::new();
    let mut texts = Vec::new();
    for item in node.items() {
        for entry in item.entries().unwrap_or_default() {
            let value = TypedWord { text: entry.key.clone(), clue: Some(entry.node.text(LONGEST_TYPED)?) };
            entries.push(Located { value, place: entry.place.clone() });
        }
        if item.entries().is_err() {
            texts.push((item.text(LONGEST_TYPED)?, &item.place));
        }
    }
    let mut lines = Vec::new();
    for (text, place) in &texts {
        let own = text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
        lines.extend(
            own.map(|(at, line)| (line, if text.contains('\n') { place.of_line(text, at) } else { (*place).clone() })),
        );
    }
    entries.extend(word_lists::entries(&lines, has_clues));
    Ok(TypedList { title: None, entries, place: node.place.clone() })
}

fn word(typed: TypedWord, has_clues: bool, assets: &Assets) -> Result<Word, Problem> {
    let word = vocabulary::word(&typed.text, assets.language)?;
    check(&format!("{} {}", word.text, String::from_iter(&word.letters)), assets)?;
    let clue =
        typed.clue.map(|clue| clue.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|clue| !clue.is_empty());
    match clue {
        _ if !has_clues && [": ", " - ", " – ", " — "].iter().any(|sign| word.text.contains(sign)) => {
            let problem = Problem::new(format!("{} looks like a word with a heading or a clue", quote(&word.text)));
            Err(problem.hint("keep only the word; if it is one phrase, remove the colon or the dash"))
        }
        _ if !has_clues => Ok(word),
        None => Err(Problem::new(format!("{} has no clue", quote(&word.text))).hint(
            "write a colon and a clue after each word, as in \"otter: It floats on its back\"; or fill the column clue",
        )),
        Some(clue) if clue.chars().count() > LONGEST_CLUE => {
            Err(Problem::new(format!("this clue has more than {LONGEST_CLUE} characters")).hint("shorten it"))
        }
        Some(clue) => check(&clue, assets).map(|()| Word { clue: Some(clue), ..word }),
    }
}

fn checked(
    typed: TypedList,
    has_clues: bool,
    assets: &Assets,
    problems: &mut Problems,
) -> Option<Located<Arc<WordList>>> {
    let TypedList { title, entries, place } = typed;
    let mut words: Vec<Word> = Vec::new();
    let read = |problems: &mut Problems| {
        for Located { value, place } in entries {
            let Some(word) = problems.keep(word(value, has_clues, assets).map_err(|problem| problem.at(&place))) else {
                continue;
            };
            match words.iter().find(|other| other.letters == word.letters) {
                Some(other) if other.clue == word.clue && other.text.to_lowercase() == word.text.to_lowercase() => {
                    assets
                        .notes
                        .borrow_mut()
                        .push(format!("{} comes twice in its list, and is used once", quote(&word.text)));
                }
                Some(other) => {
                    let problem =
                        Problem::new(format!("{} would be the same in the grid", vocabulary::named([other, &word])));
                    problems.add(problem.hint("keep one, or move the other to another list").at(&place));
                }
                None if words.len() == MOST_WORDS => {
                    let problem =
                        Problem::new(format!("this list has more than {MOST_WORDS} words, the limit for a puzzle"));
                    return problems.add(
                        problem.hint("split it: in a file, a line such as \"# Part 2\" starts a new list").at(&place),
                    );
                }
                None => words.push(word),
            }
        }
        let title = title.as_deref().unwrap_or_default();
        problems.keep(check(title, assets).map_err(|problem| problem.at(&place)));
        if title.chars().count() > LONGEST_TITLE {
            problems.add(
                Problem::new(format!("this title has more than {LONGEST_TITLE} characters"))
                    .hint("shorten it")
                    .at(&place),
            );
        }
        if let [only] = &words[..]
            && !has_clues
            && only.text.split(' ').count() > 2
        {
            let problem = Problem::new(format!("this list has only the one phrase {}", quote(&only.text)));
            problems.add(problem.hint("put commas or line breaks between its words").at(&place));
        }
        if words.is_empty() && problems.is_empty() {
            problems.add(Problem::new("this list has no words").hint("put some in it").at(&place));
        }
    };
    problems.unless_any(read).ok()?;
    Some(Located { value: Arc::new(WordList { title, words }), place })
}

/// A built-in picture's name, a file, or a folder. `count` is of the files so far.
fn pictures_at(
    node: &Node,
    is_layout: bool,
    named: &[Kind],
    assets: &Assets,
    count: &mut usize,
) -> Result<Vec<Picture>, Problem> {
    let (name, path, files) = (node.path()?, assets.folder.find(node)?, assets.folder.files);
    let known =
        named.iter().filter_map(|kind| kind.gallery()).try_for_each(|gallery| picture_named(gallery, &name).map(drop));
    let is_name = !name.contains(['.', '/', '\\']);
    let folder = files.within(&path);
    if is_name && (known.is_ok() || folder.is_none() && !files.exists(&path)) {
        return known.map(|()| vec![Picture::BuiltIn(name)]);
    }
    if is_layout {
        let found =
            import::found(&files.text(&path, Limit::PUZZLES)?, &[]).map_err(|error| error.problems()[0].clone())?;
        let layout = |found: import::Found| Picture::Own(Material { layout: Some(found.board), ..Material::default() });
        return Ok(found.into_iter().map(layout).collect());
    }
    let mut paths =
        folder.map_or_else(|| vec![path], |paths| paths.into_iter().filter(|path| is_picture(path)).collect());
    paths.sort_by_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    *count += paths.len();
    if paths.is_empty() || *count > MOST_PICTURES {
        let problem = Problem::new(format!("this names {count} pictures, and a section takes 1 to {MOST_PICTURES}"));
        return Err(problem.hint("name PNG, JPEG or SVG files, or a folder that has some"));
    }
    paths.iter().map(|path| own_picture(path, assets)).collect()
}

/// Hidden files are what a system keeps beside the user's.
fn is_picture(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
    !is_hidden
        && path.extension().is_some_and(|ending| PICTURE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

fn own_picture(path: &Path, assets: &Assets) -> Result<Picture, Problem> {
    let (shown, bytes) = (path.display().to_string(), assets.folder.files.bytes(path, Limit::PICTURE)?);
    let source = || [shown.as_bytes(), &bytes].concat();
    let bitmap = assets.cache.remember(source, || pictures::bitmap(&shown, bytes.clone()))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
    let name: String = unicode_normalization::UnicodeNormalization::nfc(&*stem).collect();
    check(&name, assets)?;
    Ok(Picture::Own(Material { picture: Some(Arc::new(OwnPicture { name, bitmap })), ..Material::default() }))
}
