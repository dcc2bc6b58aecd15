//! Cells as people write them, and as JSON has them.

use serde_json::{Value, json};

use super::symbols::is_decoration;
use crate::board::{Cell, Size};
use crate::input::UnicodeNormalization;
use crate::input::json::{each, expected, whole};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

/// Where the first cell such as r2c5, or the start of one, stands in the text.
pub fn first_cell(text: &str) -> Option<usize> {
    let starts_cell = |&(at, pair): &(usize, &[u8])| {
        let after_letter = at > 0 && text.as_bytes()[at - 1].is_ascii_alphabetic();
        pair[0].eq_ignore_ascii_case(&b'r') && pair[1].is_ascii_digit() && !after_letter
    };
    text.as_bytes().windows(2).enumerate().find(starts_cell).map(|(at, _)| at)
}

pub fn names_cells(text: &str) -> bool {
    first_cell(text).is_some()
}

/// The rows and columns of "r2c5 r2c4 r2c3", counted from zero.
pub fn positions(text: &str) -> Result<Vec<(i64, i64)>, Problem> {
    let spaced: String = text.nfkc().map(|c| if is_decoration(c) { ' ' } else { c }).collect();
    let position = |token: &str| {
        let numbers = token.strip_prefix('r').and_then(|rest| rest.split_once('c'));
        let numbers = numbers.and_then(|(row, col)| row.parse::<u32>().ok().zip(col.parse::<u32>().ok()));
        let no_cell = || problem!("kind-not_a_cell", text = Phrase::quoted(token));
        numbers.map(|(row, col)| (i64::from(row) - 1, i64::from(col) - 1)).ok_or_else(no_cell)
    };
    spaced.to_lowercase().replace('r', " r").split_whitespace().map(position).collect()
}

fn within(size: Size, (row, col): (i64, i64)) -> Result<Cell, Problem> {
    size.cell(row, col).ok_or_else(|| {
        let cell = format!("r{}c{}", row.saturating_add(1), col.saturating_add(1));
        problem!("kind-no_such_cell", size = size, cell = cell).hint(key!("kind-first_cell"))
    })
}

pub fn of_text(text: &str, size: Size) -> Result<Vec<Cell>, Problem> {
    positions(text)?.into_iter().map(|position| within(size, position)).collect()
}

/// From a list of `[row, column]`, or of names.
pub fn of_json(list: &Value, size: Size) -> Result<Vec<Cell>, Problem> {
    let cells = each(list, |value| match (value.as_str(), each(value, whole).as_deref()) {
        (Some(name), _) => of_text(name, size),
        (_, Ok(&[row, col])) => Ok(vec![within(size, (row, col))?]),
        _ => Err(expected(key!("kind-cells"))),
    })?;
    Ok(cells.concat())
}

pub fn json(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| json!([cell.row, cell.col])).collect()
}

pub fn text(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}
