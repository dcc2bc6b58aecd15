//! The level and the effort of edition 3. Frozen.
//!
//! A puzzle is solved in rounds, each of which makes every move of the most visible class that has any. A round
//! costs more with many open cells to look through and few moves to find. The effort is the square root of all
//! that work, plus a share of the grid that grows with the move that is hardest to see.

use crate::board::{Broken, Grade, Level};
use crate::kinds::thermometers::logic::comparing::Reach;
use crate::kinds::thermometers::logic::{State, rounds};

/// How hard a move is to see.
const COUNTING: usize = 3;
const SUPPOSING: usize = 90;

fn weight(reach: Reach) -> usize {
    match reach {
        Reach::TightNeighbours => 12,
        Reach::Neighbours => 18,
        Reach::TightSandwiches => 30,
        Reach::TwoLines | Reach::Corners => 36,
        Reach::ThreeLines => 48,
    }
}

/// Even one move among many takes a while to find.
const SOME_MORE: usize = 3;

/// The lowest level that finishes the puzzle.
pub fn level(start: &State) -> Option<Level> {
    let mut state = start.clone();
    for (level, reach) in
        Level::ALL.into_iter().zip([Reach::TwoLines, Reach::TwoLines, Reach::ThreeLines, Reach::ThreeLines])
    {
        if state.settle_comparing(level, reach).ok()? == 0 {
            return Some(level);
        }
    }
    None
}

/// Leaves the state solved.
pub fn grade(state: &mut State) -> Option<Grade> {
    let level = level(state)?;
    let (cells, mut work, mut hardest) = (state.open_cells(), 0, COUNTING);
    while state.open_cells() > 0 {
        let open = state.open_cells();
        let (weight, moves) = round(state, level).ok()?;
        work += 16 * weight * open / (moves + SOME_MORE);
        hardest = hardest.max(weight);
    }
    Some(Grade { level, effort: (work.isqrt() + cells * (hardest + 12) / 60) as u32 })
}

/// Returns the weight of its moves, and how many there were.
fn round(state: &mut State, level: Level) -> Result<(usize, usize), Broken> {
    let lines = state.lines_that_force();
    if state.round()? {
        return Ok((COUNTING, lines));
    }
    let mut found = Vec::new();
    let mut class = None;
    for reach in Reach::ALL.into_iter().filter(|reach| reach.level() <= level) {
        let comparisons = state.comparisons(reach);
        for &comparison in &comparisons {
            state.decided_by(comparison, reach.most_slack(), &mut found)?;
        }
        if !comparisons.is_empty() {
            class = Some((weight(reach), comparisons.len()));
            break;
        }
    }
    if class.is_none() {
        found.extend(state.refuted(rounds(Level::Expert)).into_iter().map(|(segment, fill)| (segment, fill.other())));
    }
    for &(segment, fill) in &found {
        state.set(segment, fill)?;
    }
    Ok(class.unwrap_or((SUPPOSING, found.len())))
}
