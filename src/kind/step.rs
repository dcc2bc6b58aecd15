//! One deduction of a logical solve, in a puzzle of any kind.

use super::{Board, Cell, Level, Mark};
use crate::words::{Key, Phrase};

/// Stands in a message for what to write or strike.
pub const RESULT: Phrase = Phrase::Blank;

/// What a hint says to lead a reader to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Place,
    /// The place, and the value to look for in it.
    PlaceAndValue,
    /// Nothing: anybody who has the step before it sees this one.
    Needless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Technique {
    pub label: Key,
    pub cue: Cue,
}

impl Technique {
    pub const fn new(label: Key) -> Self {
        Self { label, cue: Cue::Place }
    }

    /// As JSON has it.
    pub fn name(self) -> String {
        self.label.name().replace('_', "-")
    }
}

/// Why a deduction holds.
#[derive(Clone, Debug)]
pub struct Reason {
    pub technique: Technique,
    /// The cells that it rests on.
    pub evidence: Vec<Cell>,
    /// Where to look for it.
    pub place: Phrase,
    pub message: Phrase,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub level: Level,
    pub placed: Vec<Mark>,
    /// A placed digit also leaves the cells that see it, unlisted.
    pub struck: Vec<Mark>,
    pub reason: Reason,
    /// How many deductions like this one were there to be found.
    pub choices: usize,
}

impl Step {
    /// Why it holds, and what it gives.
    pub fn sentence(&self, board: &dyn Board) -> Phrase {
        let mut message = self.reason.message.clone();
        message.fill_blanks(&board.instruction(&self.placed, &self.struck));
        message.sentence()
    }
}

/// In which order a solve takes its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// As a person attacks a fresh grid.
    Thorough,
    /// After the first step, it fills a cell whenever one can be filled.
    Direct,
}

/// All the steps that logic can take, and the contradiction that ends them, if any.
pub struct Walk {
    pub steps: Vec<Step>,
    pub clash: Option<Phrase>,
}
