//! The printed letters of a word-fit of the user's words. Frozen.
//!
//! One letter is tried in every cell. If none is enough, all are printed, and then taken away while they can be.

use crate::board::{Level, Random, Solutions};
use crate::kinds::crisscross::Crisscross;
use crate::kinds::word_fit::fillings::Search;
use crate::kinds::word_fit::foresight::grade;

/// Words tried in one search. A grid that needs more counts as one with several fillings.
const SEARCH: u64 = 100_000;
/// For all grids of a list, in words tried times words of the list. It takes about a second.
const PATIENCE: u64 = 120_000_000;
/// What a grading costs, in words tried for each word of the list.
const GRADING: u64 = 12;

pub struct Starters {
    level: Option<Level>,
    patience: u64,
}

impl Starters {
    /// With the level that is asked for, if any is.
    pub fn new(level: Option<Level>) -> Self {
        Self { level, patience: PATIENCE }
    }

    /// From then on there is no more searching, and letters are added until the level is met.
    pub fn is_spent(&self) -> bool {
        self.patience == 0
    }

    fn spend(&mut self, tried: u64, grid: &Crisscross) {
        self.patience = self.patience.saturating_sub(tried * grid.words.len() as u64);
    }

    fn are_enough(&mut self, grid: &Crisscross) -> bool {
        let foresight = grade(grid);
        self.spend(GRADING * grid.words.len() as u64, grid);
        if self.level == Some(Level::Easy) {
            return foresight.grade.level == Level::Easy;
        }
        if self.is_spent() {
            return foresight.finishes && self.level.is_none_or(|level| foresight.grade.level <= level);
        }
        foresight.finishes || {
            let mut search = Search::new(grid, SEARCH);
            let is_unique = matches!(search.solutions(), Solutions::One(_));
            self.spend(SEARCH - search.work, grid);
            is_unique
        }
    }

    /// Letters that leave one filling, or that make it easy. None of them can be spared.
    pub fn add_to(&mut self, mut grid: Crisscross, random: &mut Random) -> Crisscross {
        if self.are_enough(&grid) {
            return grid;
        }
        let mut cells: Vec<_> = grid.cells().collect();
        random.shuffle(&mut cells);
        for &cell in &cells {
            grid.starters = [cell].into();
            if self.are_enough(&grid) {
                return grid;
            }
        }
        grid.starters.extend(&cells);
        for cell in cells {
            grid.starters.remove(&cell);
            if !self.are_enough(&grid) {
                grid.starters.insert(cell);
            }
        }
        grid
    }
}
