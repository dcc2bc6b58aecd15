//! The editions of the generators.

use crate::input::number;
use crate::problem::Problem;

/// A set of generators that never changes once it is released.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edition {
    #[default]
    One = 1,
    Two = 2,
}

impl Edition {
    pub const LATEST: Self = Self::Two;

    pub fn numbered(number: usize) -> Option<Self> {
        [Self::One, Self::Two].into_iter().find(|&edition| edition as usize == number)
    }

    pub fn too_new(what: &str, number: usize) -> Problem {
        Problem::new(format!("{what} edition {number}, and this thermobook knows only editions 1 and 2"))
            .hint("upgrade to a newer release of thermobook")
    }

    pub fn parse(text: &str) -> Result<Self, Problem> {
        let number = number::whole(text, 1..=9999).map_err(|problem| problem.hint("the editions are 1 and 2"))?;
        Self::numbered(number).ok_or_else(|| Self::too_new("this asks for", number))
    }
}
