//! The lessons that grids of digits share.

use super::logic::techniques;
use crate::board::{Lesson, Level, Notes, Technique};
use crate::words::{Key, key};

/// For kinds with the usual boxes.
pub const BOXES_PRIMER: &[Key] = &[key!("lesson_sudoku"), key!("boxes_intro")];

const fn lesson(technique: Technique, level: Level, text: Key, notes: Notes) -> Lesson {
    Lesson { technique, level, text, notes }
}

pub const HIDDEN_SINGLE: Lesson =
    lesson(techniques::HIDDEN_SINGLE, Level::Easy, key!("lesson_hidden_single"), Notes::None);
pub const NAKED_SINGLE: Lesson =
    lesson(techniques::NAKED_SINGLE, Level::Easy, key!("lesson_naked_single"), Notes::None);
pub const POINTING: Lesson = lesson(techniques::POINTING, Level::Medium, key!("lesson_pointing"), Notes::All);
pub const NAKED_PAIR: Lesson = lesson(techniques::NAKED_PAIR, Level::Medium, key!("lesson_naked_pair"), Notes::All);
pub const CLAIMING: Lesson = lesson(techniques::CLAIMING, Level::Medium, key!("lesson_claiming"), Notes::All);
pub const HIDDEN_PAIR: Lesson = lesson(techniques::HIDDEN_PAIR, Level::Medium, key!("lesson_hidden_pair"), Notes::All);
pub const NAKED_TRIPLE: Lesson = lesson(techniques::NAKED_TRIPLE, Level::Hard, key!("lesson_naked_triple"), Notes::All);
pub const HIDDEN_TRIPLE: Lesson =
    lesson(techniques::HIDDEN_TRIPLE, Level::Hard, key!("lesson_hidden_triple"), Notes::All);
pub const SWORDFISH: Lesson = lesson(techniques::SWORDFISH, Level::Hard, key!("lesson_swordfish"), Notes::All);
pub const XYZ_WING: Lesson = lesson(techniques::XYZ_WING, Level::Hard, key!("lesson_xyz_wing"), Notes::All);
pub const SEEN_BY_ALL: Lesson = lesson(techniques::SEEN_BY_ALL, Level::Medium, key!("lesson_seen_by_all"), Notes::All);
pub const X_WING: Lesson = lesson(techniques::X_WING, Level::Hard, key!("lesson_x_wing"), Notes::All);
pub const XY_WING: Lesson = lesson(techniques::XY_WING, Level::Hard, key!("lesson_xy_wing"), Notes::All);
pub const CHAIN: Lesson = lesson(techniques::CHAIN, Level::Expert, key!("lesson_chain"), Notes::All);

// For kinds with no boxes.
pub const HIDDEN_SINGLE_IN_LINES: Lesson = Lesson { text: key!("lesson_hidden_single_in_lines"), ..HIDDEN_SINGLE };
pub const NAKED_PAIR_IN_LINES: Lesson = Lesson { text: key!("lesson_naked_pair_in_lines"), ..NAKED_PAIR };
