//! What a manifest says of a puzzle, and whether that is true.

use super::own::Own;
use super::verified::prove;
use super::{Id, Puzzle};
use crate::board::{AnyBoard, Board, Budget, Edition, Json, Kind, Level, Style};
use crate::canvas::Rect;
use crate::problem;
use crate::problem::{Message, Place, Problem};
use crate::words::{Phrase, key, phrase};

pub struct Claim {
    pub board: AnyBoard,
    pub place: Place,
    pub origin: Origin,
    pub kind: Kind,
    pub solution: Vec<String>,
    /// The error says what cannot be true of any book.
    pub whereabouts: Result<Whereabouts, Problem>,
}

pub enum Origin {
    Generated {
        id: Id,
        style: Style,
        level: Level,
        effort: i64,
        prefill: Option<bool>,
    },
    /// With the level that our logic is said to need.
    Own {
        graded: Option<Level>,
    },
}

/// Where a manifest says that a puzzle is printed. It need not say all of it.
#[derive(Clone, Copy)]
pub struct Whereabouts {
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

/// All that an ID promises. A later release may have a better clue for a word.
fn grid(board: &dyn Board) -> Json {
    let mut json = board.json();
    let words = json.get_mut("words").and_then(|words| words.as_array_mut()).into_iter().flatten();
    words.filter_map(|word| word.as_object_mut()).for_each(|word| _ = word.remove("clue"));
    json
}

impl Claim {
    /// For messages.
    pub fn name(&self) -> Phrase {
        match self.origin {
            Origin::Generated { id, .. } => Phrase::Text(id.to_string()),
            Origin::Own { .. } => phrase!("puzzle-on_line", line = self.place.line()),
        }
    }

    pub fn fault(&self, what: impl Into<Message>) -> Problem {
        problem!("puzzle-false_claim", name = self.name(), what = Phrase::from(what.into())).at(&self.place)
    }

    /// Proves the puzzle as the manifest has it, and compares it with the one that its ID rebuilds.
    pub fn check(&self) -> Result<(), Problem> {
        let verdict = match self.origin {
            Origin::Generated { id, style, level, effort, prefill } => {
                self.check_generated(id, (style, level, effort), prefill)
            }
            Origin::Own { graded } => self.check_own(graded),
        };
        verdict.map_err(|what| self.fault(what))?;
        self.whereabouts
            .as_ref()
            .map(drop)
            .map_err(|problem| Problem { place: problem.place.clone(), ..self.fault(problem.message.clone()) })
    }

    fn check_generated(&self, id: Id, stated: (Style, Level, i64), prefill: Option<bool>) -> Result<(), Phrase> {
        let rebuilt = Puzzle::make(id).map_err(|problem| problem.message)?;
        let is_its_own = rebuilt.board().kind() == self.board.kind() && grid(rebuilt.board()) == grid(&*self.board);
        let budget = if is_its_own { Budget::Unlimited } else { Budget::Limited };
        let is_stated = |answer: &[u8]| self.board.solution_rows(answer) == self.solution;
        let grade = prove(&*self.board, is_stated, stated.1, id.recipe.edition(), budget)?;
        if !is_its_own {
            return Err(key!("puzzle-other_than_its_id").into());
        }
        let (recipe, target) = (id.recipe, id.recipe.target());
        let is_right = self.kind == recipe.kind() && stated == (target.style, target.level, grade.effort.into());
        if !is_right || prefill.is_some_and(|stated| stated != target.prefill) {
            return Err(phrase!("puzzle-mislabelled", recipe = recipe.to_string(), effort = grade.effort as usize));
        }
        Ok(())
    }

    fn check_own(&self, graded: Option<Level>) -> Result<(), Phrase> {
        let own =
            Own::new(self.board.clone(), Default::default(), Edition::LATEST).map_err(|problem| problem.message)?;
        if self.board.solution_rows(own.proved.answer()) != self.solution {
            return Err(key!("puzzle-wrong_answer").into());
        }
        if self.kind != self.board.kind() || graded != own.grade.map(|grade| grade.level) {
            return Err(key!("puzzle-kind_or_grade_mislabelled").into());
        }
        Ok(())
    }
}
