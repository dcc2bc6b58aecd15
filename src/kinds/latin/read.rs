//! Givens as people write them, in text and in JSON.

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::Boxes;
use crate::input::json::{Object, each, text};
use crate::input::{is_dash, is_invisible, number};
use crate::kind::Size;
use crate::problem::{Problem, quote};

const BLANKS: &str = "0._*·•?xX";

pub fn is_decoration(c: char) -> bool {
    c.is_whitespace()
        || is_dash(c)
        || is_invisible(c)
        || "|+=,;:\"'“”‘’[]!".contains(c)
        || ('\u{2500}'..='\u{257f}').contains(&c)
}

/// The cells of a row from a spreadsheet, where a blank is an empty field.
pub fn fields(line: &str) -> Option<Vec<&str>> {
    let separator = [',', ';', '\t'].into_iter().find(|&separator| line.contains(separator))?;
    let fields: Vec<_> = line.split(separator).map(|field| field.trim().trim_matches('"')).collect();
    let is_cell = |field: &&str| field.chars().count() <= 1 || field.parse().is_ok_and(|n: u8| (10..=16).contains(&n));
    (Boxes::of_side(fields.len()).is_some() && fields.iter().all(is_cell) && !fields.contains(&"|")).then_some(fields)
}

fn boxes(size: Size) -> Result<Boxes, Problem> {
    let known = Boxes::of_side(size.width).filter(|_| size.width == size.height);
    known.ok_or_else(|| Problem::new(format!("there is no sudoku of size {size}")).hint("the sizes are 4, 6, 9 and 16"))
}

pub fn wrong_row(row: usize, cells: usize, side: usize) -> Problem {
    Problem::new(format!("row {} has {cells} cells, not {side}", row + 1)).hint("write 0 or . for each blank")
}

pub fn check_range(digits: &[u8], side: usize) -> Result<(), Problem> {
    match digits.iter().find(|&&digit| usize::from(digit) > side) {
        Some(digit) => Err(Problem::new(format!("{digit} is too high for a {side}x{side} sudoku"))
            .hint(format!("its digits are 1 to {side}"))),
        None => Ok(()),
    }
}

/// The cells on one line, with 0 for a blank.
pub fn digits(line: &str) -> Result<Vec<u8>, Problem> {
    // This also undoes a word processor's "…" for three dots.
    let line: String = if line.is_ascii() { line.into() } else { line.nfkc().collect() };
    let digit = |c: char| match c.to_digit(17) {
        Some(digit) => Ok(digit as u8),
        None if BLANKS.contains(c) || is_dash(c) => Ok(0),
        None => Err(Problem::new(format!("{} is not a sudoku digit", quote(&c.to_string())))
            .hint("use 1 to 9, A to G for 10 to 16, and 0 or . for a blank; start a comment with #")),
    };
    let fields = fields(&line);
    let from_spreadsheet = fields.is_some();
    let tokens = fields.unwrap_or_else(|| line.split(is_decoration).filter(|token| !token.is_empty()).collect());
    let number = |token: &&str| match token.chars().collect::<Vec<_>>()[..] {
        [] => Some(0),
        [c] => digit(c).ok(),
        ['1', c @ '0'..='6'] => Some(10 + (c as u8 - b'0')),
        _ => None,
    };
    let apart = from_spreadsheet || [16, 256].contains(&tokens.len());
    // Collections put a name, a rating or the solution beside each puzzle.
    let whole = tokens.iter().find(|token| [36, 81, 256].contains(&token.len()));
    match (tokens.iter().map(number).collect::<Option<Vec<_>>>().filter(|_| apart), whole) {
        (Some(numbers), _) => Ok(numbers),
        (_, Some(whole))
            if tokens.iter().filter(|token| token.len() >= 36 && token.contains(['0', '.'])).count() <= 1 =>
        {
            whole.chars().map(digit).collect()
        }
        _ => tokens.concat().chars().map(digit).collect(),
    }
}

/// The size and the givens. With a stated size, the givens may be left out if `clue_key` is there.
pub fn json(object: &Object, clue_key: &str) -> Result<(Boxes, Vec<u8>), Problem> {
    let stated = object.optional("size", |value| boxes(Size::parse(&text(value)?)?))?;
    match stated {
        Some(boxes) if !object.has("givens") && object.has(clue_key) => Ok((boxes, vec![0; boxes.side().pow(2)])),
        _ => object.required("givens", |value| givens(value, stated)),
    }
}

/// A sudoku grid: rows as text or as lists of numbers, or all of it as one text.
fn givens(value: &Value, stated: Option<Boxes>) -> Result<(Boxes, Vec<u8>), Problem> {
    let number = |value: &Value| if value.is_null() { Ok(0) } else { Ok(number::whole(&text(value)?, 0..=16)? as u8) };
    let row = |row: &Value| if row.is_array() { each(row, number) } else { digits(&text(row)?) };
    let rows = if value.is_array() { each(value, row)? } else { vec![row(value)?] };
    let all = rows.concat();
    let size =
        stated.map_or_else(|| boxes(Size::square(if rows.len() == 1 { all.len().isqrt() } else { rows.len() })), Ok)?;
    let side = size.side();
    if let Some(at) = rows.iter().position(|row| rows.len() > 1 && row.len() != side) {
        return Err(wrong_row(at, rows[at].len(), side));
    }
    if all.len() != side * side {
        return Err(Problem::new(format!(
            "a {side}x{side} sudoku has {} cells, and this has {}",
            side * side,
            all.len()
        ))
        .hint("check \"size\" and the rows"));
    }
    check_range(&all, side)?;
    Ok((size, all))
}
