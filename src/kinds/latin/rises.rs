//! Order between cells, for the exhaustive solver.

use crate::board::{Broken, Cell};
use crate::kinds::latin::search::Constraint;

/// Each as (smaller, larger).
pub struct Rises(Vec<(usize, usize)>);

impl Rises {
    pub fn new(pairs: impl Iterator<Item = (Cell, Cell)>, side: usize) -> Self {
        Self(pairs.map(|(smaller, larger)| (smaller.index(side), larger.index(side))).collect())
    }
}

impl Constraint for Rises {
    fn narrow(&self, masks: &mut [u16], blame: &mut [u64]) -> Result<bool, Broken> {
        let mut lost = 0;
        for &(smaller, larger) in self.0.iter().chain(self.0.iter().rev()) {
            let (low, high) = (masks[smaller], masks[larger]);
            masks[larger] &= (0xffff_fffe_u32 << low.trailing_zeros()) as u16;
            masks[smaller] &= (0x7fff_u32 >> high.leading_zeros()) as u16;
            if masks[larger] == 0 || masks[smaller] == 0 {
                blame[larger] += 1;
                blame[smaller] += 1;
                return Err(Broken);
            }
            lost |= (low ^ masks[smaller]) | (high ^ masks[larger]);
        }
        Ok(lost != 0)
    }

    fn work(&self) -> usize {
        self.0.len()
    }
}
