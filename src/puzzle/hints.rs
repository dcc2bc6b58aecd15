//! Choosing what to tell a reader who is stuck.

use crate::kind::{Board, Crux, Goal, Level, Mark, Reason, Step, Walk};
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
    let Walk { mut steps, printed, .. } = board.walk(entries, Goal::NextCell);
    steps.drain(..printed);
    steps.truncate(steps.iter().position(|step| !step.placed.is_empty()).map_or(0, |last| last + 1));
    steps
}

/// For the point at which the puzzle gets hard. There are none if logic fills no cell.
pub fn hints(board: &dyn Board, words: &Words) -> Vec<Hint> {
    let Crux { entries, open } = board.crux();
    let steps = next_steps(board, &entries);
    let Some(top) = steps.iter().map(|step| step.level).max() else { return Vec::new() };
    // Easy strikes are mere pencil marks, of which only the last needs a word.
    let key = match top {
        Level::Easy => steps.len().saturating_sub(2),
        _ => steps.iter().take_while(|step| step.level < top).count(),
    };
    let Reason { place, technique, .. } = steps[key].reason.clone();
    let look = if entries.is_empty() {
        phrase!("hint_start", place = place)
    } else {
        phrase!("hint_hardest", count = open, place = place, technique = technique.label)
    };
    // One cell is enough to go on with, and gives no more away.
    let cell = &steps[steps.len() - 1].placed[..1];
    let hint = |text: Phrase, placed: &[Mark]| Hint { text: words.say(&text.sentence()), placed: placed.into() };
    let result = phrase!("hint_step", result = board.instruction(cell, &[]));
    vec![hint(look, &[]), hint(idea(board, &steps[key..]), &[]), hint(result, cell)]
}

/// The first step with its reason, and where the way goes on from there.
fn idea(board: &dyn Board, steps: &[Step]) -> Phrase {
    let first = &steps[0];
    let reason = first.nudge.clone().map_or_else(|| first.sentence(board), Phrase::sentence);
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
