//! Draws a fresh solution grid that keeps the rules. Frozen.

use crate::board::{Answer, Cell, Level, Random};
use crate::kinds::latin::Digits;
use crate::kinds::latin::logic::{Grid, Rules};

pub fn fill(rules: &dyn Rules, random: &mut Random) -> Option<Answer> {
    let size = rules.shape().size;
    let cells = size.width * size.height;
    let mut draws = 2 * cells;
    complete(Grid::unwritten(rules, &vec![0; cells]), &mut draws, random)
}

/// The open cell with the fewest candidates, and of those the first in reading order.
fn tightest(grid: &Grid) -> Option<Cell> {
    // As one number, which is far quicker to compare than three.
    let rank = |&cell: &Cell| u32::from_be_bytes([0, grid.candidates(cell).len() as u8, cell.row, cell.col]);
    let [_, _, row, col] = grid.open().iter().map(rank).min()?.to_be_bytes();
    Some(Cell { row, col })
}

/// Draws a digit for the tightest cell under easy logic, and goes back on it at a dead end.
fn complete(mut grid: Grid, draws: &mut usize, random: &mut Random) -> Option<Answer> {
    while !grid.settle(Level::Easy).ok()? {
        *draws = draws.checked_sub(1)?;
        let cell = tightest(&grid)?;
        let digit = random.pick(grid.candidates(cell).iter())?;
        let mut next = grid.clone();
        next.remove(cell, grid.candidates(cell) - Digits::only(digit));
        if let Some(answer) = complete(next, draws, random) {
            return Some(answer);
        }
        grid.remove(cell, Digits::only(digit));
    }
    Some(grid.answer())
}
