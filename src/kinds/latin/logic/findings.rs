//! What techniques find. A generator wants only the strikes, and pays for no explanation.

use super::grid::Grid;
use crate::board::{Cell, CellMark, CellStep, Level, Reason};
use crate::kinds::latin::Digits;

/// The candidates that an argument needs to be gone, as far as they are.
pub type Basis = Vec<(Cell, Digits)>;

/// Each of these digits in each of these cells.
pub fn basis(cells: impl IntoIterator<Item = Cell>, digits: Digits) -> Basis {
    cells.into_iter().map(|cell| (cell, digits)).collect()
}

pub fn marks(candidates: &[(Cell, Digits)]) -> Vec<CellMark> {
    candidates.iter().flat_map(|&(cell, digits)| digits.iter().map(move |value| CellMark { cell, value })).collect()
}

#[derive(Clone)]
pub struct Deduction {
    pub level: Level,
    pub reason: Reason,
    pub strikes: Vec<(Cell, Digits)>,
    pub basis: Basis,
}

impl Deduction {
    pub fn step(self) -> CellStep {
        let (struck, basis) = (marks(&self.strikes), Some(marks(&self.basis)));
        CellStep {
            clues: Vec::new(),
            level: self.level,
            placed: Vec::new(),
            struck,
            reason: self.reason,
            nudge: None,
            basis,
        }
    }
}

/// A technique calls `strike` for each cell of a deduction, and then `because`.
pub struct Findings {
    strikes: Vec<(Cell, Digits)>,
    /// The level of the technique, if its reasons are wanted.
    level: Option<Level>,
    pub deductions: Vec<Deduction>,
    /// How many of the strikes belong to those.
    explained: usize,
}

impl Findings {
    pub fn unexplained() -> Self {
        Self { strikes: Vec::new(), level: None, deductions: Vec::new(), explained: 0 }
    }

    pub fn explained(level: Level) -> Self {
        Self { level: Some(level), ..Self::unexplained() }
    }

    /// Lists those of the digits that the cell has to lose.
    pub fn strike(&mut self, grid: &Grid, cell: Cell, digits: Digits) {
        let digits = grid.candidates(cell) & digits;
        if !digits.is_empty() {
            self.strikes.push((cell, digits));
        }
    }

    /// Ends a deduction that rests on all the candidates of its evidence. One that struck nothing
    /// does not count.
    pub fn because(&mut self, reason: impl FnOnce() -> Reason) {
        self.resting_on(|reason| basis(reason.evidence.iter().copied(), Digits::ALL), reason);
    }

    /// The same for one that rests on other candidates, or on fewer.
    pub fn resting_on(&mut self, basis: impl FnOnce(&Reason) -> Basis, reason: impl FnOnce() -> Reason) {
        if let Some(level) = self.level
            && self.strikes.len() > self.explained
        {
            let reason = reason();
            let strikes = self.strikes[self.explained..].to_vec();
            self.deductions.push(Deduction { level, basis: basis(&reason), reason, strikes });
            self.explained = self.strikes.len();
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

    pub fn first_step(self) -> Option<CellStep> {
        self.deductions.into_iter().next().map(Deduction::step)
    }
}
