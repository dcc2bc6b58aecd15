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
    /// Those that it cites, by their places in `Board::clues`. A clue need not lie in any cell.
    pub clues: Vec<usize>,
    /// For a step that fills slots: its reason, without saying which or with what.
    pub nudge: Option<Phrase>,
    /// The candidates that it needs to be gone, where that is known better than "those at its evidence".
    pub basis: Option<Vec<M>>,
}

/// A step as the logic of a grid of cells keeps it.
pub type CellStep = Step<CellMark>;

impl Step {
    /// Why it holds, and what it gives.
    pub fn sentence(&self) -> Phrase {
        self.reason.message.clone().sentence()
    }

    /// Whether it rests on this candidate being gone.
    pub fn needs(&self, gone: &Mark) -> bool {
        let is_changed = || self.placed.iter().chain(&self.struck).any(|mark| mark.slot == gone.slot);
        let is_evidence = || gone.slot.cells().any(|cell| self.reason.evidence.contains(&cell));
        self.basis.as_ref().map_or_else(|| is_changed() || is_evidence(), |basis| basis.contains(gone))
    }

    pub fn in_cells(&self) -> CellStep {
        let [placed, struck] = [&self.placed, &self.struck].map(|marks| CellMark::among(marks).collect());
        Step {
            level: self.level,
            placed,
            struck,
            reason: self.reason.clone(),
            clues: self.clues.clone(),
            nudge: self.nudge.clone(),
            basis: None,
        }
    }
}

impl CellStep {
    /// `result` says what to write or strike.
    pub fn finished(mut self, result: &Phrase) -> Step {
        self.reason.message.fill_blanks(result);
        let in_slots = |marks: Vec<CellMark>| marks.into_iter().map(Mark::from).collect();
        let (placed, struck, basis) = (in_slots(self.placed), in_slots(self.struck), self.basis.map(in_slots));
        Step { level: self.level, placed, struck, reason: self.reason, clues: self.clues, nudge: self.nudge, basis }
    }
}

/// What a solver has written, and which candidates are gone.
#[derive(Clone, Debug, Default)]
pub struct Position {
    pub placed: Vec<Mark>,
    pub struck: Vec<Mark>,
}

impl Position {
    pub fn after(steps: &[Step]) -> Self {
        let mut position = Self::default();
        steps.iter().for_each(|step| position.take(step));
        position
    }

    pub fn take(&mut self, step: &Step) {
        self.placed.extend(&step.placed);
        self.struck.extend(&step.struck);
    }

    /// What a reader has drawn. Where there is at least one line of two, that is one.
    pub fn drawn(&self) -> Vec<Mark> {
        let is_open = |mark: &&Mark| self.placed.iter().all(|other| other.slot != mark.slot);
        let begun = self.struck.iter().filter(|mark| mark.value == 0 && mark.slot.link().is_some()).filter(is_open);
        self.placed.iter().copied().chain(begun.map(|&mark| Mark { value: 1, ..mark })).collect()
    }
}

/// How far a solve goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// As far as logic gets, by the short way.
    End,
    /// At least to the first step that fills a slot.
    NextSlot,
    /// At least to the first step of a technique at a level, with every pencil mark kept.
    Example(Technique, Level),
}

pub type CellWalk = Walk<CellMark>;

pub struct Walk<M = Mark> {
    pub steps: Vec<Step<M>>,
    /// How many of the first steps only repeat what the page shows.
    pub printed: usize,
    /// The contradiction that ends them, if any.
    pub clash: Option<Phrase>,
}
