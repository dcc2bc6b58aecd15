//! The logical solve, one step at a time, in the order in which a person attacks a grid.

use super::ladder::{Finder, LADDER};
use super::singles::{Single, singles};
use super::{Clash, Findings, Grid, Rules, Scan};
use crate::kind::{Level, Pace, Step, Walk};

pub fn walk(rules: &dyn Rules, givens: &[u8], pace: Pace) -> Walk {
    let mut steps = Vec::new();
    let clash = take_steps(rules, givens, pace, &mut steps).err();
    Walk { steps, clash: clash.map(|clash| clash.message(rules.shape())) }
}

fn take_steps(rules: &dyn Rules, givens: &[u8], pace: Pace, steps: &mut Vec<Step>) -> Result<(), Clash> {
    let mut grid = Grid::new(rules, givens)?;
    while let Some(step) = next(&grid, steps.last(), pace)? {
        grid.take(&step)?;
        steps.push(step);
    }
    Ok(())
}

/// Whether the last step left the cell one digit.
fn is_just_pinned(single: &Single, last: Option<&Step>) -> bool {
    single.unit.is_none() && last.is_some_and(|last| last.struck.iter().any(|mark| mark.cell == single.mark.cell))
}

pub(super) fn next(grid: &Grid, last: Option<&Step>, pace: Pace) -> Result<Option<Step>, Clash> {
    let singles = singles(grid)?;
    let best = singles.iter().min_by_key(|single| (!is_just_pinned(single, last), single.sight(grid.shape)));
    let single_step = |single: &Single| Step {
        level: Level::Easy,
        placed: vec![single.mark],
        struck: Vec::new(),
        reason: single.reason(grid.shape),
        choices: singles.chunk_by(|a, b| a.mark == b.mark).count(),
    };
    if let Some(best) = best
        && (is_just_pinned(best, last) || pace == Pace::Direct && last.is_some())
    {
        return Ok(Some(single_step(best)));
    }
    let scan = Scan::new(grid);
    let strike_step = |(level, find): (Level, Finder)| {
        let mut findings = Findings::explained();
        find(&scan, &mut findings);
        findings.first_step(level)
    };
    let named = strike_step((Level::Easy, |scan, out| scan.rules.find_named(scan, out)));
    Ok(named.or_else(|| best.map(single_step)).or_else(|| LADDER.into_iter().find_map(strike_step)))
}
