//! The digits that a reader has written.

use super::board::DigitGrid;
use super::symbols::{Blanks, digits, symbols};
use crate::board::{Board, Cell, CellMark, Mark};
use crate::input::lines::without_comments;
use crate::problem;
use crate::problem::Problem;
use crate::words::key;

pub fn read(board: &DigitGrid, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
    let mut written = Vec::new();
    for row in without_comments(rows) {
        written.extend(symbols(row, Blanks::Usual)?);
    }
    // Where the grid has no cell, there may be a blank or nothing.
    let mut cells: Vec<Cell> = board.size().cells().collect();
    if written.len() != cells.len() {
        cells.retain(|&cell| board.variant.has(cell));
    }
    if written.len() != cells.len() {
        let problem = problem!("kind-entries_miscounted", count = written.len(), wanted = cells.len());
        return Err(problem.hint(key!("kind-digit_signs")));
    }
    let highest = board.highest();
    let values = digits(&written, highest).map_err(|(at, problem)| problem.within(cells[at]))?;
    let marks = cells.into_iter().zip(values).map(|(cell, value)| CellMark { cell, value });
    Ok(marks.filter(|mark| mark.value > 0).map(Mark::from).collect())
}
