//! Choosing what to tell a reader who is stuck.

use crate::kind::{Board, Cue, Pace, Step};
use crate::words::{Phrase, phrase};

/// The next step and, if that only strikes candidates, the way on to a cell that can be filled:
/// pencil marks cannot be typed in, so asking again would not help.
pub fn next_steps(board: &dyn Board) -> Vec<Step> {
    let mut steps = board.walk(Pace::Direct).steps;
    steps.truncate(steps.iter().position(|step| !step.placed.is_empty()).map_or(1, |last| last + 1));
    steps
}

/// Three nudges: where to start, where it gets hard, and the step that breaks it.
pub fn hints(board: &dyn Board) -> Vec<Phrase> {
    let mut steps = board.walk(Pace::Thorough).steps;
    steps.retain(|step| step.reason.technique.cue != Cue::Needless);
    let (Some(first), Some(hardest)) = (steps.first(), hardest(&steps)) else { return Vec::new() };
    let place = first.reason.place.clone();
    let start = match (first.reason.technique.cue, &first.placed[..]) {
        (Cue::PlaceAndValue, [mark]) => phrase!("hint_start_digit", digit = mark.value, place = place),
        _ => phrase!("hint_start", place = place),
    };
    // One cell is enough to go on with, and gives no more away.
    let placed = &hardest.placed[..hardest.placed.len().min(1)];
    let struck = hardest.struck.chunk_by(|a, b| a.cell == b.cell).next().unwrap_or_default();
    let hints = [
        start,
        phrase!("hint_hardest", place = hardest.reason.place.clone(), technique = hardest.reason.technique.label),
        phrase!("hint_step", result = board.instruction(placed, struck)),
    ];
    hints.map(Phrase::sentence).into()
}

/// The step of the highest level after which the longest run of easier ones follows. In an easy
/// puzzle, the one that decides a cell where there is least to choose from.
fn hardest(steps: &[Step]) -> Option<&Step> {
    let top = steps.iter().map(|step| step.level).max()?;
    if top.below().is_some() {
        let runs = steps.chunk_by(|_, next| next.level < top).filter(|run| run[0].level == top);
        return runs.max_by_key(|run| run.len()).map(|run| &run[0]);
    }
    let deciding: Vec<_> = steps.iter().skip(1).filter(|step| !step.placed.is_empty()).collect();
    // Near the end there is little choice only because little is left.
    let early = &deciding[..(2 * deciding.len()).div_ceil(3)];
    early.iter().min_by_key(|step| step.choices).copied().or(steps.first())
}
