//! Naked and hidden singles, with their evidence.

use super::findings::{Basis, basis, marks};
use super::techniques::{HIDDEN_SINGLE, NAKED_SINGLE};
use super::{Clash, Grid};
use crate::board::{CellMark, CellStep, Level, RESULT, Reason};
use crate::kinds::latin::{Digits, Role, Shape, Unit};
use crate::words::phrase;

#[derive(Clone, Copy)]
pub struct Single {
    pub mark: CellMark,
    /// The unit in which the digit has no other place, or `None` if the cell has no other digit.
    pub unit: Option<usize>,
}

/// How a move shows itself, from the quickest to see.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    HiddenInBlock,
    HiddenInLine,
    Naked,
    Strike(Level),
}

impl Single {
    pub fn sight(self, shape: &Shape) -> Sight {
        match self.unit {
            None => Sight::Naked,
            Some(unit) if shape.units[unit].role == Role::Block => Sight::HiddenInBlock,
            Some(_) => Sight::HiddenInLine,
        }
    }

    pub fn basis(self, shape: &Shape) -> Basis {
        let CellMark { cell, value } = self.mark;
        match self.unit {
            None => basis([cell], Digits::ALL - Digits::only(value)),
            Some(unit) => {
                basis(shape.units[unit].cells.iter().copied().filter(|&other| other != cell), Digits::only(value))
            }
        }
    }

    pub fn step(self, shape: &Shape) -> CellStep {
        let CellMark { cell, value: digit } = self.mark;
        let (reason, nudge) = match self.unit.map(|unit| &shape.units[unit]) {
            None => {
                let message = phrase!("step_naked_single", digit = digit, cell = cell, result = RESULT);
                let reason = Reason { technique: NAKED_SINGLE, evidence: vec![cell], place: cell.into(), message };
                (reason, phrase!("hint_naked_single", cell = cell))
            }
            Some(Unit { cells, name, .. }) => {
                let message = phrase!("step_hidden_single", unit = name.clone(), digit = digit, result = RESULT);
                let reason = Reason { technique: HIDDEN_SINGLE, evidence: cells.clone(), place: name.clone(), message };
                (reason, phrase!("hint_start_digit", digit = digit, place = name.clone()))
            }
        };
        CellStep {
            clues: Vec::new(),
            level: Level::Easy,
            placed: vec![self.mark],
            struck: Vec::new(),
            reason,
            nudge: Some(nudge),
            basis: Some(marks(&self.basis(shape))),
        }
    }
}

/// Every single in the grid, cell by cell.
pub fn singles(grid: &Grid) -> Result<Vec<Single>, Clash> {
    let shape = grid.shape;
    if let Some(&cell) = shape.cells.iter().find(|&&cell| grid.candidates(cell).is_empty()) {
        return Err(Clash::NoDigit(cell));
    }
    let mut repeated = Vec::with_capacity(shape.units.len());
    for (index, unit) in shape.units.iter().enumerate() {
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for &cell in &unit.cells {
            twice |= once & grid.candidates(cell);
            once |= grid.candidates(cell);
        }
        if once != shape.digits {
            return Err(Clash::NoPlace { unit: index, digit: (shape.digits - once).lowest() });
        }
        repeated.push(twice);
    }
    let mut found = Vec::with_capacity(2 * grid.open().len());
    for &cell in grid.open() {
        let digits = grid.candidates(cell);
        if !digits.has_several() {
            found.push(Single { mark: CellMark { cell, value: digits.lowest() }, unit: None });
        }
        for membership in shape.units_of(cell) {
            let unit = usize::from(membership.unit);
            for value in (digits - repeated[unit]).iter() {
                found.push(Single { mark: CellMark { cell, value }, unit: Some(unit) });
            }
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::super::examples::first_step;
    use crate::kinds::latin::Boxes;

    #[test]
    fn naked_single() {
        assert_eq!(
            first_step(&Boxes::NINE, "r4c7=6"),
            "naked-single, r4c7: Every digit but 6 is ruled out for r4c7, so write 6 in r4c7."
        );
    }

    #[test]
    fn hidden_single() {
        assert_eq!(
            first_step(&Boxes::NINE, "r2c12345789-4"),
            "hidden-single, row 2: In row 2 only one cell can still take 4, so write 4 in r2c6."
        );
    }
}
