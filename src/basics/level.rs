//! How hard a puzzle is.

use crate::input::Keyword;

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

    /// What a round of this level's deductions adds to the effort. Part of edition 1.
    fn weight(self) -> u32 {
        [1, 5, 12, 25][self as usize]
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

impl Grade {
    pub const START: Self = Self { level: Level::Easy, effort: 0 };

    pub fn add_round(&mut self, level: Level) {
        self.level = self.level.max(level);
        self.effort += level.weight();
    }
}
