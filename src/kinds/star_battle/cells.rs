//! A set of cells, by their numbers.

use crate::board::BitSet;
use crate::kinds::deduction::Values;

pub const LARGEST_SIDE: usize = 17;

pub type Cells = BitSet<usize, { (LARGEST_SIDE * LARGEST_SIDE).div_ceil(64) }>;

impl Cells {
    pub fn where_is(sheet: &[Values], wanted: Values) -> Self {
        let word = |part: &[Values]| part.iter().rev().fold(0, |word, &values| word << 1 | u64::from(values == wanted));
        Self::from_words(|at| sheet.chunks(64).nth(at).map_or(0, word))
    }
}
