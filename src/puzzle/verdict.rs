//! What can be said of anybody's puzzle.

use crate::kind::{Board, Budget, Grade, Solutions};

pub struct Verdict {
    pub solutions: Solutions,
    /// Only if logic finishes the puzzle.
    pub grade: Option<Grade>,
}

impl Verdict {
    pub fn of(board: &dyn Board, budget: Budget) -> Self {
        let solutions = board.solutions(budget);
        let grade = match &solutions {
            Solutions::One(_) => board.grade().map(|(grade, _)| grade),
            _ => None,
        };
        Self { solutions, grade }
    }
}
