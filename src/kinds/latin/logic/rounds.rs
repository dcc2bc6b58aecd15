//! The solves in rounds, by which puzzles are graded. A round makes many deductions at once, so
//! its result is free of any order of work.

use super::ladder::LADDER;
use super::singles::{Sight, singles};
use super::{Clash, Findings, Grid, Rules, Scan};
use crate::board::{Answer, Edition, Grade, Level, edition_1};
use crate::kinds::latin::edition_2;

pub struct Round {
    pub level: Level,
    pub filled: usize,
}

/// A round that makes only the moves that are easiest to see.
pub struct Look {
    pub sight: Sight,
    /// Before it: the open cells, and those of them that any single would fill.
    pub open: usize,
    pub singles: usize,
}

impl Grid<'_> {
    /// All that the lowest level with any strikes finds, up to `most`.
    fn lowest_findings(&self, most: Level) -> Option<(Level, Findings)> {
        let mut findings = Findings::unexplained();
        let scan = Scan::new(self);
        for techniques in LADDER.chunk_by(|a, b| a.0 == b.0).take_while(|techniques| techniques[0].0 <= most) {
            for (_, find) in techniques {
                find(&scan, &mut findings);
            }
            if !findings.is_empty() {
                return Some((techniques[0].0, findings));
            }
        }
        None
    }

    /// Makes at once every deduction of the lowest level that has any.
    pub fn round(&mut self) -> Result<Option<Round>, Clash> {
        if self.is_solved() {
            return Ok(None);
        }
        let singles = singles(self)?;
        let level = match self.lowest_findings(if singles.is_empty() { Level::Expert } else { Level::Easy }) {
            Some((level, mut findings)) => {
                findings.apply(self);
                level
            }
            None if singles.is_empty() => return Ok(None),
            None => Level::Easy,
        };
        let open = self.open().len();
        self.place_all(singles.iter().map(|single| single.mark))?;
        Ok(Some(Round { level, filled: open - self.open().len() }))
    }

    pub(super) fn look(&mut self) -> Result<Option<Look>, Clash> {
        let singles = singles(self)?;
        let (open, shape) = (self.open().len(), self.shape);
        let Some(sight) = singles.iter().map(|single| single.sight(shape)).min() else {
            let Some((level, mut findings)) = self.lowest_findings(Level::Expert) else { return Ok(None) };
            findings.apply(self);
            return Ok(Some(Look { sight: Sight::Strike(level), open, singles: 0 }));
        };
        self.place_all(singles.iter().filter(|single| single.sight(shape) == sight).map(|single| single.mark))?;
        Ok(Some(Look { sight, open, singles: singles.chunk_by(|a, b| a.mark.cell == b.mark.cell).count() }))
    }

    fn grade_by_rounds(&mut self) -> Option<Grade> {
        let mut levels = Vec::new();
        while !self.is_solved() {
            levels.push(self.round().ok()??.level);
        }
        Some(edition_1::grade(&levels))
    }

    fn grade_by_looks(&mut self) -> Option<Grade> {
        let mut looks = Vec::new();
        while !self.is_solved() {
            looks.push(self.look().ok()??);
        }
        let level = match looks.iter().map(|look| look.sight).max() {
            Some(Sight::Strike(level)) => level,
            _ => Level::Easy,
        };
        Some(Grade { level, effort: edition_2::effort(&looks) })
    }
}

/// Gives nothing if logic does not finish the puzzle.
pub fn grade(rules: &dyn Rules, givens: &[u8], edition: Edition) -> Option<(Grade, Answer)> {
    let mut grid = Grid::new(rules, givens).ok()?;
    let grade = match edition {
        Edition::One => grid.grade_by_rounds()?,
        _ => grid.grade_by_looks()?,
    };
    // The last digits have not yet been held against the kind's own rules.
    grid.sweep().ok()?;
    Some((grade, grid.answer()))
}
