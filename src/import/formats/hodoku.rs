//! A line of HoDoKu's library: `:0000:x:45+7...:::`. A + marks a digit that the player wrote,
//! which is no part of the puzzle.

use super::Boards;
use crate::import::clues::Sudoku;
use crate::input::lines::Lines;
use crate::kinds::latin::Givens;
use crate::kinds::latin::symbols::{Blanks, Symbol, symbols};
use crate::words::key;

fn grid(line: &str) -> Option<&str> {
    let line = line.trim();
    if let Some(fields) = line.strip_prefix(':') {
        return fields.split(':').nth(2).filter(|grid| grid.len() >= 81 && !grid.contains(' '));
    }
    let cells = line.bytes().filter(|&byte| byte == b'.' || byte.is_ascii_digit()).count();
    let marks = line.matches('+').count();
    // A + after every ninth cell parts the rows.
    let parts_rows = line.split('+').all(|row| row.len() == 9 || row.len() == 3 || row.is_empty());
    (cells == 81 && marks > 0 && cells + marks == line.len() && !parts_rows).then_some(line)
}

pub fn starts(lines: &Lines) -> bool {
    lines.peek().and_then(grid).is_some()
}

pub fn read(lines: &mut Lines) -> Boards {
    let sudoku = lines.take(key!("import-its_grid"), |line| {
        let mut cells = Vec::new();
        for (at, part) in grid(line).unwrap_or_default().split('+').enumerate() {
            let mut run = symbols(part, Blanks::Usual)?;
            if let Some(written) = run.first_mut().filter(|_| at > 0) {
                *written = Symbol::Blank;
            }
            cells.extend(run);
        }
        Sudoku::new(Givens::of_rows(&[cells], Some(9))?)
    })?;
    Ok(vec![sudoku.finish(lines)?])
}
