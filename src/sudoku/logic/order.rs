//! Digits rise along a thermometer. `order` is the whole rule; the window, the wall and ordered
//! sets are the cases of it that people know by name.

use super::{Candidate, Grid, Reason, Strike};
use crate::sudoku::{Digits, Spot};

/// Ordered sets are noticed only in cells with this few candidates.
const FEW: usize = 3;

fn neighbours<'a>(grid: &Grid<'a>) -> impl Iterator<Item = (Spot, Spot)> + use<'a> {
    grid.rules.tubes.iter().flat_map(|tube| tube.windows(2).map(|pair| (pair[0], pair[1])))
}

/// A cell is above the lowest candidate of the one before, and below the highest of the one after.
pub fn order(grid: &Grid, out: &mut Vec<Strike>) {
    for (low, high) in neighbours(grid) {
        let (lows, highs) = (grid.candidates(low), grid.candidates(high));
        grid.propose(out, high, lows.not_above(), Reason::OrderAbove { low, high, bound: lows.lowest() });
        grid.propose(out, low, highs.not_below(), Reason::OrderBelow { low, high, bound: highs.highest() });
    }
}

/// On a line of length L in a grid of size N, position i holds i to N - L + i. Longest line first.
pub fn window(grid: &Grid, out: &mut Vec<Strike>) {
    let mut tubes: Vec<_> = grid.rules.tubes.iter().enumerate().collect();
    tubes.sort_by_key(|(_, spots)| std::cmp::Reverse(spots.len()));
    for (tube, spots) in tubes {
        let play = grid.shape().side as i32 - spots.len() as i32;
        for (position, &spot) in (1..).zip(spots) {
            let outside = grid.shape().digits - Digits::between(position, position + play);
            grid.propose(out, spot, outside, Reason::Window { tube });
        }
    }
}

/// A written digit bounds the cells on both sides of it.
pub fn wall(grid: &Grid, out: &mut Vec<Strike>) {
    for (tube, spots) in grid.rules.tubes.iter().enumerate() {
        for (position, &spot) in (0..).zip(spots) {
            let Some(digit) = grid.digit(spot) else { continue };
            for (other, &target) in (0..).zip(spots).filter(|&(other, _)| other != position) {
                let bound = i32::from(digit) + other - position;
                let outside = if other < position { Digits::between(bound + 1, 16) } else { Digits::up_to(bound - 1) };
                grid.propose(out, target, outside, Reason::Wall { tube, at: Candidate { spot, digit } });
            }
        }
    }
}

/// Of neighbours with the same few candidates, the first loses the highest and the second the lowest.
pub fn ordered_sets(grid: &Grid, out: &mut Vec<Strike>) {
    for (low, high) in neighbours(grid) {
        let digits = grid.notes(low);
        if digits == grid.notes(high) && (2..=FEW).contains(&digits.len()) {
            let reason = Reason::OrderedSets { low, high, digits };
            grid.propose(out, low, digits.not_below(), reason);
            grid.propose(out, high, digits.not_above(), reason);
        }
    }
}

impl Grid<'_> {
    /// Order, up and down each thermometer. Says whether it struck anything.
    pub(super) fn order_pass(&mut self) -> Option<bool> {
        let mut struck = Digits::NONE;
        for tube in &self.rules.tubes {
            for pair in tube.windows(2) {
                let digits = self.candidates[pair[0]].not_above();
                struck |= self.candidates[pair[1]] & digits;
                self.candidates[pair[1]] -= digits;
            }
            // An emptied cell empties all after it, so the tip tells for the whole line.
            if tube.last().is_some_and(|&tip| self.candidates[tip].is_empty()) {
                return None;
            }
            for pair in tube.windows(2).rev() {
                let digits = self.candidates[pair[1]].not_below();
                struck |= self.candidates[pair[0]] & digits;
                self.candidates[pair[0]] -= digits;
            }
        }
        Some(!struck.is_empty())
    }
}
