//! The ending with starter cells. Frozen.

use super::steer::{Aim, finishes};
use crate::board::Random;
use crate::kinds::thermometers::edition_1::draft::{Along, Draft};

/// At most one cell in so many is revealed at first.
const CELLS_TO_ONE: usize = 12;

/// Reveals cells where a person would be stuck, and steers until they are enough and none is to spare.
pub fn reveal(aim: &mut Aim, draft: &mut Draft, random: &mut Random) -> Option<()> {
    while aim.revealed.len() < draft.cells() / CELLS_TO_ONE {
        // The last mercury and the first air of a thermometer say most about it.
        let state = aim.stuck(draft)?;
        let mut edges = Vec::new();
        for tube in 0..draft.tubes() {
            let surface = draft.level(tube);
            let positions =
                state.open_positions(tube).filter(|&position| position == surface || position + 1 == surface);
            edges.extend(positions.map(|position| Along { tube, position }));
        }
        let Some(edge) = random.pick(edges.into_iter()) else { break };
        aim.revealed.push(edge);
    }
    while !aim.revealed.is_empty() && aim.climb(draft, random) {
        let count = aim.revealed.len();
        for at in aim.revealed.clone() {
            let others = Vec::from_iter(aim.revealed.iter().copied().filter(|&other| other != at));
            if finishes(draft, &others, aim.level) {
                aim.revealed = others;
            }
        }
        if aim.revealed.len() == count {
            return Some(());
        }
    }
    None
}
