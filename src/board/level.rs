//! How hard a puzzle is.

use crate::input::Keyword;
use crate::words::{Key, Phrase, key};

/// A promise with two halves: this level's logic finishes the puzzle, and the one below does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// An easy puzzle that is plainer still. No logic has this level, so it is not among `ALL`.
    Starter = -1,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn below(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&level| level < self)
    }

    /// The levels from easy to this one.
    pub const fn and_below(self) -> &'static [Self] {
        Self::ALL.split_at((self as isize + 1) as usize).0
    }

    pub fn label(self) -> Key {
        match self {
            Self::Starter => key!("starter"),
            Self::Easy => key!("easy"),
            Self::Medium => key!("medium"),
            Self::Hard => key!("hard"),
            Self::Expert => key!("expert"),
        }
    }
}

impl Keyword for Level {
    const WHAT: crate::words::Key = crate::key!("keyword-level");
    const NAMES: &'static [(&'static str, Self)] = &[
        ("starter", Self::Starter),
        ("easy", Self::Easy),
        ("medium", Self::Medium),
        ("hard", Self::Hard),
        ("expert", Self::Expert),
    ];
}

/// What a logical solve took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub level: Level,
    pub effort: u32,
}

/// As a message names it.
impl From<Level> for Phrase {
    fn from(level: Level) -> Self {
        Self::Word(match level {
            Level::Starter => key!("recipe-starter"),
            Level::Easy => key!("recipe-easy"),
            Level::Medium => key!("recipe-medium"),
            Level::Hard => key!("recipe-hard"),
            Level::Expert => key!("recipe-expert"),
        })
    }
}
