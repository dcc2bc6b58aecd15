//! What generators ask of the logic. The answers are fixed by the levels; the shortcuts are not.

use super::{Grid, Rules};
use crate::basics::Level;
use crate::sudoku::{Digits, Spot};

pub fn finishes(rules: &Rules, givens: &[u8], level: Level) -> bool {
    Grid::unwritten(rules, givens).settle(level) == Some(true)
}

/// As `finishes`, for a puzzle that the level's logic finished while `dug` were still given.
pub fn still_finishes(rules: &Rules, givens: &[u8], answer: &[u8], dug: [Spot; 2], level: Level) -> bool {
    // Once it has found those cells again, the rest is as before.
    let found = |grid: &Grid| dug.iter().all(|&spot| !grid.candidates(spot).has_several());
    let mut grid = Grid::unwritten(rules, givens);
    if grid.settle_until(Level::Easy, found) == Some(true) {
        return true;
    }
    // No sound logic finishes a puzzle with two solutions, and looking for a second is far
    // cheaper than trying every technique in vain.
    let hopeless = level == Level::Easy || dug.iter().any(|&spot| has_rival(&grid, spot, answer));
    !hopeless && grid.settle_until(level, found) == Some(true)
}

/// Whether a short search finds a solution with another digit at `spot`.
fn has_rival(grid: &Grid, spot: Spot, answer: &[u8]) -> bool {
    let mut other = grid.clone();
    other.remove(spot, Digits::only(answer[spot.cell().index(grid.shape().side)]));
    grid.candidates(spot).has_several() && completes(other, answer, &mut 20)
}

/// Guesses the known answer where it can, since a second solution mostly lies close to it.
fn completes(mut grid: Grid, answer: &[u8], guesses: &mut usize) -> bool {
    loop {
        match grid.settle(Level::Easy) {
            Some(false) if *guesses > 0 => *guesses -= 1,
            outcome => return outcome == Some(true),
        }
        let Some(&spot) = grid.open().iter().min_by_key(|&&spot| grid.candidates(spot).len()) else { return false };
        let known = grid.candidates(spot) & Digits::only(answer[spot.cell().index(grid.shape().side)]);
        let guess = if known.is_empty() { Digits::only(grid.candidates(spot).lowest()) } else { known };
        let mut next = grid.clone();
        next.remove(spot, grid.candidates(spot) - guess);
        if completes(next, answer, guesses) {
            return true;
        }
        grid.remove(spot, guess);
    }
}
