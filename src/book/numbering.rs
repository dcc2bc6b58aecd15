//! A plan as pages see it, before its puzzles are made: their printed numbers and their entries.

use super::frozen::plan::{Pick, Plan, Planned};
use crate::layout::Entry;
use crate::problem;
use crate::problem::Problem;
use crate::puzzle::Seed;

impl Plan {
    /// The place of the puzzle with this printed number, counted from zero.
    pub fn place_of(&self, number: usize) -> Result<usize, Problem> {
        number.checked_sub(self.number(0)).filter(|&place| place < self.puzzles.len()).ok_or_else(|| {
            let (first, last) = (self.number(0), self.number(self.puzzles.len().saturating_sub(1)));
            problem!("build-no_such_number", number = number, first = first, last = last)
        })
    }

    /// They are right unless a puzzle is drawn again or sorted.
    pub fn entries(&self) -> Vec<Entry> {
        self.puzzles.iter().map(|planned| planned.entry(&self.seed)).collect()
    }

    /// The printed number of a place.
    pub fn number(&self, place: usize) -> usize {
        self.numbers_before + place + 1
    }
}

impl Planned {
    /// As it will be unless it is drawn again.
    pub fn entry(&self, seed: &Seed) -> Entry {
        match &self.pick {
            Pick::Fixed(id) => Entry::generated(*id, self.date),
            Pick::Own(own, _) => Entry::own(own, self.date),
            &Pick::Drawn { recipe, earlier } => Entry::generated(seed.id(recipe, self.date, earlier, 0), self.date),
        }
    }
}
