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
use crate::board::{Course, Emblem, Frame, Kind, Lesson, Level, Readers, Rulebook, TextForm};
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "kakuro",
    aliases: &["cross sums", "cross sum", "kakro", "kreuzsummen"],
    code: "R",
    label: key!("kakuro"),
    rule_words: &["kakuro"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: Frame::with_label_cells,
    rules: |_| key!("rules_kakuro").into(),
    course: Some(&COURSE),
    emblem: Emblem::digits,
    readers: Readers { text: TextForm::Plain(forms::read_text), ..Readers::of_json(forms::read_json) },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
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
    highest_summed: Some(|_| 9),
    fifths_on_cover: 2,
    ..Course::PLAIN
};

#[cfg(test)]
mod tests;
