//! A plan becomes verified puzzles, on all cores, with none coming twice. Permanent: which
//! attempt is kept decides which puzzles a spec gives.

use std::collections::HashMap;

use rayon::prelude::*;

use super::plan::{Pick, Plan, Planned};
use crate::problem::{Error, Problem};
use crate::puzzle::{Fingerprint, Puzzle};

/// After this many repeats in a row a recipe counts as used up. A later release may raise the
/// number, but never lower it.
const ATTEMPTS: usize = 100;
/// Puzzles dealt at a time, so that a recipe that runs out is noticed before all the rest is made.
const BATCH: usize = 512;

impl Plan {
    /// All its puzzles, in the order in which they are printed. `tick` is called once for each.
    pub fn deal(&self, tick: &(dyn Fn() + Sync)) -> Result<Vec<Puzzle>, Error> {
        let mut dealer = Dealer::new(self);
        let mut puzzles = Vec::with_capacity(self.puzzles.len());
        for batch in self.puzzles.chunks(BATCH) {
            dealer.deal(batch, tick, |puzzle| puzzles.push(puzzle))?;
        }
        for ramp in &self.ramps {
            // The sort is stable, so equal efforts stay in their order of drawing.
            puzzles[ramp.clone()].sort_by_key(Puzzle::effort);
        }
        Ok(puzzles)
    }
}

struct Draw {
    attempt: usize,
    fingerprint: Fingerprint,
    puzzle: Puzzle,
}

pub struct Dealer<'a> {
    plan: &'a Plan,
    /// Each puzzle dealt so far, with its number.
    dealt: HashMap<Fingerprint, usize>,
}

impl<'a> Dealer<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self { plan, dealt: HashMap::new() }
    }

    /// Hands over the puzzles in order. `tick` is called for each as it is made.
    pub fn deal(
        &mut self,
        batch: &[Planned],
        tick: &(dyn Fn() + Sync),
        mut take: impl FnMut(Puzzle),
    ) -> Result<(), Error> {
        // All are drawn at once against the puzzles of earlier calls. Repeats among them are
        // then settled in order, which makes the result the same for any number of cores.
        let draws = batch.par_iter().with_max_len(4).map(|planned| self.draw(planned, 0).inspect(|_| tick()));
        for (planned, mut draw) in batch.iter().zip(draws.collect::<Result<Vec<_>, _>>()?) {
            if !self.is_new(&draw) {
                draw = self.draw(planned, draw.attempt)?;
            }
            if !self.is_new(&draw) {
                return Err(self.repeat(planned, &draw).into());
            }
            self.dealt.insert(draw.fingerprint, self.dealt.len() + 1);
            take(draw.puzzle);
        }
        Ok(())
    }

    /// The first puzzle from this attempt on that is new, or else the last that may be tried.
    fn draw(&self, planned: &Planned, mut attempt: usize) -> Result<Draw, Error> {
        loop {
            let puzzle = Puzzle::new(planned.id(&self.plan.seed, attempt))?;
            let draw = Draw { attempt, fingerprint: Fingerprint::of(puzzle.board()), puzzle };
            attempt += 1;
            if self.is_new(&draw) || attempt == ATTEMPTS || matches!(planned.pick, Pick::Fixed(_)) {
                return Ok(draw);
            }
        }
    }

    fn is_new(&self, draw: &Draw) -> bool {
        self.plan.may_repeat
            || !self.dealt.contains_key(&draw.fingerprint) && !self.plan.avoid.contains_key(&draw.fingerprint)
    }

    fn repeat(&self, planned: &Planned, draw: &Draw) -> Problem {
        let problem = match planned.pick {
            Pick::Fixed(id) => {
                let other = match self.plan.avoid.get(&draw.fingerprint) {
                    Some(manifest) => format!("a puzzle in {manifest}, which is to be avoided"),
                    None => format!("puzzle {}", self.dealt[&draw.fingerprint]),
                };
                Problem::new(format!("{id} repeats {other}"))
                    .hint("remove this ID; a puzzle counts as the same when turned or mirrored")
            }
            Pick::Drawn { recipe, earlier } => {
                Problem::new(format!("{recipe} has run out of distinct puzzles after {earlier}"))
                    .hint("ask for fewer, or add another size, style or level")
            }
        };
        problem.at(&planned.place)
    }
}
