//! A grid that is cut into regions of any shape, and reading them.

use serde_json::Value;

use super::latin::symbols::is_decoration;
use super::latin::{square, walls};
use super::rows;
use crate::board::{Cell, Clue, Ruling, Signature, Size};
use crate::canvas::Drawing;
use crate::input::json::{each, text};
use crate::input::{Lines, fold};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

const NAMES: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

#[derive(Clone, PartialEq, Eq)]
pub struct Regions {
    pub size: Size,
    /// For each cell, row by row. They are numbered from 0 in the order of their first cells.
    pub numbers: Vec<u8>,
}

/// The names in a row: words, or else single characters.
fn names(row: &str, width: usize) -> Vec<String> {
    let words: Vec<_> = row.split(is_decoration).filter(|word| !word.is_empty()).map(String::from).collect();
    if words.len() == width { words } else { words.concat().chars().map(String::from).collect() }
}

/// How many names a row has, where nothing else tells.
pub fn width(row: &str) -> usize {
    let words = row.split(is_decoration).filter(|word| !word.is_empty()).count();
    if words > 1 { words } else { names(row, 0).len() }
}

/// Of all cells, from rows as text or as lists.
pub fn names_in_json(value: &Value, width: usize) -> Result<Vec<String>, Problem> {
    let row = |row: &Value| match row {
        Value::Array(_) => each(row, text),
        Value::String(row) => Ok(names(row, width)),
        _ => Ok(vec![text(row)?]),
    };
    if value.is_array() { Ok(each(value, row)?.concat()) } else { row(value) }
}

/// The word "regions" may stand above them.
pub fn skip_heading(lines: &mut Lines) {
    if lines.peek().is_some_and(|line| fold(line.trim_end_matches([':', ',', ';'])) == "regions") {
        lines.next();
    }
}

pub fn names_in_lines(lines: &mut Lines, size: Size) -> Result<Vec<String>, Problem> {
    skip_heading(lines);
    let mut all = Vec::new();
    while all.len() < size.area() {
        all.extend(lines.take(key!("kind-rows_of_regions"), |row| Ok(names(row, size.width)))?);
    }
    Ok(all)
}

pub fn hint(size: Size) -> Phrase {
    phrase!("kind-region_signs", rows = size.height)
}

impl Regions {
    /// From any name for each cell. A region may still be in pieces.
    pub fn named<Name: PartialEq>(size: Size, names: &[Name]) -> Result<Self, Problem> {
        if names.len() != size.area() {
            let problem = problem!("kind-regions_miscounted", count = names.len(), wanted = size.area());
            return Err(problem.hint(hint(size)));
        }
        let (mut known, mut numbers) = (Vec::new(), Vec::new());
        for name in names {
            let number = known.iter().position(|&other| other == name).unwrap_or(known.len());
            if number == NAMES.len() {
                return Err(problem!("kind-too_many_regions", most = number).hint(hint(size)));
            }
            if number == known.len() {
                known.push(name);
            }
            numbers.push(number as u8);
        }
        Ok(Self { size, numbers })
    }

    pub fn checked(self) -> Result<Self, Problem> {
        match self.all().find(|cells| !square::is_one_piece(cells)) {
            Some(cells) => Err(problem!("kind-region_in_pieces", cell = cells[0])),
            None => Ok(self),
        }
    }

    pub fn count(&self) -> usize {
        self.numbers.iter().max().map_or(0, |&last| usize::from(last) + 1)
    }

    pub fn number(&self, cell: Cell) -> usize {
        self.numbers[cell.index(self.size.width)].into()
    }

    /// In reading order.
    pub fn cells(&self, number: usize) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.number(cell) == number).collect()
    }

    pub fn all(&self) -> impl Iterator<Item = Vec<Cell>> + use<> {
        let mut all = vec![Vec::new(); self.count()];
        self.size.cells().for_each(|cell| all[self.number(cell)].push(cell));
        all.into_iter()
    }

    pub fn name(&self, number: usize) -> Phrase {
        phrase!("region_at", cell = self.cells(number)[0])
    }

    pub fn rows(&self) -> Vec<String> {
        rows::write(self.size, |cell| NAMES[self.number(cell)].into())
    }

    pub fn draw(&self, ruling: &Ruling) -> Drawing {
        let mut drawing = Drawing::default();
        walls::irregular(&mut drawing, ruling, |cell| self.number(cell));
        drawing
    }

    pub fn clues(&self) -> Vec<Clue> {
        let clue = |(cells, number): (Vec<Cell>, usize)| Clue::on_cells(cells, phrase!("clue_region", number = number));
        self.all().zip(1..).map(clue).collect()
    }

    pub fn signature(&self, signature: &mut Signature) {
        for cell in self.size.cells() {
            let mates = self.size.beside(cell).filter(|&other| self.number(other) == self.number(cell));
            mates.for_each(|mate| signature.link(cell, mate));
        }
    }
}
