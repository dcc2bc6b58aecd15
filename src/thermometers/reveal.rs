//! The ending with starter cells. Frozen with edition 1.

use super::draft::Draft;
use crate::basics::{Level, Random};

/// Hidden solutions drawn for one small layout.
const REFILLS: usize = 20;
/// Cells compared before one is revealed.
const TRIES: usize = 6;

/// Whether the level's logic finishes the draft with these slots revealed.
fn finishes(draft: &Draft, revealed: &[usize], level: Level) -> bool {
    let mut state = draft.state();
    revealed.iter().all(|&slot| state.set(slot, draft.fill(slot)).is_ok()) && matches!(state.settle(level), Ok(0))
}

fn is_too_easy(draft: &Draft, revealed: &[usize], level: Level) -> bool {
    level.below().is_some_and(|below| finishes(draft, revealed, below))
}

/// On a small board a starter cell gives too much away, so solutions are drawn until one needs none.
pub fn passes_unaided(draft: &mut Draft, level: Level, random: &mut Random) -> bool {
    (0..REFILLS).any(|_| {
        draft.refill(random);
        draft.dullness() == 0 && !is_too_easy(draft, &[], level) && finishes(draft, &[], level)
    })
}

/// The slots to reveal so that the draft has exactly this level: at least one, and none to spare.
pub fn reveal(draft: &Draft, level: Level, random: &mut Random) -> Option<Vec<usize>> {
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
            let surface = draft.wiring.tubes[tube].start + draft.level(tube);
            edges.extend(state.open_slots(tube).filter(|&slot| slot == surface || slot + 1 == surface));
        }
        random.shuffle(&mut edges);
        let outcomes = edges.into_iter().take(TRIES).filter_map(|slot| {
            let mut next = state.clone();
            next.set(slot, draft.fill(slot)).and_then(|()| next.settle(level)).ok()?;
            Some((slot, next))
        });
        let (slot, best) = outcomes.min_by_key(|(_, next)| next.open_cells())?;
        revealed.push(slot);
        state = best;
    }
    // A later cell may have made an earlier one needless.
    for slot in revealed.clone() {
        let others: Vec<_> = revealed.iter().copied().filter(|&other| other != slot).collect();
        if finishes(draft, &others, level) {
            revealed = others;
        }
    }
    (!revealed.is_empty() && !is_too_easy(draft, &revealed, level)).then_some(revealed)
}
