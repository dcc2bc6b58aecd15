//! The solve in rounds, by which puzzles are graded. A round makes many deductions at once, so
//! its result is free of any order of work.

use super::ladder::LADDER;
use super::singles::singles;
use super::{Clash, Findings, Grid, Rules, Scan};
use crate::kind::{Answer, Grade, Level, edition_1};

pub struct Round {
    pub level: Level,
    pub filled: usize,
}

impl Grid<'_> {
    /// Makes at once every deduction of the lowest level that has any.
    pub fn round(&mut self) -> Result<Option<Round>, Clash> {
        if self.is_solved() {
            return Ok(None);
        }
        let singles = singles(self)?;
        let mut findings = Findings::unexplained();
        let mut level = Level::Easy;
        let scan = Scan::new(self);
        for (needs, find) in LADDER {
            if needs > level && !(singles.is_empty() && findings.is_empty()) {
                break;
            }
            level = needs;
            find(&scan, &mut findings);
        }
        if singles.is_empty() && findings.is_empty() {
            return Ok(None);
        }
        let open = self.open().len();
        findings.apply(self);
        self.place_all(singles.iter().map(|single| single.mark))?;
        Ok(Some(Round { level, filled: open - self.open().len() }))
    }
}

/// Gives nothing if logic does not finish the puzzle.
pub fn grade(rules: &dyn Rules, givens: &[u8]) -> Option<(Grade, Answer)> {
    let mut grid = Grid::new(rules, givens).ok()?;
    let mut levels = Vec::new();
    while !grid.is_solved() {
        levels.push(grid.round().ok()??.level);
    }
    // The last digits have not yet been held against the kind's own rules.
    grid.sweep().ok()?;
    Some((edition_1::grade(&levels), grid.answer()))
}
