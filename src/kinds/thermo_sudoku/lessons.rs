//! How to solve Thermo Sudoku.

use super::{denial, order};
use crate::board::{Course, Lesson, Level, Notes, Technique};
use crate::kinds::latin::lessons;
use crate::words::{Key, key};

pub const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: lessons::BOXES_PRIMER,
    hint_note: Some(key!("boxes_intro")),
    lessons: &[
        easy(order::WINDOW, key!("lesson_window")),
        easy(order::WALL, key!("lesson_wall")),
        easy(order::ORDERED_SETS, key!("lesson_ordered_sets")),
        easy(order::ORDER, key!("lesson_order")),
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
        Lesson { technique: denial::DENIAL, level: Level::Expert, text: key!("lesson_denial"), notes: Notes::All },
        lessons::CHAIN,
    ],
    fifths_on_cover: 1,
    ..Course::PLAIN
};

const fn easy(technique: Technique, text: Key) -> Lesson {
    Lesson { technique, level: Level::Easy, text, notes: Notes::Involved }
}
