//! Tables and sets of cells, of one size for every grid so that they need no bounds checks.

use std::ops::{BitAnd, BitOr, Index, IndexMut};

use crate::board::{Cell, bits};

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

#[derive(Clone, Copy, Default)]
pub struct Cells([u64; ENTRIES / 64]);

impl Cells {
    pub fn insert(&mut self, cell: Cell) {
        self.0[entry(cell) / 64] |= 1 << (entry(cell) % 64);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[entry(cell) / 64] &= !(1 << (entry(cell) % 64));
    }

    /// Row by row.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let entries = self.0.into_iter().enumerate().flat_map(|(at, word)| bits(word).map(move |bit| 64 * at + bit));
        entries.map(|entry| Cell::new(entry / STRIDE, entry % STRIDE))
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.0[entry(cell) / 64] >> (entry(cell) % 64) & 1 == 1
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}
