//! The digits that a reader has written.

use super::board::DigitGrid;
use super::symbols::{Blanks, digits, symbols};
use crate::board::{Board, Cell, CellMark, Mark};
use crate::input::lines::without_comments;
use crate::problem::Problem;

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
        let problem =
            Problem::new(format!("the entries have {} cells, and the puzzle has {}", written.len(), cells.len()));
        return Err(problem.hint("write every row in full, with . for an open cell"));
    }
    let highest = board.highest();
    let values = digits(&written, highest).map_err(|(at, problem)| problem.within(cells[at].to_string()))?;
    let marks = cells.into_iter().zip(values).map(|(cell, value)| CellMark { cell, value });
    Ok(marks.filter(|mark| mark.value > 0).map(Mark::from).collect())
}
