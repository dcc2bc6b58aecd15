//! Digs givens out of a solution, in groups that keep a symmetry. Frozen.

use std::ops::RangeInclusive;

use crate::board::{Cell, Level, Random};
use crate::kinds::latin::edition_1::is_gentle;
use crate::kinds::latin::logic::{Rules, finishes, still_finishes};
use crate::kinds::latin::{Role, Shape};

/// Orders of digging tried on one solution grid.
const DIGS: usize = 3;

/// How many givens a puzzle has.
pub struct Givens {
    /// Digging stops here.
    pub floor: usize,
    /// Above easy, givens then come back up to a number in this range, if the level allows. An
    /// easy puzzle is dug only down to such a number.
    pub wanted: RangeInclusive<usize>,
}

impl Givens {
    /// As percentages of the cells.
    pub fn shares(cells: usize, floor: usize, wanted: RangeInclusive<usize>) -> Self {
        let count = |percent: usize| (cells * percent).div_ceil(100);
        Self { floor: count(floor), wanted: count(*wanted.start())..=count(*wanted.end()) }
    }
}

pub struct Digging<'a> {
    pub rules: &'a dyn Rules,
    pub level: Level,
    /// The cells that are given or dug together.
    pub groups: &'a [Vec<Cell>],
    pub givens: Givens,
    /// The cells to dig first.
    pub first: &'a [Cell],
}

/// In reading order of their first cells.
pub fn half_turn_pairs(shape: &Shape) -> Vec<Vec<Cell>> {
    let pairs = shape.cells.iter().zip(shape.cells.iter().rev()).filter(|(cell, twin)| cell <= twin);
    pairs.map(|(&cell, &twin)| if cell == twin { vec![cell] } else { vec![cell, twin] }).collect()
}

fn count(givens: &[u8]) -> usize {
    givens.iter().filter(|&&digit| digit > 0).count()
}

impl Digging<'_> {
    /// Givens of exactly the level that `accept` likes.
    pub fn attempt(&self, answer: &[u8], random: &mut Random, accept: impl Fn(&[u8]) -> bool) -> Option<Vec<u8>> {
        for _ in 0..DIGS {
            let wanted = random.within(self.givens.wanted.clone());
            let order = self.order(random);
            let givens = match self.level.below() {
                None => Some(self.dig(answer, &order, wanted)).filter(|givens| is_gentle(self.rules, givens)),
                Some(below) => self.restore(self.dig(answer, &order, self.givens.floor), answer, &order, wanted, below),
            };
            if givens.as_deref().is_some_and(&accept) {
                return givens;
            }
        }
        None
    }

    /// An easy puzzle leaves half of the first cells to their turn.
    fn order(&self, random: &mut Random) -> Vec<&[Cell]> {
        let mut shuffled: Vec<_> = self.groups.iter().map(Vec::as_slice).collect();
        random.shuffle(&mut shuffled);
        let mut first = Vec::new();
        let mut rest = Vec::new();
        for (turn, group) in shuffled.into_iter().enumerate() {
            let waits = self.level == Level::Easy && turn % 2 == 1;
            if !waits && self.first.contains(&group[0]) { first.push(group) } else { rest.push(group) }
        }
        [first, rest].concat()
    }

    fn index(&self, cell: Cell) -> usize {
        cell.index(self.rules.shape().size.width)
    }

    fn set(&self, givens: &mut [u8], group: &[Cell], digits: Option<&[u8]>) {
        for at in group.iter().map(|&cell| self.index(cell)) {
            givens[at] = digits.map_or(0, |digits| digits[at]);
        }
    }

    fn dig(&self, answer: &[u8], order: &[&[Cell]], floor: usize) -> Vec<u8> {
        let mut givens = answer.to_vec();
        let mut left = count(answer);
        for group in order {
            if left - group.len() < floor {
                continue;
            }
            self.set(&mut givens, group, None);
            let is_even = self.level != Level::Easy || group.iter().all(|&cell| self.keeps_enough(&givens, cell));
            if is_even && still_finishes(self.rules, &givens, answer, group, self.level) {
                left -= group.len();
            } else {
                self.set(&mut givens, group, Some(answer));
            }
        }
        givens
    }

    /// Whether the cell's block still has a given for every four digits.
    fn keeps_enough(&self, givens: &[u8], cell: Cell) -> bool {
        let shape = self.rules.shape();
        let units = shape.units_of(cell).iter().map(|membership| &shape.units[usize::from(membership.unit)]);
        let given = |cells: &[Cell]| cells.iter().filter(|&&cell| givens[self.index(cell)] > 0).count();
        units.filter(|unit| unit.role == Role::Block).all(|block| given(&block.cells) >= shape.highest / 4)
    }

    /// Puts back givens that do not let the level below finish, the last dug first. They make the
    /// start friendlier and leave the hard spot as it is.
    fn restore(
        &self,
        mut givens: Vec<u8>,
        answer: &[u8],
        order: &[&[Cell]],
        wanted: usize,
        below: Level,
    ) -> Option<Vec<u8>> {
        if finishes(self.rules, &givens, below) {
            return None;
        }
        for group in order.iter().rev() {
            if givens[self.index(group[0])] > 0 || count(&givens) + group.len() > wanted {
                continue;
            }
            self.set(&mut givens, group, Some(answer));
            if finishes(self.rules, &givens, below) {
                self.set(&mut givens, group, None);
            }
        }
        Some(givens)
    }
}
