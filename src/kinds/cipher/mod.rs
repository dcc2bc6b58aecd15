//! What the kinds share in which each letter hides behind a sign, and the spelling list that they are proved by.

mod list;
mod frozen {
    pub mod riddle;
}

use std::collections::BTreeSet;

pub use self::frozen::riddle::{Reading, Riddle, spelling_list};
pub use self::list::List;
use super::crisscross::Crisscross;
use crate::board::{Budget, CellMark, Mark, Solutions};

/// Words tried, which take some seconds.
const BUDGET: u64 = 300_000_000;

impl Crisscross {
    /// Prints each of these wherever it stands.
    pub fn reveal(&mut self, letters: &BTreeSet<char>) {
        self.starters =
            self.cells().filter(|&cell| self.letter(cell).is_some_and(|own| letters.contains(&own))).collect();
    }

    /// Those that are printed, or that a reader has written somewhere.
    pub fn known(&self, entries: &[Mark]) -> BTreeSet<char> {
        let written = CellMark::among(entries).map(|mark| mark.cell);
        self.starters.iter().copied().chain(written).filter_map(|cell| self.letter(cell)).collect()
    }

    /// For every cell of these letters, in their order.
    pub fn marks_of(&self, letters: &[char]) -> Vec<Mark> {
        let answer = &self.answer();
        let cells =
            letters.iter().flat_map(|&letter| self.cells().filter(move |&cell| self.letter(cell) == Some(letter)));
        cells.map(|cell| Mark { slot: cell.into(), value: answer[cell.index(self.size.width)] }).collect()
    }

    /// Those that its starters leave, if the riddle is of its words.
    pub fn readings(&self, riddle: &Riddle, budget: Budget) -> Solutions {
        let known = self.known(&[]);
        let read = |other: &dyn Fn(char) -> char| {
            self.answer_with(&Vec::from_iter(self.size.cells().map(|cell| self.letter(cell).map(other))))
        };
        // Nothing tells a letter that only names have.
        if let Some(free) = self.alphabet().into_iter().find(|letter| !known.contains(letter) && !riddle.has(*letter)) {
            return Solutions::Several(self.answer(), read(&|own| if own == free { '?' } else { own }));
        }
        match riddle.other_reading(&known, budget.work(BUDGET)) {
            Reading::None => Solutions::One(self.answer()),
            Reading::Other(key) => {
                Solutions::Several(self.answer(), read(&|own| key.get(&own).copied().unwrap_or(own)))
            }
            Reading::Unknown => Solutions::Unknown,
        }
    }
}

#[cfg(test)]
mod tests;
