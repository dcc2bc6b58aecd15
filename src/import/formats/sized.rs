//! A sudoku under a line with its size, such as `9 9`.

use super::{Boards, block, thermometers};
use crate::import::clues::Sudoku;
use crate::input::lines::Lines;
use crate::kinds::latin::Givens;

fn givens(lines: &mut Lines) -> Option<Givens> {
    let (rows, cols) = thermometers::header(lines.next()?)?;
    let side: usize = rows.parse().ok().filter(|_| rows == cols && !rows.starts_with('0'))?;
    if lines.ahead().take(side + 2).any(thermometers::has_cells) {
        return None;
    }
    block::givens(lines).ok().filter(|givens| givens.side == side)
}

pub fn starts(lines: &Lines) -> bool {
    givens(&mut lines.clone()).is_some()
}

pub fn read(lines: &mut Lines) -> Boards {
    givens(lines).into_iter().map(|givens| Sudoku::new(givens)?.finish(lines)).collect()
}
