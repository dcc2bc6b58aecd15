//! Kakuro: the digits of each run differ, and give its sum.

mod board;
mod edition_2;
mod figure;
mod fillings;
mod forms;
mod patch;
mod runs;
mod sums;

use super::deduction::WHAT_IF;
use crate::board::{AnyBoard, Catalogue, Course, Frame, Kind, Lesson, Level, Names, Rulebook, Size, TextReader};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key};

pub const KIND: Kind = &Rules;

const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[key!("lesson_kakuro"), key!("runs_intro")],
    hint_note: Some(key!("runs_intro")),
    lessons: &[
        Lesson::plain(sums::CROSSING, Level::Easy, key!("lesson_crossing")),
        Lesson::plain(sums::LAST_CELL, Level::Easy, key!("lesson_last_cell")),
        Lesson::with_notes(sums::SUM_DIGITS, Level::Easy, key!("lesson_sum_digits")),
        Lesson::with_notes(sums::ONLY_PLACE, Level::Easy, key!("lesson_only_place")),
        Lesson::with_notes(fillings::LEAST_AND_MOST, Level::Medium, key!("lesson_least_and_most")),
        Lesson::with_notes(fillings::PARTNERS, Level::Medium, key!("lesson_partners")),
        Lesson::with_notes(fillings::PAIR, Level::Medium, key!("lesson_pair")),
        Lesson::with_notes(fillings::FILLINGS, Level::Hard, key!("lesson_fillings")),
        Lesson::plain(patch::PATCH, Level::Hard, key!("lesson_patch")),
        Lesson::with_notes(WHAT_IF, Level::Expert, key!("lesson_try")),
    ],
    fifths_on_cover: 2,
};

struct Rules;

impl Rulebook for Rules {
    fn names(&self) -> Names {
        Names {
            name: "kakuro",
            aliases: &["cross sums", "cross sum", "kakro", "kreuzsummen"],
            code: "R",
            label: key!("kakuro"),
            rule_words: &["kakuro"],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_label_cells(size)
    }

    fn rules(&self, _: Phrase) -> Phrase {
        key!("rules_kakuro").into()
    }

    fn course(&self) -> Option<&'static Course> {
        Some(&COURSE)
    }

    fn highest_summed(&self, _: usize) -> Option<usize> {
        Some(9)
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
