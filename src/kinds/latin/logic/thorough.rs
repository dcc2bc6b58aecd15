//! The solve of a person who keeps full pencil marks. Lessons take their examples from it.

use super::grid::{Clash, Grid};
use super::ladder::{LADDER, NAMED};
use super::scan::Scan;
use super::singles::{Single, singles};
use crate::board::{CellStep, Technique};

/// Every step up to the first of this technique.
pub fn up_to(mut grid: Grid, technique: Technique) -> Result<Vec<CellStep>, Clash> {
    let mut steps = Vec::new();
    while let Some(step) = next(&grid, steps.last())? {
        grid.take(&step)?;
        let is_last = step.reason.technique == technique;
        steps.push(step);
        if is_last {
            break;
        }
    }
    Ok(steps)
}

/// Whether the last step left the cell one digit.
fn is_just_pinned(single: &Single, last: Option<&CellStep>) -> bool {
    single.unit.is_none() && last.is_some_and(|last| last.struck.iter().any(|mark| mark.cell == single.mark.cell))
}

pub(super) fn next(grid: &Grid, last: Option<&CellStep>) -> Result<Option<CellStep>, Clash> {
    let singles = singles(grid)?;
    let best = singles.iter().min_by_key(|single| (!is_just_pinned(single, last), single.sight(grid.shape)));
    if let Some(best) = best.filter(|best| is_just_pinned(best, last)) {
        return Ok(Some(best.step(grid.shape)));
    }
    let scan = Scan::new(grid);
    let strike = |rung| scan.explain(rung).first_step();
    Ok(strike(NAMED).or_else(|| best.map(|best| best.step(grid.shape))).or_else(|| LADDER.into_iter().find_map(strike)))
}
