//! A grid of any width and height, read row by row from text or from JSON.

use serde_json::Value;

use crate::board::{Cell, Json, Mark, Size};
use crate::input::json::{Object, each, text};
use crate::input::{Lines, UnicodeNormalization, is_dash, is_invisible, number};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Key, Phrase, key, phrase};

/// Of a grid from outside.
pub const LONGEST_SIDE: usize = 50;

/// How a kind writes its cells.
pub struct Spelling<T> {
    /// Nothing if the sign is none of the kind's.
    pub cell: fn(&str) -> Option<T>,
    /// Whether a cell may take several characters, so that text needs spaces between them.
    pub has_long_cells: bool,
    /// Says what the signs are.
    pub hint: Key,
}

pub const DIGITS: Spelling<Option<u8>> = Spelling {
    cell: |sign| {
        if is_blank(sign) || sign == "0" { Some(None) } else { sign.parse().ok().filter(|&digit| digit <= 9).map(Some) }
    },
    has_long_cells: false,
    hint: key!("kind-digit_signs"),
};

pub struct Grid<T> {
    pub size: Size,
    /// Row by row.
    pub cells: Vec<T>,
}

/// The usual signs for a cell with nothing in it.
pub fn is_blank(sign: &str) -> bool {
    sign.len() <= 3 && sign.chars().all(|c| "._·?".contains(c) || is_dash(c))
}

pub fn check_size(size: Size) -> Result<Size, Problem> {
    if size.shorter() >= 1 && size.longer() <= LONGEST_SIDE {
        return Ok(size);
    }
    Err(problem!("kind-unreadable_size", size = size).hint(phrase!("kind-sides", most = LONGEST_SIDE)))
}

/// "10x8", or the rows and the columns as in "8 10".
fn stated_size(line: &str) -> Option<[usize; 2]> {
    let sides: Vec<_> =
        line.split(|c: char| c.is_whitespace() || "xX×,;".contains(c)).filter(|side| !side.is_empty()).collect();
    let [first, second] = sides[..] else { return None };
    Some([number::whole(first, 4..=99).ok()?, number::whole(second, 4..=99).ok()?])
}

/// A title, a label or another puzzle, and no row with a slip in it.
fn is_other_text(line: &str) -> bool {
    let is_word = |word: &str| word.chars().count() > 2 && !word.chars().all(|c| "xXoO".contains(c));
    line.contains([':', '{']) || line.split(|c: char| !c.is_alphabetic()).any(is_word) || stated_size(line).is_some()
}

impl<T> Spelling<T> {
    /// A spreadsheet's fields, of which an empty one is a blank; or words; or characters.
    fn signs(&self, line: &str) -> Vec<String> {
        // This undoes a word processor's "…" for three dots.
        let line: String = line.nfkc().filter(|&c| !is_invisible(c) && !"\"[]".contains(c)).collect();
        if let Some(separator) = ['\t', ';', ','].into_iter().find(|&separator| line.contains(separator)) {
            return line.split(separator).map(|field| field.trim().into()).collect();
        }
        let line = line.replace('|', " ");
        if self.has_long_cells && line.trim().contains(' ') {
            return line.split_whitespace().map(String::from).collect();
        }
        line.chars().filter(|c| !c.is_whitespace()).map(String::from).collect()
    }

    fn cells(&self, signs: &[String]) -> Result<Vec<T>, Problem> {
        let wrong = |sign: &str| problem!("kind-stray_sign", sign = Phrase::quoted(sign)).hint(self.hint);
        signs.iter().map(|sign| (self.cell)(sign).ok_or_else(|| wrong(sign))).collect()
    }

    fn row(&self, signs: &[String], earlier: &[Vec<T>]) -> Result<Vec<T>, Problem> {
        let row = self.cells(signs)?;
        check_size(Size { width: row.len(), height: earlier.len() + 1 })?;
        match earlier.first().map(Vec::len) {
            Some(width) if width != row.len() => {
                Err(problem!("kind-row_miscounted", number = earlier.len() + 1, count = row.len(), wanted = width)
                    .hint(self.hint))
            }
            _ => Ok(row),
        }
    }

    fn grid(rows: Vec<Vec<T>>) -> Result<Grid<T>, Problem> {
        let size = check_size(Size { width: rows.first().map_or(0, Vec::len), height: rows.len() })?;
        Ok(Grid { size, cells: rows.into_iter().flatten().collect() })
    }

    /// Up to an empty line, or to words. Its size may stand above it.
    pub fn read(&self, lines: &mut Lines) -> Result<Grid<T>, Problem> {
        self.read_above(lines, is_other_text)
    }

    /// The same up to a line of which `is_other` holds.
    pub fn read_above(&self, lines: &mut Lines, is_other: fn(&str) -> bool) -> Result<Grid<T>, Problem> {
        let stated = lines.peek().and_then(stated_size);
        if stated.is_some() {
            lines.next();
        }
        let is_border = |line: &str| line.contains("+-") || line.contains(['─', '═']);
        let mut rows = Vec::new();
        let mut is_spaced = false;
        loop {
            let row = lines.take_but(is_border, key!("kind-its_grid"), |line| self.row(&self.signs(line), &rows))?;
            rows.push(row);
            let mut ahead = lines.clone();
            let Some(next) = ahead.next_but(is_border).filter(|line| !is_other(line)) else { break };
            let between = lines.place(lines.last).span.end..ahead.place(next).span.start;
            let has_gap = lines
                .source
                .text
                .get(between)
                .is_some_and(|text| text.split('\n').filter(|line| line.trim().is_empty()).count() > 2);
            // Some programs put an empty line after every row.
            is_spaced |= has_gap && rows.len() == 1;
            if has_gap && !is_spaced {
                break;
            }
        }
        let grid = Self::grid(rows)?;
        let Size { width, height } = grid.size;
        if let Some([first, second]) = stated.filter(|&sides| sides != [width, height] && sides != [height, width]) {
            let problem = problem!("kind-size_misstated", size = grid.size, first = first, second = second);
            return Err(problem.at(&lines.place(lines.last)));
        }
        Ok(grid)
    }

    /// The rows under a key, as text or as lists. `width`, `height` and `size` must agree if they are there.
    pub fn read_json(&self, object: &Object, key: &str) -> Result<Grid<T>, Problem> {
        let sign = |value: &Value| if value.is_null() { Ok(String::new()) } else { text(value) };
        let signs = |row: &Value| if row.is_array() { each(row, sign) } else { Ok(self.signs(&text(row)?)) };
        let grid = object.required(key, |value| {
            let mut rows = Vec::new();
            for signs in each(value, signs)? {
                rows.push(self.row(&signs, &rows)?);
            }
            Self::grid(rows)
        })?;
        check_stated(object, grid.size)?;
        Ok(grid)
    }

    /// What a reader has typed, with a sign for every cell.
    pub fn read_entries(&self, rows: &[&str], size: Size) -> Result<Vec<(Cell, T)>, Problem> {
        let signs: Vec<_> = rows.iter().flat_map(|row| self.signs(row)).collect();
        let count = size.width * size.height;
        if signs.len() != count {
            let problem = problem!("kind-entries_miscounted", count = signs.len(), wanted = count);
            return Err(problem.hint(self.hint));
        }
        Ok(size.cells().zip(self.cells(&signs)?).collect())
    }
}

impl Spelling<Option<u8>> {
    /// The same for a kind whose signs are the values of its cells.
    pub fn read_marks(&self, rows: &[&str], size: Size) -> Result<Vec<Mark>, Problem> {
        let cells = self.read_entries(rows, size)?;
        Ok(cells.into_iter().filter_map(|(cell, value)| Some(Mark { slot: cell.into(), value: value? })).collect())
    }
}

pub fn check_stated(object: &Object, size: Size) -> Result<(), Problem> {
    for (key, side) in [("width", Size::square(size.width)), ("height", Size::square(size.height)), ("size", size)] {
        object.optional(key, |value| match Size::parse(&text(value)?)? {
            stated if stated == side => Ok(()),
            _ => Err(problem!("kind-key_misstated", size = size, key = key)),
        })?;
    }
    Ok(())
}

/// A string for each row.
pub fn write(size: Size, sign: impl Fn(Cell) -> char) -> Vec<String> {
    (0..size.height).map(|row| (0..size.width).map(|col| sign(Cell::new(row, col))).collect()).collect()
}

/// Of values that are listed row by row, with . for none.
pub fn digits<T: Copy + Into<Option<u8>>>(size: Size, values: &[T]) -> Vec<String> {
    write(size, |cell| values[cell.index(size.width)].into().map_or('.', digit))
}

/// The same with spaces, for the eye.
pub fn spaced(rows: Vec<String>) -> Vec<String> {
    rows.iter().map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(" ")).collect()
}

pub fn digit(value: u8) -> char {
    char::from(b'0' + value)
}

/// The keys `width`, `height` and `givens`.
pub fn json(size: Size, givens: Vec<String>) -> Json {
    Json::from_iter([
        ("width".into(), size.width.into()),
        ("height".into(), size.height.into()),
        ("givens".into(), givens.into()),
    ])
}
