//! Binary: as many 0s as 1s in each line, never three alike in a row, and no two lines the same.

mod board;
mod edition_2;
mod fillings;
mod forms;
mod lines;

use super::deduction::WHAT_IF;
use crate::board::{Course, Emblem, Frame, Kind, Lesson, Level, Readers, Rulebook, TextForm};
use crate::canvas::Face;
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "binary",
    aliases: &["binary puzzle", "takuzu", "binairo", "binero", "unruly"],
    code: "B",
    label: key!("binary"),
    rule_words: &["binary"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: |size| Frame::with_digits(size, 1),
    rules: |_| key!("rules_binary").into(),
    course: Some(&COURSE),
    emblem: |width, share, pen| Emblem::cells("100110101", Face::Digits, width, share, pen),
    readers: Readers {
        text: TextForm::Plain(forms::read_text),
        game_id: forms::game_id,
        ..Readers::of_json(forms::read_json)
    },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[],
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
    ..Course::PLAIN
};

#[cfg(test)]
mod tests;
