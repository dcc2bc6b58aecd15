//! A sudoku as it is printed.

use crate::basics::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Four,
    Six,
    Nine,
    Sixteen,
}

impl Size {
    pub const ALL: [Self; 4] = [Self::Four, Self::Six, Self::Nine, Self::Sixteen];

    pub fn of_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// The rows and the columns of a box.
    pub fn box_shape(self) -> (usize, usize) {
        [(2, 2), (2, 3), (3, 3), (4, 4)][self as usize]
    }

    pub fn side(self) -> usize {
        self.box_shape().0 * self.box_shape().1
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all(self.side(), self.side())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    /// Row by row, with 0 for a blank.
    pub givens: Vec<u8>,
    /// Each runs from its bulb. Those of other setters may share cells.
    pub tubes: Vec<Vec<Cell>>,
}

impl Board {
    pub fn given(&self, cell: Cell) -> Option<u8> {
        Some(self.givens[cell.index(self.size.side())]).filter(|&digit| digit > 0)
    }

    pub fn count_givens(&self) -> usize {
        self.givens.iter().filter(|&&digit| digit > 0).count()
    }

    pub fn without_tubes(&self) -> Self {
        Self { size: self.size, givens: self.givens.clone(), tubes: Vec::new() }
    }
}
