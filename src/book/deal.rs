//! Turns become verified puzzles, on all cores, with none coming twice.

use std::collections::HashMap;

use rayon::prelude::*;

use super::plan::{Pick, Plan, Turn};
use crate::puzzle::{Fingerprint, Puzzle};
use crate::source::{Error, Problem};

/// After this many repeats in a row a recipe counts as used up. A later release may raise the
/// number, but never lower it.
const ATTEMPTS: usize = 500;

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
        // First attempts depend on nothing, so they run at once. Repeats are then settled in
        // order, which makes the result the same for any number of cores.
        let firsts: Vec<_> = turns
            .par_iter()
            .with_max_len(4)
            .map(|turn| self.attempt(turn, 0).inspect(|_| tick()))
            .collect::<Result<_, _>>()?;
        for (turn, first) in turns.iter().zip(firsts) {
            let (fingerprint, puzzle) = if self.is_new(first.0) { first } else { self.draw_again(turn, first.0)? };
            self.dealt.insert(fingerprint, self.dealt.len() + 1);
            take(puzzle);
        }
        Ok(())
    }

    fn attempt(&self, turn: &Turn, attempt: usize) -> Result<(Fingerprint, Puzzle), Error> {
        let puzzle = Puzzle::new(turn.id(self.plan.edition, &self.plan.seed, attempt))?;
        Ok((puzzle.board().fingerprint(), puzzle))
    }

    fn is_new(&self, fingerprint: Fingerprint) -> bool {
        !self.dealt.contains_key(&fingerprint) && !self.plan.avoid.contains_key(&fingerprint)
    }

    fn draw_again(&self, turn: &Turn, repeated: Fingerprint) -> Result<(Fingerprint, Puzzle), Error> {
        let problem = match turn.pick {
            Pick::Fixed(id) => {
                let other = match self.plan.avoid.get(&repeated) {
                    Some(manifest) => format!("a puzzle in {manifest}, which is to be avoided"),
                    None => format!("puzzle {}", self.dealt[&repeated]),
                };
                Problem::new(format!("{id} repeats {other}"))
                    .hint("remove this ID; a puzzle counts as the same when turned or mirrored")
            }
            Pick::Drawn { recipe, earlier } => {
                let mut attempts = (1..ATTEMPTS).map(|attempt| self.attempt(turn, attempt));
                if let Some(found) = attempts.find(|found| !found.as_ref().is_ok_and(|found| !self.is_new(found.0))) {
                    return found;
                }
                Problem::new(format!("{recipe} has run out of distinct puzzles after {earlier}"))
                    .hint("ask for fewer, or add another size, style or level")
            }
        };
        Err(problem.at(&turn.place).into())
    }
}
