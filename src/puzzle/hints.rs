//! Choosing what to tell a reader who is stuck.

use crate::board::{Board, Goal, Input, Level, Mark, Reason, Step, Walk};
use crate::words::{Phrase, Words, key, phrase};

/// One of three, from gentle to strong.
#[derive(Clone, Debug)]
pub struct Hint {
    pub text: String,
    /// What it gives away.
    pub placed: Vec<Mark>,
}

/// The way from a reader's entries to the next cell: pencil marks cannot be typed in, so a hint
/// that only struck candidates would not help when asked again.
pub fn next_steps(board: &dyn Board, entries: &[Mark]) -> Vec<Step> {
    let Walk { mut steps, printed, .. } = board.walk(entries, Goal::NextSlot);
    steps.drain(..printed);
    steps.truncate(steps.iter().position(|step| !step.placed.is_empty()).map_or(0, |last| last + 1));
    steps
}

/// The way from a position to its next cell, in no language yet.
pub struct NextMove {
    /// From the step that is hard to find.
    steps: Vec<Step>,
    /// How far the reader has come, unless nothing has been filled.
    progress: Option<Progress>,
    /// What to write at the end.
    result: Phrase,
}

#[derive(Clone, Copy)]
enum Progress {
    CellsLeft(usize),
    LinesDrawn(usize),
}

impl NextMove {
    /// There is none if logic fills no cell.
    pub fn new(board: &dyn Board, entries: &[Mark]) -> Option<Self> {
        let mut steps = next_steps(board, entries);
        // Easy strikes are mere pencil marks, of which only the last needs a word.
        let key = match steps.iter().map(|step| step.level).max()? {
            Level::Easy => steps.len().saturating_sub(2),
            top => steps.iter().take_while(|step| step.level < top).count(),
        };
        let progress = match board.input() {
            _ if entries.is_empty() => None,
            Input::Lines | Input::Trace => Some(entries.iter().map(|mark| usize::from(mark.value)).sum())
                .filter(|&count| count > 0)
                .map(Progress::LinesDrawn),
            Input::Digits | Input::Letters | Input::Shade { .. } => {
                Some(Progress::CellsLeft(board.slots().open().count() - entries.len()))
            }
        };
        let result = board.logic()?.instruction(*steps.last()?.placed.first()?);
        Some(Self { steps: steps.split_off(key), progress, result })
    }

    /// From the point at which the puzzle gets hard.
    pub fn at_crux(board: &dyn Board) -> Option<Self> {
        Self::new(board, &board.logic()?.crux())
    }

    pub fn key_step(&self) -> &Step {
        &self.steps[0]
    }

    /// Where to look, the idea, and a cell.
    pub fn hints(&self, words: &Words) -> [Hint; 3] {
        let Reason { place, technique, .. } = self.key_step().reason.clone();
        let look = match self.progress {
            None => phrase!("hint_start", place = place),
            Some(Progress::LinesDrawn(count)) => phrase!("hint_hardest_lines", count = count, place = place),
            Some(Progress::CellsLeft(open)) => {
                phrase!("hint_hardest", count = open, place = place, technique = technique.label)
            }
        };
        // One cell is enough to go on with, and gives no more away.
        let cell = &self.steps[self.steps.len() - 1].placed[..1];
        let hint = |text: Phrase, placed: &[Mark]| Hint { text: words.say(&text.sentence()), placed: placed.into() };
        let result = phrase!("hint_step", result = self.result.clone());
        [hint(look, &[]), hint(idea(&self.steps), &[]), hint(result, cell)]
    }
}

/// The first step with its reason, and where the way goes on from there.
fn idea(steps: &[Step]) -> Phrase {
    let first = &steps[0];
    let reason = first.nudge.clone().map_or_else(|| first.sentence(), Phrase::sentence);
    let mut sentences = vec![phrase!("hint_idea", technique = first.reason.technique.label, reason = reason)];
    let mut places = Vec::new();
    for step in steps[1..].iter().filter(|step| step.level > Level::Easy || !step.placed.is_empty()) {
        if !places.contains(&step.reason.place) {
            places.push(step.reason.place.clone());
        }
    }
    if !places.is_empty() {
        sentences.push(phrase!("hint_then", places = Phrase::Joined(key!("hint_separator"), places)));
    }
    Phrase::sentences(sentences)
}
