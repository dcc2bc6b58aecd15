//! Turns become verified puzzles, on all cores, with none coming twice.

use std::collections::HashMap;

use rayon::prelude::*;

use super::plan::{Pick, Plan, Turn};
use crate::problem::{Error, Problem};
use crate::puzzle::{Fingerprint, Puzzle};

/// After this many repeats in a row a recipe counts as used up. A later release may raise the
/// number, but never lower it.
const ATTEMPTS: usize = 100;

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

    /// Hands over the puzzles of the turns in order. `tick` is called for each as it is made.
    pub fn deal(
        &mut self,
        turns: &[Turn],
        tick: &(dyn Fn() + Sync),
        mut take: impl FnMut(Puzzle),
    ) -> Result<(), Error> {
        // All turns are drawn at once against the puzzles of earlier calls. Repeats among them are
        // then settled in order, which makes the result the same for any number of cores.
        let draws = turns.par_iter().with_max_len(4).map(|turn| self.draw(turn, 0).inspect(|_| tick()));
        for (turn, mut draw) in turns.iter().zip(draws.collect::<Result<Vec<_>, _>>()?) {
            if !self.is_new(&draw) {
                draw = self.draw(turn, draw.attempt)?;
            }
            if !self.is_new(&draw) {
                return Err(self.repeat(turn, &draw).into());
            }
            self.dealt.insert(draw.fingerprint, self.dealt.len() + 1);
            take(draw.puzzle);
        }
        Ok(())
    }

    /// The first puzzle from this attempt on that is new, or else the last that may be tried.
    fn draw(&self, turn: &Turn, mut attempt: usize) -> Result<Draw, Error> {
        loop {
            let puzzle = Puzzle::new(turn.id(self.plan.edition, &self.plan.seed, attempt))?;
            let draw = Draw { attempt, fingerprint: puzzle.board().fingerprint(), puzzle };
            attempt += 1;
            if self.is_new(&draw) || attempt == ATTEMPTS || matches!(turn.pick, Pick::Fixed(_)) {
                return Ok(draw);
            }
        }
    }

    fn is_new(&self, draw: &Draw) -> bool {
        !self.dealt.contains_key(&draw.fingerprint) && !self.plan.avoid.contains_key(&draw.fingerprint)
    }

    fn repeat(&self, turn: &Turn, draw: &Draw) -> Problem {
        let problem = match turn.pick {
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
        problem.at(&turn.place)
    }
}
