//! How to solve Thermometers.

use super::explain::{CEILING, FLOW, SQUEEZE, WHAT_IF};
use crate::board::{Course, Lesson, Level, Notes, Technique};
use crate::words::{Key, key};

pub const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[key!("lesson_thermometers")],
    hint_note: None,
    lessons: &[
        lesson(SQUEEZE, Level::Easy, key!("lesson_squeeze")),
        lesson(CEILING, Level::Easy, key!("lesson_ceiling")),
        lesson(FLOW, Level::Easy, key!("lesson_flow")),
        lesson(WHAT_IF, Level::Medium, key!("lesson_what_if")),
    ],
    fifths_on_cover: 3,
};

const fn lesson(technique: Technique, level: Level, text: Key) -> Lesson {
    Lesson { technique, level, text, notes: Notes::None }
}
