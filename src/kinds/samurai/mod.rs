//! Samurai: five 9x9 sudoku, of which the middle one shares a box with each of the others.

mod edition_2;
mod read;
mod variant;

use super::latin::lessons;
use crate::board::{Course, Emblem, Frame, Kind, Readers, Rulebook, TextForm};
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "samurai",
    aliases: &["samurai sudoku", "gattai", "gattai-5"],
    code: "M",
    label: key!("samurai"),
    rule_words: &["samurai"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: |size| Frame::with_digits(size, variant::GRID),
    rules: |_| key!("rules_samurai").into(),
    course: Some(&COURSE),
    emblem: Emblem::digits,
    readers: Readers { text: TextForm::Named(read::lines), ..Readers::of_json(read::json) },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_sudoku"), key!("boxes_intro"), key!("lesson_samurai")],
    lessons: &[
        lessons::HIDDEN_SINGLE,
        lessons::NAKED_SINGLE,
        lessons::POINTING,
        lessons::CLAIMING,
        lessons::NAKED_PAIR,
        lessons::HIDDEN_PAIR,
        lessons::NAKED_TRIPLE,
        lessons::HIDDEN_TRIPLE,
        lessons::X_WING,
        lessons::SWORDFISH,
        lessons::XY_WING,
        lessons::XYZ_WING,
        lessons::CHAIN,
    ],
    fifths_on_cover: 1,
    ..Course::PLAIN
};
