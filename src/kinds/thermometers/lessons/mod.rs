//! How to solve Thermometers.

use super::explain::{CEILING, FLOW, SQUEEZE, WHAT_IF};
use crate::kind::{Course, Lesson, Level, Notes, Technique};
use crate::words::{Key, key};

pub const COURSE: Course = Course {
    sample: include_str!("sample.txt"),
    primer: &[key!("lesson_thermometers")],
    hint_note: None,
    lessons: &[
        lesson(SQUEEZE, Level::Easy, key!("lesson_squeeze"), include_str!("squeeze.txt")),
        lesson(CEILING, Level::Easy, key!("lesson_ceiling"), include_str!("ceiling.txt")),
        lesson(FLOW, Level::Easy, key!("lesson_flow"), include_str!("flow.txt")),
        lesson(WHAT_IF, Level::Medium, key!("lesson_what_if"), include_str!("what-if.txt")),
    ],
    fifths_on_cover: 3,
};

const fn lesson(technique: Technique, level: Level, text: Key, puzzle: &'static str) -> Lesson {
    Lesson { technique, level, text, puzzle, notes: Notes::None }
}
