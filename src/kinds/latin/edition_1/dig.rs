//! Draws a solution, and digs out givens for as long as the level's logic still finishes. Frozen.

use std::ops::RangeInclusive;

use super::fill;
use crate::board::{Answer, Cell, Level, Random};
use crate::kinds::latin::Boxes;
use crate::kinds::latin::logic::{Grid, Rules, finishes, still_finishes};

/// Orders of digging tried on one solution grid.
const DIGS: usize = 4;

pub struct Digging<'a> {
    pub rules: &'a dyn Rules,
    pub boxes: Boxes,
    pub level: Level,
    /// The percentage of its cells that the puzzle keeps as givens.
    pub kept: RangeInclusive<usize>,
    /// Whether givens go in pairs, a half turn apart.
    pub in_pairs: bool,
    /// The cells to dig first. An easy puzzle leaves half of them to their turn.
    pub first: &'a [Cell],
}

impl Digging<'_> {
    /// Givens of exactly the level that `accept` likes, and their solution.
    pub fn attempt(&self, random: &mut Random, accept: impl Fn(&[u8]) -> bool) -> Option<(Vec<u8>, Answer)> {
        let answer = fill(self.rules, random)?;
        for _ in 0..DIGS {
            let givens = self.dig(&answer, random);
            let fits = match self.level.below() {
                Some(below) => !finishes(self.rules, &givens, below),
                None => is_gentle(self.rules, &givens),
            };
            if fits && accept(&givens) {
                return Some((givens, answer));
            }
        }
        None
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.boxes.side(), index % self.boxes.side())
    }

    /// The indices of the cells to try, or of the first of each pair.
    fn order(&self, cells: usize, random: &mut Random) -> Vec<usize> {
        let mut shuffled: Vec<_> = (0..if self.in_pairs { cells.div_ceil(2) } else { cells }).collect();
        random.shuffle(&mut shuffled);
        let mut first = Vec::new();
        let mut rest = Vec::new();
        for (turn, at) in shuffled.into_iter().enumerate() {
            let waits = self.level == Level::Easy && turn % 2 == 1;
            if !waits && self.first.contains(&self.cell(at)) {
                first.push(at);
            } else {
                rest.push(at);
            }
        }
        [first, rest].concat()
    }

    /// The givens that are left once all have been tried.
    fn dig(&self, answer: &[u8], random: &mut Random) -> Vec<u8> {
        let cells = answer.len();
        let keep = cells * random.within(self.kept.clone()) / 100;
        let mut givens = answer.to_vec();
        let mut left = cells;
        for at in self.order(cells, random) {
            let twin = if self.in_pairs { cells - 1 - at } else { at };
            let removed = if twin == at { 1 } else { 2 };
            if left - removed < keep {
                continue;
            }
            (givens[at], givens[twin]) = (0, 0);
            let dug = [self.cell(at), self.cell(twin)];
            let is_even = self.level != Level::Easy || self.givens_in_box(&givens, dug[0]) >= self.boxes.side() / 4;
            if is_even && still_finishes(self.rules, &givens, answer, &dug, self.level) {
                left -= removed;
            } else {
                (givens[at], givens[twin]) = (answer[at], answer[twin]);
            }
        }
        givens
    }

    fn givens_in_box(&self, givens: &[u8], cell: Cell) -> usize {
        let Boxes { high, wide } = self.boxes;
        let top = usize::from(cell.row) / high * high;
        let left = usize::from(cell.col) / wide * wide;
        let rows = givens.chunks(self.boxes.side()).skip(top).take(high);
        rows.flat_map(|row| &row[left..left + wide]).filter(|&&digit| digit > 0).count()
    }
}

/// Whether at least three rounds in four of the solve offer several cells to fill.
pub fn is_gentle(rules: &dyn Rules, givens: &[u8]) -> bool {
    let Ok(mut grid) = Grid::new(rules, givens) else { return false };
    let several = if rules.shape().highest >= 9 { 3 } else { 2 };
    let mut rounds = 0;
    let mut narrow = 0;
    while let Ok(Some(round)) = grid.round() {
        rounds += 1;
        if round.filled < several && !grid.is_solved() {
            narrow += 1;
        }
    }
    4 * narrow <= rounds
}
