//! Thermometers in the form used at janko.at: the size, the clues, and `thermometer.position`
//! for each cell.

use std::collections::BTreeMap;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::lines::Lines;
use crate::input::number;
use crate::kind::{AnyBoard, Cell, Size};
use crate::kinds::latin::read::{fields, wrong_row};
use crate::kinds::thermometers::json::{clue, count_clues, is_blank, side};
use crate::kinds::thermometers::{Fill, TubeGrid};
use crate::kinds::tubes::{Routing, Tubes};
use crate::problem::{Problem, quote};

fn tokens(line: &str, commas: bool) -> impl Iterator<Item = &str> {
    line.split(move |c: char| c.is_whitespace() || c == ';' || c == '|' || commas && c == ',')
        .filter(|token| !token.is_empty())
}

/// The two numbers that such a puzzle starts with.
fn header(line: &str) -> Option<(String, String)> {
    let size = number::pair(line)
        .filter(|(rows, cols)| [rows, cols].iter().all(|side| side.len() <= 2 && side.parse::<u8>().is_ok()));
    let line: String = size.map_or_else(|| line.nfkc().collect(), |(rows, cols)| format!("{rows} {cols}"));
    match tokens(&line, true).take(3).collect::<Vec<_>>()[..] {
        [rows, cols] if [rows, cols].concat().bytes().all(|b| b.is_ascii_digit()) => Some((rows.into(), cols.into())),
        _ => None,
    }
}

/// Whether the next lines are in this form. "10 20" and "1,,,4" could also be rows of a sudoku, so
/// they count only before cells in this form, or before more clues than a small sudoku has columns.
pub fn starts(lines: &Lines) -> bool {
    let mut ahead = lines.clone();
    let Some((first, (rows, cols))) = ahead.next().and_then(|line| Some((line, header(line)?))) else { return false };
    let is_cell = |token: &str| token.len() > 2 && part(token.trim_end_matches(['*', 'x'])).is_ok();
    let has_cells = |line: &str| tokens(line, line.contains('.')).filter(|token| is_cell(token)).count() > 2;
    match (rows.len() + cols.len(), fields(first)) {
        (..=3, None) => true,
        (4, None) => ahead.next().is_some_and(|line| tokens(line, true).count() > 4),
        _ => ahead.nth(2).is_some_and(has_cells),
    }
}

pub fn board(lines: &mut Lines) -> Result<AnyBoard, Problem> {
    let (height, width) = lines.take("the size", |line| {
        let (rows, cols) = header(line).unwrap_or_default();
        Ok((side(&rows)?, side(&cols)?))
    })?;
    let mut clues = |side: usize, what: &str| {
        lines.take(&format!("the {what} clues"), |line| {
            count_clues(tokens(line, true).map(clue).collect::<Result<_, _>>()?, side, what)
        })
    };
    let (cols, rows) = (clues(width, "column")?, clues(height, "row")?);

    let mut parts: BTreeMap<(usize, usize), (Cell, &str)> = BTreeMap::new();
    let mut revealed = Vec::new();
    for row in 0..height {
        lines.take(&format!("row {} of {height}", row + 1), |line| {
            // Without any point, a comma is the decimal comma of a spreadsheet.
            let cells: Vec<_> = tokens(line, line.contains('.')).collect();
            if cells.len() != width {
                return Err(wrong_row(row, cells.len(), width)
                    .hint("write thermometer.position for each, or - for a cell on none"));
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
                    return Err(Problem::new(format!("{name} is at both {other} and {cell}"))
                        .hint("give each cell of a thermometer its own position"));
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
            let problem = Problem::new(format!("thermometer {number} has no position {missing}"));
            return Err(problem.hint("positions count from 1 at the bulb, without a gap").at(&lines.place(token)));
        }
        let cells = tube.iter().map(|(_, (cell, _))| (cell.row.into(), cell.col.into()));
        tubes.add(number, cells).map_err(|problem| problem.at(&lines.place(bulb)))?;
    }
    Ok(Arc::new(TubeGrid { tubes: tubes.list, rows, cols, revealed }))
}

fn part(token: &str) -> Result<(usize, usize), Problem> {
    let numbers =
        token.split_once(['.', ',']).and_then(|(tube, position)| tube.parse().ok().zip(position.parse().ok()));
    numbers.ok_or_else(|| {
        Problem::new(format!("{} is not thermometer.position", quote(token)))
            .hint("3.1 is the bulb of thermometer 3; add * for known mercury, x for known air")
    })
}
