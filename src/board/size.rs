//! The width and the height of a grid, in cells.

use std::fmt;

use super::Cell;
use crate::input::number;
use crate::problem;
use crate::problem::Problem;
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const fn square(side: usize) -> Self {
        Self { width: side, height: side }
    }

    pub fn shorter(self) -> usize {
        self.width.min(self.height)
    }

    pub fn longer(self) -> usize {
        self.width.max(self.height)
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all(self.width, self.height)
    }

    /// The cells above, left, right and below.
    pub fn beside(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |step| cell.step(step, self.width, self.height))
    }

    /// The cells that touch it, if only at a corner.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let steps = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        steps.into_iter().filter_map(move |step| cell.step(step, self.width, self.height))
    }

    /// The counterpart of `Cell::index`.
    pub fn numbered(self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    /// The cell at a row and a column that a file gives, counted from zero.
    pub fn cell(self, row: i64, col: i64) -> Option<Cell> {
        let within = |at: i64, side: usize| usize::try_from(at).ok().filter(|&at| at < side);
        Some(Cell::new(within(row, self.height)?, within(col, self.width)?))
    }

    /// "8" or "8x10". Whether a kind has that size is for its catalogue to say.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let (width, height) = number::pair(text).unwrap_or((text.into(), text.into()));
        match (number::whole(&width, 0..=9999), number::whole(&height, 0..=9999)) {
            (Ok(width), Ok(height)) => Ok(Self { width, height }),
            _ => Err(problem!("recipe-not_a_size", text = Phrase::quoted(text))),
        }
    }
}

impl From<Size> for Phrase {
    fn from(size: Size) -> Self {
        Self::Text(size.to_string())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
