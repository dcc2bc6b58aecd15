//! Puzzles to teach with, made to suit a book: an easy one to show with its answer, and examples for lessons.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::{Example, Own, Proved, Puzzle, Recipe, Request, Seed};
use crate::board::{
    AnyBoard, Edition, Kind, Lesson, Level, Material, Order, Random, Size, Style, Subject, Takes, Target, Word,
    WordList,
};
use crate::kinds::vocabulary::{self, Spelling, Topic};
use crate::words::{Ages, Key, Language, Words, key};

/// The rules of a kind can be seen in a grid of this side, if it has one so small.
const LONGEST_SIDE: usize = 9;
/// In all the puzzles that are searched for an example.
const CELLS_TRIED: usize = 400;
// Of the user's, in an example.
const FEWEST_WORDS: usize = 2;
const MOST_WORDS: usize = 7;
/// In bytes of English.
const LONGEST_EXAMPLE: usize = 320;

/// Those to choose from for a book whose grids have this side, the best first.
pub fn sample_sides(kind: Kind, side: usize) -> Vec<usize> {
    let mut sides = kind.catalogue(Edition::LATEST).sizes.sides();
    sides.truncate(sides.partition_point(|&other| other <= side.min(LONGEST_SIDE)).max(1));
    sides.reverse();
    sides
}

/// A puzzle of a book, which a sample is to be like.
pub enum Model {
    Recipe(Recipe),
    /// The user's own.
    Words(Vec<String>),
    /// A setter's grid of letters and blocks.
    Dense,
}

/// In the style of its model, if that exists at this side, and with its topic, its drawing or some of its words.
pub fn sample(kind: Kind, side: usize, model: Option<&Model>, words: &Words) -> Option<Proved> {
    let size = Size::square(side);
    let like = match model {
        // Our dense grids are in English.
        Some(Model::Dense) if words.language.is_english() => None,
        None | Some(Model::Dense) if kind.free_form().is_some() => {
            return from_clues(kind, Size::square(LONGEST_SIDE), words);
        }
        Some(Model::Words(texts)) => return from_words(kind, size, texts, words.language),
        // A picture that is the whole puzzle would be given away.
        Some(Model::Recipe(recipe)) if !recipe.uses_pictures_up() => Some(recipe.target()),
        _ => None,
    };
    let style = like.map(|like| like.style);
    let recipe = recipe(kind, smallest(kind, style).unwrap_or(size), style, None);
    let mut recipe = recipe.filter(|recipe| recipe.speaks(words.language))?.in_language(words.language);
    // These would give away some of the book's words.
    if let Some(like) = like.filter(|like| !kind.is_english(Some(like.style))) {
        // A shape would be lost in so small a grid.
        let picture = like.subject.picture.filter(|_| like.size == size && like.style == recipe.target().style);
        recipe = recipe.about(Subject { picture, ..like.subject });
    }
    // Everybody knows the words of a topic for small children. It must not be one of the book's.
    if kind.takes(Takes::Dictionary) {
        let subject = recipe.target().subject;
        let is_taken = like.and_then(|like| Topic::of(like.subject)?.ages) == Some(Ages::FourToSix);
        let ages = if is_taken { Ages::SevenToNine } else { Ages::FourToSix };
        let mut topics = (0..).zip(Topic::all(subject.language, subject.edition));
        let topic = topics.find(|(_, topic)| topic.ages == Some(ages)).map(|(number, _)| number);
        recipe = recipe.about(Subject { topic, ..subject });
    }
    numbered(recipe, 0).map(|puzzle| puzzle.proved().clone())
}

/// Of a kind whose words take more room than its grid.
fn smallest(kind: Kind, style: Option<Style>) -> Option<Size> {
    let catalogue = Some(kind.catalogue(Edition::LATEST)).filter(|_| kind.is_english(style))?;
    let mut sizes = catalogue.sizes.sides().into_iter().map(Size::square);
    sizes.find(|&size| !(catalogue.levels)(size, style.unwrap_or(catalogue.styles[0])).is_empty())
}

fn recipe(kind: Kind, size: Size, style: Option<Style>, level: Option<Level>) -> Option<Recipe> {
    let request = Request { edition: Edition::LATEST, kind, size: Some(size), style, level, prefill: false };
    if kind.gallery().is_some_and(|gallery| gallery.is_needed) {
        // Its first picture never comes in turn.
        let recipe = Recipe::new(request).ok()?;
        return Some(recipe.about(Subject { picture: Some(0), ..recipe.target().subject }));
    }
    // A picture that is the whole puzzle might be one of the book's.
    let others = kind.catalogue(Edition::LATEST).styles.iter().copied().map(Some);
    let mut recipes =
        [style, None].into_iter().chain(others).filter_map(|style| Recipe::new(Request { style, ..request }).ok());
    recipes.find(|recipe| !recipe.uses_pictures_up())
}

/// A book is laid out several times, so each thing is made only once.
type Memory<K, V> = LazyLock<Mutex<HashMap<K, Option<V>>>>;

fn numbered(recipe: Recipe, number: usize) -> Option<Puzzle> {
    static MADE: Memory<(Recipe, usize), Puzzle> = LazyLock::new(Mutex::default);
    let make = || Puzzle::make(Seed::new("sample").id(recipe, None, number, 0)).ok();
    MADE.lock().unwrap_or_else(PoisonError::into_inner).entry((recipe, number)).or_insert_with(make).clone()
}

/// Of some puzzles of this side, the one whose example of the lesson is told in the fewest words, if any has one.
pub fn sample_for(lesson: &Lesson, kind: Kind, side: usize, style: Option<Style>) -> Option<AnyBoard> {
    static FOUND: Memory<(Recipe, Key), AnyBoard> = LazyLock::new(Mutex::default);
    let recipe = recipe(kind, Size::square(side), style, Some(lesson.level)).filter(|_| side <= LONGEST_SIDE)?;
    let length = |example: &Example| Words::default().say(&example.shown().sentence()).len();
    let find = || {
        let puzzles = (0..CELLS_TRIED / (side * side)).filter_map(|number| numbered(recipe, number + 1));
        let examples = puzzles.filter_map(|puzzle| Example::new(lesson, puzzle.shared_board()));
        Some(examples.min_by_key(length).filter(|example| length(example) <= LONGEST_EXAMPLE)?.board)
    };
    FOUND.lock().unwrap_or_else(PoisonError::into_inner).entry((recipe, lesson.text)).or_insert_with(find).clone()
}

fn from_clues(kind: Kind, size: Size, words: &Words) -> Option<Proved> {
    let word = |entry: &str| {
        let (text, clue) = entry.split_once(':')?;
        Some(Word { clue: Some(clue.trim().into()), ..vocabulary::word(text, Spelling::Custom(words.language)).ok()? })
    };
    made(kind, size, words.get(key!("sample_crossword")).split(';').filter_map(word).collect(), words.language)
}

/// With as many of the first that fit as give a puzzle.
fn from_words(kind: Kind, size: Size, texts: &[String], language: Language) -> Option<Proved> {
    let spelling = Spelling::of(texts.iter().map(String::as_str), language);
    let words = texts.iter().filter_map(|text| vocabulary::word(text, spelling).ok());
    let words: Vec<_> = words.filter(|word| word.letters.len() <= size.width).take(MOST_WORDS).collect();
    (FEWEST_WORDS..=words.len()).rev().find_map(|count| made(kind, size, words[..count].into(), language))
}

fn made(kind: Kind, size: Size, words: Vec<Word>, language: Language) -> Option<Proved> {
    let material = Material { words: Some(Arc::new(WordList { title: None, words, language })), ..Material::default() };
    let target =
        Target { size, style: Style::STANDARD, level: Level::Easy, prefill: false, subject: Subject::default() };
    let order = Order { target, is_level_asked: false, material: &material, is_tight: false };
    let made = (kind.maker?.make)(&order, &mut Random::new("sample")).ok()?;
    Some(Own::made(made, None, None, None).ok()?.proved)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds;

    #[test]
    fn every_kind_has_a_sample_in_every_language() {
        for (&kind, language) in
            kinds::ALL.iter().flat_map(|kind| Language::all().map(move |language| (kind, language)))
        {
            let is_foreign = kind.is_english(None) && !language.is_english();
            for side in sample_sides(kind, 30).into_iter().filter(|_| !is_foreign || kind.free_form().is_some()) {
                assert_eq!(sample(kind, side, None, &Words::new(language)).unwrap().board().kind(), kind);
            }
        }
    }
}
