//! Naked and hidden singles: once with their evidence, and once as fast as they go.

use super::{Candidate, Clash, Grid, Reason};
use crate::sudoku::Digits;
use crate::sudoku::shape::PerUnit;

/// Which digits each unit has room for at least once, and at least twice.
struct Tally(PerUnit<[Digits; 2]>);

impl Tally {
    fn new() -> Self {
        Self(PerUnit([[Digits::NONE; 2]; 64]))
    }

    fn add(&mut self, units: [crate::sudoku::Unit; 3], digits: Digits) {
        for unit in units {
            let [once, twice] = self.0[unit];
            self.0[unit] = [once | digits, twice | once & digits];
        }
    }

    /// The digits that have one place left in each unit.
    fn lone(&self, grid: &Grid) -> Result<PerUnit<Digits>, Clash> {
        let mut lone = PerUnit([Digits::NONE; 64]);
        for &unit in &grid.shape().units {
            let ([once, twice], wanted) = (self.0[unit], grid.shape().digits - grid.used[unit]);
            if !(wanted - once).is_empty() {
                return Err(Clash::NoPlace { unit, digit: (wanted - once).lowest() });
            }
            lone[unit] = wanted - twice;
        }
        Ok(lone)
    }
}

/// Every single in the grid, in reading order.
pub fn singles(grid: &Grid) -> Result<Vec<(Reason, Candidate)>, Clash> {
    let shape = grid.shape();
    if let Some(&spot) = shape.spots.iter().find(|&&spot| grid.candidates[spot].is_empty()) {
        return Err(Clash::NoDigit(spot));
    }
    let mut tally = Tally::new();
    grid.open().iter().for_each(|&spot| tally.add(shape.units_of[spot], grid.candidates[spot]));
    let lone = tally.lone(grid)?;
    let mut found = Vec::new();
    for &spot in grid.open() {
        let digits = grid.candidates[spot];
        if !digits.has_several() {
            found.push((Reason::NakedSingle, Candidate { spot, digit: digits.lowest() }));
        }
        for unit in shape.units_of[spot] {
            let hidden = (digits & lone[unit]).iter();
            found.extend(hidden.map(|digit| (Reason::HiddenSingle { unit }, Candidate { spot, digit })));
        }
    }
    Ok(found)
}

impl Grid<'_> {
    /// One sweep of order and singles, each deduction used at once. Says whether it found any.
    pub(super) fn easy_pass(&mut self) -> Result<bool, Clash> {
        let shape = self.shape();
        let mut moved = self.order_pass()?;
        let mut tally = Tally::new();
        for at in 0..std::mem::take(&mut self.open_count) {
            let spot = self.open[at & 255];
            let units = shape.units_of[spot];
            let digits = self.candidates[spot] - (self.used[units[0]] | self.used[units[1]] | self.used[units[2]]);
            moved |= digits != self.candidates[spot];
            self.candidates[spot] = digits;
            if digits.has_several() {
                tally.add(units, digits);
                self.open[self.open_count & 255] = spot;
                self.open_count += 1;
            } else if digits.is_empty() {
                return Err(Clash::NoDigit(spot));
            } else {
                units.into_iter().for_each(|unit| self.used[unit] |= digits);
                self.filled[spot] = true;
                moved = true;
            }
        }
        // Cells tallied early may have lost candidates since. That can only hide a single
        // until the next sweep.
        let lone = tally.lone(self)?;
        for &spot in &self.open[..self.open_count] {
            let [row, col, block] = shape.units_of[spot];
            let hidden = self.candidates[spot] & (lone[row] | lone[col] | lone[block]);
            if !hidden.is_empty() {
                self.candidates[spot] = Digits::only(hidden.lowest());
                moved = true;
            }
        }
        if self.open_count == 0 {
            self.order_pass()?;
        }
        Ok(moved)
    }
}
