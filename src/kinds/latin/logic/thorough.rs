//! The solve of a person who keeps full pencil marks. Lessons take their examples from it.

use super::grid::{Clash, Grid};
use super::ladder::{LADDER, NAMED};
use super::scan::Scan;
use super::singles::{Single, singles};
use super::techniques::NAKED_SINGLE;
use crate::board::{CellStep, Level, Technique};

const SMALL: usize = 4;

/// Every step up to the first of this technique and level.
pub fn up_to(mut grid: Grid, technique: Technique, level: Level) -> Result<Vec<CellStep>, Clash> {
    let mut steps = Vec::new();
    while let Some(mut step) = next(&grid, steps.last())? {
        // In so small a grid, a naked single is hardly ever the only way on.
        if technique == NAKED_SINGLE && grid.shape.highest <= SMALL {
            step = singles(&grid)?
                .iter()
                .find(|single| single.unit.is_none())
                .map_or(step, |single| single.step(grid.shape));
        }
        grid.take(&step)?;
        let is_last = (step.reason.technique, step.level) == (technique, level);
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
