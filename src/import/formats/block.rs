//! A sudoku as a block of rows in any frame, as in .ss files, or spread along one line.

use super::Boards;
use crate::import::clues::Sudoku;
use crate::import::titles::is_title;
use crate::input::is_dash;
use crate::input::lines::{Lines, has_stroke, is_bar};
use crate::kinds::latin::Givens;
use crate::kinds::latin::cell_names::names_cells;
use crate::kinds::latin::read::{sides, wrong_row};
use crate::kinds::latin::symbols::{Blanks, Symbol, digits, symbols};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

/// How a block leaves a cell empty.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Sign(Blanks),
    /// With spaces, in boxes of equal width between bars.
    Space,
}

const DASH: Gap = Gap::Sign(Blanks::Only('-'));
const USUAL: Gap = Gap::Sign(Blanks::Usual);
/// For a frame that is drawn with another of the usual signs, and for rarer blanks.
const RARER: [Gap; 4] =
    [Gap::Sign(Blanks::Only('.')), Gap::Sign(Blanks::Only('0')), Gap::Sign(Blanks::Only('o')), Gap::Space];

/// The last of the formats, so it takes all but titles and says what is wrong with it.
pub fn starts(lines: &Lines) -> bool {
    lines.peek().is_some_and(|line| !is_title(line))
}

pub fn read(lines: &mut Lines) -> Boards {
    let givens = givens(lines)?;
    Ok(vec![Sudoku::new(givens)?.finish(lines)?])
}

/// Tries each way to mark blanks until one gives a whole grid. The likeliest names the mistake.
pub fn givens(lines: &mut Lines) -> Result<Givens, Problem> {
    let first = lines.peek().unwrap_or_default();
    let has_usual = first.contains(|c| c == '0' || Blanks::Usual.has(c));
    let (likeliest, second) = match (has_usual, first.contains(is_dash)) {
        (false, true) => (DASH, USUAL),
        (false, false) if spaced(first).is_some_and(|row| row.contains(&Symbol::Blank)) => (Gap::Space, USUAL),
        _ => (USUAL, DASH),
    };
    let start = lines.clone();
    let mistake = match block(lines, likeliest) {
        Ok(givens) => return Ok(givens),
        Err(problem) => problem,
    };
    for gap in [second].into_iter().chain(RARER) {
        let mut ahead = start.clone();
        if let Ok(givens) = block(&mut ahead, gap)
            && (gap == USUAL || givens.digits.contains(&0))
        {
            *lines = ahead;
            return Ok(givens);
        }
    }
    Err(mistake)
}

/// The cells of "| 4 5   | 6     |   1   |", if all its boxes are as wide.
fn spaced(line: &str) -> Option<Vec<Symbol>> {
    let inner = line.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
    let boxes: Vec<Vec<char>> = inner.split(is_bar).map(|part| part.chars().collect()).collect();
    let width = boxes[0].len();
    if boxes.iter().any(|part| part.len() != width) {
        return None;
    }
    // Each cell takes one, two or three places.
    let (cells, first, step) = [(width, 0, 1), (width.saturating_sub(1) / 2, 1, 2), (width / 3, 1, 3)]
        .into_iter()
        .find(|&(cells, _, step)| {
            sides().contains(&(cells * boxes.len())) && (cells * step..=cells * step + 1).contains(&width) && cells <= 4
        })?;
    let mut row = Vec::new();
    for part in &boxes {
        for (at, &c) in part.iter().enumerate() {
            if at % step == first && at / step < cells {
                row.push(Symbol::of_char(c, Blanks::Only(' '))?);
            } else if c != ' ' {
                return None;
            }
        }
    }
    Some(row)
}

fn row(line: &str, gap: Gap) -> Result<Vec<Symbol>, Problem> {
    match gap {
        Gap::Sign(blanks) => symbols(line, blanks),
        Gap::Space => spaced(line).ok_or_else(|| problem!("import-uneven_boxes")),
    }
}

/// Whether a line is part of the frame. A row of blanks is not, if it has `side` of them.
fn is_border(line: &str, gap: Gap, side: Option<usize>) -> bool {
    if line.contains(char::is_alphanumeric) {
        return false;
    }
    let cells = row(line, gap).map_or(0, |row| row.len());
    match gap {
        DASH => Some(cells) != side || line.contains(['+', '*', '=']),
        _ => cells == 0 || has_stroke(line),
    }
}

fn block(lines: &mut Lines, gap: Gap) -> Result<Givens, Problem> {
    let mut ahead = lines.clone();
    let first = ahead.take_but(|line| is_border(line, gap, None), key!("import-its_grid"), |line| first_row(line, gap));
    let first = first.inspect_err(|_| *lines = ahead.clone())?;
    let start = ahead.place(ahead.last);
    let is_whole = first.len() > 16 || first.len() == 16 && !starts_large_block(&first, ahead.clone(), gap);
    let side = if is_whole { first.len().isqrt() } else { first.len() };
    if !sides().contains(&side) || is_whole && side * side != first.len() {
        *lines = ahead;
        let (row, grid) = (Phrase::any(sides()), Phrase::any(sides().map(|side| side * side)));
        return Err(problem!("import-wrong_line_length", cells = first.len(), row = row, grid = grid).at(&start));
    }
    if is_whole {
        *lines = ahead;
        return Givens::of_rows(&[first], None).map_err(|problem| problem.at(&start));
    }
    let mut cells = Vec::new();
    let mut places = Vec::new();
    for at in 0..side {
        let what = phrase!("import-row_of", number = at + 1, count = side);
        cells.extend(lines.take_but(
            |line| is_border(line, gap, Some(side)),
            what,
            |line| next_row(line, gap, at, side),
        )?);
        places.push(lines.last);
    }
    let digits = digits(&cells, side).map_err(|(at, problem)| problem.at(&lines.place(places[at / side])))?;
    Ok(Givens { side, digits })
}

fn first_row(line: &str, gap: Gap) -> Result<Vec<Symbol>, Problem> {
    if names_cells(line) {
        return Err(problem!("import-thermometer_before_grid"));
    }
    if line.trim_start().starts_with(['T', 't']) {
        return Err(problem!("import-neither_row_nor_thermometer"));
    }
    if line.to_uppercase().contains("E+") {
        return Err(super::line::rounded());
    }
    row(line, gap)
}

fn next_row(line: &str, gap: Gap, at: usize, side: usize) -> Result<Vec<Symbol>, Problem> {
    if names_cells(line) {
        return Err(problem!("import-too_few_rows", rows = at, side = side));
    }
    let cells = row(line, gap)?;
    if cells.len() == side { Ok(cells) } else { Err(wrong_row(at, cells.len(), side)) }
}

/// Sixteen cells are a whole 4x4 grid, unless they are the first row of a block with higher digits.
fn starts_large_block(first: &[Symbol], mut ahead: Lines, gap: Gap) -> bool {
    let is_high = |row: &[Symbol]| row.iter().any(|cell| cell.is_high());
    // The common case, many 4x4 grids with one to a line, needs no parsing.
    let is_low = |line: &str| line.len() == 16 && line.bytes().all(|b| b <= b'4');
    if !is_high(first) && ahead.ahead().take(15).all(is_low) {
        return false;
    }
    let next_row =
        || row(ahead.next_but(|line| is_border(line, gap, Some(16)))?, gap).ok().filter(|row| row.len() == 16);
    let rest: Vec<_> = std::iter::from_fn(next_row).take(15).collect();
    !rest.is_empty() && is_high(first) || rest.len() == 15 && is_high(&rest.concat())
}
