//! How to solve Thermometers.

use super::comparison::{CROSSING_LINES, LINE_PAIR, SANDWICH};
use super::explain::{CEILING, FLOW, SQUEEZE, WHAT_IF};
use crate::board::{Course, Edition, Lesson, Level};
use crate::words::key;

pub const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_thermometers")],
    lessons: &[
        Lesson::plain(SQUEEZE, Level::Easy, key!("lesson_squeeze")),
        Lesson::plain(CEILING, Level::Easy, key!("lesson_ceiling")),
        Lesson::plain(FLOW, Level::Easy, key!("lesson_flow")),
        Lesson::plain(LINE_PAIR, Level::Medium, key!("lesson_line_pair")),
        Lesson::plain(SANDWICH, Level::Hard, key!("lesson_sandwich")),
        Lesson::plain(CROSSING_LINES, Level::Hard, key!("lesson_crossing_lines")),
        Lesson::plain(WHAT_IF, Level::Expert, key!("lesson_what_if")),
    ],
    for_small_grids: Some((CROSSING_LINES, 7)),
    since: Edition::Three,
    fifths_on_cover: 3,
    ..Course::PLAIN
};
