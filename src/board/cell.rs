//! A position in a grid.

use std::fmt;

use crate::words::{Phrase, phrase};

/// Counted from zero at the top left, and ordered as a page is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

impl Cell {
    pub fn new(row: usize, col: usize) -> Self {
        Self { row: row as u8, col: col as u8 }
    }

    /// Every cell of a grid, row by row.
    pub fn all(width: usize, height: usize) -> impl Iterator<Item = Self> + Clone {
        (0..height).flat_map(move |row| (0..width).map(move |col| Self::new(row, col)))
    }

    /// The position in a list that runs row by row.
    pub fn index(self, width: usize) -> usize {
        usize::from(self.row) * width + usize::from(self.col)
    }

    /// The cell `(down, right)` away, if the grid has one.
    pub fn step(self, (down, right): (i8, i8), width: usize, height: usize) -> Option<Self> {
        let (row, col) = (self.row.checked_add_signed(down)?, self.col.checked_add_signed(right)?);
        (usize::from(row) < height && usize::from(col) < width).then_some(Self { row, col })
    }

    /// How far down and right `other` lies.
    pub fn towards(self, other: Self) -> (i8, i8) {
        (other.row.wrapping_sub(self.row) as i8, other.col.wrapping_sub(self.col) as i8)
    }

    pub fn is_bent(path: &[Self]) -> bool {
        path.windows(3).any(|three| three[0].towards(three[1]) != three[1].towards(three[2]))
    }
}

/// As solvers write it, counted from one: `r2c5`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", u16::from(self.row) + 1, u16::from(self.col) + 1)
    }
}

impl From<Cell> for Phrase {
    fn from(cell: Cell) -> Self {
        Self::Cell { row: cell.row, col: cell.col }
    }
}

/// "row 3", from its number counted from zero.
pub fn row_name(row: usize) -> Phrase {
    phrase!("row", number = row + 1)
}

pub fn column_name(col: usize) -> Phrase {
    phrase!("column", number = col + 1)
}
