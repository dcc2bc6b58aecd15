//! What layout knows of each puzzle. Pages can be planned from this before any puzzle exists.

use chrono::NaiveDate;

use crate::kind::Kind;
use crate::kinds;
use crate::puzzle::{Description, Id};

/// A puzzle's place in a book.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub description: Description,
    /// Only a generated puzzle has one.
    pub id: Option<Id>,
    pub date: Option<NaiveDate>,
}

impl Entry {
    pub fn generated(id: Id, date: Option<NaiveDate>) -> Self {
        Self { description: id.recipe.description(), id: Some(id), date }
    }
}

/// The kinds among the entries, each once.
pub fn kinds_of(entries: &[Entry]) -> Vec<Kind> {
    let is_there = |kind: &Kind| entries.iter().any(|entry| entry.description.kind == *kind);
    kinds::ALL.iter().copied().filter(is_there).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Puzzle,
    Answer,
}

impl Showing {
    pub const BOTH: [Self; 2] = [Self::Puzzle, Self::Answer];
}
