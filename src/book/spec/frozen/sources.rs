//! Hands out a section's material to its puzzles in turn. A puzzle that uses only what is built in is drawn from
//! a recipe and gets an ID. Any other becomes a job.

use std::collections::HashSet;
use std::sync::Arc;

use chrono::NaiveDate;

use super::job::Job;
use super::recipes::Choice;
use crate::board::{
    Catalogue, Edition, Kind, Level, Material, Sentence, Size, Style, Subject, Takes, Target, Word, WordList,
};
use crate::book::spec::material::{NamedPicture, SectionMaterial};
use crate::book::{Plan, Whose};
use crate::input::Keyword;
use crate::kinds::vocabulary::{Pool, Readership, Topic};
use crate::layout::Shrunk;
use crate::problem;
use crate::problem::{Located, Place, Problem, Remedy};
use crate::puzzle::{Recipe, Request};
use crate::words::Language;

pub enum PuzzleSource {
    Drawn(Recipe),
    Made(Box<Job>),
}

/// Finds the source of each puzzle of a section.
pub struct Sources<'a> {
    material: &'a SectionMaterial,
    language: Language,
    /// The longest that we may choose, for kinds whose usual one the paper has no room for.
    sides: Shrunk,
    turns: Turns,
    /// Where the section names no topic, once one is needed.
    all_topics: Option<(Edition, [Pool; 1])>,
    /// Those whose picture has been tried.
    tried: HashSet<Recipe>,
}

/// How many puzzles have taken each so far.
#[derive(Default)]
struct Turns {
    topics: usize,
    lists: usize,
    messages: usize,
    shapes: usize,
    pictures: usize,
    texts: usize,
}

/// What one puzzle gets of the material.
struct Portion<'a> {
    list: Option<&'a Located<Arc<WordList>>>,
    message: Option<&'a Word>,
    /// Or a shape.
    picture: Option<&'a Located<NamedPicture>>,
    text: Option<&'a Located<Sentence>>,
    /// What all puzzles of its kind share.
    shared: Material,
}

impl<'a> Sources<'a> {
    pub fn new(material: &'a SectionMaterial, language: Language, sides: Shrunk) -> Self {
        Self { material, language, sides, turns: Turns::default(), all_topics: None, tried: HashSet::new() }
    }

    /// `place` is the section's.
    pub fn next(
        &mut self,
        choice: Choice,
        date: Option<NaiveDate>,
        plan: &mut Plan,
        place: &Place,
    ) -> Result<PuzzleSource, Problem> {
        let mut asked = choice.request();
        if let Some(style) = asked.style.filter(|&style| style != Style::STANDARD)
            && asked.kind.takes(Takes::Categories)
            && self.material.categories.is_some()
        {
            return Err(problem!("spec-style_with_categories", style = style.name()).at(place));
        }
        if self.material.readership != Readership::Adults {
            asked.style = asked.style.or(asked.kind.style_for_children());
        }
        let is_free_form = self.material.is_free_form(asked);
        let portion = self.take_portion(asked.kind);
        let place = portion.place().unwrap_or(place);
        let longest_side = self.sides.iter().find(|(kind, _)| *kind == asked.kind).map(|&(_, side)| side);
        let longest_side = longest_side.filter(|_| asked.kind.can_shrink() && asked.size.is_none());
        let mut request = self.sized(asked, &portion, longest_side).map_err(|problem| problem.at(place))?;
        let mut subject = Subject {
            edition: asked.kind.packs(asked.edition, asked.style),
            language: self.language,
            topic: None,
            story: None,
            picture: portion.built_in_picture(request).map_err(|problem| problem.at(place))?,
        };
        let wants_topic =
            !asked.kind.fills(asked.style) || !self.material.topics.is_empty() && portion.shared.bank.is_none();
        if asked.kind.takes(Takes::Topic) && portion.list.is_none() && portion.text.is_none() && wants_topic {
            subject.topic = self.topic(Whose { kind: asked.kind, subject, date }, plan)?;
        }
        if portion.picture.is_some() {
            request.style =
                style_with_picture(asked, subject.picture.is_some()).map_err(|problem| problem.at(place))?;
        }

        let has_own_picture = portion.picture.is_some() && subject.picture.is_none();
        let Material { bank, dictionary, categories, .. } = &portion.shared;
        let has_own_words = portion.list.is_some() || portion.message.is_some() || portion.text.is_some();
        let has_own_material =
            has_own_words || has_own_picture || bank.is_some() || dictionary.is_some() || categories.is_some();
        let Some(maker) = asked.kind.maker.filter(|_| has_own_material) else {
            return self.recipe(choice, request, subject, place).map(PuzzleSource::Drawn);
        };

        let target = if let Some(catalogue) = asked.kind.free_form().filter(|_| is_free_form) {
            Target { subject, ..free_target(asked, catalogue)? }
        } else {
            let recipe = choice.recipe_of(request)?.about(subject);
            if bank.is_none() && dictionary.is_none() && !recipe.speaks(self.language) {
                recipe.check(self.language).map_err(|problem| problem.at(place))?;
            }
            let takes_next_topic = portion.list.is_none() && portion.text.is_none() && recipe.has_topics();
            if takes_next_topic { plan.in_turn(recipe, date).target() } else { recipe.target() }
        };
        let material = portion.material();
        let series = series(asked.kind, target, &material);
        let when = match date {
            Some(date) => date.to_string(),
            None => plan.count_made(&series).to_string(),
        };
        let job =
            Job { asked, maker, target, longest_side, is_tight: false, material, series, when, place: place.clone() };
        Ok(PuzzleSource::Made(Box::new(job)))
    }

    /// In edition 2, one that is not named is left to the plan.
    fn topic(&mut self, whose: Whose, plan: &mut Plan) -> Result<Option<u16>, Problem> {
        let Subject { language, edition, .. } = whose.subject;
        let mut pools = &self.material.topics[..];
        if pools.is_empty() {
            if self.all_topics.as_ref().is_none_or(|(known, _)| *known != edition) {
                Topic::check_language(language, edition)?;
                self.all_topics = Some((edition, [Pool::whole(self.material.readership, language, edition)?]));
            }
            pools = self.all_topics.as_ref().map_or(&[], |(_, all)| all);
        }
        if edition > self.material.edition && !self.material.topics.is_empty() {
            let problem = problem!("material-topics_of_later_kind", kind = whose.kind.name);
            return Err(problem.hint(Remedy::LaterEdition { edition: edition as u8 }));
        }
        if edition < Edition::Three {
            return Ok(take(&self.material.topics, &mut self.turns.topics, true).map(|pool| pool.topics()[0]));
        }
        Ok(Some(plan.rota.next(pools, &mut self.turns.topics, whose, &plan.seed)))
    }

    /// With a size of its own, if none is asked for and the kind's usual one does not suit the readers, the picture
    /// or the paper.
    fn sized(&self, mut request: Request, portion: &Portion, longest_side: Option<usize>) -> Result<Request, Problem> {
        let of_list = portion
            .list
            .filter(|_| request.kind.takes(Takes::Dictionary))
            .map(|list| Size::square(list.value.words.len()));
        let of_categories =
            portion.shared.categories.as_ref().map(|all| Size { width: all.len(), height: all[0].items.len() });
        if let Some(size) = of_list.or(of_categories).filter(|&own| request.size.is_some_and(|asked| asked != own)) {
            let size = request.kind.size_name(size).unwrap_or_default();
            return Err(problem!("spec-size_of_own_material", kind = request.kind.name, size = size));
        }
        let Request { kind, edition, size: None, .. } = request else { return Ok(request) };
        let free_form = kind.free_form().filter(|_| self.material.is_free_form(request));
        let usual = free_form.unwrap_or(kind.catalogue(edition)).default_size().longer();
        let mut side = request.style.and_then(|style| style.0.usual_side).unwrap_or(usual);
        if let Readership::Aged(ages) = self.material.readership
            && free_form.is_none()
            && let Some(sides) = kind.maker.and_then(|maker| maker.children_sides)
        {
            // A level that the smallest grids lack takes the next that has it.
            let exists = |side: &usize| Recipe::new(Request { size: Some(Size::square(*side)), ..request }).is_ok();
            side = sides[ages as usize..].iter().copied().find(exists).unwrap_or(side);
            request.size = Some(Size::square(side));
        }
        if let Some((gallery, name)) = kind.gallery().zip(portion.built_in_name())
            && let Some(size) = gallery.size_for(name, edition, side)?
        {
            (side, request.size) = (size.width, Some(size));
        }
        if let Some(longest) = longest_side.filter(|&longest| longest < side) {
            // A lattice has only odd sides.
            let exists = |side: &usize| Recipe::new(Request { size: Some(Size::square(*side)), ..request }).is_ok();
            let lower = (1..=longest).rev().find(exists).filter(|_| kind.fills(request.style) && free_form.is_none());
            request.size = Some(Size::square(lower.unwrap_or(longest)));
        }
        Ok(request)
    }

    /// The next of each thing that the kind has a use for.
    fn take_portion(&mut self, kind: Kind) -> Portion<'a> {
        let (material, turns) = (self.material, &mut self.turns);
        let list = take(&material.lists, &mut turns.lists, kind.takes(Takes::Words) || kind.takes(Takes::Clues));
        let message = take(&material.messages, &mut turns.messages, kind.takes(Takes::Message));
        let shape = take(&material.shapes, &mut turns.shapes, kind.takes(Takes::Shape) || kind.takes(Takes::Layout));
        let picture = take(&material.pictures, &mut turns.pictures, kind.takes(Takes::Pictures));
        let text = take(&material.texts, &mut turns.texts, kind.takes(Takes::Texts));
        let shared = Material {
            bank: material.bank.clone().filter(|_| kind.takes(Takes::Bank)),
            dictionary: material.dictionary.clone().filter(|_| kind.takes(Takes::Dictionary)),
            categories: material.categories.clone().filter(|_| kind.takes(Takes::Categories)),
            ..Material::default()
        };
        Portion { list, message, picture: shape.or(picture), text, shared }
    }

    fn recipe(&mut self, choice: Choice, request: Request, subject: Subject, place: &Place) -> Result<Recipe, Problem> {
        let recipe = choice.recipe_of(request)?.in_language(self.language);
        let recipe = recipe.about(Subject { topic: subject.topic, ..recipe.target().subject });
        let recipe = recipe.check(self.language).map_err(|problem| problem.at(place))?;
        match subject.picture {
            Some(number) => self.with_picture(recipe, number, choice).map_err(|problem| problem.at(place)),
            None => Ok(recipe),
        }
    }

    /// A picture that is the whole puzzle has a level of its own.
    fn with_picture(&mut self, recipe: Recipe, number: u16, choice: Choice) -> Result<Recipe, Problem> {
        let has_own_level = recipe.uses_pictures_up() && choice.request().level.is_none();
        let levels = Level::all().filter(|_| has_own_level).filter_map(|level| recipe.at_level(level));
        let recipe = levels.into_iter().find(|recipe| recipe.with_picture(number).is_ok()).unwrap_or(recipe);
        let pictured = recipe.about(Subject { picture: Some(number), ..recipe.target().subject });
        if !self.tried.contains(&pictured) {
            self.tried.insert(recipe.with_picture(number)?);
        }
        Ok(pictured)
    }
}

/// After the last item comes the first again.
fn take<'a, T>(items: &'a [T], turn: &mut usize, is_wanted: bool) -> Option<&'a T> {
    if !is_wanted || items.is_empty() {
        return None;
    }
    let item = &items[*turn % items.len()];
    *turn += 1;
    Some(item)
}

impl Portion<'_> {
    fn place(&self) -> Option<&Place> {
        self.list
            .map(|list| &list.place)
            .or(self.picture.map(|picture| &picture.place))
            .or(self.text.map(|text| &text.place))
    }

    fn built_in_name(&self) -> Option<&str> {
        if let NamedPicture::BuiltIn(name) = &self.picture?.value { Some(name) } else { None }
    }

    /// Its number in the kind's gallery.
    fn built_in_picture(&self, Request { kind, edition, size, .. }: Request) -> Result<Option<u16>, Problem> {
        let size = size.unwrap_or(Size::square(kind.catalogue(edition).default_side));
        kind.gallery().zip(self.built_in_name()).map(|(gallery, name)| gallery.named(name, edition, size)).transpose()
    }

    fn material(&self) -> Material {
        let mut material = match self.picture.map(|picture| &picture.value) {
            Some(NamedPicture::Own(own)) => own.clone(),
            _ => self.shared.clone(),
        };
        material.text = self.text.map(|text| text.value.clone());
        material.words = self.list.map(|list| list.value.clone());
        material.message = self.message.cloned();
        material
    }
}

/// Some kinds have one style for all their pictures.
fn style_with_picture(asked: Request, is_built_in: bool) -> Result<Option<Style>, Problem> {
    let Some(style) = asked.kind.gallery().and_then(|gallery| gallery.style) else { return Ok(asked.style) };
    if let Some(other) = asked.style.filter(|&other| other != style) {
        return Err(problem!("spec-style_with_picture", style = other.name()));
    }
    // The style would limit the sizes, and the user's own picture may be of any.
    let is_of_any_size = asked.kind.takes(Takes::Pictures) && !is_built_in;
    Ok(if is_of_any_size { None } else { Some(style) })
}

/// What grids of the same words have in common. Their seeds are made from it.
fn series(kind: Kind, Target { level, style, .. }: Target, material: &Material) -> String {
    let words = material.words.iter().flat_map(|list| &list.words);
    let words: Vec<_> = words.map(|word| String::from_iter(&word.letters)).collect();
    let dense = if style.0.is_dense { style.name() } else { "" };
    format!(
        "{}{dense} {} {}{}",
        kind.name,
        level.name(),
        words.join(" "),
        material.text.as_ref().map_or("", |text| &text.plain)
    )
}

/// Of the free form, which has no recipes. It takes any level that the user gives it.
fn free_target(request: Request, catalogue: &Catalogue) -> Result<Target, Problem> {
    let name = request.kind.name;
    let size = request.size.unwrap_or(Size::square(catalogue.default_side));
    if !catalogue.sizes.has(size) {
        return Err(
            problem!("spec-no_such_size", kind = name, size = size.to_string()).hint(catalogue.sizes.describe())
        );
    }
    if request.prefill {
        return Err(problem!("spec-no_style", kind = name));
    }
    let level = request.level.unwrap_or(Level::Easy);
    Ok(Target { size, style: Style::STANDARD, level, prefill: false, subject: Subject::default() })
}
