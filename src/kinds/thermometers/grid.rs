//! A Thermometers puzzle as it is printed.

use crate::board::{Cell, Size, column_name, row_name};
use crate::words::Phrase;

/// The solvers keep a line in 32 bits, and the set of all lines in 64.
pub const LARGEST_SIDE: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fill {
    Air = 0,
    Mercury = 1,
}

impl Fill {
    pub fn of(value: u8) -> Self {
        if value == 1 { Self::Mercury } else { Self::Air }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Air => Self::Mercury,
            Self::Mercury => Self::Air,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    Row(u8),
    Col(u8),
}

impl Line {
    pub fn holds(self, cell: Cell) -> bool {
        self == Self::Row(cell.row) || self == Self::Col(cell.col)
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Row(row) => row_name(row.into()),
            Self::Col(col) => column_name(col.into()),
        }
    }
}

/// Thermometers never share a cell. A cell on none of them holds no mercury.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TubeGrid {
    /// Each runs from its bulb.
    pub tubes: Vec<Vec<Cell>>,
    pub rows: Vec<Option<u8>>,
    pub cols: Vec<Option<u8>>,
    pub revealed: Vec<(Cell, Fill)>,
}

impl TubeGrid {
    /// The cells that this fill of a cell gives the same: mercury runs back to the bulb, and air on to the tip.
    pub(super) fn flow(&self, cell: Cell, fill: Fill) -> impl Iterator<Item = Cell> {
        let places = self.tubes.iter().filter_map(move |tube| Some((tube, tube.iter().position(|&own| own == cell)?)));
        places.flat_map(move |(tube, at)| if fill == Fill::Mercury { &tube[..=at] } else { &tube[at..] }).copied()
    }

    pub fn width(&self) -> usize {
        self.cols.len()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn size(&self) -> Size {
        Size { width: self.width(), height: self.height() }
    }

    /// The clues of the rows, then of the columns: the order in which solvers number lines.
    pub fn clues(&self) -> impl Iterator<Item = Option<u8>> {
        self.rows.iter().chain(&self.cols).copied()
    }

    pub fn clue(&self, line: Line) -> Option<u8> {
        match line {
            Line::Row(row) => self.rows[usize::from(row)],
            Line::Col(col) => self.cols[usize::from(col)],
        }
    }

    pub fn line(&self, number: usize) -> Line {
        match number.checked_sub(self.height()) {
            Some(col) => Line::Col(col as u8),
            None => Line::Row(number as u8),
        }
    }

    /// The mercury that the rows and the columns ask for, if no clue is missing and they differ.
    pub fn unequal_totals(&self) -> Option<(usize, usize)> {
        let total = |clues: &[Option<u8>]| clues.iter().map(|clue| clue.map(usize::from)).sum::<Option<usize>>();
        Some((total(&self.rows)?, total(&self.cols)?)).filter(|(rows, cols)| rows != cols)
    }

    /// The revealed cells that lie on no thermometer.
    pub fn revealed_off_tubes(&self) -> impl Iterator<Item = (Cell, Fill)> {
        self.revealed.iter().copied().filter(|(cell, _)| !self.tubes.iter().any(|tube| tube.contains(cell)))
    }
}
