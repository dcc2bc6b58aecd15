//! The givens of a samurai. A row may leave out the places that have no cell, or have blanks there.

use serde_json::Value;

use super::variant::{GRID, SIDE, Samurai};
use crate::board::{AnyBoard, Cell, Size};
use crate::input::Lines;
use crate::input::json::{Object, each, text};
use crate::kinds::latin::read::{GIVENS_KEYS, wrong_row};
use crate::kinds::latin::symbols::{Blanks, digits, symbols};
use crate::kinds::latin::{DigitGrid, Variant};
use crate::problem;
use crate::problem::Problem;
use crate::words::phrase;

fn row(at: usize, line: &str) -> Result<Vec<u8>, Problem> {
    let has_cell = |&col: &usize| Samurai.has(Cell::new(at, col));
    let has_other_blanks = line.contains(|c| c == '0' || Blanks::Usual.has(c));
    let cells = symbols(line, if has_other_blanks { Blanks::Usual } else { Blanks::Any })?;
    let cells = digits(&cells, GRID).map_err(|(_, problem)| problem)?;
    let columns: Vec<_> = (0..SIDE).filter(|col| cells.len() == SIDE || has_cell(col)).collect();
    if cells.len() != columns.len() {
        return Err(wrong_row(at, cells.len(), columns.len()));
    }
    let mut row = vec![0; SIDE];
    for (col, digit) in columns.into_iter().zip(cells).filter(|&(_, digit)| digit > 0) {
        if !has_cell(&col) {
            return Err(problem!("kind-digit_outside_samurai", cell = Cell::new(at, col)));
        }
        row[col] = digit;
    }
    Ok(row)
}

pub fn lines(lines: &mut Lines) -> Result<AnyBoard, Problem> {
    let rows =
        (0..SIDE).map(|at| lines.take(phrase!("kind-row_of", number = at + 1, rows = SIDE), |line| row(at, line)));
    Ok(DigitGrid::board(rows.collect::<Result<Vec<_>, _>>()?.concat(), Samurai))
}

pub fn json(object: &Object) -> Result<AnyBoard, Problem> {
    object.optional("size", |size| match Size::parse(&text(size)?)? {
        size if size == Size::square(SIDE) || size == Size::square(GRID) => Ok(()),
        size => Err(problem!("kind-no_such_samurai", size = size, side = SIDE)),
    })?;
    let key = GIVENS_KEYS.into_iter().find(|key| object.has(key)).unwrap_or("givens");
    object.required(key, |rows| {
        let cell = |cell: &Value| if cell.is_null() { Ok(".".into()) } else { text(cell) };
        let rows = each(rows, |row| if row.is_array() { Ok(each(row, cell)?.concat()) } else { text(row) })?;
        if rows.len() != SIDE {
            return Err(problem!("kind-samurai_miscounted", wanted = SIDE, count = rows.len()));
        }
        let rows = rows.iter().enumerate().map(|(at, line)| row(at, line));
        Ok(DigitGrid::board(rows.collect::<Result<Vec<_>, _>>()?.concat(), Samurai))
    })
}
