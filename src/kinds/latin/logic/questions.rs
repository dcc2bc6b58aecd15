//! What generators ask of the logic. The answers are fixed by the levels; the shortcuts are not.

use super::{Grid, Rules};
use crate::board::{Cell, Level};
use crate::kinds::latin::Digits;

/// How far the look for a second solution goes.
const GUESSES: usize = 20;

pub fn finishes(rules: &dyn Rules, givens: &[u8], level: Level) -> bool {
    Grid::unwritten(rules, givens).settle(level) == Ok(true)
}

/// As `finishes`, for a puzzle that the level's logic finished with one clue more, on the `dug`
/// cells alone.
pub fn still_finishes(rules: &dyn Rules, givens: &[u8], answer: &[u8], dug: &[Cell], level: Level) -> bool {
    // Once it has found those cells again, the rest is as before.
    let found = |grid: &Grid| dug.iter().all(|&cell| !grid.candidates(cell).has_several());
    let mut grid = Grid::unwritten(rules, givens);
    if grid.settle_until(Level::Easy, found) == Ok(true) {
        return true;
    }
    // No sound logic finishes a puzzle with two solutions, and looking for a second is far
    // cheaper than trying every technique in vain.
    let hopeless = level == Level::Easy || dug.iter().any(|&cell| has_rival(&grid, cell, answer));
    !hopeless && grid.settle_until(level, found) == Ok(true)
}

/// Whether a short search finds a solution with another digit at `cell`.
fn has_rival(grid: &Grid, cell: Cell, answer: &[u8]) -> bool {
    let mut other = grid.clone();
    other.remove(cell, Digits::only(answer[cell.index(grid.shape.size.width)]));
    grid.candidates(cell).has_several() && completes(other, answer, &mut { GUESSES })
}

/// Guesses the known answer where it can, since a second solution mostly lies close to it.
fn completes(mut grid: Grid, answer: &[u8], guesses: &mut usize) -> bool {
    loop {
        match grid.settle(Level::Easy) {
            Ok(false) if *guesses > 0 => *guesses -= 1,
            outcome => return outcome == Ok(true),
        }
        let Some(&cell) = grid.open().iter().min_by_key(|&&cell| grid.candidates(cell).len()) else { return false };
        let known = grid.candidates(cell) & Digits::only(answer[cell.index(grid.shape.size.width)]);
        let guess = if known.is_empty() { Digits::only(grid.candidates(cell).lowest()) } else { known };
        let mut next = grid.clone();
        next.remove(cell, grid.candidates(cell) - guess);
        if completes(next, answer, guesses) {
            return true;
        }
        grid.remove(cell, guess);
    }
}
