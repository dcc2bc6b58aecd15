//! How hard a puzzle is.

use crate::input::Keyword;
use crate::words::{Key, key};

/// A promise with two halves: this level's logic finishes the puzzle, and the one below does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn below(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(|at| Self::ALL[at])
    }

    /// The levels from easy to this one.
    pub const fn and_below(self) -> &'static [Self] {
        Self::ALL.split_at(self as usize + 1).0
    }

    pub fn label(self) -> Key {
        match self {
            Self::Easy => key!("easy"),
            Self::Medium => key!("medium"),
            Self::Hard => key!("hard"),
            Self::Expert => key!("expert"),
        }
    }
}

impl Keyword for Level {
    const WHAT: &'static str = "level";
    const NAMES: &'static [(&'static str, Self)] =
        &[("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard), ("expert", Self::Expert)];
}

/// What a logical solve took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub level: Level,
    pub effort: u32,
}
