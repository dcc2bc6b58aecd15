//! Fills a pattern with digits, and changes one at a time where the level's logic is stuck, until it gets
//! through; and then anywhere, until the level below does not. Frozen.

mod pattern;

use std::sync::Arc;

use super::board::{Kakuro, Run, Tile};
use super::runs::{DIGITS, Runs};
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Answer, AnyBoard, Catalogue, Edition, Level, Random, Sizes, Style, Target};
use crate::kinds::deduction::{Solver, Values};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::EachWay { shortest: 5, longest: 16 },
    default_side: 10,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |_, _| Hard.and_below(),
    week: [
        (6, Style::STANDARD, Easy),
        (8, Style::STANDARD, Easy),
        (10, Style::STANDARD, Easy),
        (8, Style::STANDARD, Medium),
        (10, Style::STANDARD, Medium),
        (10, Style::STANDARD, Hard),
        (12, Style::STANDARD, Hard),
    ],
    generate,
};

const ATTEMPTS: usize = 10_000;
/// For each white cell, before another pattern is tried.
const CHANGES: usize = 40;
/// Changes in a row that may be in vain.
const PATIENCE: usize = 20;
/// The level below must leave open one cell in so many, or in a large grid so many cells.
const OPEN_SHARE: usize = 2;
const MANY_OPEN: usize = 50;

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    (0..ATTEMPTS).find_map(|_| {
        let white = pattern::draw(size, level, random)?;
        let tiles: Vec<_> = white.iter().map(|&is_white| if is_white { Tile::Open } else { Tile::Black }).collect();
        let board = Kakuro { size, tiles, runs: Run::all(size, |cell| white[cell.index(size.width)]) };
        let cells = (0..white.len()).filter(|&slot| white[slot]).collect();
        let mut draft = Draft { runs: Runs::new(&board), cells, answer: vec![0; white.len()] };
        draft.fill(random)?;
        // Hard logic is slow, and leads to sums that allow a second solution. So a hard puzzle starts as a medium one.
        draft.ease(level.min(Medium), random)?;
        draft.harden(level, random)?;
        Some((Arc::new(Kakuro { runs: draft.runs.runs, ..board }) as AnyBoard, draft.answer))
    })
}

struct Draft {
    runs: Runs,
    /// The white ones.
    cells: Vec<usize>,
    answer: Answer,
}

impl Draft {
    /// The digits that neither of a cell's runs has.
    fn free(&self, slot: usize) -> Values {
        let mates = self.runs.through[slot].iter().flat_map(|&run| &self.runs.slots[usize::from(run)]);
        mates.fold(DIGITS, |free, &mate| free - Values::only(self.answer[mate]))
    }

    fn write(&mut self, slot: usize, digit: u8) {
        for run in self.runs.through[slot] {
            let sum = self.runs.runs[usize::from(run)].sum.get_or_insert(0);
            *sum = *sum + digit - self.answer[slot];
        }
        self.answer[slot] = digit;
    }

    fn fill(&mut self, random: &mut Random) -> Option<()> {
        for slot in self.cells.clone() {
            self.write(slot, random.pick(self.free(slot).iter())?);
        }
        Some(())
    }

    /// Gives one of these cells another digit, and says which it had.
    fn change(&mut self, cells: &[usize], random: &mut Random) -> (usize, u8) {
        let slot = cells[random.below(cells.len())];
        let old = self.answer[slot];
        self.write(slot, random.pick(self.free(slot).iter()).unwrap_or(old));
        (slot, old)
    }

    /// The cells that the level's logic leaves open, and their candidates in all.
    fn left(&self, level: Level) -> (Vec<usize>, usize) {
        let mut solver = Solver::new(&self.runs);
        solver.finishes(level);
        let open: Vec<_> = self.cells.iter().copied().filter(|&slot| solver.sheet()[slot].is_open()).collect();
        let candidates = open.iter().map(|&slot| solver.sheet()[slot].len()).sum();
        (open, candidates)
    }

    /// Until the level's logic finishes. A change that leaves more candidates is taken back, unless none has helped for long.
    fn ease(&mut self, level: Level, random: &mut Random) -> Option<()> {
        let (mut open, mut candidates) = self.left(level);
        let mut in_vain = 0;
        for _ in 0..CHANGES * self.cells.len() {
            if open.is_empty() {
                return Some(());
            }
            let (slot, old) = self.change(&open, random);
            let next = self.left(level);
            in_vain = if next.1 < candidates || in_vain == PATIENCE { 0 } else { in_vain + 1 };
            if in_vain == 0 || next.1 == candidates {
                (open, candidates) = next;
            } else {
                self.write(slot, old);
            }
        }
        None
    }

    /// Until the level below leaves enough open. A change is taken back if that leaves less, or if the level no longer finishes.
    fn harden(&mut self, level: Level, random: &mut Random) -> Option<()> {
        let Some(below) = level.below() else { return Some(()) };
        let cells = self.cells.clone();
        let mut open = self.left(below).0.len();
        for _ in 0..CHANGES * cells.len() {
            if OPEN_SHARE * open >= cells.len() || open >= MANY_OPEN {
                return Some(());
            }
            let (slot, old) = self.change(&cells, random);
            let mut solver = Solver::new(&self.runs);
            solver.finishes(below);
            let next = solver.open();
            if next >= open && solver.finishes(level) {
                open = next;
            } else {
                self.write(slot, old);
            }
        }
        None
    }
}
