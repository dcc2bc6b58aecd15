//! Binary: as many 0s as 1s in each line, never three alike in a row, and no two lines the same.

mod board;
mod edition_2;
mod fillings;
mod forms;
mod lines;

use super::deduction::WHAT_IF;
use crate::board::{
    AnyBoard, Catalogue, Course, Emblem, Frame, Kind, Lesson, Level, Names, Pen, Rulebook, Size, TextReader,
};
use crate::canvas::Face;
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key};

pub const KIND: Kind = &Rules;

const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[],
    hint_note: None,
    lessons: &[
        Lesson::plain(lines::NO_THREE, Level::Easy, key!("lesson_no_three")),
        Lesson::plain(lines::HALF, Level::Easy, key!("lesson_half")),
        Lesson::plain(fillings::LAST_OF_A_DIGIT, Level::Medium, key!("lesson_last_of_a_digit")),
        Lesson::plain(fillings::TWIN_LINES, Level::Medium, key!("lesson_twin_lines")),
        Lesson::plain(fillings::REST_OF_LINE, Level::Hard, key!("lesson_rest_of_line")),
        Lesson::plain(fillings::NEAR_TWINS, Level::Hard, key!("lesson_near_twins")),
        Lesson::plain(WHAT_IF, Level::Expert, key!("lesson_try")),
    ],
    fifths_on_cover: 2,
};

struct Rules;

impl Rulebook for Rules {
    fn names(&self) -> Names {
        Names {
            name: "binary",
            aliases: &["binary puzzle", "takuzu", "binairo", "binero", "unruly"],
            code: "B",
            label: key!("binary"),
            rule_words: &["binary"],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_digits(size, 1)
    }

    fn rules(&self, _: Phrase) -> Phrase {
        key!("rules_binary").into()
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

    fn read_game_id(&self, text: &str) -> Option<Result<AnyBoard, Problem>> {
        forms::game_id(text)
    }

    fn emblem(&self, width: f64, share: f64, pen: &Pen) -> Emblem {
        Emblem::cells("100110101", Face::Digits, width, share, pen)
    }
}

#[cfg(test)]
mod tests;
