//! The editions of the generators.

use crate::input::number;
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, phrase};

/// A set of generators that never changes once it is released.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edition {
    #[default]
    One = 1,
    Two = 2,
    Three = 3,
}

impl Edition {
    pub const LATEST: Self = Self::Three;
    pub const FIRST_WITH_PACKS: Self = Self::Two;

    pub fn numbered(number: usize) -> Option<Self> {
        [Self::One, Self::Two, Self::Three].into_iter().find(|&edition| edition as usize == number)
    }

    /// Their numbers, for messages.
    pub fn known() -> Phrase {
        Phrase::all(1..=Self::LATEST as usize)
    }

    pub fn parse(text: &str) -> Result<Self, Problem> {
        let editions = phrase!("id-editions", known = Self::known());
        let number = number::whole(text, 1..=9999).map_err(|problem| problem.hint(editions))?;
        Self::numbered(number).ok_or_else(|| problem!("id-edition_asked_for", number = number, known = Self::known()))
    }
}
