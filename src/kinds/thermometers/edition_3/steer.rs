//! Changes the hidden solution a little at a time, until the patterns that a person sees finish the puzzle and
//! no comparison of the level below does. Frozen.
//!
//! A sandwich that is needed seldom comes about by chance. So a hard puzzle starts from one that is made tight,
//! and no change may loosen it. Its climb shuns progress that needs no sandwich, and is given up early.

use crate::board::Level::{self, Expert, Hard, Medium};
use crate::board::{Random, Size, Target};
use crate::kinds::thermometers::edition_1::draft::{Along, Draft};
use crate::kinds::thermometers::logic::State;
use crate::kinds::thermometers::logic::comparing::{Comparison, Reach};

/// Changes tried for each thermometer before the layout is given up.
const STEPS: usize = 20;
/// One change in so many may cost a `SETBACK`, to get out of a dead end.
const SETBACKS: usize = 10;
const SETBACK: usize = 12;
/// Up to this shorter side there is no room for tight comparisons alone, and few lines to look through.
const SMALL: usize = 6;
pub const SMALLEST: Size = Size::square(4);
/// Of so many sandwiches, the one with most ties is made tight.
const SANDWICHES: usize = 12;
/// On either side of it, in a grid that is not `LARGE` and in one that is.
const FEWEST_TIES: [i32; 2] = [3, 4];
const LARGE: usize = 10;

/// How a climb goes. A cell too many that the level below decides costs 2.
struct Tuning {
    /// The cost of a thermometer or line too many that is empty or full.
    dull: usize,
    /// The cost of a cell that the level leaves open.
    open: usize,
    /// The cost of any cell that the level below decides, while the draft is not finished.
    early: usize,
    /// One change in so many goes anywhere, and the others where the logic is stuck.
    anywhere: usize,
    /// Changes for each thermometer that may pass with no new best.
    patience: usize,
}

const PLAIN: Tuning = Tuning { dull: 16, open: 6, early: 0, anywhere: 3, patience: STEPS };
const FROM_A_SANDWICH: Tuning = Tuning { dull: 8, open: 12, early: 3, anywhere: 8, patience: 2 };

/// What a draft is steered to.
pub struct Aim {
    pub level: Level,
    /// The comparisons that must be enough, and those of them that the level below has.
    seen: Reach,
    seen_below: Reach,
    pub revealed: Vec<Along>,
    /// The level below leaves at least so many cells open.
    least_open: usize,
    sandwich: Option<Comparison>,
}

/// All the comparisons that a level allows.
fn allowed(level: Level) -> Reach {
    if level == Medium { Reach::TwoLines } else { Reach::ThreeLines }
}

fn start<'a>(draft: &'a Draft, revealed: &[Along]) -> Option<State<'a>> {
    let mut state = draft.state();
    for &at in revealed {
        state.set_position(at.tube, at.position, draft.fill(at)).ok()?;
    }
    Some(state)
}

/// Whether all that the level allows finishes the draft.
pub fn finishes(draft: &Draft, revealed: &[Along], level: Level) -> bool {
    start(draft, revealed).and_then(|mut state| state.settle_comparing(level, allowed(level)).ok()) == Some(0)
}

impl Aim {
    /// Nothing if the layout does not suit the level.
    pub fn new(draft: &mut Draft, target: Target, random: &mut Random) -> Option<Self> {
        let Target { size, level, prefill, .. } = target;
        // Starter cells leave less room yet.
        let is_small = size.shorter() <= SMALL + usize::from(prefill);
        let (seen, seen_below) = match (level, is_small) {
            (Expert, _) => (Reach::TightSandwiches, Reach::TightSandwiches),
            (Hard, false) => (Reach::TightSandwiches, Reach::TightNeighbours),
            (Hard, true) => (Reach::Corners, Reach::Neighbours),
            (Medium, _) if size == SMALLEST => (Reach::TwoLines, Reach::TwoLines),
            (_, false) => (Reach::TightNeighbours, Reach::TightNeighbours),
            (_, true) => (Reach::Neighbours, Reach::Neighbours),
        };
        let sandwich = if level == Hard && !is_small { Some(make_sandwich(draft, size, random)?) } else { None };
        let least_open = draft.cells() / if level == Medium { 4 } else { 8 };
        Some(Self { level, seen, seen_below, revealed: Vec::new(), least_open, sandwich })
    }

    pub fn has_sandwich(&self) -> bool {
        self.sandwich.is_some()
    }

    /// What the patterns that a person sees leave open.
    pub fn stuck<'a>(&self, draft: &'a Draft) -> Option<State<'a>> {
        let mut state = start(draft, &self.revealed)?;
        state.settle_comparing(self.level, self.seen).ok()?;
        Some(state)
    }

    fn tuning(&self) -> &'static Tuning {
        if self.has_sandwich() { &FROM_A_SANDWICH } else { &PLAIN }
    }

    pub fn climb(&self, draft: &mut Draft, random: &mut Random) -> bool {
        let Some(mut current) = self.score(draft, usize::MAX) else { return false };
        let (mut best, mut best_step) = (current.cost, 0);
        for step in 0..STEPS * draft.tubes() {
            if current.cost < best {
                (best, best_step) = (current.cost, step);
            }
            if current.cost == 0 || step - best_step > self.tuning().patience * draft.tubes() {
                break;
            }
            let stuck = random.pick(current.stuck.iter().copied()).filter(|_| !random.one_in(self.tuning().anywhere));
            let tube = stuck.unwrap_or_else(|| random.below(draft.tubes()));
            let (old, length) = (draft.level(tube), draft.length(tube));
            let turn = old > 0 && old < length && random.one_in(3);
            if turn {
                draft.turn(tube);
            } else {
                draft.set_level(tube, (old + random.within(1..=length)) % (length + 1));
            }
            let limit = current.cost + if random.one_in(SETBACKS) { SETBACK } else { 0 };
            match self.score(draft, limit) {
                Some(next) => current = next,
                None if turn => draft.turn(tube),
                None => draft.set_level(tube, old),
            }
        }
        current.cost == 0
    }

    /// The draft's score, unless its cost is above `limit`. The cheaper questions come first.
    fn score(&self, draft: &Draft, limit: usize) -> Option<Score> {
        let within = |cost: usize| (cost <= limit).then_some(cost);
        let tuning = self.tuning();
        let mut cost = within(tuning.dull * draft.dullness())?;
        if self.sandwich.is_some_and(|sandwich| draft.state().slack_of(sandwich, 0).is_none()) {
            return None;
        }
        let mut below = start(draft, &self.revealed)?;
        let shortfall_at = |open: usize| 2 * self.least_open.saturating_sub(open);
        let mut shortfall = 0;
        if let Some(level) = self.level.below() {
            shortfall = shortfall_at(below.settle_comparing(level, self.seen_below).ok()?);
            within(cost + shortfall)?;
        }
        let early = tuning.early * (draft.cells() - below.open_cells());
        let mut state = below.clone();
        let open = state.settle_comparing(self.level, self.seen).ok()?;
        cost += tuning.open * open;
        // From a sandwich, all comparisons of the level below are tried only on a draft that can be finished.
        let is_worth_trying = open == 0 || !self.has_sandwich();
        for reach in [Reach::TwoLines, Reach::ThreeLines] {
            if is_worth_trying && reach.level() < self.level {
                within(cost + shortfall)?;
                shortfall = shortfall_at(below.settle_by(reach).ok()?);
            }
        }
        if open > 0 || shortfall > 0 {
            cost += early;
        }
        let stuck = (0..draft.tubes()).filter(|&tube| !state.open_positions(tube).is_empty());
        Some(Score { cost: within(cost + shortfall)?, stuck: stuck.collect() })
    }
}

/// How far a draft is from its aim.
struct Score {
    /// Zero when the draft is a finished puzzle.
    cost: usize,
    /// The thermometers that are left undecided.
    stuck: Vec<usize>,
}

/// Chooses a line that is tied on both sides, turns the thermometers that then tie more, and refills those that
/// leave its sandwich any slack.
fn make_sandwich(draft: &mut Draft, size: Size, random: &mut Random) -> Option<Comparison> {
    let state = draft.state();
    let mut best = (FEWEST_TIES[usize::from(size.shorter() >= LARGE)] - 1, None);
    for _ in 0..SANDWICHES {
        let line = if random.one_in(2) {
            random.within(1..=size.height - 2)
        } else {
            size.height + random.within(1..=size.width - 2)
        };
        let is_tied = random.one_in(2);
        let with = |others: u64| {
            if is_tied {
                Comparison { tied: 1 << line, partners: others }
            } else {
                Comparison { tied: others, partners: 1 << line }
            }
        };
        let (before, after) = (1 << (line - 1), 1 << (line + 1));
        let ties = state.ties(with(before)).min(state.ties(with(after)));
        if ties > best.0 {
            best = (ties, Some(with(before | after)));
        }
    }
    let sandwich = best.1?;
    let mut ties = state.ties(sandwich);
    for tube in Vec::from_iter(state.tubes_in(sandwich.single())) {
        draft.turn(tube);
        match draft.state().ties(sandwich) {
            more if more > ties => ties = more,
            _ => draft.turn(tube),
        }
    }
    let state = draft.state();
    let tight_levels = Vec::from_iter((0..draft.tubes()).map(|tube| state.tight_levels(tube, sandwich)));
    for (tube, levels) in tight_levels.into_iter().enumerate() {
        if !levels.contains(&draft.level(tube)) {
            draft.set_level(tube, random.pick(levels.into_iter())?);
        }
    }
    Some(sandwich)
}
