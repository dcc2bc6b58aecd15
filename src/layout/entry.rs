//! What layout knows of each puzzle. Pages can be planned from this before any puzzle exists.

use std::sync::Arc;

use chrono::NaiveDate;

use crate::board::Kind;
use crate::kinds;
use crate::puzzle::{Credit, Description, Id, Own};
use crate::words::{Key, Words, key, phrase};

/// A puzzle's place in a book.
#[derive(Clone, Debug)]
pub struct Entry {
    pub description: Description,
    /// Only a generated puzzle has one.
    pub id: Option<Id>,
    pub date: Option<NaiveDate>,
    /// Only a setter's own has one.
    pub credit: Option<Arc<Credit>>,
}

impl Entry {
    pub fn generated(id: Id, date: Option<NaiveDate>) -> Self {
        Self { description: id.recipe.description(), id: Some(id), date, credit: None }
    }

    pub fn own(own: &Own, date: Option<NaiveDate>) -> Self {
        Self { description: own.description(), id: None, date, credit: Some(own.credit.clone()) }
    }

    /// As it is printed, if it is.
    pub fn level_name(&self, words: &Words) -> Option<String> {
        let own = |name: &str| {
            if name.contains(char::is_alphabetic) || !name.contains(char::is_numeric) {
                name.into()
            } else {
                words.say(&phrase!("level_number", level = name.to_string()))
            }
        };
        let ours = self.description.level.map(|level| words.get(level.label()).into());
        ours.or_else(|| self.credit.as_ref()?.other_level().map(own))
    }
}

/// Whether our logic finishes them all.
pub fn are_logical(entries: &[Entry]) -> bool {
    entries.iter().all(|entry| entry.description.logic.is_some())
}

/// What a book can promise of them.
pub fn promise(entries: &[Entry]) -> Key {
    if are_logical(entries) { key!("promise") } else { key!("promise_unique") }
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
