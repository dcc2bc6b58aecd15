//! One deduction of a logical solve, in a puzzle of any kind.

use super::{Board, Cell, Level, Mark};
use crate::words::{Key, Phrase};

/// Stands in a message for what to write or strike.
pub const RESULT: Phrase = Phrase::Blank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Technique {
    pub label: Key,
}

impl Technique {
    pub const fn new(label: Key) -> Self {
        Self { label }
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
    /// For a step that fills cells: its reason, without saying which or with what.
    pub nudge: Option<Phrase>,
}

impl Step {
    /// Why it holds, and what it gives.
    pub fn sentence(&self, board: &dyn Board) -> Phrase {
        let mut message = self.reason.message.clone();
        message.fill_blanks(&board.instruction(&self.placed, &self.struck));
        message.sentence()
    }
}

/// How far a solve goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// As far as logic gets, by the short way.
    End,
    /// At least to the first step that fills a cell.
    NextCell,
    /// At least to the first step of a technique, with every pencil mark kept.
    Example(Technique),
}

pub struct Walk {
    pub steps: Vec<Step>,
    /// How many of the first steps only repeat what the page shows.
    pub printed: usize,
    /// The contradiction that ends them, if any.
    pub clash: Option<Phrase>,
}
