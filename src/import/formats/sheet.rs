//! Grids in a spreadsheet, with a field for each cell. There may be empty rows and columns around
//! them, and labels along their sides.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::import::Found;
use crate::import::clues::Sudoku;
use crate::input::lines::{Lines, has_stroke, is_bar};
use crate::kinds::latin::Givens;
use crate::kinds::latin::cell_names::names_cells;
use crate::kinds::latin::read::{sides, wrong_row};
use crate::kinds::latin::symbols::{Blanks, Symbol};
use crate::problem;
use crate::problem::{Place, Problem};
use crate::words::{Phrase, phrase};

const FEWEST_FIELDS: usize = 4;

struct Row<'a> {
    line: &'a str,
    /// `None` for an empty field.
    cells: Vec<Option<Symbol>>,
}

impl Row<'_> {
    fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }
}

fn fields(line: &str) -> Vec<&str> {
    let fields: Vec<_> = match [',', ';', '\t'].into_iter().find(|&separator| line.contains(separator)) {
        Some(separator) => line.split(separator).collect(),
        None => {
            let line = line.trim();
            let inner = line.strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar));
            // A doubled bar parts two boxes, and holds no cell.
            inner.map_or_else(
                || line.split(is_bar).collect(),
                |inner| inner.split(is_bar).filter(|field| !field.is_empty()).collect(),
            )
        }
    };
    fields.into_iter().map(|field| field.trim().trim_matches(['"', '\'', '=']).trim()).collect()
}

fn row(line: &str) -> Option<Row<'_>> {
    let fields = fields(line);
    let cell = |field: &&str| match *field {
        "" => Some(None),
        _ if ["nan", "null", "none", "na", "n/a"].iter().any(|word| field.eq_ignore_ascii_case(word)) => {
            Some(Some(Symbol::Blank))
        }
        _ if field.is_ascii() => Symbol::of_field(field, Blanks::Any).map(Some),
        _ => Symbol::of_field(&field.nfkc().collect::<String>(), Blanks::Any).map(Some),
    };
    let first = fields.first()?.to_lowercase();
    let has_label =
        ["row", "r"].iter().any(|word| first.strip_prefix(word).is_some_and(|rest| rest.trim().parse::<u8>().is_ok()));
    let cells: Vec<_> = fields[usize::from(has_label)..].iter().map(cell).collect::<Option<_>>()?;
    (cells.len() >= FEWEST_FIELDS).then_some(Row { line, cells })
}

fn is_border(line: &str) -> bool {
    !line.contains(char::is_alphanumeric) && (has_stroke(line) || row(line).is_none())
}

/// "c1,c2,c3", which is no title since it has so many numbers.
fn is_header(line: &str) -> bool {
    let names: Vec<_> = fields(line).into_iter().filter(|name| !name.is_empty()).collect();
    let is_name = |name: &&str| name.len() > 1 && name.starts_with(char::is_alphabetic) && !name.contains(['r', 'R']);
    names.len() >= FEWEST_FIELDS && names[1..].iter().all(|name| is_name(name) && name.ends_with(char::is_numeric))
}

pub fn starts(lines: &Lines) -> bool {
    let mut ahead = lines.ahead();
    let first = ahead.next().unwrap_or_default();
    let is_row = |line: &str| row(line).is_some();
    let is_blank_grid = || {
        let mut ahead = lines.clone();
        let empty_rows = std::iter::from_fn(|| row(ahead.next_but(is_border)?)).count();
        sides().contains(&empty_rows) && names_cells(first)
    };
    is_row(first) || is_header(first) && ahead.next().is_some_and(is_row) || is_blank_grid()
}

pub fn read(lines: &mut Lines) -> Result<Vec<Found>, Problem> {
    if lines.peek().is_some_and(is_header) {
        lines.next();
    }
    let mut rows = Vec::new();
    let mut ahead = lines.clone();
    while let Some(row) = ahead.next_but(is_border).and_then(row) {
        rows.push(row);
        *lines = ahead.clone();
    }
    let Some(first) = rows.iter().find(|row| !row.is_empty()).or(rows.first()).map(|row| lines.place(row.line)) else {
        // Only a header came, or something that is a row in no sheet.
        let place = lines.place(lines.peek().unwrap_or(lines.last));
        return Ok(super::block::read(lines)?.into_iter().map(|board| Found::new(board, place.clone())).collect());
    };
    strip_labels(&mut rows);
    let grids = grids(&rows, lines).map_err(|problem| problem.at(&first))?;
    let count = grids.len();
    let found = |(at, (givens, place)): (usize, (Givens, Place))| {
        // Thermometers below the sheet belong to its last grid.
        let board =
            Sudoku::new(givens).and_then(|sudoku| if at + 1 == count { sudoku.finish(lines) } else { sudoku.board() });
        Ok(Found::new(board.map_err(|problem| problem.at(&place))?, place))
    };
    grids.into_iter().enumerate().map(found).collect()
}

/// Whether these are 0, 1, 2... or 1, 2, 3... or A, B, C...
fn counts_up(cells: impl Iterator<Item = Option<Symbol>>) -> bool {
    let cells: Vec<_> = cells.flatten().collect();
    let follows = |pair: &[Symbol]| match (pair[0], pair[1]) {
        (Symbol::Number(a), Symbol::Number(b)) | (Symbol::Letter(a), Symbol::Letter(b)) => a + 1 == b,
        _ => false,
    };
    sides().contains(&cells.len()) && cells.windows(2).all(follows)
}

/// Takes off a header and a column that only count the cells. A grid may really have such a line,
/// so they go only if there is one too many.
fn strip_labels(rows: &mut Vec<Row>) {
    let Some(top) = rows.iter().position(|row| !row.is_empty()) else { return };
    let columns = rows[top].cells.iter().flatten().count();
    let below = &rows[top + 1..];
    let is_one_too_many = below.len() == columns || below.iter().filter(|row| !row.is_empty()).count() == columns;
    if counts_up(rows[top].cells.iter().copied()) && is_one_too_many {
        rows.drain(..=top);
    }
    let labels = rows.iter().filter(|row| row.cells[0].is_some()).count();
    let reaches_beyond = rows.iter().any(|row| row.cells.iter().skip(labels).any(Option::is_some));
    if counts_up(rows.iter().map(|row| row.cells[0])) && reaches_beyond {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}

fn symbols(cells: impl Iterator<Item = Option<Symbol>>) -> Vec<Symbol> {
    cells.map(|cell| cell.unwrap_or(Symbol::Blank)).collect()
}

/// Each with the place of its first row.
fn grids(rows: &[Row], lines: &Lines) -> Result<Vec<(Givens, Place)>, Problem> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let used: Vec<_> =
        (0..width).filter(|&col| rows.iter().any(|row| row.cells.get(col).is_some_and(Option::is_some))).collect();
    let is_high = rows.iter().flat_map(|row| row.cells.iter().flatten()).any(|cell| cell.is_high());
    let at = |row: &Row, problem: Problem| problem.at(&lines.place(row.line));

    // A row may hold a whole grid.
    if let Some(cells) = sides().iter().map(|side| side * side).find(|&cells| (cells..=cells + 1).contains(&width))
        && (cells > 16 || !is_high)
        && used.last().is_none_or(|&last| last < cells)
    {
        let whole = |row: &Row| Givens::of_rows(&[symbols(row.cells.iter().copied().take(cells))], Some(cells.isqrt()));
        return rows
            .iter()
            .filter(|row| !row.is_empty())
            .map(|row| Ok((whole(row).map_err(|problem| at(row, problem))?, lines.place(row.line))))
            .collect();
    }

    let side = side(rows, width, &used)?;
    let columns = columns(width, &used, side)?;
    let mut grids = Vec::new();
    for block in blocks(rows, side, lines)? {
        let mut cells = Vec::new();
        for (number, row) in block.iter().enumerate() {
            let stray = row.cells.iter().rposition(Option::is_some).filter(|last| !columns.contains(last));
            if stray.is_some() || !row.is_empty() && row.cells.len() <= columns[side - 1] {
                return Err(at(row, wrong_row(number, row.cells.len().saturating_sub(columns[0]), side)));
            }
            cells.push(symbols(columns.iter().map(|&col| row.cells.get(col).copied().flatten())));
        }
        grids.push((
            Givens::of_rows(&cells, None).map_err(|problem| at(block[0], problem))?,
            lines.place(block[0].line),
        ));
    }
    Ok(grids)
}

fn side(rows: &[Row], width: usize, used: &[usize]) -> Result<usize, Problem> {
    // Most rows have the same width, and the others are then the mistakes.
    let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let usual = widths[widths.len() / 2];
    if sides().contains(&usual) && rows.len().is_multiple_of(usual) {
        return Ok(usual);
    }
    let highest = |row: &Row| {
        row.cells.iter().flatten().map(|cell| if let Symbol::Number(number) = cell { *number } else { 0 }).max()
    };
    let least = used.len().max(rows.iter().filter_map(highest).max().unwrap_or(0).into());
    let filled = rows.iter().filter(|row| !row.is_empty()).count();
    let mut fitting = sides().into_iter().filter(|&side| (least..=width).contains(&side));
    let exact = fitting.clone().find(|&side| filled.is_multiple_of(side));
    exact.or(fitting.next()).ok_or_else(|| {
        problem!("import-wrong_sheet_width", columns = used.len().max(usual), sides = Phrase::any(sides()))
    })
}

fn columns(width: usize, used: &[usize], side: usize) -> Result<Vec<usize>, Problem> {
    // Then any others are margins, or gaps between the boxes.
    if used.len() == side {
        return Ok(used.to_vec());
    }
    let earliest = used.last().map_or(0, |last| (last + 1).saturating_sub(side));
    let latest = used.first().map_or(0, |&first| first.min(width - side));
    if earliest < latest {
        let span = |first: usize| phrase!("import-span", first = first + 1, last = first + side);
        return Err(problem!("import-doubtful_columns", one = span(earliest), other = span(earliest + 1)));
    }
    Ok((latest..latest + side).collect())
}

/// The rows of each grid. An empty row may be a gap, or a row of blanks.
fn blocks<'a>(rows: &'a [Row<'a>], side: usize, lines: &Lines) -> Result<Vec<Vec<&'a Row<'a>>>, Problem> {
    let filled: Vec<_> = rows.iter().filter(|row| !row.is_empty()).collect();
    if filled.is_empty() {
        return Ok(vec![rows.iter().take(side).collect()]);
    }
    // The fewest grids that cover the filled rows from each row on.
    let mut fewest: Vec<Option<usize>> = vec![Some(0); rows.len() + 1];
    for at in (0..rows.len()).rev() {
        let with_grid = fewest.get(at + side).copied().flatten().map(|count| count + 1);
        let with_gap = fewest[at + 1].filter(|_| rows[at].is_empty());
        fewest[at] = with_grid.into_iter().chain(with_gap).min();
    }
    // Many grids with a blank row each may add up to a multiple too, but then they fill the sheet.
    let is_full = fewest[0].is_some_and(|count| count * side == rows.len()) && 2 * filled.len() > rows.len();
    if filled.len().is_multiple_of(side) && !is_full {
        return Ok(filled.chunks(side).map(<[_]>::to_vec).collect());
    }
    if fewest[0].is_none() {
        return Err(problem!("import-wrong_sheet_height", rows = filled.len(), side = side));
    }
    let mut ranges: Vec<Range<usize>> = Vec::new();
    let mut at = 0;
    while at < rows.len() {
        let may_start = fewest.get(at + side).copied().flatten().map(|count| count + 1) == fewest[at];
        let may_skip = rows[at].is_empty() && fewest[at + 1] == fewest[at];
        if may_start && may_skip {
            let [this, next] = [at, at + 1].map(|row| lines.place(rows[row].line).line());
            return Err(problem!("import-doubtful_start", one = this, other = next).at(&lines.place(rows[at].line)));
        }
        if may_start {
            ranges.push(at..at + side);
        }
        at += if may_start { side } else { 1 };
    }
    Ok(ranges.into_iter().map(|range| rows[range].iter().collect()).collect())
}
