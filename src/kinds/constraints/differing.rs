//! The rule that lists of facts differ. Few pairs of them ever come near to being equal, so it is added as answers
//! break it.

use super::{Fact, Model};

impl Model {
    /// No two of them are true in just the same places.
    pub fn all_differ(&mut self, lists: Vec<Vec<Fact>>) {
        self.differing.push(lists);
    }

    /// Says whether the last answer has two that are equal.
    pub(super) fn forbid_twins(&mut self) -> bool {
        let mut twins = Vec::new();
        for lists in &self.differing {
            for (at, first) in lists.iter().enumerate() {
                let pairs = lists[..at].iter().map(|second| first.iter().copied().zip(second.iter().copied()));
                let equal =
                    pairs.filter(|pair| pair.clone().all(|(one, other)| self.is_true(one) == self.is_true(other)));
                twins.extend(equal.map(Vec::from_iter));
            }
        }
        for pair in &twins {
            let unlike: Vec<_> = pair.iter().map(|_| self.fact()).collect();
            for (&(one, other), &is_unlike) in pair.iter().zip(&unlike) {
                self.implies(is_unlike, [one, other]);
                self.implies(is_unlike, [!one, !other]);
            }
            self.any(unlike);
        }
        !twins.is_empty()
    }
}
