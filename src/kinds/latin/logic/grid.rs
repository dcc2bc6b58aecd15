//! The candidates of every cell.

use super::findings::{Basis, basis};
use super::{Mates, Rules};
use crate::board::{Answer, Broken, Cell, CellMark, CellStep, Position};
use crate::kinds::latin::{Cells, Digits, PerCell, Shape};
use crate::words::{Phrase, phrase};

const MOST_CELLS: usize = 384;

/// Each digit alone, by its number.
const ONLY: [Digits; 32] = {
    let mut table = [Digits::NONE; 32];
    let mut digit = 1;
    while digit <= 16 {
        table[digit] = Digits(1 << (digit - 1));
        digit += 1;
    }
    table
};

/// Digits for each unit, by an index that needs no bounds check.
pub(super) struct PerUnit([Digits; 256]);

impl PerUnit {
    pub fn new() -> Self {
        Self([Digits::NONE; 256])
    }

    pub fn at(&mut self, unit: u8) -> &mut Digits {
        &mut self.0[usize::from(unit)]
    }
}

/// Why a grid has no solution. Units go by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    NoDigit(Cell),
    NoPlace { unit: usize, digit: u8 },
    Twice { unit: usize, digit: u8 },
}

impl Clash {
    pub fn basis(self, shape: &Shape) -> Basis {
        match self {
            Self::NoDigit(cell) => basis([cell], Digits::ALL),
            Self::NoPlace { unit, digit } => basis(shape.units[unit].cells.iter().copied(), Digits::only(digit)),
            Self::Twice { .. } => Basis::new(),
        }
    }

    pub fn message(self, shape: &Shape) -> Phrase {
        let name = |unit: usize| shape.units[unit].name.clone();
        match self {
            Self::NoDigit(cell) => phrase!("clash_no_digit", cell = cell),
            Self::NoPlace { unit, digit } => phrase!("clash_no_place", unit = name(unit), digit = digit),
            Self::Twice { unit, digit } => phrase!("clash_twice", unit = name(unit), digit = digit),
        }
    }
}

#[derive(Clone)]
pub struct Grid<'a> {
    pub rules: &'a dyn Rules,
    pub shape: &'a Shape,
    mates: Option<&'a Mates>,
    /// A filled cell keeps its digit here.
    pub(super) candidates: PerCell<Digits>,
    filled: PerCell<bool>,
    /// The first `open_count` are the cells not yet filled.
    open: [Cell; MOST_CELLS],
    open_count: usize,
}

impl<'a> Grid<'a> {
    /// The givens, row by row, written and struck from the cells that see them.
    pub fn new(rules: &'a dyn Rules, givens: &[u8]) -> Result<Self, Clash> {
        let mut grid = Self::unwritten(rules, givens);
        let shape = grid.shape;
        let marks = shape.cells.iter().map(|&cell| CellMark { cell, value: givens[cell.index(shape.size.width)] });
        grid.place_all(marks.filter(|mark| mark.value > 0))?;
        Ok(grid)
    }

    /// The givens as open cells with one candidate. That is quicker, and all that `settle` needs.
    pub fn unwritten(rules: &'a dyn Rules, givens: &[u8]) -> Self {
        let shape = rules.shape();
        let mut grid = Self {
            rules,
            shape,
            mates: rules.mates(),
            candidates: PerCell::filled(Digits::NONE),
            filled: PerCell::filled(false),
            open: [Cell::default(); MOST_CELLS],
            open_count: shape.cells.len(),
        };
        grid.open[..shape.cells.len()].copy_from_slice(&shape.cells);
        // A table, since a branch on each given would be guessed wrong half of the time.
        let mut of_given = ONLY;
        of_given[0] = shape.digits;
        for (row, givens) in grid.candidates.rows_mut().iter_mut().zip(givens.chunks(shape.size.width)) {
            for (candidates, &digit) in row.iter_mut().zip(givens) {
                *candidates = of_given[usize::from(digit) % 32];
            }
        }
        grid
    }

    /// With the candidates of another grid, whose rules were fewer.
    pub fn resumed(rules: &'a dyn Rules, candidates: &PerCell<Digits>) -> Self {
        Self { candidates: candidates.clone(), ..Self::unwritten(rules, &[]) }
    }

    pub fn all_candidates(&self) -> &PerCell<Digits> {
        &self.candidates
    }

    pub fn at(rules: &'a dyn Rules, givens: &[u8], position: &Position) -> Result<Self, Clash> {
        let mut grid = Self::new(rules, givens)?;
        CellMark::among(&position.struck).for_each(|mark| grid.remove(mark.cell, Digits::only(mark.value)));
        grid.place_all(CellMark::among(&position.placed))?;
        Ok(grid)
    }

    pub fn take(&mut self, step: &CellStep) -> Result<(), Clash> {
        for mark in &step.struck {
            self.remove(mark.cell, Digits::only(mark.value));
        }
        self.place_all(step.placed.iter().copied())
    }

    /// Writes the digit of every open cell that has only one. Sweeps must have run their course.
    pub(super) fn write_singles(&mut self) -> Result<(), Broken> {
        let mut emptied = false;
        let mut kept = 0;
        for at in 0..self.open_count {
            let cell = self.open[at];
            let digits = self.candidates[cell];
            emptied |= digits.is_empty();
            self.filled[cell] = !digits.has_several();
            self.open[kept] = cell;
            kept += usize::from(digits.has_several());
        }
        self.open_count = kept;
        if emptied { Err(Broken) } else { Ok(()) }
    }

    pub fn candidates(&self, cell: Cell) -> Digits {
        self.candidates[cell]
    }

    /// Whether two different cells must hold different digits.
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.shape.sees(a, b) || self.mates.is_some_and(|mates| mates.are_mates(a, b))
    }

    /// All that the cell sees.
    pub fn peers(&self, cell: Cell) -> Cells {
        self.shape.peers(cell) | self.mates.map(|mates| mates.of(cell)).unwrap_or_default()
    }

    /// The candidates of an open cell; none for a filled one.
    pub fn notes(&self, cell: Cell) -> Digits {
        if self.filled[cell] { Digits::NONE } else { self.candidates[cell] }
    }

    pub fn digit(&self, cell: Cell) -> Option<u8> {
        self.filled[cell].then(|| self.candidates[cell].lowest())
    }

    /// Explanations follow the order of this list. No generator may depend on it.
    pub fn open(&self) -> &[Cell] {
        &self.open[..self.open_count]
    }

    pub fn is_solved(&self) -> bool {
        self.open_count == 0
    }

    /// The written digits, row by row, with 0 for the rest.
    pub fn answer(&self) -> Answer {
        self.shape.size.cells().map(|cell| self.digit(cell).unwrap_or(0)).collect()
    }

    pub fn remove(&mut self, cell: Cell, digits: Digits) {
        self.candidates[cell] -= digits;
    }

    /// Writes digits at once, and strikes them from the cells that see them.
    pub fn place_all(&mut self, marks: impl Iterator<Item = CellMark>) -> Result<(), Clash> {
        let mut used = PerUnit::new();
        for CellMark { cell, value: digit } in marks {
            if !self.candidates[cell].has(digit) {
                return Err(Clash::NoDigit(cell));
            }
            if std::mem::replace(&mut self.filled[cell], true) {
                continue;
            }
            self.candidates[cell] = Digits::only(digit);
            if let Some(mates) = self.mates {
                mates.of(cell).iter().for_each(|mate| self.candidates[mate] -= Digits::only(digit));
            }
            for membership in self.shape.units_of(cell) {
                if used.at(membership.unit).has(digit) {
                    return Err(Clash::Twice { unit: membership.unit.into(), digit });
                }
                *used.at(membership.unit) |= Digits::only(digit);
            }
        }
        for at in 0..std::mem::take(&mut self.open_count) {
            let cell = self.open[at];
            if !self.filled[cell] {
                for membership in self.shape.units_of(cell) {
                    self.candidates[cell] -= *used.at(membership.unit);
                }
                self.open[self.open_count] = cell;
                self.open_count += 1;
            }
        }
        Ok(())
    }
}
