//! The worked example of a lesson, from the solver's own steps.

use crate::board::{AnyBoard, Cell, Goal, Input, Lesson, Mark, Notes, Step};

pub struct Example {
    pub board: AnyBoard,
    /// Up to the one that is shown, which is the last.
    pub steps: Vec<Step>,
    /// The cells whose candidates matter.
    pub noted: Vec<Cell>,
}

/// What is written in its grid.
pub struct Position {
    pub placed: Vec<Mark>,
    pub notes: Vec<Mark>,
}

impl Example {
    /// `board` is the lesson's puzzle.
    pub fn new(lesson: &Lesson, board: AnyBoard) -> Option<Self> {
        let mut steps = board.walk(&[], Goal::Example(lesson.technique)).steps;
        let shown = steps.iter().position(|step| step.reason.technique == lesson.technique)?;
        steps.truncate(shown + 1);
        let struck = steps[shown].struck.iter().filter_map(|mark| mark.slot.cell());
        let noted = match lesson.notes {
            Notes::None => Vec::new(),
            Notes::Involved => steps[shown].reason.evidence.iter().copied().chain(struck).collect(),
            Notes::All => board.size().cells().collect(),
        };
        Some(Self { board, steps, noted })
    }

    pub fn shown(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    pub fn before(&self) -> Position {
        self.position(&self.steps[..self.steps.len() - 1])
    }

    pub fn after(&self) -> Position {
        self.position(&self.steps)
    }

    fn position(&self, steps: &[Step]) -> Position {
        let mut notes = self.board.logic().map(|logic| logic.candidates(steps)).unwrap_or_default();
        notes.retain(|note| note.slot.cell().is_some_and(|cell| self.noted.contains(&cell)));
        let mut placed: Vec<_> = steps.iter().flat_map(|step| step.placed.iter().copied()).collect();
        // Where there is at least one line, the reader draws one.
        for &Mark { slot, value } in steps.iter().flat_map(|step| &step.struck) {
            if value == 0 && self.board.input() == Input::Lines && placed.iter().all(|mark| mark.slot != slot) {
                placed.push(Mark { slot, value: 1 });
            }
        }
        Position { placed, notes }
    }
}
