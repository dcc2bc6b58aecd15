//! Draws a fresh solution grid that fits the thermometers. Frozen with edition 1.

use super::Digits;
use super::logic::{Grid, Rules};
use crate::basics::{Answer, Level, Random};

pub fn fill(rules: &Rules, random: &mut Random) -> Option<Answer> {
    let cells = rules.shape.spots.len();
    let mut draws = 2 * cells;
    complete(Grid::unwritten(rules, &vec![0; cells]), &mut draws, random)
}

/// Draws a digit for the first cell with the fewest candidates under easy logic, and goes back
/// on it at a dead end.
fn complete(mut grid: Grid, draws: &mut usize, random: &mut Random) -> Option<Answer> {
    while !grid.settle(Level::Easy)? {
        *draws = draws.checked_sub(1)?;
        let spot = grid.open().iter().copied().min_by_key(|&spot| grid.candidates(spot).len())?;
        let digit = random.pick(grid.candidates(spot).iter())?;
        let mut next = grid.clone();
        next.remove(spot, grid.candidates(spot) - Digits::only(digit));
        if let Some(answer) = complete(next, draws, random) {
            return Some(answer);
        }
        grid.remove(spot, Digits::only(digit));
    }
    Some(grid.answer())
}
