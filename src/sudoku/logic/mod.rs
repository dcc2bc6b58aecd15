//! The logic of the four levels.
//!
//! Whatever a technique strikes from a grid, it or a simpler one also strikes from any grid
//! with fewer candidates. So what a level decides does not depend on the order of work.
//! Generators rely on that alone, and the solver is free to get faster.

mod chains;
mod denial;
mod grid;
mod locked;
pub(super) mod order;
mod questions;
mod reason;
mod sets;
mod singles;
mod sweep;
mod wings;

pub use grid::{Grid, Rules};
pub use questions::{finishes, still_finishes};
pub use reason::{Candidate, Chain, Clash, Pair, Reason, Strike};
pub(super) use singles::singles;

use super::Board;
use crate::basics::{Answer, Grade, Level};

/// Lists what a technique strikes from a grid, and changes nothing.
pub type Technique = fn(&Grid, &mut Vec<Strike>);

/// The techniques beyond easy, simplest first. The set of each level is part of edition 1.
pub const LADDER: [(Level, Technique); 8] = [
    (Level::Medium, locked::locked),
    (Level::Medium, sets::subsets::<2>),
    (Level::Hard, wings::wings),
    (Level::Hard, sets::fish::<2>),
    (Level::Hard, sets::subsets::<3>),
    (Level::Hard, sets::fish::<3>),
    (Level::Expert, denial::denial),
    (Level::Expert, chains::chains),
];

impl Grid<'_> {
    /// Applies the level's logic until `done` or until it has nothing more, and says if `done`.
    /// Gives `None` at a contradiction.
    fn settle_until(&mut self, level: Level, done: impl Fn(&Self) -> bool) -> Option<bool> {
        let mut strikes = Vec::new();
        loop {
            while self.sweep()? {
                if done(self) {
                    return Some(true);
                }
            }
            self.write_singles()?;
            if done(self) {
                return Some(true);
            }
            for (_, technique) in LADDER.iter().take_while(|&&(needs, _)| needs <= level) {
                technique(self, &mut strikes);
                if !strikes.is_empty() {
                    break;
                }
            }
            if strikes.is_empty() {
                return Some(false);
            }
            strikes.drain(..).for_each(|strike| self.strike(&strike));
        }
    }

    /// Whether the level's logic finishes the grid; `None` at a contradiction.
    pub fn settle(&mut self, level: Level) -> Option<bool> {
        self.settle_until(level, Self::is_solved)
    }

    /// Makes at once every deduction of the lowest level that has any. Returns that level and
    /// the number of cells it filled.
    pub fn round(&mut self) -> Result<Option<(Level, usize)>, Clash> {
        let (placements, mut strikes) = (singles(self)?, Vec::new());
        order::order(self, &mut strikes);
        let mut level = Level::Easy;
        for &(needs, technique) in &LADDER {
            if needs > level && (!placements.is_empty() || !strikes.is_empty()) {
                break;
            }
            level = needs;
            technique(self, &mut strikes);
        }
        strikes.iter().for_each(|strike| self.strike(strike));
        let open = self.open().len();
        self.place_all(placements.iter().map(|&(_, candidate)| candidate))?;
        Ok((!placements.is_empty() || !strikes.is_empty()).then_some((level, open - self.open().len())))
    }
}

/// Solves round by round. Gives nothing if logic does not finish the puzzle.
pub fn grade(board: &Board) -> Option<(Grade, Answer)> {
    let rules = Rules::new(board.size, &board.tubes);
    let mut grid = Grid::new(&rules, &board.givens).ok()?;
    let mut grade = Grade::START;
    while !grid.is_solved() {
        grade.add_round(grid.round().ok()??.0);
    }
    // The last digits have not yet been held against their thermometers.
    grid.sweep()?;
    Some((grade, grid.answer()))
}
