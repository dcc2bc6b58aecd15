//! The ending without starter cells: change the hidden solution a little at a time until the
//! clues alone make a puzzle of the wanted level. Frozen.

use super::draft::Draft;
use crate::board::{Level, Random};

/// Changes tried for each thermometer before the layout is given up.
const STEPS: usize = 20;
/// The cost of a thermometer or line too many that is empty or full.
const DULL: usize = 8;
/// The cost of a cell that the level's logic leaves open. A cell that the level below decides,
/// beyond three quarters of the board, costs 1.
const OPEN: usize = 3;
/// Now and then a change may cost this much, to get out of a dead end.
const SETBACK: usize = 6;

/// Easy logic is the cheapest to ask, and an easy board is few changes away from a harder one.
pub fn steer(draft: &mut Draft, level: Level, random: &mut Random) -> bool {
    climb(draft, Level::Easy, random) && climb(draft, level, random)
}

fn climb(draft: &mut Draft, level: Level, random: &mut Random) -> bool {
    let Some(mut current) = score(draft, level, usize::MAX) else { return false };
    for _ in 0..STEPS * draft.tubes() {
        if current.cost == 0 {
            break;
        }
        // Most changes go where the logic is stuck.
        let stuck = random.pick(current.stuck.iter().copied()).filter(|_| !random.one_in(3));
        let tube = stuck.unwrap_or_else(|| random.below(draft.tubes()));
        let (old, length) = (draft.level(tube), draft.length(tube));
        let turn = old > 0 && old < length && random.one_in(3);
        if turn {
            draft.turn(tube);
        } else {
            draft.set_level(tube, (old + random.within(1..=length)) % (length + 1));
        }
        let limit = current.cost + if random.one_in(10) { SETBACK } else { 0 };
        match score(draft, level, limit) {
            Some(next) => current = next,
            None if turn => draft.turn(tube),
            None => draft.set_level(tube, old),
        }
    }
    current.cost == 0
}

/// How far a draft is from its goal.
struct Score {
    /// Zero when the draft is a finished puzzle.
    cost: usize,
    /// The thermometers that the level's logic leaves undecided.
    stuck: Vec<usize>,
}

/// The draft's score, unless its cost is above `limit`.
fn score(draft: &Draft, level: Level, limit: usize) -> Option<Score> {
    let within = |cost: usize| (cost <= limit).then_some(cost);
    let mut cost = within(DULL * draft.dullness())?;
    let mut state = draft.state();
    if let Some(below) = level.below() {
        let shortfall = |open: usize| draft.cells().div_ceil(4).saturating_sub(open);
        cost = within(cost + shortfall(state.settle(below).ok()?))?;
    }
    cost = within(cost + OPEN * state.settle(level).ok()?)?;
    Some(Score { cost, stuck: (0..draft.tubes()).filter(|&tube| !state.open_positions(tube).is_empty()).collect() })
}
