//! Finding the way to the next cell: strike on a scratch grid until a single shows, and then keep
//! only the deductions that it rests on.

use std::collections::BTreeSet;

use super::findings::{Basis, Deduction};
use super::grid::{Clash, Grid};
use super::ladder::{LADDER, NAMED};
use super::scan::Scan;
use super::singles::{Single, singles};
use crate::board::{Arrange, Cell, Level};
use crate::kinds::latin::{Digits, PerCell};

/// What a deduction of each level costs a reader.
const COSTS: [usize; 4] = [1, 20, 100, 500];

pub enum Find {
    Cell(Single),
    Clash(Clash),
}

impl Find {
    pub fn basis(&self, grid: &Grid) -> Basis {
        match self {
            Self::Cell(single) => single.basis(grid.shape),
            Self::Clash(clash) => clash.basis(grid.shape),
        }
    }
}

/// The next find with the strikes that lead to it, unless logic gets no further.
pub fn next(grid: &Grid) -> Option<(Vec<Deduction>, Find)> {
    let mut scratch = Scratch { grid: grid.clone(), made: Vec::new() };
    loop {
        let finds: Vec<_> = match singles(&scratch.grid) {
            Ok(mut singles) => {
                singles.arrange_by(|single| single.sight(grid.shape));
                singles.into_iter().map(Find::Cell).collect()
            }
            Err(clash) => vec![Find::Clash(clash)],
        };
        let ways = finds.into_iter().map(|find| (scratch.needed_for(&find.basis(grid)), find));
        if let Some((needed, find)) = ways.min_by_key(|(needed, _)| scratch.cost(needed)) {
            return Some((needed.into_iter().map(|at| scratch.made[at].clone()).collect(), find));
        }
        for deduction in scratch.choose()? {
            scratch.make(deduction);
        }
    }
}

struct Scratch<'a> {
    grid: Grid<'a>,
    /// Each with the strikes that no earlier one has made, and the part of its basis that was gone.
    made: Vec<Deduction>,
}

impl Scratch<'_> {
    /// All the easy deductions, or else the best one of the lowest level that has any.
    fn choose(&self) -> Option<Vec<Deduction>> {
        let scan = Scan::new(&self.grid);
        for rungs in [&[NAMED][..]].into_iter().chain(LADDER.chunk_by(|a, b| a.0 == b.0)) {
            let mut found: Vec<_> = rungs.iter().flat_map(|&rung| scan.explain(rung).deductions).collect();
            if found.first().is_some_and(|first| first.level > Level::Easy) {
                let best = (0..found.len()).min_by_key(|&at| self.left_after(&found[at]))?;
                found = vec![found.swap_remove(best)];
            }
            for deduction in &mut found {
                deduction.basis.iter_mut().for_each(|(cell, digits)| *digits -= self.grid.candidates(*cell));
            }
            if !found.is_empty() {
                return Some(found);
            }
        }
        None
    }

    /// The cells that easy logic leaves open after it, the length of its argument, and the
    /// candidates that stay.
    fn left_after(&self, deduction: &Deduction) -> (usize, usize, usize) {
        let mut grid = self.grid.clone();
        for &(cell, digits) in &deduction.strikes {
            grid.remove(cell, digits);
        }
        let open = if grid.settle(Level::Easy).is_ok() { grid.open() } else { &[] };
        let candidates = open.iter().map(|&cell| grid.candidates(cell).len()).sum();
        let argument = deduction.reason.evidence.len();
        // One that fills no cell is worth only what it strikes.
        if open.len() == self.grid.open().len() {
            (open.len(), candidates, argument)
        } else {
            (open.len(), argument, candidates)
        }
    }

    fn make(&mut self, mut deduction: Deduction) {
        for (cell, digits) in &mut deduction.strikes {
            *digits = *digits & self.grid.candidates(*cell);
            self.grid.remove(*cell, *digits);
        }
        deduction.strikes.retain(|(_, digits)| !digits.is_empty());
        if !deduction.strikes.is_empty() {
            self.made.push(deduction);
        }
    }

    /// The deductions that struck any of these candidates, and those that they rest on in turn.
    fn needed_for(&self, basis: &[(Cell, Digits)]) -> BTreeSet<usize> {
        let mut needed = BTreeSet::new();
        if self.made.is_empty() {
            return needed;
        }
        let mut wanted = Wanted::new(basis);
        for (at, deduction) in self.made.iter().enumerate().rev() {
            if deduction.strikes.iter().any(|&(cell, digits)| !(digits & wanted.0[cell]).is_empty()) {
                needed.insert(at);
                wanted.add(&deduction.basis);
            }
        }
        needed
    }

    fn cost(&self, needed: &BTreeSet<usize>) -> usize {
        needed.iter().map(|&at| COSTS[self.made[at].level as usize]).sum()
    }
}

/// The candidates that later steps need to be gone.
pub struct Wanted(pub PerCell<Digits>);

impl Wanted {
    pub fn new(basis: &[(Cell, Digits)]) -> Self {
        let mut wanted = Self(PerCell::filled(Digits::NONE));
        wanted.add(basis);
        wanted
    }

    pub fn add(&mut self, basis: &[(Cell, Digits)]) {
        for &(cell, digits) in basis {
            self.0[cell] |= digits;
        }
    }
}
