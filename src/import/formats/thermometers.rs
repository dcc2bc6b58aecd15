//! Thermometers as text: the size, the clues, and `thermometer.position` for each cell.

use std::collections::BTreeMap;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::Boards;
use crate::board::{AnyBoard, Cell, Size};
use crate::input::lines::{Lines, is_bare};
use crate::input::{is_dash, number};
use crate::kinds::latin::read::wrong_row;
use crate::kinds::thermometers::json::{clue, count_clues, is_blank, side};
use crate::kinds::thermometers::{Fill, TubeGrid};
use crate::kinds::tubes::{Routing, Tubes};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Key, Phrase, key, phrase};

/// What a line of clues is called, and what each of them counts.
pub const COLUMNS: (Key, Key) = (key!("import-column_clues"), key!("import-column"));
pub const ROWS: (Key, Key) = (key!("import-row_clues"), key!("import-row"));

fn tokens(line: &str, commas: bool) -> impl Iterator<Item = &str> {
    line.split(move |c: char| c.is_whitespace() || c == ';' || c == '|' || commas && c == ',')
        .filter(|token| !token.is_empty())
}

/// The two numbers that such a puzzle starts with.
pub fn header(line: &str) -> Option<(String, String)> {
    if line.len() > 80 {
        return None;
    }
    let size = number::pair(line)
        .filter(|(rows, cols)| [rows, cols].iter().all(|side| side.len() <= 2 && side.parse::<u8>().is_ok()));
    let line: String = size.map_or_else(|| line.nfkc().collect(), |(rows, cols)| format!("{rows} {cols}"));
    match tokens(&line, true).take(3).collect::<Vec<_>>()[..] {
        [rows, cols] if [rows, cols].concat().bytes().all(|b| b.is_ascii_digit()) => Some((rows.into(), cols.into())),
        _ => None,
    }
}

/// A row of missing clues looks like a border, but for its spaces.
fn is_border(line: &str) -> bool {
    let is_missing = |token: &str| token.chars().count() == 1 && token.chars().all(is_dash);
    is_bare(line) && !(tokens(line, true).count() > 0 && tokens(line, true).all(is_missing))
}

/// Whether the line has cells in this form.
pub fn has_cells(line: &str) -> bool {
    let is_cell = |token: &str| {
        token.len() > 2 && part(token.trim_end_matches(['*', 'x'])).is_ok_and(|(_, position)| position > 0)
    };
    tokens(line, line.contains('.')).filter(|token| is_cell(token)).count() > 2
}

/// "10 20" and "1,,,4" could also be rows of a sudoku, so they count only before cells in this
/// form, or before more clues than a small sudoku has columns.
pub fn starts(lines: &Lines) -> bool {
    let mut ahead = lines.clone();
    let Some(first) = ahead.next() else { return false };
    let Some((rows, cols)) = header(first) else { return false };
    let mut next = || ahead.next_but(is_border).unwrap_or_default();
    let is_sheet = first.matches([',', ';', '\t']).count() >= 3;
    match rows.len() + cols.len() {
        ..=3 if !is_sheet => true,
        4 if !is_sheet => tokens(next(), true).count() > 4,
        _ => has_cells([next(), next(), next()][2]),
    }
}

pub fn read(lines: &mut Lines) -> Boards {
    let (height, width) = lines.take(key!("import-the_size"), |line| {
        let (rows, cols) = header(line).unwrap_or_default();
        Ok((side(&rows)?, side(&cols)?))
    })?;
    let cols = clues(lines, Some(width), COLUMNS)?;
    let rows = clues(lines, Some(height), ROWS)?;
    Ok(vec![grid(lines, rows, cols)?])
}

/// The clues on the next line, which say how long the side is if nothing else has.
pub fn clues(
    lines: &mut Lines,
    stated: Option<usize>,
    (line_name, direction): (Key, Key),
) -> Result<Vec<Option<u8>>, Problem> {
    lines.take_but(is_border, line_name, |line| {
        let clues: Vec<_> = tokens(line, true).map(clue).collect::<Result<_, _>>()?;
        let length = stated.map_or_else(|| side(&clues.len().to_string()), Ok)?;
        count_clues(clues, length, direction)
    })
}

pub fn grid(lines: &mut Lines, rows: Vec<Option<u8>>, cols: Vec<Option<u8>>) -> Result<AnyBoard, Problem> {
    let (width, height) = (cols.len(), rows.len());
    let mut parts: BTreeMap<(usize, usize), (Cell, &str)> = BTreeMap::new();
    let mut revealed = Vec::new();
    for row in 0..height {
        lines.take_but(is_border, phrase!("import-row_of", number = row + 1, count = height), |line| {
            // Without any point, a comma is the decimal comma of a spreadsheet.
            let cells: Vec<_> = tokens(line, line.contains('.')).collect();
            if cells.len() != width {
                return Err(wrong_row(row, cells.len(), width).hint(key!("import-write_positions")));
            }
            for (col, token) in cells.into_iter().enumerate() {
                let cell = Cell::new(row, col);
                let name = token.trim_end_matches(['*', 'x', 'X']);
                if name != token {
                    revealed.push((cell, if token.ends_with('*') { Fill::Mercury } else { Fill::Air }));
                }
                if !is_blank(name)
                    && let Some((other, _)) = parts.insert(part(name)?, (cell, token))
                {
                    return Err(problem!(
                        "import-position_twice",
                        position = name,
                        first = other.to_string(),
                        second = cell.to_string()
                    ));
                }
            }
            Ok(())
        })?;
    }

    let mut tubes = Tubes::new(Size { width, height }, Routing::Tiled);
    let parts: Vec<_> = parts.into_iter().collect();
    for tube in parts.chunk_by(|a, b| a.0.0 == b.0.0) {
        let ((number, _), (_, bulb)) = tube[0];
        if let Some((missing, (_, (_, token)))) = (1..).zip(tube).find(|(position, part)| part.0.1 != *position) {
            return Err(
                problem!("import-missing_position", number = number, position = missing).at(&lines.place(token))
            );
        }
        let cells = tube.iter().map(|(_, (cell, _))| (cell.row.into(), cell.col.into()));
        tubes.add(number, cells).map_err(|problem| problem.at(&lines.place(bulb)))?;
    }
    Ok(Arc::new(TubeGrid { tubes: tubes.list, rows, cols, revealed }))
}

fn part(token: &str) -> Result<(usize, usize), Problem> {
    let numbers =
        token.split_once(['.', ',']).and_then(|(tube, position)| tube.parse().ok().zip(position.parse().ok()));
    numbers.ok_or_else(|| problem!("import-not_a_position", text = Phrase::quoted(token)))
}
