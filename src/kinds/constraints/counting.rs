//! How many of some facts are true.

use super::{Fact, Model};

/// Up to so many facts, each group that would be too large is forbidden on its own.
const FEW: usize = 5;
const FEW_PAIRS: usize = 12;

impl Model {
    pub fn exactly(&mut self, count: usize, facts: &[Fact]) {
        self.at_most(count, facts);
        self.at_least(count, facts);
    }

    pub fn at_least(&mut self, count: usize, facts: &[Fact]) {
        match facts.len().checked_sub(count) {
            None => self.any([]),
            Some(_) if count == 1 => self.any(facts.iter().copied()),
            Some(spare) => self.at_most(spare, &facts.iter().map(|&fact| !fact).collect::<Vec<_>>()),
        }
    }

    pub fn at_most(&mut self, count: usize, facts: &[Fact]) {
        if count >= facts.len() {
            return;
        }
        if count == 0 {
            facts.iter().for_each(|&fact| self.any([!fact]));
        } else if count == 1 && facts.len() <= FEW_PAIRS {
            for (at, &fact) in facts.iter().enumerate() {
                facts[..at].iter().for_each(|&other| self.any([!fact, !other]));
            }
        } else if facts.len() <= FEW {
            for group in (0..1_u32 << facts.len()).filter(|group| group.count_ones() as usize == count + 1) {
                self.any((0..facts.len()).filter(|at| group >> at & 1 != 0).map(|at| !facts[at]));
            }
        } else {
            self.count_along(count, facts);
        }
    }

    /// With a running total: `reached[n]` is true if more than n of the facts so far are.
    fn count_along(&mut self, most: usize, facts: &[Fact]) {
        let mut reached: Vec<Fact> = Vec::new();
        for &fact in facts {
            if reached.len() == most {
                self.any([!fact, !reached[most - 1]]);
            }
            let next: Vec<_> = (0..most.min(reached.len() + 1)).map(|_| self.fact()).collect();
            self.implies(fact, [next[0]]);
            for (total, &before) in reached.iter().enumerate() {
                self.implies(before, [next[total]]);
                if let Some(&more) = next.get(total + 1) {
                    self.any([!before, !fact, more]);
                }
            }
            reached = next;
        }
    }
}
