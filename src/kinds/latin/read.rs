//! The givens of a grid, from its rows or from JSON.

use serde_json::Value;

use super::Boxes;
use super::symbols::{Blanks, Symbol, digits, symbols};
use crate::board::Size;
use crate::input::json::{Object, each, text};
use crate::input::{Lines, number};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

/// What other programs call `givens`.
pub const GIVENS_KEYS: [&str; 9] =
    ["givens", "puzzle", "quiz", "quizzes", "question", "problem", "mission", "board", "grid"];

/// A square of digits, row by row, with 0 for a blank.
pub struct Givens {
    pub side: usize,
    pub digits: Vec<u8>,
}

impl Givens {
    /// From rows, or from all the cells as one row.
    pub fn of_rows(rows: &[Vec<Symbol>], stated: Option<usize>) -> Result<Self, Problem> {
        let cells = rows.concat();
        let side = stated.unwrap_or(if rows.len() == 1 { cells.len().isqrt() } else { rows.len() });
        if let Some(at) = rows.iter().position(|row| rows.len() > 1 && row.len() != side) {
            return Err(wrong_row(at, rows[at].len(), side));
        }
        if cells.len() != side * side {
            return Err(problem!(
                "kind-sudoku_miscounted",
                size = Size::square(side),
                wanted = side * side,
                count = cells.len()
            ));
        }
        Ok(Self { side, digits: digits(&cells, side).map_err(|(_, problem)| problem)? })
    }

    /// Rows as text or as lists of numbers, or all of it as one text or one list.
    pub fn of_json(value: &Value, stated: Option<usize>) -> Result<Self, Problem> {
        let rows = match value {
            Value::Array(items) if !items.iter().all(is_cell) => each(value, row)?,
            _ => vec![row(value)?],
        };
        Self::of_rows(&rows, stated)
    }

    /// With a stated size, the givens may be left out if `clue_key` is there.
    pub fn of_object(object: &Object, clue_key: &str) -> Result<Self, Problem> {
        let stated = object.optional("size", |value| square(Size::parse(&text(value)?)?))?;
        match (GIVENS_KEYS.into_iter().find(|key| object.has(key)), stated) {
            (None, Some(side)) if object.has(clue_key) => Ok(Self { side, digits: vec![0; side * side] }),
            (key, _) => object.required(key.unwrap_or("givens"), |value| Self::of_json(value, stated)),
        }
    }

    /// A line for each row, or all on one line.
    pub fn of_lines(lines: &mut Lines) -> Result<Self, Problem> {
        let first = lines.take(key!("kind-its_grid"), |line| symbols(line, Blanks::Usual))?;
        let start = lines.place(lines.last);
        let side = first.len();
        let mut rows = vec![first];
        let is_whole = side > super::LARGEST_SIDE || side == 16 && !rows[0].iter().any(|cell| cell.is_high());
        while !is_whole && rows.len() < side {
            rows.push(lines.take(
                phrase!("kind-row_of", number = rows.len() + 1, rows = side),
                |line| match symbols(line, Blanks::Usual) {
                    Ok(row) if row.len() != side => Err(wrong_row(rows.len(), row.len(), side)),
                    row => row,
                },
            )?);
        }
        Self::of_rows(&rows, None).map_err(|problem| problem.at(&start))
    }

    pub fn boxes(&self) -> Result<Boxes, Problem> {
        Boxes::for_side(self.side)
    }
}

pub fn sides() -> [usize; Boxes::ALL.len()] {
    Boxes::ALL.map(Boxes::side)
}

fn no_such_size(size: Size) -> Problem {
    problem!("kind-no_such_sudoku", size = size).hint(phrase!("recipe-sizes", sides = Phrase::all(sides())))
}

fn square(size: Size) -> Result<usize, Problem> {
    if size.width == size.height && (1..=super::LARGEST_SIDE).contains(&size.width) {
        Ok(size.width)
    } else {
        Err(no_such_size(size))
    }
}

pub fn wrong_row(row: usize, cells: usize, side: usize) -> Problem {
    problem!("kind-row_miscounted", number = row + 1, count = cells, wanted = side).hint(key!("kind-blanks"))
}

/// Whether a JSON value is one cell, and not a row.
pub fn is_cell(value: &Value) -> bool {
    match value {
        Value::String(text) => text.chars().count() <= 2,
        other => other.is_null() || other.is_number(),
    }
}

fn cell(value: &Value) -> Result<Symbol, Problem> {
    if value.is_null() {
        return Ok(Symbol::Blank);
    }
    let text = text(value)?;
    match Symbol::of_field(text.trim(), Blanks::Any) {
        Some(symbol) => Ok(symbol),
        None => Ok(Symbol::Number(number::whole(&text, 0..=16)? as u8)),
    }
}

fn row(value: &Value) -> Result<Vec<Symbol>, Problem> {
    if value.is_array() {
        return each(value, cell);
    }
    let text = text(value)?;
    let has_other_blanks = text.contains(|c| c == '0' || Blanks::Usual.has(c));
    symbols(&text, if has_other_blanks { Blanks::Usual } else { Blanks::Any })
}
