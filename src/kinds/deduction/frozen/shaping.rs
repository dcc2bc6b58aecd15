//! Two ways to bring a puzzle to its level: taking clues away, and changing it bit by bit. Frozen with edition 2.

use crate::board::{Level, Random};
use crate::kinds::deduction::solver::Progress;
use crate::kinds::deduction::{Reasoning, Solver};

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
    let all = rules.start().iter().filter(|values| values.is_open()).count().max(1);
    let mut solver = level.below().map_or_else(|| Solver::new(rules), |below| Solver::ahead(rules, below));
    if let Some(below) = level.below() {
        solver.reaches(Solver::<R>::methods(below), |solver| solver.open() == 0 || 1000 * solver.open() < least * all);
    }
    let share = 1000 * solver.open() / all;
    (share >= least && solver.reaches(methods::<R>(level), |solver| solver.open() == 0)).then_some(share)
}

/// Takes clues away in their order, each if logic finds the slots that it speaks of without it. Logic then gets as
/// far as it did before.
///
/// To solve afresh for each clue would repeat most of the work. So the list is halved again and again, and what
/// follows without any clue of a part is deduced once for all of them.
pub struct Thinning<'a, R> {
    pub rules: &'a mut R,
    pub level: Level,
    /// Prints a clue or hides it.
    pub show: &'a dyn Fn(&mut R, usize, bool),
    /// For each clue, the slots that it speaks of.
    pub slots: &'a [Vec<usize>],
    /// Whether no more may go after these.
    pub is_bare: &'a dyn Fn(&[usize]) -> bool,
}

impl<R: Reasoning> Thinning<'_, R> {
    /// Gives the clues that stay.
    pub fn thin(mut self, mut clues: Vec<usize>) -> Vec<usize> {
        self.show_all(&clues, false);
        let mut gone = Vec::new();
        self.sift(&clues, Solver::new(self.rules).progress, &[], &mut gone);
        clues.retain(|clue| !gone.contains(clue));
        clues
    }

    fn show_all(&mut self, clues: &[usize], is_shown: bool) {
        clues.iter().for_each(|&clue| (self.show)(self.rules, clue, is_shown));
    }

    /// The `clues` are hidden, and those that must stay are shown again. `progress` was made without the `added` ones.
    fn sift(&mut self, clues: &[usize], progress: Progress, added: &[usize], gone: &mut Vec<usize>) {
        if (self.is_bare)(gone) {
            return self.show_all(clues, true);
        }
        let slots = self.slots;
        let mut solver = Solver::resume(self.rules, progress, added.iter().flat_map(|&clue| &slots[clue]).copied());
        // The hard methods are slow, and seldom pay for themselves on behalf of several clues.
        let level = if clues.len() > 1 { self.level.min(Level::Medium) } else { self.level };
        let are_known = |solver: &Solver<R>| {
            clues.iter().all(|&clue| slots[clue].iter().all(|&slot| !solver.sheet()[slot].is_open()))
        };
        let are_spare = solver.reaches(Solver::<R>::methods(level), are_known);
        if are_spare || clues.len() == 1 {
            for &clue in clues {
                if are_spare && !(self.is_bare)(gone) { gone.push(clue) } else { (self.show)(self.rules, clue, true) }
            }
            return;
        }
        let (progress, (first, second)) = (solver.progress, clues.split_at(clues.len() / 2));
        let before = gone.len();
        self.show_all(second, true);
        self.sift(first, progress.clone(), second, gone);
        self.show_all(second, false);
        let kept: Vec<_> = first.iter().copied().filter(|clue| !gone[before..].contains(clue)).collect();
        self.sift(second, progress, &kept, gone);
    }
}

/// Takes clues away in their order, down to `fewest`, and says whether a good puzzle of the level is left.
/// `show` prints a clue or hides it. A given has the number of its slot, and any other clue a higher one.
pub fn dig<R: Reasoning>(
    rules: &mut R,
    level: Level,
    clues: Vec<usize>,
    fewest: usize,
    show: impl Fn(&mut R, usize, bool),
) -> bool {
    let (count, all) = (clues.len(), rules.start().len());
    let speaks_of = |clue: usize| Vec::from_iter(if clue < all { clue..clue + 1 } else { 0..all });
    let slots: Vec<_> = (0..=clues.iter().copied().max().unwrap_or(0)).map(speaks_of).collect();
    let is_bare = |gone: &[usize]| count - gone.len() <= fewest;
    let clues =
        Thinning { rules, level: level.min(Level::Hard), show: &show, slots: &slots, is_bare: &is_bare }.thin(clues);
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
        let mut solver = Solver::ahead(self.rules(), level);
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
