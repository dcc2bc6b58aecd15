//! What a manifest says of a puzzle, and whether that is true.

use super::verified::prove;
use super::{Id, Puzzle};
use crate::canvas::Rect;
use crate::kind::{AnyBoard, Budget, Kind, Level, Style};
use crate::problem::{Place, Problem};

pub struct Claim {
    pub board: AnyBoard,
    pub place: Place,
    pub id: Id,
    pub kind: Kind,
    pub style: Style,
    pub level: Level,
    pub effort: i64,
    pub solution: Vec<String>,
    pub prefill: Option<bool>,
    /// The error says what cannot be true of any book.
    pub printed: Result<Printed, Problem>,
}

/// Where a manifest says that a puzzle is printed. It need not say all of it.
#[derive(Clone, Copy)]
pub struct Printed {
    pub number: Option<usize>,
    pub puzzle: Option<OnPage>,
    pub answer: Option<OnPage>,
}

#[derive(Clone, Copy)]
pub struct OnPage {
    /// Counted from 1.
    pub page: usize,
    pub cells: Rect,
}

impl Claim {
    pub fn fault(&self, what: &str) -> Problem {
        let problem = Problem::new(format!("puzzle {}: {what}", self.id));
        problem.hint("do not print from this file; build the book again").at(&self.place)
    }

    /// Proves the puzzle as the manifest has it, and compares it with the one that its ID rebuilds.
    pub fn check(&self) -> Result<(), Problem> {
        let fault = |what: &str| self.fault(what);
        let rebuilt = Puzzle::make(self.id).map_err(|problem| fault(&problem.message))?;
        let is_its_own = *rebuilt.board() == *self.board;
        let budget = if is_its_own { Budget::Unlimited } else { Budget::Limited };
        let digit = |c: char| (if c == ' ' { '0' } else { c }).to_digit(17).map_or(u8::MAX, |digit| digit as u8);
        let answer: Vec<u8> = self.solution.concat().chars().map(digit).collect();
        let grade =
            prove(&*self.board, &answer, self.level, self.id.recipe.edition(), budget).map_err(|what| fault(&what))?;
        if !is_its_own || self.board.rows(rebuilt.answer()) != self.solution {
            return Err(fault("its ID rebuilds another puzzle"));
        }
        let recipe = self.id.recipe;
        let target = recipe.target();
        let stated = (self.kind, self.style, self.level, self.effort);
        if stated != (recipe.kind(), target.style, target.level, grade.effort.into())
            || self.prefill.is_some_and(|stated| stated != target.prefill)
        {
            return Err(fault(&format!("it is labelled wrongly: it is {recipe}, effort {}", grade.effort)));
        }
        self.printed
            .as_ref()
            .map(drop)
            .map_err(|problem| Problem { place: problem.place.clone(), ..fault(&problem.message) })
    }
}
