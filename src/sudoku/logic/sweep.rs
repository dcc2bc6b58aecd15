//! Naked and hidden singles as fast as they go: nearly all of a generator's time is spent here.
//!
//! A sweep has no branch that depends on the digits, and its bounds are constants, so the
//! compiler unrolls it into vector instructions. Each cell is tallied as one 32-bit word:
//!
//! ```text
//! bits 31..16   its digit, if it has only one
//! bits 15..0    its candidates
//! ```

use super::Grid;
use crate::sudoku::{Digits, Size};

/// The bits that occur in a unit at least once, and at least twice.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: u32,
    twice: u32,
}

impl Tally {
    fn add(&mut self, once: u32, twice: u32) {
        self.twice |= twice | self.once & once;
        self.once |= once;
    }

    /// The digits that are taken, and those that have one place. Anything put into `broken` is
    /// a digit that is taken twice or has no place.
    fn verdict(self, all: u16, broken: &mut u16) -> (u16, u16) {
        *broken |= (self.twice >> 16) as u16 | all & !self.once as u16;
        ((self.once >> 16) as u16, !self.twice as u16)
    }
}

fn single(digits: u16) -> u16 {
    if digits & digits.wrapping_sub(1) == 0 { digits } else { 0 }
}

/// `LANES` is the side, rounded up to what vectors hold. The lanes beyond the side stay empty.
fn sweep<const HIGH: usize, const WIDE: usize, const LANES: usize>(cells: &mut [Digits; 256]) -> Option<bool> {
    let (side, rows) = (HIGH * WIDE, cells.as_chunks_mut::<16>().0);
    let (all, mut broken) = (Digits::up_to(side as i32).0, 0);
    let (mut by_row, mut by_box, mut columns) = ([(0, 0); 16], [[(0, 0); 16]; 4], [Tally::default(); LANES]);
    for (band, boxes) in by_box[..WIDE].iter_mut().enumerate() {
        let mut stacks = [Tally::default(); LANES];
        for row in band * HIGH..(band + 1) * HIGH {
            let words: [u32; LANES] =
                std::array::from_fn(|col| u32::from(rows[row][col].0) | u32::from(single(rows[row][col].0)) << 16);
            stacks.iter_mut().zip(words).for_each(|(stack, word)| stack.add(word, 0));
            let mut tally = Tally::default();
            words[..side].iter().for_each(|&word| tally.add(word, 0));
            by_row[row] = tally.verdict(all, &mut broken);
        }
        columns.iter_mut().zip(stacks).for_each(|(column, stack)| column.add(stack.once, stack.twice));
        for cols in (0..HIGH).map(|block| block * WIDE..(block + 1) * WIDE) {
            let mut tally = Tally::default();
            stacks[cols.clone()].iter().for_each(|stack| tally.add(stack.once, stack.twice));
            boxes[cols].fill(tally.verdict(all, &mut broken));
        }
    }
    let mut changed = [0; 16];
    for (band, boxes) in by_box[..WIDE].iter().enumerate() {
        let (mut taken, mut lone) = ([0; 16], [0; 16]);
        for col in 0..side {
            let (in_column, in_box) = (columns[col].verdict(all, &mut broken), boxes[col]);
            (taken[col], lone[col]) = (in_column.0 | in_box.0, in_column.1 | in_box.1);
        }
        for row in band * HIGH..(band + 1) * HIGH {
            for col in 0..LANES.next_multiple_of(8) {
                let before = rows[row][col].0;
                let left = before & !(taken[col] | by_row[row].0) | single(before);
                let hidden = left & (lone[col] | by_row[row].1);
                // Of two hidden singles in one cell, one is kept; the other then has no place.
                let after = if hidden == 0 { left } else { hidden & hidden.wrapping_neg() };
                changed[col] |= before ^ after;
                rows[row][col].0 = after;
            }
        }
    }
    (broken == 0).then_some(changed != [0; 16])
}

impl Grid<'_> {
    /// Applies order, and then all singles at once. Says whether that struck anything, or gives
    /// `None` at a contradiction. Cells that are left one digit are not written yet.
    pub(super) fn sweep(&mut self) -> Option<bool> {
        let (ordered, cells) = (self.order_pass(), &mut self.candidates.0);
        let swept = match self.rules.shape.size {
            Size::Four => sweep::<2, 2, 4>(cells),
            Size::Six => sweep::<2, 3, 8>(cells),
            Size::Nine => sweep::<3, 3, 12>(cells),
            Size::Sixteen => sweep::<4, 4, 16>(cells),
        };
        Some(ordered? | swept?)
    }
}
