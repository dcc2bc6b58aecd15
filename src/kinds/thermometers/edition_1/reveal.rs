//! The ending with starter cells. Frozen.

use super::draft::{Along, Draft};
use crate::board::{Level, Random};

/// Hidden solutions drawn for one small layout.
const REFILLS: usize = 20;
/// Cells compared before one is revealed.
const TRIES: usize = 6;

/// Whether the level's logic finishes the draft with these cells revealed.
fn finishes(draft: &Draft, revealed: &[Along], level: Level) -> bool {
    let mut state = draft.state();
    revealed.iter().all(|&at| state.set_position(at.tube, at.position, draft.fill(at)).is_ok())
        && matches!(state.settle(level), Ok(0))
}

fn is_too_easy(draft: &Draft, revealed: &[Along], level: Level) -> bool {
    level.below().is_some_and(|below| finishes(draft, revealed, below))
}

/// On a small board a starter cell gives too much away, so solutions are drawn until one needs none.
pub fn passes_unaided(draft: &mut Draft, level: Level, random: &mut Random) -> bool {
    (0..REFILLS).any(|_| {
        draft.refill(random);
        draft.dullness() == 0 && !is_too_easy(draft, &[], level) && finishes(draft, &[], level)
    })
}

/// The cells to reveal so that the draft has exactly this level: at least one, and none to spare.
pub fn reveal(draft: &Draft, level: Level, random: &mut Random) -> Option<Vec<Along>> {
    if draft.dullness() > 0 {
        return None;
    }
    let mut state = draft.state();
    let mut revealed = Vec::new();
    state.settle(level).ok()?;
    while state.open_cells() > 0 {
        // The last mercury and the first air of a thermometer say most about it.
        let mut edges = Vec::new();
        for tube in 0..draft.tubes() {
            let surface = draft.level(tube);
            for position in state.open_positions(tube) {
                if position == surface || position + 1 == surface {
                    edges.push(Along { tube, position });
                }
            }
        }
        random.shuffle(&mut edges);
        let outcomes = edges.into_iter().take(TRIES).filter_map(|at| {
            let mut next = state.clone();
            next.set_position(at.tube, at.position, draft.fill(at)).and_then(|()| next.settle(level)).ok()?;
            Some((at, next))
        });
        let (at, best) = outcomes.min_by_key(|(_, next)| next.open_cells())?;
        revealed.push(at);
        state = best;
    }
    // A later cell may have made an earlier one needless.
    for at in revealed.clone() {
        let others: Vec<_> = revealed.iter().copied().filter(|&other| other != at).collect();
        if finishes(draft, &others, level) {
            revealed = others;
        }
    }
    (!revealed.is_empty() && !is_too_easy(draft, &revealed, level)).then_some(revealed)
}
