//! Suguru: a region of n cells holds 1 to n, and equal digits never touch.

mod board;
mod edition_2;
mod forms;
mod patches;
mod touching;

use super::deduction::{WHAT_IF, houses};
use crate::board::{Course, Emblem, Frame, Kind, Lesson, Level, Readers, Rulebook, TextForm};
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "suguru",
    aliases: &["tectonic", "tectonics", "number blocks", "kemaru"],
    code: "G",
    label: key!("suguru"),
    rule_words: &["suguru"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: |size| Frame::with_digits(size, 6),
    rules: |_| key!("rules_suguru").into(),
    course: Some(&COURSE),
    emblem: Emblem::digits,
    readers: Readers { text: TextForm::Plain(forms::read_text), ..Readers::of_json(forms::read_json) },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_suguru")],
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
    ..Course::PLAIN
};

#[cfg(test)]
mod tests;
