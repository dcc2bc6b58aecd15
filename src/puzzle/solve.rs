//! What can be said of anybody's puzzle.

use super::{Board, Size};
use crate::basics::{Cell, Grade, Solutions};

pub struct Verdict {
    pub solutions: Solutions,
    /// Only if logic finishes the puzzle.
    pub grade: Option<Grade>,
}

impl Verdict {
    pub fn of(board: &Board) -> Self {
        let solutions = board.solutions();
        let grade = match &solutions {
            Solutions::One(_) => board.grade().map(|(grade, _)| grade),
            _ => None,
        };
        Self { solutions, grade }
    }

    /// A cell where two solutions differ, and its value in each.
    pub fn difference(&self, Size { width, height }: Size) -> Option<(Cell, u8, u8)> {
        let Solutions::Several(first, second) = &self.solutions else { return None };
        let mut cells = Cell::all(width, height).zip(first.iter().zip(second));
        cells.find(|(_, (a, b))| a != b).map(|(cell, (&a, &b))| (cell, a, b))
    }
}
