//! The editions of the generators.

use crate::input::number;
use crate::problem::Problem;

/// A set of generators that never changes once it is released.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edition {
    #[default]
    One = 1,
}

impl Edition {
    pub fn numbered(number: usize) -> Option<Self> {
        (number == 1).then_some(Self::One)
    }

    pub fn too_new(what: &str, number: usize) -> Problem {
        Problem::new(format!("{what} edition {number}, and this thermobook knows only edition 1"))
            .hint("upgrade to a newer release of thermobook")
    }

    pub fn parse(text: &str) -> Result<Self, Problem> {
        let number = number::whole(text, 1..=9999).map_err(|problem| problem.hint("the only edition is 1"))?;
        Self::numbered(number).ok_or_else(|| Self::too_new("this asks for", number))
    }
}
