//! How many of some facts are true.

use super::{Fact, Model};

/// Up to so many facts, each group that would be too large is forbidden on its own.
const FEW: usize = 5;
const FEW_PAIRS: usize = 12;

impl Model {
    pub fn exactly(&mut self, count: usize, facts: &[Fact]) {
        let always = self.always();
        let Some(count) = count.checked_sub(facts.iter().filter(|&&fact| fact == always).count()) else {
            return self.any([]);
        };
        let facts: Vec<_> = facts.iter().copied().filter(|fact| fact.var() != always.var()).collect();
        if facts.len() > FEW && (2..facts.len()).contains(&count) {
            return self.count_to(count, &facts);
        }
        self.at_most(count, &facts);
        self.at_least(count, &facts);
    }

    /// With a running total: `reached[n]` is true just if at least n of the facts so far are.
    fn count_to(&mut self, count: usize, facts: &[Fact]) {
        let always = self.always();
        let mut reached = vec![!always; count + 2];
        reached[0] = always;
        for (at, &fact) in facts.iter().enumerate() {
            for total in (1..=count + 1).rev() {
                let next = match total {
                    _ if total > count.min(at + 1) => !always,
                    _ if total + facts.len() <= count + at + 1 => always,
                    _ => self.fact(),
                };
                self.any([!reached[total], next]);
                self.any([!reached[total - 1], !fact, next]);
                self.any([!next, reached[total], fact]);
                self.any([!next, reached[total - 1]]);
                reached[total] = next;
            }
        }
    }

    /// For a few numbers from 0 to 2, each as the facts that it is at least 1 and at least 2.
    pub fn add_up(&mut self, sum: usize, numbers: &[[Fact; 2]]) {
        if sum > 2 * numbers.len() {
            return self.any([]);
        }
        for code in 0..3_usize.pow(numbers.len() as u32) {
            let values = numbers.iter().scan(code, |rest, facts| Some((facts, std::mem::replace(rest, *rest / 3) % 3)));
            // Of any values that miss the sum by one, some number is on the right side.
            match values.clone().map(|(_, value)| value).sum::<usize>() {
                total if total + 1 == sum => self.any(values.filter_map(|(facts, value)| facts.get(value).copied())),
                total if total == sum + 1 => {
                    self.any(values.filter_map(|(facts, value)| Some(!facts[value.checked_sub(1)?])))
                }
                _ => {}
            }
        }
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
