//! What techniques find. A generator wants only the strikes, and pays for no explanation.

use super::Grid;
use crate::kind::{Cell, Level, Mark, Reason, Step};
use crate::kinds::latin::Digits;

/// A technique calls `strike` for each cell of a deduction, and then `because`.
pub struct Findings {
    strikes: Vec<(Cell, Digits)>,
    wants_reason: bool,
    /// Of the first deduction, and how many of the strikes are its.
    first: Option<(Reason, usize)>,
}

impl Findings {
    pub fn unexplained() -> Self {
        Self { strikes: Vec::new(), wants_reason: false, first: None }
    }

    pub fn explained() -> Self {
        Self { wants_reason: true, ..Self::unexplained() }
    }

    /// Lists those of the digits that the cell has to lose.
    pub fn strike(&mut self, grid: &Grid, cell: Cell, digits: Digits) {
        let digits = grid.candidates(cell) & digits;
        if !digits.is_empty() {
            self.strikes.push((cell, digits));
        }
    }

    /// Ends a deduction. One that struck nothing does not count.
    pub fn because(&mut self, reason: impl FnOnce() -> Reason) {
        if self.wants_reason && !self.strikes.is_empty() {
            self.first = Some((reason(), self.strikes.len()));
            self.wants_reason = false;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.strikes.is_empty()
    }

    pub fn strikes(&self) -> &[(Cell, Digits)] {
        &self.strikes
    }

    /// Takes all that was found off the grid, and off this list.
    pub fn apply(&mut self, grid: &mut Grid) {
        for (cell, digits) in self.strikes.drain(..) {
            grid.remove(cell, digits);
        }
    }

    pub fn first_step(self, level: Level) -> Option<Step> {
        let (reason, count) = self.first?;
        let marks = |&(cell, digits): &(Cell, Digits)| digits.iter().map(move |value| Mark { cell, value });
        let struck = self.strikes[..count].iter().flat_map(marks).collect();
        Some(Step { level, placed: Vec::new(), struck, reason, choices: 1 })
    }
}
