//! A small, easy puzzle of any kind, to show with its answer.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::{Own, Proved, Puzzle, Recipe, Request, Seed};
use crate::board::{Edition, Kind, Level, Material, Order, Random, Size, Style, Subject, Target, Word, WordList};
use crate::kinds::vocabulary;
use crate::words::{Words, key};

/// The rules of a kind can be seen in a grid of this side, if it has one so small.
const LONGEST_SIDE: usize = 9;

/// Those to choose from for a book whose grids have this side, the best first.
pub fn sample_sides(kind: Kind, side: usize) -> Vec<usize> {
    let mut sides = kind.catalogue(Edition::LATEST).sizes.sides();
    sides.truncate(sides.partition_point(|&other| other <= side.min(LONGEST_SIDE)).max(1));
    sides.reverse();
    sides
}

/// In `style`, if that exists at this side.
pub fn sample(kind: Kind, side: usize, style: Option<Style>, words: &Words) -> Option<Proved> {
    let size = Size::square(side);
    if !kind.has_ids() {
        return from_clues(kind, size, words);
    }
    let request = Request { edition: Edition::LATEST, kind, size: Some(size), style, level: None, prefill: false };
    let recipe = Recipe::new(request).or_else(|_| Recipe::new(Request { style: None, ..request })).ok()?;
    // A book is laid out several times, so each is made only once.
    static MADE: LazyLock<Mutex<HashMap<Recipe, Option<Proved>>>> = LazyLock::new(Mutex::default);
    let make = |&recipe: &Recipe| Some(Puzzle::make(Seed::new("sample").id(recipe, None, 0, 0)).ok()?.proved().clone());
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    made.entry(recipe.in_language(words.language)).or_insert_with_key(make).clone()
}

fn from_clues(kind: Kind, size: Size, words: &Words) -> Option<Proved> {
    let word = |entry: &str| {
        let (text, clue) = entry.split_once(':')?;
        Some(Word { clue: Some(clue.trim().into()), ..vocabulary::word(text, words.language).ok()? })
    };
    let list =
        WordList { title: None, words: words.get(key!("sample_crossword")).split(';').filter_map(word).collect() };
    let material = Material { words: Some(Arc::new(list)), ..Material::default() };
    let target =
        Target { size, style: Style::STANDARD, level: Level::Easy, prefill: false, subject: Subject::default() };
    let order = Order { target, is_level_asked: false, material: &material };
    let made = (kind.maker()?.make)(&order, &mut Random::new("sample")).ok()?;
    Some(Own::made(made, None, None).ok()?.proved)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Keyword;
    use crate::kinds;
    use crate::words::Language;

    #[test]
    fn every_kind_has_a_sample_in_every_language() {
        for (&kind, language) in
            kinds::ALL.iter().flat_map(|kind| Language::all().map(move |language| (kind, language)))
        {
            for side in sample_sides(kind, 30) {
                assert_eq!(sample(kind, side, None, &Words::new(language)).unwrap().board().kind(), kind);
            }
        }
    }
}
