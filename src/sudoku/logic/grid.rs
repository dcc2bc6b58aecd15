//! The candidates of every cell.

use super::{Candidate, Clash, Reason, Strike};
use crate::basics::{Answer, Cell};
use crate::sudoku::shape::{PerSpot, PerUnit, Shape};
use crate::sudoku::{Digits, Size, Spot};

/// All of a puzzle but its givens.
pub struct Rules {
    pub shape: &'static Shape,
    pub tubes: Vec<Vec<Spot>>,
}

impl Rules {
    pub fn new(size: Size, tubes: &[Vec<Cell>]) -> Self {
        let tubes = tubes.iter().map(|tube| tube.iter().copied().map(Spot::from).collect()).collect();
        Self { shape: Shape::of(size), tubes }
    }
}

#[derive(Clone)]
pub struct Grid<'a> {
    pub rules: &'a Rules,
    /// A filled cell keeps its digit here.
    pub(super) candidates: PerSpot<Digits>,
    pub(super) filled: PerSpot<bool>,

    /// The first `open_count` are the cells not yet filled, in reading order.
    pub(super) open: [Spot; 256],
    pub(super) open_count: usize,
}

impl<'a> Grid<'a> {
    /// The givens, row by row, written and struck from the cells that see them.
    pub fn new(rules: &'a Rules, givens: &[u8]) -> Result<Self, Clash> {
        let mut grid = Self::unwritten(rules, givens);
        let cells = rules.shape.spots.iter().zip(givens);
        grid.place_all(cells.filter(|&(_, &digit)| digit > 0).map(|(&spot, &digit)| Candidate { spot, digit }))?;
        Ok(grid)
    }

    /// The givens as open cells with one candidate. That is quicker, and all that `settle` needs.
    pub fn unwritten(rules: &'a Rules, givens: &[u8]) -> Self {
        let mut grid = Self {
            rules,
            candidates: PerSpot([Digits::NONE; 256]),
            filled: PerSpot([false; 256]),

            open: [Spot::default(); 256],
            open_count: givens.len(),
        };
        grid.open[..givens.len()].copy_from_slice(&rules.shape.spots);
        let of_given: [_; 32] =
            std::array::from_fn(
                |digit| if digit == 0 { rules.shape.digits } else { Digits((1_u32 << (digit - 1)) as u16) },
            );
        for (&spot, &digit) in rules.shape.spots.iter().zip(givens) {
            grid.candidates[spot] = of_given[usize::from(digit & 31)];
        }
        grid
    }

    /// Writes the digit of every open cell that has only one. Sweeps must have run their course.
    pub(super) fn write_singles(&mut self) -> Option<()> {
        let mut emptied = false;
        for at in 0..std::mem::take(&mut self.open_count) {
            let spot = self.open[at & 255];
            let (digits, stays_open) = (self.candidates[spot], self.candidates[spot].has_several());
            emptied |= digits.is_empty();
            self.filled[spot] = !stays_open;
            self.open[self.open_count & 255] = spot;
            self.open_count += usize::from(stays_open);
        }
        (!emptied).then_some(())
    }

    pub fn shape(&self) -> &'static Shape {
        self.rules.shape
    }

    pub fn candidates(&self, spot: Spot) -> Digits {
        self.candidates[spot]
    }

    /// The candidates of an open cell; none for a filled one.
    pub fn notes(&self, spot: Spot) -> Digits {
        if self.filled[spot] { Digits::NONE } else { self.candidates[spot] }
    }

    pub fn digit(&self, spot: Spot) -> Option<u8> {
        self.filled[spot].then(|| self.candidates[spot].lowest())
    }

    pub fn open(&self) -> &[Spot] {
        &self.open[..self.open_count]
    }

    pub fn is_solved(&self) -> bool {
        self.open_count == 0
    }

    pub fn answer(&self) -> Answer {
        self.shape().spots.iter().map(|&spot| self.digit(spot).unwrap_or(0)).collect()
    }

    pub fn strike(&mut self, strike: &Strike) {
        self.remove(strike.spot, strike.digits);
    }

    pub fn remove(&mut self, spot: Spot, digits: Digits) {
        self.candidates[spot] -= digits;
    }

    /// Lists a strike, if the cell has any of the digits to lose.
    pub(super) fn propose(&self, out: &mut Vec<Strike>, spot: Spot, digits: Digits, reason: Reason) {
        let digits = self.candidates[spot] & digits;
        if !digits.is_empty() {
            out.push(Strike { reason, spot, digits });
        }
    }

    /// Writes digits at once, and strikes them from the cells that see them.
    pub fn place_all(&mut self, placements: impl Iterator<Item = Candidate>) -> Result<(), Clash> {
        let (shape, mut used) = (self.shape(), PerUnit([Digits::NONE; 64]));
        for Candidate { spot, digit } in placements {
            if !self.candidates[spot].has(digit) {
                return Err(Clash::NoDigit(spot));
            }
            if !std::mem::replace(&mut self.filled[spot], true) {
                self.candidates[spot] = Digits::only(digit);
                for unit in shape.units_of[spot] {
                    if used[unit].has(digit) {
                        return Err(Clash::Twice { unit, digit });
                    }
                    used[unit] |= Digits::only(digit);
                }
            }
        }
        for at in 0..std::mem::take(&mut self.open_count) {
            let spot = self.open[at];
            if !self.filled[spot] {
                let [row, col, block] = shape.units_of[spot];
                self.candidates[spot] -= used[row] | used[col] | used[block];
                self.open[self.open_count] = spot;
                self.open_count += 1;
            }
        }
        Ok(())
    }

    /// For each unit and digit, the seats of the open cells that can take it.
    pub(super) fn places(&self) -> PerUnit<[u16; 16]> {
        let mut places = PerUnit([[0; 16]; 64]);
        for &spot in self.open() {
            let (units, seats) = (self.shape().units_of[spot], self.shape().seats[spot]);
            for digit in self.candidates[spot].iter() {
                for (unit, seat) in units.into_iter().zip(seats) {
                    places[unit][usize::from(digit - 1) & 15] |= 1 << seat;
                }
            }
        }
        places
    }
}
