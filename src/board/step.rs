//! One deduction of a logical solve, in a puzzle of any kind.

use super::{Cell, CellMark, Level, Mark};
use crate::words::{Key, Phrase};

/// Stands in a message for what to write or strike, until the step leaves its kind.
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
pub struct Step<M = Mark> {
    pub level: Level,
    pub placed: Vec<M>,
    /// A placed digit may also leave the cells that see it, unlisted.
    pub struck: Vec<M>,
    pub reason: Reason,
    /// For a step that fills slots: its reason, without saying which or with what.
    pub nudge: Option<Phrase>,
}

/// A step as the logic of a grid of cells keeps it.
pub type CellStep = Step<CellMark>;

impl Step {
    /// Why it holds, and what it gives.
    pub fn sentence(&self) -> Phrase {
        self.reason.message.clone().sentence()
    }

    pub fn in_cells(&self) -> CellStep {
        let [placed, struck] = [&self.placed, &self.struck].map(|marks| CellMark::among(marks).collect());
        Step { level: self.level, placed, struck, reason: self.reason.clone(), nudge: self.nudge.clone() }
    }
}

impl CellStep {
    /// `result` says what to write or strike.
    pub fn finished(mut self, result: &Phrase) -> Step {
        self.reason.message.fill_blanks(result);
        let [placed, struck] = [self.placed, self.struck].map(|marks| marks.into_iter().map(Mark::from).collect());
        Step { level: self.level, placed, struck, reason: self.reason, nudge: self.nudge }
    }
}

/// How far a solve goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// As far as logic gets, by the short way.
    End,
    /// At least to the first step that fills a slot.
    NextSlot,
    /// At least to the first step of a technique, with every pencil mark kept.
    Example(Technique),
}

pub type CellWalk = Walk<CellMark>;

pub struct Walk<M = Mark> {
    pub steps: Vec<Step<M>>,
    /// How many of the first steps only repeat what the page shows.
    pub printed: usize,
    /// The contradiction that ends them, if any.
    pub clash: Option<Phrase>,
}
