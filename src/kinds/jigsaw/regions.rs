//! The regions of a jigsaw, and reading them.

use serde_json::Value;

use crate::board::Cell;
use crate::input::Lines;
use crate::input::json::{each, text};
use crate::kinds::latin::symbols::is_decoration;
use crate::kinds::latin::{Boxes, LARGEST_SIDE, square};
use crate::problem::Problem;

/// As many regions as the side, each in one piece with as many cells.
#[derive(Clone, PartialEq, Eq)]
pub struct Regions {
    pub side: usize,
    /// For each cell, row by row. They are numbered from 0 in the order of their first cells.
    numbers: Vec<u8>,
}

/// The names in a row: words, or else single characters.
fn names(row: &str, side: usize) -> Vec<String> {
    let words: Vec<_> = row.split(is_decoration).filter(|word| !word.is_empty()).map(String::from).collect();
    if words.len() == side { words } else { words.concat().chars().map(String::from).collect() }
}

impl Regions {
    /// From any name for each cell.
    pub fn new<Name: PartialEq>(side: usize, names: &[Name]) -> Result<Self, Problem> {
        square::check_side(side, LARGEST_SIDE)?;
        let hint = format!("name the region of each cell by a letter, in {side} rows such as AABB");
        if names.len() != side * side {
            return Err(
                Problem::new(format!("the regions cover {} cells, not {}", names.len(), side * side)).hint(hint)
            );
        }
        let mut known = Vec::new();
        let mut regions = Self { side, numbers: Vec::new() };
        for name in names {
            if !known.contains(&name) {
                known.push(name);
            }
            regions.numbers.push(known.iter().take_while(|&&other| other != name).count() as u8);
        }
        for cells in (0..known.len()).map(|number| regions.cells(number)) {
            if cells.len() != side {
                return Err(Problem::new(format!("the region of {} has {} cells, not {side}", cells[0], cells.len()))
                    .hint(hint));
            }
            if !square::is_one_piece(&cells) {
                let problem = Problem::new(format!("the region of {} is not in one piece", cells[0]));
                return Err(problem.hint("its cells must hang together by their sides"));
            }
        }
        Ok(regions)
    }

    pub fn of_json(value: &Value, side: usize) -> Result<Self, Problem> {
        let row = |row: &Value| match row {
            Value::Array(_) => each(row, text),
            Value::String(row) => Ok(names(row, side)),
            _ => Ok(vec![text(row)?]),
        };
        Self::new(side, &if value.is_array() { each(value, row)?.concat() } else { row(value)? })
    }

    pub fn of_lines(lines: &mut Lines, side: usize) -> Result<Self, Problem> {
        let mut all = Vec::new();
        while all.len() < side * side {
            all.extend(lines.take("the rows of its regions", |row| Ok(names(row, side)))?);
        }
        Self::new(side, &all).map_err(|problem| problem.at(&lines.place(lines.last)))
    }

    /// Nothing if they are the usual boxes.
    pub fn of_f_puzzles(grid: &Value, side: usize) -> Result<Option<Self>, Problem> {
        // Where no boxes fit, f-puzzles starts with the rows.
        let boxes = Boxes::of_side(side).unwrap_or(Boxes { high: 1, wide: side });
        let usual: Vec<_> = Cell::all(side, side).map(|cell| Value::from(boxes.number_of(cell))).collect();
        let stated = |(cell, usual): (Cell, &Value)| {
            grid[usize::from(cell.row)][usize::from(cell.col)].get("region").unwrap_or(usual).clone()
        };
        let stated: Vec<_> = Cell::all(side, side).zip(&usual).map(stated).collect();
        if stated == usual {
            return Ok(None);
        }
        Self::new(side, &stated).map(Some)
    }

    pub fn number(&self, cell: Cell) -> usize {
        self.numbers[cell.index(self.side)].into()
    }

    /// In reading order.
    pub fn cells(&self, number: usize) -> Vec<Cell> {
        Cell::all(self.side, self.side).filter(|&cell| self.number(cell) == number).collect()
    }

    pub fn rows(&self) -> Vec<String> {
        self.numbers
            .chunks(self.side)
            .map(|row| row.iter().map(|&number| char::from(b'A' + number)).collect())
            .collect()
    }
}
