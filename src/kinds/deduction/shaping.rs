//! Two ways to bring a puzzle to its level: taking clues away, and changing it bit by bit. Frozen with edition 2.

use super::{Reasoning, Solver};
use crate::board::{Level, Random};

/// The level below must leave open one in so many of the slots.
const OPEN_SHARE: usize = 3;
/// Changes in a row that may be in vain.
const PATIENCE: usize = 12;

/// Of the what-ifs, only the short one.
fn methods<R: Reasoning>(level: Level) -> usize {
    Solver::<R>::methods(level.min(Level::Hard)) + usize::from(level == Level::Expert)
}

/// The share of the slots that the level below leaves open, in thousandths. Nothing if it is under `least`, or if
/// the level does not finish.
fn resistance<R: Reasoning>(rules: &R, level: Level, least: usize) -> Option<usize> {
    let mut solver = Solver::new(rules);
    let all = solver.open().max(1);
    if let Some(below) = level.below() {
        solver.finishes(below);
    }
    let share = 1000 * solver.open() / all;
    (share >= least && solver.reaches(methods::<R>(level), |solver| solver.open() == 0)).then_some(share)
}

/// Takes clues away in their order, down to `fewest`, and says whether a good puzzle of the level is left.
/// `show` prints a clue or hides it. A given has the number of its slot, and any other clue a higher one.
pub fn dig<R: Reasoning>(
    rules: &mut R,
    level: Level,
    mut clues: Vec<usize>,
    fewest: usize,
    show: impl Fn(&mut R, usize, bool),
) -> bool {
    let (mut left, plain) = (clues.len(), methods::<R>(level.min(Level::Hard)));
    clues.retain(|&clue| {
        if left <= fewest {
            return true;
        }
        show(rules, clue, false);
        // Logic that finds a given again gets as far as it did with it.
        let is_done = |solver: &Solver<R>| solver.sheet().get(clue).map_or(solver.open() == 0, |left| !left.is_open());
        let is_spare = Solver::new(rules).reaches(plain, is_done);
        show(rules, clue, !is_spare);
        left -= usize::from(is_spare);
        !is_spare
    });
    let is_good = |rules: &R| resistance(rules, level, 1000 / OPEN_SHARE).is_some();
    if level < Level::Expert {
        return is_good(rules);
    }
    // An expert puzzle is a hard one less one more clue, so its what-ifs are few.
    clues.into_iter().any(|clue| {
        show(rules, clue, false);
        let is_spare = is_good(rules);
        show(rules, clue, !is_spare);
        is_spare
    })
}

/// A puzzle with an answer in mind, which may not be its only one yet.
pub trait Draft: Sized {
    type Rules: Reasoning;

    fn rules(&self) -> &Self::Rules;

    /// A little different, if it can be at this slot.
    fn changed(&self, slot: usize, random: &mut Random) -> Option<Self>;

    /// The slots that the level's logic leaves open, and their values in all.
    fn left(&self, level: Level) -> (Vec<usize>, usize) {
        let mut solver = Solver::new(self.rules());
        solver.finishes(level);
        let sheet = solver.sheet();
        let open: Vec<_> = (0..sheet.len()).filter(|&slot| sheet[slot].is_open()).collect();
        let values = open.iter().map(|&slot| sheet[slot].len()).sum();
        (open, values)
    }

    /// Changed where the level's logic is stuck, until it finishes. A change that leaves more values is taken
    /// back, unless none has helped for long.
    fn eased(mut self, level: Level, changes: usize, random: &mut Random) -> Option<Self> {
        let (mut open, mut values) = self.left(level);
        let mut in_vain = 0;
        for _ in 0..changes {
            let Some(slot) = random.pick(open.iter()) else { return Some(self) };
            let Some(next) = self.changed(*slot, random) else { continue };
            let left = next.left(level);
            in_vain = if left.1 < values || in_vain == PATIENCE { 0 } else { in_vain + 1 };
            if in_vain == 0 || left.1 == values {
                (self, (open, values)) = (next, left);
            }
        }
        None
    }

    /// Changed anywhere, until the level below leaves enough open. The level must finish it already.
    fn hardened(mut self, level: Level, changes: usize, random: &mut Random) -> Option<Self> {
        let slots = self.rules().start().len();
        let mut share = if level == Level::Easy { return Some(self) } else { resistance(self.rules(), level, 0)? };
        for _ in 0..changes {
            if share >= 1000 / OPEN_SHARE {
                return Some(self);
            }
            let Some(next) = self.changed(random.below(slots), random) else { continue };
            if let Some(more) = resistance(next.rules(), level, share) {
                (self, share) = (next, more);
            }
        }
        None
    }
}
