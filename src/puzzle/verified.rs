//! The proof that stands between a generator and any output.

use std::sync::Arc;

use super::Id;
use crate::board::{AnyBoard, Board, Budget, Edition, Grade, Level, Random, Solutions};
use crate::problem;
use crate::problem::{Error, Problem};
use crate::words::{Phrase, key, phrase};

/// A board and its only solution: all that a page needs, wherever the puzzle came from.
// The fields of both types are private to this file, so there is no other way to make one.
#[derive(Clone, Debug)]
pub struct Proved {
    board: AnyBoard,
    answer: Arc<[u8]>,
}

impl Proved {
    /// For a puzzle from outside. The error is what the search found instead.
    pub fn unique(board: AnyBoard) -> Result<Self, Solutions> {
        match board.solutions(Budget::Limited) {
            Solutions::One(answer) => Ok(Self { board, answer: answer.into() }),
            other => Err(other),
        }
    }

    pub fn board(&self) -> &(dyn Board + 'static) {
        &*self.board
    }

    pub fn shared_board(&self) -> AnyBoard {
        self.board.clone()
    }

    pub fn answer(&self) -> &[u8] {
        &self.answer
    }
}

impl PartialEq for Proved {
    fn eq(&self, other: &Self) -> bool {
        self.board() == other.board() && self.answer == other.answer
    }
}

impl Eq for Proved {}

/// A puzzle that is proved to have one solution, which logic of exactly its level finds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: Id,
    proved: Proved,
    grade: Grade,
}

impl Puzzle {
    /// Rebuilds the puzzle behind an ID, and verifies it.
    ///
    /// # Errors
    ///
    /// Only if the puzzle fails its proof, which would be a fault in this crate.
    pub fn new(id: Id) -> Result<Self, Error> {
        Self::make(id).map_err(|problem| Error::failed([problem]))
    }

    #[doc(hidden)]
    pub fn make(id: Id) -> Result<Self, Problem> {
        let fault = |what: Phrase| problem!("puzzle-failed_verification", id = id.to_string(), what = what);
        let target = id.recipe.target();
        let generated = (id.recipe.catalogue().generate)(target, &mut Random::new(&id.to_string()));
        let (board, answer) = generated.ok_or_else(|| fault(key!("puzzle-generator_gave_up").into()))?;
        let grade = prove(&*board, |found| found == answer, target.level, id.recipe.edition(), Budget::Unlimited)
            .map_err(fault)?;
        Ok(Self { id, proved: Proved { board, answer: answer.into() }, grade })
    }

    /// The ID that rebuilds it.
    pub fn id(&self) -> Id {
        self.id
    }

    /// A number that grows with the work of the logical solve.
    pub fn effort(&self) -> u32 {
        self.grade.effort
    }

    #[doc(hidden)]
    pub fn proved(&self) -> &Proved {
        &self.proved
    }

    #[doc(hidden)]
    pub fn board(&self) -> &(dyn Board + 'static) {
        self.proved.board()
    }

    #[doc(hidden)]
    pub fn shared_board(&self) -> AnyBoard {
        self.proved.board.clone()
    }

    #[doc(hidden)]
    pub fn answer(&self) -> &[u8] {
        self.proved.answer()
    }
}

/// Holds a board, its answer and its level against both solvers.
pub(super) fn prove(
    board: &dyn Board,
    is_stated: impl Fn(&[u8]) -> bool,
    level: Level,
    edition: Edition,
    budget: Budget,
) -> Result<Grade, Phrase> {
    let answer = match board.solutions(budget) {
        Solutions::One(only) if is_stated(&only) => only,
        Solutions::One(_) => return Err(key!("puzzle-wrong_answer").into()),
        Solutions::None => return Err(key!("puzzle-has_none").into()),
        Solutions::Several(..) => return Err(key!("puzzle-has_several").into()),
        Solutions::Unknown => return Err(key!("puzzle-over_budget").into()),
    };
    let Some(logic) = board.logic() else {
        return Ok(Grade {
            level,
            effort: board.effort_at(level).ok_or_else(|| phrase!("puzzle-not_of_level", level = level))?,
        });
    };
    match logic.grade(edition) {
        None => Err(key!("puzzle-beyond_logic").into()),
        Some((_, found)) if found != answer => Err(key!("puzzle-logic_differs").into()),
        Some((grade, _))
            if level == Level::Starter && grade.level == Level::Easy && board.effort_at(level).is_some() =>
        {
            Ok(grade)
        }
        Some((grade, _)) if grade.level != level => {
            Err(phrase!("puzzle-of_other_level", found = grade.level, level = level))
        }
        Some((grade, _)) => Ok(grade),
    }
}
