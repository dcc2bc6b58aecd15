//! The worked example of a lesson, from the solver's own steps.

use crate::board::{AnyBoard, Cell, Goal, Lesson, Mark, Notes, Position, Step};

pub struct Example {
    pub board: AnyBoard,
    /// Up to the one that is shown, which is the last.
    pub steps: Vec<Step>,
    /// The cells whose candidates matter.
    pub noted: Vec<Cell>,
}

/// What is written in its grid.
pub struct Written {
    pub placed: Vec<Mark>,
    pub notes: Vec<Mark>,
}

impl Example {
    /// `board` is the lesson's puzzle.
    pub fn new(lesson: &Lesson, board: AnyBoard) -> Option<Self> {
        let mut steps = board.walk(&[], Goal::Example(lesson.technique, lesson.level)).steps;
        let shown =
            steps.iter().position(|step| (step.reason.technique, step.level) == (lesson.technique, lesson.level))?;
        steps.truncate(shown + 1);
        let struck = steps[shown].struck.iter().chain(&steps[shown].placed).filter_map(|mark| mark.slot.cell());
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

    pub fn before(&self) -> Written {
        self.written(&self.steps[..self.steps.len() - 1])
    }

    /// With what the rules then give at a glance, since a picture without it would break them.
    pub fn after(&self) -> Written {
        let mut written = self.written(&self.steps);
        written.placed.extend(self.board.logic().map(|logic| logic.implied(&self.shown().placed)).unwrap_or_default());
        written
    }

    fn written(&self, steps: &[Step]) -> Written {
        let position = Position::after(steps);
        let mut notes = self.board.logic().map(|logic| logic.candidates(&position)).unwrap_or_default();
        notes.retain(|note| note.slot.cell().is_some_and(|cell| self.noted.contains(&cell)));
        Written { placed: position.drawn(), notes }
    }
}
