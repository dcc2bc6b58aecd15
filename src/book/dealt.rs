//! A puzzle of a book, whoever made it.

use std::sync::Arc;

use chrono::NaiveDate;

use crate::board::Json;
use crate::layout::Entry;
use crate::puzzle::{Description, Own, Proved, Puzzle};

#[derive(Clone, Debug)]
pub enum Dealt {
    Generated(Puzzle),
    Own(Arc<Own>),
}

impl Dealt {
    pub fn proved(&self) -> &Proved {
        match self {
            Self::Generated(puzzle) => puzzle.proved(),
            Self::Own(own) => &own.proved,
        }
    }

    pub fn generated(&self) -> Option<&Puzzle> {
        match self {
            Self::Generated(puzzle) => Some(puzzle),
            Self::Own(_) => None,
        }
    }

    pub fn description(&self) -> Description {
        match self {
            Self::Generated(puzzle) => puzzle.id().recipe.description(),
            Self::Own(own) => own.description(),
        }
    }

    pub fn entry(&self, date: Option<NaiveDate>) -> Entry {
        match self {
            Self::Generated(puzzle) => Entry::made(puzzle, date),
            Self::Own(own) => Entry::own(own, date),
        }
    }

    pub fn json(&self) -> Json {
        match self {
            Self::Generated(puzzle) => puzzle.json(),
            Self::Own(own) => own.json(),
        }
    }
}
