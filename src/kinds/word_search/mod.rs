//! Word search: each word of a list stands in the grid once, in a straight line.

mod board;
mod edition_2;
mod figure;

use std::sync::Arc;

use self::board::WordSearch;
use super::vocabulary::{Topic, Way};
use crate::board::{
    AnyBoard, Catalogue, Course, Emblem, Frame, Kind, Level, Listing, Maker, Names, Pen, Rulebook, Size, Target,
};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key};

pub const KIND: Kind = &Rules;

const WAYS: [Way; 8] = [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];

fn ways(level: Level) -> &'static [Way] {
    match level {
        Level::Starter | Level::Easy => &WAYS[..2],
        Level::Medium => &WAYS[..4],
        Level::Hard | Level::Expert => &WAYS,
    }
}

struct Rules;

impl Rulebook for Rules {
    fn names(&self) -> Names {
        Names {
            name: "word-search",
            aliases: &["word find", "word hunt", "word searches"],
            code: "W",
            label: key!("word_search"),
            rule_words: &[],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn maker(&self) -> Option<&'static Maker> {
        Some(&edition_2::MAKER)
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_letters(size)
    }

    fn listing(&self, target: Target) -> Option<Listing> {
        let words = Topic::of(target.subject)?.texts().collect();
        Some(Listing::SomeOf { words, lines: edition_2::word_count(target.size.area()), has_headings: false })
    }

    fn rules(&self, _: Phrase) -> Phrase {
        key!("rules_word_search").into()
    }

    fn course(&self) -> Option<&'static Course> {
        None
    }

    fn emblem(&self, width: f64, share: f64, pen: &Pen) -> Emblem {
        Emblem::letters(width, share, pen)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        Ok(Arc::new(WordSearch::read(object)?))
    }
}

#[cfg(test)]
mod tests;
