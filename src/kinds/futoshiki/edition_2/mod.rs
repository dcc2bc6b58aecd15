//! Adds signs, and a few givens, until the level's logic finishes, and then takes back those that
//! are not needed. Frozen.

use super::Signs;
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Answer, AnyBoard, Arrange, Catalogue, Cell, Edition, Level, Random, Sizes, Style, Target};
use crate::kinds::latin::edition_2::{ATTEMPTS, fill};
use crate::kinds::latin::logic::{Grid, finishes, still_finishes};
use crate::kinds::latin::{DigitGrid, Digits, square};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::Squares(&[4, 5, 6, 7, 8, 9]),
    default_side: 5,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |size, _| if size.width == 4 { Medium.and_below() } else { Hard.and_below() },
    week: [
        (4, Style::STANDARD, Easy),
        (5, Style::STANDARD, Easy),
        (6, Style::STANDARD, Easy),
        (5, Style::STANDARD, Medium),
        (6, Style::STANDARD, Medium),
        (6, Style::STANDARD, Hard),
        (7, Style::STANDARD, Hard),
    ],
    generate,
};

/// Of this many signs that would strike something, the one that strikes most is added.
const CHOICES: usize = 3;

struct Draft<'a> {
    answer: &'a [u8],
    level: Level,
    signs: Signs,
    givens: Vec<u8>,
}

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    let side = size.width;
    (0..ATTEMPTS).find_map(|_| {
        let answer = fill(square::shape(side), random)?;
        let mut draft =
            Draft { answer: &answer, level, signs: Signs { side, less: Vec::new() }, givens: vec![0; side * side] };
        let givens = if level == Easy { side / 2..=side - 1 } else { side.saturating_sub(5)..=side - 3 };
        for _ in 0..random.within(givens) {
            draft.reveal(Cell::new(random.below(side), random.below(side)));
        }
        draft.add_clues(random)?;
        // An easy puzzle is not cut to the bone.
        draft.take_back(if level == Easy { side * side * 2 / 5 } else { side }, random);
        let Draft { mut signs, givens, .. } = draft;
        if signs.less.len() < side || level.below().is_some_and(|below| finishes(&signs, &givens, below)) {
            return None;
        }
        signs.less.arrange_by(|&[low, high]| (low.min(high), low.max(high)));
        Some((DigitGrid::board(givens, signs), answer))
    })
}

impl Draft<'_> {
    fn digit(&self, cell: Cell) -> u8 {
        self.answer[cell.index(self.signs.side)]
    }

    fn reveal(&mut self, cell: Cell) {
        self.givens[cell.index(self.signs.side)] = self.digit(cell);
    }

    /// Every true sign, by its first cell in reading order.
    fn all_signs(&self) -> Vec<[Cell; 2]> {
        let side = self.signs.side;
        let pairs =
            Cell::all(side, side).flat_map(|cell| square::neighbours(cell, side).map(move |other| [cell, other]));
        pairs.filter(|&[low, high]| self.digit(low) < self.digit(high)).collect()
    }

    /// Gives nothing if that takes more givens than the side.
    fn add_clues(&mut self, random: &mut Random) -> Option<()> {
        let side = self.signs.side;
        let all = self.all_signs();
        let mut candidates = Grid::unwritten(&self.signs, &self.givens).all_candidates().clone();
        loop {
            let mut grid = Grid::resumed(&self.signs, &candidates);
            if grid.settle(self.level).ok()? {
                return Some(());
            }
            candidates = grid.all_candidates().clone();
            let struck = |&&[low, high]: &&[Cell; 2]| {
                (candidates[low] & candidates[high].not_below()).len()
                    + (candidates[high] & candidates[low].not_above()).len()
            };
            let useful: Vec<_> = all.iter().filter(|sign| struck(sign) > 0).collect();
            if let Some(&sign) = (0..CHOICES).filter_map(|_| random.pick(useful.iter().copied())).max_by_key(struck) {
                self.signs.less.push(sign);
                continue;
            }
            if self.givens.iter().filter(|&&digit| digit > 0).count() == side {
                return None;
            }
            let cell = random.pick(Cell::all(side, side).filter(|&cell| candidates[cell].has_several()))?;
            self.reveal(cell);
            candidates[cell] = Digits::only(self.digit(cell));
        }
    }

    /// Takes back signs that the level's logic can do without, down to `fewest`.
    fn take_back(&mut self, fewest: usize, random: &mut Random) {
        random.shuffle(&mut self.signs.less);
        for at in (0..self.signs.less.len()).rev() {
            if self.signs.less.len() <= fewest {
                return;
            }
            let sign = self.signs.less.swap_remove(at);
            if !still_finishes(&self.signs, &self.givens, self.answer, &sign, self.level) {
                self.signs.less.push(sign);
            }
        }
    }
}
