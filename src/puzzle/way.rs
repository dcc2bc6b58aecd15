//! The way from a position to its next cell, cut down to what a reader must be told.

use crate::board::{Board, Goal, Level, Mark, Position, Step, Walk};
use crate::words::{Phrase, Words, phrase};

/// So many steps in a row are explained. Of more, those in the middle are only stated.
const MOST_EXPLAINED: usize = 4;
/// The same at the start, where nothing is only stated: a longer way is left off.
const MOST_AT_START: usize = 3;

/// The way from a reader's entries to the next cell: pencil marks cannot be typed in, so a hint
/// that only struck candidates would not help when asked again.
pub fn next_steps(board: &dyn Board, entries: &[Mark]) -> Vec<Step> {
    let Walk { mut steps, printed, .. } = board.walk(entries, Goal::NextSlot);
    steps.drain(..printed);
    steps.truncate(steps.iter().position(|step| !step.placed.is_empty()).map_or(0, |last| last + 1));
    steps
}

/// A step, after the candidates that must be gone for it and that no step before it has struck.
pub struct Leg {
    pub struck: Vec<Mark>,
    /// How to strike those.
    notes: Phrase,
    pub step: Step,
}

/// It rests on nothing but the clues, what is `known`, and what its legs state. There is at least one.
pub struct Way {
    pub known: Vec<Mark>,
    pub legs: Vec<Leg>,
    /// What to write at the end, unless it only strikes.
    result: Option<Phrase>,
    /// How many slots are not known.
    open: usize,
}

impl Way {
    /// From the hardest step on. There is none if logic fills no cell.
    pub fn onward(board: &dyn Board, known: Vec<Mark>) -> Option<Self> {
        let steps = next_steps(board, &known);
        let (last, top) = (steps.len().checked_sub(1)?, steps.iter().map(|step| step.level).max()?);
        let key = match top {
            Level::Easy => last.saturating_sub(MOST_EXPLAINED - 1),
            _ => steps.iter().rposition(|step| step.level == top)?,
        };
        let is_explained = |at: usize| at == key || at == last || at > key && last - key < MOST_EXPLAINED;
        Self::new(board, known, steps, is_explained)
    }

    /// From the clues alone, with every step explained.
    pub fn at_start(board: &dyn Board) -> Option<Self> {
        let mut steps = next_steps(board, &[]);
        if steps.len() > MOST_AT_START {
            steps.truncate(MOST_AT_START - 1);
        }
        Self::new(board, Vec::new(), steps, |_| true)
    }

    fn new(
        board: &dyn Board,
        known: Vec<Mark>,
        steps: Vec<Step>,
        is_explained: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let logic = board.logic()?;
        let mut position = Position { placed: known.clone(), struck: Vec::new() };
        let (mut legs, mut struck) = (Vec::new(), Vec::new());
        for (at, step) in steps.iter().enumerate() {
            if !is_explained(at) {
                let is_needed =
                    |mark: &&Mark| (at..steps.len()).any(|later| is_explained(later) && steps[later].needs(mark));
                struck.extend(step.struck.iter().filter(is_needed));
                continue;
            }
            let notes = logic.strikes(&position, &struck);
            position.struck.extend(&struck);
            position.take(step);
            legs.push(Leg { struck: std::mem::take(&mut struck), notes, step: step.clone() });
        }
        let result = steps.last()?.placed.first().map(|&mark| logic.instruction(mark));
        Some(Self { open: board.slots().open().count().saturating_sub(known.len()), known, legs, result })
    }

    /// The one that is hard to find.
    pub fn key_step(&self) -> &Step {
        &self.legs[0].step
    }

    pub fn last_step(&self) -> &Step {
        &self.legs[self.legs.len() - 1].step
    }

    /// Where to look.
    pub fn nudge(&self) -> Phrase {
        let reason = &self.key_step().reason;
        match self.known[..] {
            [] => phrase!("hint_start", place = reason.place.clone()),
            _ => phrase!(
                "hint_hardest",
                count = self.open,
                place = reason.place.clone(),
                technique = reason.technique.label
            ),
        }
    }

    /// For a reader at the screen: where to look, the idea, and what to write.
    pub fn stages(&self, words: &Words) -> [String; 3] {
        let result = self.result.clone().map(|result| words.say(&phrase!("hint_step", result = result).sentence()));
        [words.say(&self.nudge().sentence()), self.explanation(false, words), result.unwrap_or_default()]
    }

    /// Every step with its reason, each on a line. Unless it is `to_the_end`, the last does not say what to write.
    pub fn explanation(&self, to_the_end: bool, words: &Words) -> String {
        let mut sentences = Vec::new();
        for (at, Leg { struck, notes, step }) in self.legs.iter().enumerate() {
            match (at, &struck[..]) {
                (_, []) => {}
                (0, _) => sentences.push(phrase!("hint_notes", result = notes.clone())),
                _ => sentences.push(phrase!("hint_more_notes", result = notes.clone())),
            }
            let reason = step.nudge.clone().filter(|_| !to_the_end).map_or_else(|| step.sentence(), Phrase::sentence);
            let is_named = step.level > Level::Easy;
            sentences.push(if is_named {
                phrase!("hint_idea", technique = step.reason.technique.label, reason = reason)
            } else {
                reason
            });
        }
        Vec::from_iter(sentences.into_iter().map(|sentence| words.say(&sentence.sentence()))).join("\n")
    }
}
