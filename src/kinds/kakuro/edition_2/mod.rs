//! Fills a pattern with digits, and changes one at a time where the level's logic is stuck, for as long as
//! that leaves it no more to do. Frozen.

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
/// The level below must leave open one cell in so many.
const OPEN_SHARE: usize = 4;

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    (0..ATTEMPTS).find_map(|_| {
        let white = pattern::draw(size, level, random)?;
        let tiles: Vec<_> = white.iter().map(|&is_white| if is_white { Tile::Open } else { Tile::Black }).collect();
        let board = Kakuro { size, tiles, runs: Run::all(size, |cell| white[cell.index(size.width)]) };
        let cells = (0..white.len()).filter(|&slot| white[slot]).collect();
        let mut draft = Draft { runs: Runs::new(&board), cells, answer: vec![0; white.len()] };
        draft.fill(random)?;
        draft.tune(level, random)?;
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

    /// What the level's logic leaves.
    fn left(&self, level: Level) -> Option<Vec<Values>> {
        let mut solver = Solver::new(&self.runs);
        solver.settle(level).ok()?;
        Some(solver.sheet().into())
    }

    fn tune(&mut self, level: Level, random: &mut Random) -> Option<()> {
        let doubt = |sheet: &[Values]| sheet.iter().map(|digits| digits.len() - 1).sum::<usize>();
        let mut sheet = self.left(level)?;
        for _ in 0..CHANGES * self.cells.len() {
            let is_solved = doubt(&sheet) == 0;
            if is_solved && self.needs(level)? {
                return Some(());
            }
            let slot = random.pick(self.cells.iter().copied().filter(|&slot| is_solved || sheet[slot].is_open()))?;
            let (old, Some(new)) = (self.answer[slot], random.pick(self.free(slot).iter())) else { continue };
            self.write(slot, new);
            let next = self.left(level)?;
            if doubt(&next) <= doubt(&sheet) {
                sheet = next;
            } else {
                self.write(slot, old);
            }
        }
        None
    }

    fn needs(&self, level: Level) -> Option<bool> {
        let Some(below) = level.below() else { return Some(true) };
        Some(OPEN_SHARE * self.left(below)?.iter().filter(|digits| digits.is_open()).count() >= self.cells.len())
    }
}
