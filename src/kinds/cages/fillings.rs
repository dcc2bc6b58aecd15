//! The ways to fill a group of cells so that their digits make a number.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use super::{Cage, Op, Repeats};
use crate::board::Cell;
use crate::kinds::latin::{Digits, PerCell};

/// In a cage.
pub const MOST_CELLS: usize = 12;
/// Digits tried in one look at a group. Only a large cage from outside, in a grid that is still
/// empty, takes more; nothing is then deduced from it, as no person would.
const MOST_TRIES: usize = 200_000;
/// A filling in a list takes this many bits for each cell.
const BITS: usize = 9;
const LONGEST_LISTED: usize = 5;

/// A set of digits for each cell of a group.
pub type PerPlace = [Digits; MOST_CELLS];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Group {
    op: Op,
    target: u32,
    count: usize,
    /// For each cell, a bit for each earlier one that it sees.
    sees: [u16; MOST_CELLS],
}

struct Trial<'a> {
    group: &'a Group,
    candidates: &'a PerPlace,
    /// The least and the most that the cells from each on can add.
    rest: [(u32, u32); MOST_CELLS + 1],
    filling: PerPlace,
    tries: usize,
}

impl Group {
    pub fn new(cells: &[Cell], op: Op, target: u32, sees: impl Fn(Cell, Cell) -> bool) -> Self {
        let mut group = Self { op, target, count: cells.len(), sees: [0; MOST_CELLS] };
        for (at, &cell) in cells.iter().enumerate() {
            for (earlier, &other) in cells[..at].iter().enumerate() {
                group.sees[at] |= u16::from(sees(cell, other)) << earlier;
            }
        }
        group
    }

    /// Visits each filling, as a digit for each cell. Says whether it got through them all.
    pub fn fillings(&self, candidates: &PerPlace, visit: &mut impl FnMut(&PerPlace)) -> bool {
        let mut rest = [(0, 0); MOST_CELLS + 1];
        for at in (0..self.count).rev() {
            let (least, most) = rest[at + 1];
            rest[at] = (least + u32::from(candidates[at].lowest()), most + u32::from(candidates[at].highest()));
        }
        let mut trial = Trial { group: self, candidates, rest, filling: PerPlace::default(), tries: 0 };
        trial.fill(0, self.target, visit);
        trial.tries <= MOST_TRIES
    }

    /// What each cell holds in some filling.
    pub fn support(&self, candidates: &PerPlace) -> Option<PerPlace> {
        let mut support = PerPlace::default();
        self.fillings(candidates, &mut |filling| (0..MOST_CELLS).for_each(|at| support[at] |= filling[at]))
            .then_some(support)
    }
}

impl Trial<'_> {
    /// The cells from `at` on must make `left`.
    fn fill(&mut self, at: usize, left: u32, visit: &mut impl FnMut(&PerPlace)) {
        let Group { op, count, sees, .. } = *self.group;
        let mut digits = self.candidates[at];
        for earlier in crate::board::bits(sees[at]) {
            digits -= self.filling[earlier];
        }
        let is_last = at + 1 == count;
        for digit in digits.iter() {
            self.tries += 1;
            if self.tries > MOST_TRIES {
                return;
            }
            let (value, first) = (u32::from(digit), u32::from(self.filling[0].lowest()));
            let (least, most) = self.rest[at + 1];
            let next = match op {
                Op::Add => left.checked_sub(value).filter(|next| (least..=most).contains(next)),
                Op::Multiply => Some(left / value).filter(|&next| next * value == left && (!is_last || next == 1)),
                Op::Subtract => Some(left).filter(|_| !is_last || first.abs_diff(value) == left),
                Op::Divide => {
                    Some(left).filter(|_| !is_last || first.min(value).checked_mul(left) == Some(first.max(value)))
                }
            };
            let Some(next) = next else { continue };
            self.filling[at] = Digits::only(digit);
            if is_last { visit(&self.filling) } else { self.fill(at + 1, next, visit) }
        }
    }
}

/// A cage, ready for the logic solver.
#[derive(Clone)]
pub struct Prepared {
    /// Shared, since a generator copies a layout for each change.
    pub cage: Arc<Cage>,
    pub repeats: Repeats,
    group: Group,
    /// Every filling of a small cage in an empty grid. Sifting these is far quicker than a search.
    list: Option<Arc<[u64]>>,
}

fn pack(digits: impl Iterator<Item = Digits>) -> u64 {
    digits.enumerate().fold(0, |packed, (at, digits)| packed | u64::from(digits.0) << (BITS * at))
}

fn unpack(packed: u64, count: usize) -> PerPlace {
    let mut digits = PerPlace::default();
    for (at, digits) in digits.iter_mut().enumerate().take(count) {
        *digits = Digits((packed >> (BITS * at)) as u16 & ((1 << BITS) - 1));
    }
    digits
}

fn list(group: Group, side: usize) -> Arc<[u64]> {
    type Lists = HashMap<(Group, usize), Arc<[u64]>>;
    static LISTS: LazyLock<RwLock<Lists>> = LazyLock::new(RwLock::default);
    if let Some(list) = LISTS.read().unwrap_or_else(PoisonError::into_inner).get(&(group, side)) {
        return list.clone();
    }
    let mut list = Vec::new();
    let all = [Digits::up_to(side as i32); MOST_CELLS];
    group.fillings(&all, &mut |filling| list.push(pack(filling[..group.count].iter().copied())));
    LISTS.write().unwrap_or_else(PoisonError::into_inner).entry((group, side)).or_insert(list.into()).clone()
}

impl Prepared {
    pub fn new(cage: Cage, repeats: Repeats, side: usize) -> Self {
        let sees = |a: Cell, b: Cell| repeats == Repeats::Never || a.row == b.row || a.col == b.col;
        let group = Group::new(&cage.cells, cage.op, cage.target, sees);
        let longest_listed = if repeats == Repeats::Never { LONGEST_LISTED } else { LONGEST_LISTED - 1 };
        Self {
            list: (cage.cells.len() <= longest_listed).then(|| list(group, side)),
            cage: Arc::new(cage),
            repeats,
            group,
        }
    }

    fn candidates(&self, grid: &PerCell<Digits>) -> PerPlace {
        std::array::from_fn(|at| self.cage.cells.get(at).map_or(Digits::NONE, |&cell| grid[cell]))
    }

    fn packed(&self, grid: &PerCell<Digits>) -> u64 {
        pack(self.cage.cells.iter().map(|&cell| grid[cell]))
    }

    /// As `Group::fillings`.
    pub fn fillings(&self, grid: &PerCell<Digits>, mut visit: impl FnMut(&PerPlace)) -> bool {
        let Some(list) = &self.list else { return self.group.fillings(&self.candidates(grid), &mut visit) };
        let ruled_out = !self.packed(grid);
        list.iter()
            .filter(|&filling| filling & ruled_out == 0)
            .for_each(|&filling| visit(&unpack(filling, self.group.count)));
        true
    }

    /// The digits that every filling has.
    pub fn needed(&self, grid: &PerCell<Digits>) -> Digits {
        let mut needed = u16::MAX;
        let Some(list) = &self.list else {
            let is_sure = self.fillings(grid, |filling| needed &= filling.iter().fold(0, |all, digit| all | digit.0));
            return if is_sure { Digits(needed) } else { Digits::NONE };
        };
        let ruled_out = !self.packed(grid);
        for &filling in list.iter().filter(|&filling| filling & ruled_out == 0) {
            needed &= (0..LONGEST_LISTED).fold(0, |all, at| all | filling >> (BITS * at)) as u16;
        }
        Digits(needed) & Digits::up_to(BITS as i32)
    }

    /// What each cell holds in some filling. Nothing if the cage has nothing to say.
    #[inline]
    pub fn support(&self, grid: &PerCell<Digits>) -> Option<PerPlace> {
        let Some(list) = &self.list else { return self.group.support(&self.candidates(grid)) };
        let candidates = self.packed(grid);
        let mut support = 0;
        for &filling in list.iter() {
            // All ones if nothing of it is ruled out, with no branch.
            support |= filling & ((filling & !candidates).wrapping_sub(1) as i64 >> 63) as u64;
        }
        (support != candidates).then(|| unpack(support, self.group.count))
    }
}
