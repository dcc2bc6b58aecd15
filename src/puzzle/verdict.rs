//! What can be said of anybody's puzzle.

use crate::board::{Board, Budget, Edition, Grade, Solutions};

pub struct Verdict {
    pub solutions: Solutions,
    /// Only if logic finishes the puzzle.
    pub grade: Option<Grade>,
}

impl Verdict {
    /// The effort is that of the edition, or of the first that has the kind.
    pub fn of(board: &dyn Board, edition: Edition, budget: Budget) -> Self {
        let solutions = board.solutions(budget);
        let grade = match &solutions {
            Solutions::One(_) => board.grade(board.kind().catalogue(edition).edition).map(|(grade, _)| grade),
            _ => None,
        };
        Self { solutions, grade }
    }
}
