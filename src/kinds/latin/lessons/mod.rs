//! The lessons that all grids of digits share.

use super::logic::techniques;
use crate::kind::{Lesson, Level, Notes};
use crate::words::{Key, key};

/// For kinds with the usual boxes.
pub const BOXES_PRIMER: &[Key] = &[key!("lesson_sudoku"), key!("boxes_intro")];

pub const HIDDEN_SINGLE: Lesson = Lesson {
    technique: techniques::HIDDEN_SINGLE,
    level: Level::Easy,
    text: key!("lesson_hidden_single"),
    puzzle: include_str!("hidden-single.txt"),
    notes: Notes::None,
};

pub const NAKED_SINGLE: Lesson = Lesson {
    technique: techniques::NAKED_SINGLE,
    level: Level::Easy,
    text: key!("lesson_naked_single"),
    puzzle: include_str!("naked-single.txt"),
    notes: Notes::None,
};

pub const POINTING: Lesson = Lesson {
    technique: techniques::POINTING,
    level: Level::Medium,
    text: key!("lesson_pointing"),
    puzzle: include_str!("pointing.txt"),
    notes: Notes::All,
};

pub const NAKED_PAIR: Lesson = Lesson {
    technique: techniques::NAKED_PAIR,
    level: Level::Medium,
    text: key!("lesson_naked_pair"),
    puzzle: include_str!("naked-pair.txt"),
    notes: Notes::All,
};

pub const X_WING: Lesson = Lesson {
    technique: techniques::X_WING,
    level: Level::Hard,
    text: key!("lesson_x_wing"),
    puzzle: include_str!("x-wing.txt"),
    notes: Notes::All,
};

pub const XY_WING: Lesson = Lesson {
    technique: techniques::XY_WING,
    level: Level::Hard,
    text: key!("lesson_xy_wing"),
    puzzle: include_str!("xy-wing.txt"),
    notes: Notes::All,
};

pub const CHAIN: Lesson = Lesson {
    technique: techniques::CHAIN,
    level: Level::Expert,
    text: key!("lesson_chain"),
    puzzle: include_str!("chain.txt"),
    notes: Notes::All,
};
