//! Counts solutions by search on bit masks. It shares no code or table with the logic solver,
//! so that each checks the other.

use super::Board;
use crate::basics::{Answer, Solutions, bits};

/// Cells examined before the search gives up: some seconds' work.
pub const BUDGET: u64 = 1_200_000_000;

/// The digits still possible in each cell, row by row; bit 0 is the digit 1.
type Masks = Vec<u16>;

struct Search {
    side: usize,
    all: u16,
    /// The rows, columns and boxes, `side` cells each, end to end.
    houses: Vec<usize>,
    /// (smaller, larger), along each thermometer from its bulb.
    rises: Vec<(usize, usize)>,
    /// Each cell needs a digit, and each house needs a place for each digit: how often each of
    /// these needs, in that order, was a dead end. Branching there is what makes
    /// puzzles with no givens and only short thermometers tractable.
    blame: Vec<u64>,
    found: Vec<Answer>,
    budget: u64,
}

pub fn solutions(board: &Board, budget: u64) -> Solutions {
    let (side, (high, wide)) = (board.size.side(), board.size.box_shape());
    let mut houses = Vec::with_capacity(3 * side * side);
    for i in 0..side {
        let corner = i / high * high * side + i % high * wide;
        houses.extend((0..side).map(|j| i * side + j));
        houses.extend((0..side).map(|j| j * side + i));
        houses.extend((0..side).map(|j| corner + j / wide * side + j % wide));
    }
    let pairs = board.tubes.iter().flat_map(|tube| tube.windows(2));
    let rises: Vec<_> = pairs.map(|pair| (pair[0].index(side), pair[1].index(side))).collect();
    let blame = vec![1; 4 * side * side];
    let all = u16::MAX >> (16 - side);
    let mut search = Search { side, all, houses, rises, blame, found: Vec::new(), budget };
    let masks = board.givens.iter().map(|&digit| if digit == 0 { all } else { 1 << (digit - 1) });
    search.explore(masks.collect());
    Solutions::of(search.found, search.budget == 0)
}

fn is_single(mask: u16) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

impl Search {
    /// Narrows the masks as far as the rules do directly; `false` at a dead end.
    fn narrow(&mut self, masks: &mut Masks) -> bool {
        loop {
            self.budget = self.budget.saturating_sub((self.houses.len() + self.rises.len()) as u64);
            let mut lost = 0;
            for &(smaller, larger) in self.rises.iter().chain(self.rises.iter().rev()) {
                let (low, high) = (masks[smaller], masks[larger]);
                masks[larger] &= (0xffff_fffe_u32 << low.trailing_zeros()) as u16;
                masks[smaller] &= (0x7fff_u32 >> high.leading_zeros()) as u16;
                if masks[larger] == 0 || masks[smaller] == 0 {
                    self.blame[larger] += 1;
                    self.blame[smaller] += 1;
                    return false;
                }
                lost |= (low ^ masks[smaller]) | (high ^ masks[larger]);
            }
            for (number, house) in self.houses.chunks(self.side).enumerate() {
                let (mut anywhere, mut repeated, mut taken, mut clash) = (0, 0, 0, 0);
                for &cell in house {
                    let fixed = if is_single(masks[cell]) { masks[cell] } else { 0 };
                    repeated |= anywhere & masks[cell];
                    anywhere |= masks[cell];
                    clash |= taken & fixed;
                    taken |= fixed;
                }
                if clash != 0 || anywhere != self.all {
                    let digit = (clash | self.all & !anywhere).trailing_zeros() as usize;
                    self.blame[(self.side + number) * self.side + digit] += 1;
                    return false;
                }
                let unique = anywhere & !repeated & !taken;
                if taken & repeated == 0 && unique == 0 {
                    continue;
                }
                for &cell in house {
                    let before = masks[cell];
                    if !is_single(before) {
                        masks[cell] = if before & unique != 0 { before & unique } else { before & !taken };
                        lost |= before ^ masks[cell];
                        if masks[cell] == 0 || !is_single(before & unique) {
                            return false;
                        }
                    }
                }
            }
            if lost == 0 {
                return true;
            }
        }
    }

    /// One way, as (cell, mask), to meet the open need that has the most blame for each of its ways.
    fn choose(&self, masks: &Masks) -> Option<(usize, u16)> {
        let (mut best, mut most_blame, mut fewest_ways) = (None, 0, 1);
        let mut offer = |need: usize, ways: u64, way: (usize, u16)| {
            if ways > 1 && self.blame[need] * fewest_ways > most_blame * ways {
                (best, most_blame, fewest_ways) = (Some(way), self.blame[need], ways);
            }
        };
        for (cell, &mask) in masks.iter().enumerate() {
            offer(cell, mask.count_ones().into(), (cell, mask & mask.wrapping_neg()));
        }
        for (number, house) in self.houses.chunks(self.side).enumerate() {
            let mut places = [(0, 0); 16];
            for &cell in house.iter().filter(|&&cell| !is_single(masks[cell])) {
                bits(masks[cell]).for_each(|digit| places[digit] = (places[digit].0 + 1, cell));
            }
            for (digit, &(ways, cell)) in places[..self.side].iter().enumerate() {
                offer((self.side + number) * self.side + digit, ways, (cell, 1 << digit));
            }
        }
        best
    }

    fn explore(&mut self, mut masks: Masks) {
        while self.found.len() < 2 && self.budget > 0 && self.narrow(&mut masks) {
            let Some((cell, mask)) = self.choose(&masks) else {
                self.found.push(masks.iter().map(|mask| mask.trailing_zeros() as u8 + 1).collect());
                return;
            };
            let mut guess = masks.clone();
            guess[cell] = mask;
            masks[cell] &= !mask;
            self.explore(guess);
        }
    }
}
