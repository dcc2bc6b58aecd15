//! The limits that the reader keeps and the schema states.

// In characters.
pub const LONGEST_TITLE: usize = 500;
pub const LONGEST_PASSAGE: usize = 5000;
pub const LONGEST_PROSE: usize = 100_000;
pub const LONGEST_VOLUME: usize = 20;
pub const LONGEST_BADGE: usize = 60;
pub const LONGEST_SEED: usize = 1000;
pub const LONGEST_GRID: usize = 100_000;
pub const LONGEST_NOTE: usize = 500;
pub const LONGEST_MESSAGE: usize = 500;

pub const MOST_PAGES: usize = 500;
pub const HIGHEST_FIRST_NUMBER: usize = 899_999;
pub const MOST_REDRAWS: usize = 1000;
pub const MOST_MESSAGES: usize = 1000;
pub const MOST_IN_TURN: usize = 5000;
pub const MOST_FONTS: usize = 16;
pub const MOST_EFFORT: usize = 1_000_000;
