//! A sudoku as plain text: one line or a block, then a line for each thermometer.

use unicode_normalization::UnicodeNormalization;

use super::lines::Lines;
use crate::input::fold;
use crate::kind::AnyBoard;
use crate::kinds::latin::read::{check_range, digits, is_decoration, wrong_row};
use crate::kinds::latin::{Boxes, DigitGrid};
use crate::kinds::sudoku::Classic;
use crate::kinds::thermo_sudoku::Thermo;
use crate::kinds::tubes::{Routing, Tubes};
use crate::problem::{Problem, quote};
use crate::puzzle::Id;

pub fn is_tube(line: &str) -> bool {
    line.as_bytes().windows(2).any(|pair| pair[0].eq_ignore_ascii_case(&b'r') && pair[1].is_ascii_digit())
}

/// Sixteen cells are a whole 4x4 grid, unless they are the first row of a block with higher digits.
fn starts_large_block(first: &[u8], mut ahead: Lines) -> bool {
    // The common case, many 4x4 grids with one to a line, needs no parsing.
    let is_low = |line: &str| line.len() == 16 && line.bytes().all(|b| b <= b'4');
    let mut lines = ahead.clone();
    if first.iter().all(|&digit| digit <= 4) && std::iter::from_fn(|| lines.next()).take(15).all(is_low) {
        return false;
    }
    let next_row = || {
        ahead.skip_rules();
        digits(ahead.next()?).ok().filter(|row| row.len() == 16)
    };
    let rest: Vec<_> = std::iter::from_fn(next_row).take(15).collect();
    let is_high = |row: &[u8]| row.iter().any(|&digit| digit > 4);
    !rest.is_empty() && is_high(first) || rest.len() == 15 && is_high(&rest.concat())
}

pub fn board(lines: &mut Lines) -> Result<AnyBoard, Problem> {
    let first = lines.take("its grid", |line| {
        let (message, hint) = if line.contains("://") {
            ("a link cannot be read", "type or paste the grid itself")
        } else if line.len() < 30 && Id::parse(line).is_ok() {
            ("this is an ID, not a grid", "give IDs on the command line: thermobook solve ID")
        } else if is_tube(line) {
            ("this thermometer comes before any grid", "write the grid first, with . for each blank")
        } else if line.trim_start().starts_with(['T', 't']) {
            (
                "this is neither a row of a grid nor a thermometer",
                "write a thermometer from its bulb, as in r2c5 r2c4 r2c3; start a comment with #",
            )
        } else {
            return digits(line);
        };
        Err(Problem::new(message).hint(hint))
    })?;
    let start = lines.place(lines.last);
    let one_line = first.len() > 16 || first.len() == 16 && !starts_large_block(&first, lines.clone());
    let side = if one_line { first.len().isqrt() } else { first.len() };
    let boxes = Boxes::of_side(side).filter(|_| !one_line || side * side == first.len()).ok_or_else(|| {
        Problem::new(format!("this line has {} cells, which fits no sudoku", first.len()))
            .hint("a row has 4, 6, 9 or 16 cells, and a whole grid 16, 36, 81 or 256; write 0 or . for each blank")
            .at(&start)
    })?;
    check_range(&first, side).map_err(|problem| problem.at(&start))?;
    let mut givens = first;
    while givens.len() < side * side {
        let row = givens.len() / side;
        lines.skip_rules();
        givens.extend(lines.take(&format!("row {} of {side}", row + 1), |line| {
            match digits(line) {
                _ if is_tube(line) => Err(Problem::new(format!("the grid has {row} rows, not {side}"))
                    .hint("write every row before the thermometers")),
                Ok(cells) if cells.len() != side => Err(wrong_row(row, cells.len(), side)),
                cells => cells.and_then(|cells| check_range(&cells, side).map(|()| cells)),
            }
        })?);
    }
    let mut tubes = Tubes::new(boxes.size(), Routing::Free);
    lines.skip_rules();
    while lines.peek().is_some_and(is_tube) {
        lines.take("a thermometer", |line| {
            tubes_on(line)?.into_iter().try_for_each(|tube| tubes.add(tubes.list.len() + 1, tube))
        })?;
    }
    if tubes.list.is_empty() {
        return Ok(DigitGrid::board(givens, Classic(boxes)));
    }
    Ok(DigitGrid::board(givens, Thermo { boxes, tubes: tubes.list }))
}

/// The thermometers on a line. A semicolon starts another, unless it stands between all the cells.
fn tubes_on(line: &str) -> Result<Vec<Vec<(i64, i64)>>, Problem> {
    let tubes: Vec<_> =
        line.split(';').filter(|part| !part.chars().all(is_decoration)).map(tube).collect::<Result<_, _>>()?;
    Ok(if tubes.iter().all(|tube| tube.len() == 1) { vec![tubes.concat()] } else { tubes })
}

/// The cells of "r2c5 r2c4 r2c3", counted from zero.
fn tube(text: &str) -> Result<Vec<(i64, i64)>, Problem> {
    let (label, cells) = text.split_once(':').filter(|(label, _)| !is_tube(label)).unwrap_or(("", text));
    if fold(label).len() > 3 && !fold(label).starts_with("thermo") {
        return Err(Problem::new(format!("{} is not a thermometer", quote(label.trim())))
            .hint("a sudoku can have givens and thermometers, and no other rule"));
    }
    // A lone ">" could point along the thermometer or mean "greater than", so it is refused.
    let cells: String =
        cells.replace("->", " ").nfkc().map(|c| if is_decoration(c) || "<→".contains(c) { ' ' } else { c }).collect();
    let cells = cells.to_lowercase().replace('r', " r");
    let cell = |token: &str| {
        let numbers = token.strip_prefix('r').and_then(|rest| rest.split_once('c'));
        let numbers = numbers.and_then(|(row, col)| row.parse::<u32>().ok().zip(col.parse::<u32>().ok()));
        numbers.map(|(row, col)| (i64::from(row) - 1, i64::from(col) - 1)).ok_or_else(|| {
            Problem::new(format!("{} is not a cell", quote(token)))
                .hint("write a thermometer from its bulb, as in r2c5 r2c4 r2c3")
        })
    };
    cells.split_whitespace().map(cell).collect()
}
