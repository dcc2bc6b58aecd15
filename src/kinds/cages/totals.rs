//! Cages for the exhaustive solver, with no code of the logic solver.

use super::{Cage, Op, Repeats};
use crate::board::{Broken, bits};
use crate::kinds::latin::search::Constraint;

pub struct Totals(Vec<Total>);

struct Total {
    cells: Vec<usize>,
    op: Op,
    target: u64,
    /// Where no digit repeats: the sets of digits with the right sum.
    sets: Option<Vec<u16>>,
}

fn digit(bit: usize) -> u64 {
    bit as u64 + 1
}

impl Totals {
    pub fn new(cages: &[Cage], repeats: Repeats, side: usize) -> Self {
        let mut totals = Self(Vec::new());
        for cage in cages {
            let cells: Vec<_> = cage.cells.iter().map(|cell| cell.index(side)).collect();
            let target = u64::from(cage.target);
            let sets = (repeats == Repeats::Never).then(|| {
                let mut sets = Vec::new();
                collect_sets(cells.len(), target, side, 0, &mut sets);
                sets
            });
            totals.0.push(Total { cells, op: cage.op, target, sets });
        }
        totals
    }

    /// A sum that follows from the others. It decides nothing new, and spares the search much work.
    pub fn add_sum(&mut self, cells: Vec<usize>, target: u64) {
        self.0.push(Total { cells, op: Op::Add, target, sets: None });
    }
}

/// Adds to `chosen` every set of `count` digits up to `highest` with this sum.
fn collect_sets(count: usize, sum: u64, highest: usize, chosen: u16, sets: &mut Vec<u16>) {
    if count == 0 {
        sets.extend((sum == 0).then_some(chosen));
        return;
    }
    for bit in (count - 1..highest).filter(|&bit| digit(bit) <= sum && sum <= digit(bit) * count as u64) {
        collect_sets(count - 1, sum - digit(bit), bit, chosen | 1 << bit, sets);
    }
}

impl Total {
    /// Keeps the digits of the sets that give every cell something, and takes written digits from
    /// the other cells.
    fn narrow_by_sets(&self, sets: &[u16], masks: &mut [u16]) {
        let (mut any, mut written, mut clash) = (0, 0, 0);
        for &cell in &self.cells {
            let mask = masks[cell];
            let fixed = if mask & mask.wrapping_sub(1) == 0 { mask } else { 0 };
            clash |= written & fixed;
            written |= fixed;
            any |= mask;
        }
        let fits =
            |set: u16| set & !any == 0 && written & !set == 0 && self.cells.iter().all(|&cell| masks[cell] & set != 0);
        let allowed = sets.iter().filter(|&&set| clash == 0 && fits(set)).fold(0, |allowed, set| allowed | set);
        for &cell in &self.cells {
            let mask = masks[cell];
            masks[cell] &= if mask & mask.wrapping_sub(1) == 0 { allowed } else { allowed & !written };
        }
    }

    fn narrow_pair(&self, first: usize, second: usize, masks: &mut [u16]) {
        let (mut firsts, mut seconds) = (0, 0);
        for a in bits(masks[first]) {
            for b in bits(masks[second]).filter(|&b| b != a) {
                let (low, high) = (digit(a.min(b)), digit(a.max(b)));
                let holds = match self.op {
                    Op::Add => low + high == self.target,
                    Op::Subtract => high - low == self.target,
                    Op::Multiply => low * high == self.target,
                    Op::Divide => low * self.target == high,
                };
                firsts |= u16::from(holds) << a;
                seconds |= u16::from(holds) << b;
            }
        }
        (masks[first], masks[second]) = (firsts, seconds);
    }

    /// Keeps the digits that leave the other cells something between their least and their most.
    fn narrow_by_bounds(&self, masks: &mut [u16]) {
        let is_sum = self.op == Op::Add;
        let join = |a: u64, b: u64| if is_sum { a + b } else { a.saturating_mul(b) };
        for &cell in &self.cells {
            let (mut least, mut most, mut written) = (u64::from(!is_sum), u64::from(!is_sum), 1);
            for &other in self.cells.iter().filter(|&&other| other != cell) {
                let (low, high) =
                    (u64::from(masks[other].trailing_zeros()) + 1, u64::from(16 - masks[other].leading_zeros()));
                (least, most) = (join(least, low), join(most, high));
                written = if low == high { low.saturating_mul(written) } else { written };
            }
            let fits = |&bit: &usize| {
                (join(least, digit(bit))..=join(most, digit(bit))).contains(&self.target)
                    && (is_sum || self.target.is_multiple_of(written.saturating_mul(digit(bit))))
            };
            masks[cell] = bits(masks[cell]).filter(fits).fold(0, |mask, bit| mask | 1 << bit);
        }
    }
}

impl Constraint for Totals {
    fn narrow(&self, masks: &mut [u16], blame: &mut [u64]) -> Result<bool, Broken> {
        let mut changed = false;
        for total in &self.0 {
            let sum = |masks: &[u16]| total.cells.iter().map(|&cell| u32::from(masks[cell])).sum::<u32>();
            let before = sum(masks);
            match (&total.sets, &total.cells[..], total.op) {
                (Some(sets), ..) => total.narrow_by_sets(sets, masks),
                (None, &[first, second], Op::Subtract | Op::Divide | Op::Multiply) => {
                    total.narrow_pair(first, second, masks)
                }
                _ => total.narrow_by_bounds(masks),
            }
            if total.cells.iter().any(|&cell| masks[cell] == 0) {
                total.cells.iter().for_each(|&cell| blame[cell] += 1);
                return Err(Broken);
            }
            changed |= sum(masks) != before;
        }
        Ok(changed)
    }

    fn work(&self) -> usize {
        self.0.iter().map(|total| total.cells.len() * (total.cells.len() + 2)).sum()
    }
}
