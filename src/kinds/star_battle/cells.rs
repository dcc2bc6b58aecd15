//! A set of cells, by their numbers.

use std::ops::{BitAnd, BitOr, Sub};

use crate::board::bits;
use crate::kinds::deduction::Values;

pub const LARGEST_SIDE: usize = 17;
const WORDS: usize = (LARGEST_SIDE * LARGEST_SIDE).div_ceil(64);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cells([u64; WORDS]);

impl Cells {
    pub fn where_is(sheet: &[Values], wanted: Values) -> Self {
        let mut cells = Self::default();
        for (word, part) in cells.0.iter_mut().zip(sheet.chunks(64)) {
            *word = part.iter().rev().fold(0, |word, &values| word << 1 | u64::from(values == wanted));
        }
        cells
    }

    pub fn with(mut self, slot: usize) -> Self {
        self.0[slot / 64] |= 1 << (slot % 64);
        self
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn pop(&mut self) -> Option<usize> {
        let at = self.0.iter().position(|&word| word != 0)?;
        let word = self.0[at];
        self.0[at] &= word - 1;
        Some(64 * at + word.trailing_zeros() as usize)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |at| bits(self.0[at]).map(move |bit| 64 * at + bit))
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(slots: I) -> Self {
        slots.into_iter().fold(Self::default(), Self::with)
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

impl Sub for Cells {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }
}
