//! Tables and sets of cells, of one size for every grid so that they need no bounds checks.

use std::ops::{Index, IndexMut};

use crate::board::{BitSet, Cell, Member};

/// The entries from one row to the next: the widest grid, rounded up to what vectors hold.
pub const STRIDE: usize = 24;
const ENTRIES: usize = 512;

#[inline]
fn entry(cell: Cell) -> usize {
    cell.index(STRIDE) % ENTRIES
}

#[derive(Clone)]
pub struct PerCell<T>([T; ENTRIES]);

impl<T: Copy> PerCell<T> {
    pub fn filled(value: T) -> Self {
        Self([value; ENTRIES])
    }

    #[inline]
    pub fn rows_mut(&mut self) -> &mut [[T; STRIDE]] {
        self.0.as_chunks_mut().0
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self.0[entry(cell)]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[entry(cell)]
    }
}

/// Row by row.
pub type Cells = BitSet<Cell, { ENTRIES / 64 }>;

impl Member for Cell {
    fn bit(self) -> usize {
        entry(self)
    }

    fn at_bit(bit: usize) -> Self {
        Self::new(bit / STRIDE, bit % STRIDE)
    }
}
