//! Word-fit: the words of a list go into a criss-cross, in just one way.

mod board;
mod edition_2;
mod fillings;
mod foresight;

use std::sync::Arc;

use self::board::WordFit;
use super::crisscross::Crisscross;
use super::vocabulary::Topic;
use crate::board::{
    AnyBoard, Catalogue, Course, Emblem, Frame, Kind, Listing, Maker, Names, Pen, Rulebook, Size, Target,
};
use crate::input::json::{Object, text};
use crate::problem::Problem;
use crate::words::{Phrase, key};

pub const KIND: Kind = &Rules;

/// A topic's words have 3 to 12 letters, and each length has a heading.
const LENGTHS: usize = 10;

struct Rules;

impl Rulebook for Rules {
    fn names(&self) -> Names {
        Names {
            name: "word-fit",
            aliases: &["kriss kross", "criss cross", "fill in", "word fill", "word fill in"],
            code: "D",
            label: key!("word_fit"),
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
        let count = edition_2::word_count(target.size);
        Some(Listing::SomeOf {
            words: Topic::of(target.subject)?.texts().collect(),
            lines: count + count.min(LENGTHS),
            has_headings: true,
        })
    }

    fn rules(&self, _: Phrase) -> Phrase {
        key!("rules_word_fit").into()
    }

    fn course(&self) -> Option<&'static Course> {
        None
    }

    fn emblem(&self, width: f64, share: f64, pen: &Pen) -> Emblem {
        Emblem::letters(width, share, pen)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        Ok(Arc::new(WordFit { grid: Crisscross::read(object)?, topic: object.optional("topic", text)? }))
    }
}

#[cfg(test)]
mod tests;
