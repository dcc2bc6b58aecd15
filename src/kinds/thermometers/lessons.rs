//! How to solve Thermometers.

use super::explain::{CEILING, FLOW, SQUEEZE, WHAT_IF};
use crate::board::{Course, Lesson, Level};
use crate::words::key;

pub const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[key!("lesson_thermometers")],
    hint_note: None,
    lessons: &[
        Lesson::plain(SQUEEZE, Level::Easy, key!("lesson_squeeze")),
        Lesson::plain(CEILING, Level::Easy, key!("lesson_ceiling")),
        Lesson::plain(FLOW, Level::Easy, key!("lesson_flow")),
        Lesson::plain(WHAT_IF, Level::Medium, key!("lesson_what_if")),
    ],
    highest_summed: None,
    fifths_on_cover: 3,
};
