//! A plan becomes verified puzzles, on all cores, with none coming twice. Which attempt is kept
//! decides which puzzles a spec gives.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering};

use chrono::NaiveDate;
use rayon::prelude::*;

use super::plan::{Order, Pick, Plan, Planned};
use super::redraw;
use crate::book::refusals::{self, Twin};
use crate::book::{Cache, Dealt};
use crate::problem::{Error, Problem};
use crate::puzzle::Fingerprint;
use crate::words::Phrase;

// A later release may raise these three, but never lower them.
/// After this many repeats a recipe counts as used up.
pub(super) const REPEATS: usize = 100;
/// After this many puzzles outside a section's effort, the range counts as one that cannot be met.
const MISSES: usize = 1000;
/// After this many already, if it lies more than twice above or below them all.
const FAR_MISSES: usize = 50;
/// Puzzles dealt at a time, so that a recipe that runs out is noticed before all the rest is made.
const BATCH: usize = 512;

pub struct Deal {
    /// In the order in which they are printed.
    pub puzzles: Vec<Dealt>,
    /// Those that `redraw` has replaced, in its order.
    pub put_aside: Vec<Dealt>,
    /// Those that an earlier volume's `redraw` has taken.
    pub passed_over: Vec<Dealt>,
    /// Of all these, the ones that came in the place of another.
    pub redrawn: HashSet<Fingerprint>,
    pub notes: Vec<Phrase>,
}

impl Plan {
    /// With its date. It was printed before this book, so what the book avoids does not count for it.
    pub fn deal_yesterday(&self, cache: &dyn Cache) -> Result<Option<(Dealt, Option<NaiveDate>)>, Error> {
        let Some(planned) = &self.yesterday else { return Ok(None) };
        Ok(Some((Dealer::new(&Self::new(self.seed.clone()), cache).draw(planned, 0)?.puzzle, planned.date)))
    }

    /// `tick` is called once for each puzzle.
    pub fn deal(&self, cache: &dyn Cache, tick: &(dyn Fn() + Sync)) -> Result<Deal, Error> {
        let mut dealer = Dealer::new(self, cache);
        let mut puzzles = Vec::with_capacity(self.puzzles.len());
        for batch in self.puzzles.chunks(BATCH) {
            dealer.deal(batch, tick, |puzzle| puzzles.push(puzzle))?;
        }
        let mut places: Vec<_> = puzzles.into_iter().zip(&self.puzzles).collect();
        for (run, order) in &self.sorted {
            // The sort is stable, so equal efforts stay in their order of drawing.
            places[run.clone()].sort_by_cached_key(|(puzzle, _)| {
                let level = puzzle.description().level;
                ((*order == Order::Level).then_some((level.is_none(), level)), puzzle.effort())
            });
        }
        redraw::apply(dealer, places)
    }
}

pub(super) struct Draw {
    pub attempt: usize,
    pub fingerprint: Fingerprint,
    pub puzzle: Dealt,
}

impl Draw {
    pub fn new(puzzle: Dealt, attempt: usize) -> Self {
        Self { attempt, fingerprint: Fingerprint::of(puzzle.proved().board()), puzzle }
    }
}

pub struct Dealer<'a> {
    pub(super) plan: &'a Plan,
    pub(super) cache: &'a dyn Cache,
    /// Each puzzle dealt so far, with its number.
    pub(super) dealt: HashMap<Fingerprint, usize>,
}

impl<'a> Dealer<'a> {
    pub fn new(plan: &'a Plan, cache: &'a dyn Cache) -> Self {
        Self { plan, cache, dealt: HashMap::new() }
    }

    /// Hands over the puzzles in order. `tick` is called for each as it is made.
    pub fn deal(
        &mut self,
        batch: &[Planned],
        tick: &(dyn Fn() + Sync),
        mut take: impl FnMut(Dealt),
    ) -> Result<(), Error> {
        // All are drawn at once against the puzzles of earlier calls. Repeats and failures are then
        // settled in order, which makes the result the same for any number of cores.
        let has_failed = AtomicBool::new(false);
        let first_draw = |planned: &Planned| {
            let draw = (!has_failed.load(Ordering::Relaxed)).then(|| self.draw(planned, 0))?;
            has_failed.fetch_or(draw.is_err(), Ordering::Relaxed);
            tick();
            Some(draw)
        };
        let draws: Vec<_> = batch.par_iter().with_max_len(4).map(first_draw).collect();
        for (planned, draw) in batch.iter().zip(draws) {
            let mut draw = draw.unwrap_or_else(|| self.draw(planned, 0))?;
            if !self.is_new(&draw) {
                draw = self.draw(planned, draw.attempt)?;
            }
            if !self.is_new(&draw) {
                return Err(self.repeat(planned, &draw).into());
            }
            self.dealt.insert(draw.fingerprint, self.plan.number(self.dealt.len()));
            take(draw.puzzle);
        }
        Ok(())
    }

    fn draw(&self, planned: &Planned, first: usize) -> Result<Draw, Error> {
        let repeats = if planned.effort.is_some() { 0 } else { first };
        self.search(planned, first, REPEATS - repeats, &|draw| self.is_new(draw))
    }

    /// The first puzzle from this attempt on that is wanted and has the effort asked for, or else the
    /// last of so many `tries`.
    pub(super) fn search(
        &self,
        planned: &Planned,
        first: usize,
        mut tries: usize,
        is_wanted: &dyn Fn(&Draw) -> bool,
    ) -> Result<Draw, Error> {
        let (recipe, earlier) = match &planned.pick {
            Pick::Fixed(id) => return Ok(Draw::new(Dealt::Generated(self.cache.puzzle(*id)?), first)),
            Pick::Own(own, _) => return Ok(Draw::new(Dealt::Own(own.clone()), first)),
            &Pick::Drawn { recipe, earlier } => (recipe, earlier),
        };
        let mut misses = Vec::new();
        let mut attempt = first;
        loop {
            let puzzle = self.cache.puzzle(self.plan.seed.id(recipe, planned.date, earlier, attempt))?;
            if let Some(range) = planned.effort.as_ref().filter(|range| !range.value.contains(&puzzle.effort())) {
                misses.push(puzzle.effort());
                if is_out_of_reach(&range.value, &misses) {
                    return Err(refusals::effort_not_met(recipe, range, misses).into());
                }
            } else {
                let draw = Draw::new(Dealt::Generated(puzzle), attempt);
                tries -= 1;
                if is_wanted(&draw) || tries == 0 {
                    return Ok(draw);
                }
            }
            attempt += 1;
        }
    }

    /// Pictures come in one order, so passing over one more would move all after it. One that an earlier
    /// volume has redrawn is therefore dealt all the same, and replaced afterwards.
    fn is_new(&self, draw: &Draw) -> bool {
        let is_picture = draw.puzzle.generated().is_some_and(|puzzle| puzzle.id().recipe.uses_pictures_up());
        let is_avoided =
            self.plan.avoid.get(&draw.fingerprint).is_some_and(|avoided| !(avoided.is_redrawn && is_picture));
        self.plan.may_repeat || !self.dealt.contains_key(&draw.fingerprint) && !is_avoided
    }

    /// For a puzzle that is not new.
    pub(super) fn repeat(&self, planned: &Planned, draw: &Draw) -> Problem {
        match self.plan.avoid.get(&draw.fingerprint) {
            Some(avoided) => refusals::repeat(planned, Twin::InBook(&avoided.file)),
            None => refusals::repeat(planned, Twin::Numbered(self.dealt[&draw.fingerprint])),
        }
    }
}

/// Whether these efforts, all outside the range, show that it cannot be met.
fn is_out_of_reach(range: &RangeInclusive<u32>, misses: &[u32]) -> bool {
    let is_far = || {
        misses.iter().all(|&effort| effort.saturating_mul(2) < *range.start())
            || misses.iter().all(|&effort| effort > range.end().saturating_mul(2))
    };
    misses.len() >= MISSES || misses.len() == FAR_MISSES && is_far()
}
