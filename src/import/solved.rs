//! A full grid below its puzzle, with no word that says what it is.

use super::found::Found;
use crate::kinds::sudoku;
use crate::puzzle::Told;

/// Of four givens, so many must be in it. It may have a typo, which is then found.
const AGREEING: usize = 3;

fn cells(found: &Found) -> Option<String> {
    Some(&found.board).filter(|board| board.kind() == sudoku::KIND)?.line()
}

fn solution(puzzle: &Found, below: &Found) -> Option<Told> {
    let full = cells(below).filter(|cells| !cells.contains('.'))?;
    let open = cells(puzzle).filter(|cells| cells.contains('.') && cells.len() == full.len())?;
    let givens = || open.bytes().zip(full.bytes()).filter(|&(given, _)| given != b'.');
    let agreeing = givens().filter(|(given, digit)| given == digit).count();
    let is_its = agreeing > 0 && 4 * agreeing >= AGREEING * givens().count();
    is_its.then(|| Told { solution: Some(vec![full]), ..Told::default() })
}

pub fn joined(mut all: Vec<Found>) -> Vec<Found> {
    all.dedup_by(|below, puzzle| solution(puzzle, below).map(|told| puzzle.tell(&told)).is_some());
    all
}
