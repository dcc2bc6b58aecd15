//! Suguru: a region of n cells holds 1 to n, and equal digits never touch.

mod board;
mod edition_2;
mod forms;
mod patches;
mod touching;

use super::deduction::{WHAT_IF, houses};
use crate::board::{AnyBoard, Catalogue, Course, Frame, Kind, Lesson, Level, Names, Rulebook, Size, TextReader};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key};

pub const KIND: Kind = &Rules;

const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[key!("lesson_suguru")],
    hint_note: None,
    lessons: &[
        Lesson::plain(houses::HIDDEN_SINGLE, Level::Easy, key!("lesson_hidden_single_in_region")),
        Lesson::plain(houses::NAKED_SINGLE, Level::Easy, key!("lesson_naked_single_in_region")),
        Lesson::with_notes(houses::TAKEN, Level::Easy, key!("lesson_taken")),
        Lesson::with_notes(touching::SEEN_BY_ALL, Level::Medium, key!("lesson_touches_all")),
        Lesson::with_notes(houses::NAKED_PAIR, Level::Hard, key!("lesson_naked_pair_in_region")),
        Lesson::with_notes(houses::HIDDEN_PAIR, Level::Hard, key!("lesson_hidden_pair_in_region")),
        Lesson::with_notes(touching::ACROSS_REGIONS, Level::Hard, key!("lesson_across_regions")),
        Lesson::with_notes(WHAT_IF, Level::Expert, key!("lesson_try")),
    ],
    fifths_on_cover: 2,
};

struct Rules;

impl Rulebook for Rules {
    fn names(&self) -> Names {
        Names {
            name: "suguru",
            aliases: &["tectonic", "tectonics", "number blocks", "kemaru"],
            code: "G",
            label: key!("suguru"),
            rule_words: &["suguru"],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_digits(size, 6)
    }

    fn rules(&self, _: Phrase) -> Phrase {
        key!("rules_suguru").into()
    }

    fn course(&self) -> Option<&'static Course> {
        Some(&COURSE)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        forms::read_json(object)
    }

    fn plain_reader(&self) -> Option<TextReader> {
        Some(forms::read_text)
    }
}

#[cfg(test)]
mod tests;
