//! The proof that stands between a generator and any output.

use super::{Board, Id};
use crate::basics::{Answer, Grade, Level, Solutions};
use crate::input::Keyword;
use crate::problem::{Error, Problem};

/// A puzzle that is proved to have one solution, which logic of exactly its level finds.
// The fields are private to this file, so there is no other way to make one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: Id,
    board: Board,
    answer: Answer,
    grade: Grade,
}

impl Puzzle {
    /// Rebuilds the puzzle behind an ID, and verifies it.
    ///
    /// # Errors
    ///
    /// Only if the puzzle fails its proof, which would be a fault in this crate.
    pub fn new(id: Id) -> Result<Self, Error> {
        let fault = |what: String| {
            Error::failed([Problem::new(format!("puzzle {id} failed verification: {what}"))
                .hint("this is a fault in thermobook; please report it with the ID, and use another seed meanwhile")])
        };
        let (board, answer) = Board::generate(id).ok_or_else(|| fault("its generator gave up".into()))?;
        let grade = prove(&board, &answer, id.recipe.level()).map_err(fault)?;
        Ok(Self { id, board, answer, grade })
    }

    /// The ID that rebuilds it.
    pub fn id(&self) -> Id {
        self.id
    }

    /// A number that grows with the work of the logical solve.
    pub fn effort(&self) -> u32 {
        self.grade.effort
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn answer(&self) -> &[u8] {
        &self.answer
    }
}

/// Holds a board, its answer and its level against both solvers.
pub(super) fn prove(board: &Board, answer: &[u8], level: Level) -> Result<Grade, String> {
    match board.solutions() {
        Solutions::One(only) if only == answer => {}
        Solutions::One(_) => return Err("the stated answer is not its solution".into()),
        Solutions::None => return Err("it has no solution".into()),
        Solutions::Several(..) => return Err("it has several solutions".into()),
        Solutions::Unknown => return Err("the search for solutions passed its budget".into()),
    }
    match board.grade() {
        None => Err("logic does not finish it".into()),
        Some((_, found)) if found != answer => Err("logic reaches another answer".into()),
        Some((grade, _)) if grade.level != level => Err(format!("it is {}, not {}", grade.level.name(), level.name())),
        Some((grade, _)) => Ok(grade),
    }
}
