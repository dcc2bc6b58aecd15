//! The rule that lines make one piece. It is too large to state, so it is added as answers break it.

use std::collections::BTreeMap;

use super::{Fact, Model};

/// Two points, by any numbers, and the fact that a line joins them.
#[derive(Clone, Copy)]
pub struct Link {
    pub ends: [usize; 2],
    pub is_drawn: Fact,
}

impl Model {
    /// All that are drawn hang together.
    pub fn in_one_piece(&mut self, links: Vec<Link>) {
        self.links = links;
    }

    /// For each point that a line reaches in the last answer, the lowest point of its piece.
    fn pieces(&self) -> BTreeMap<usize, usize> {
        let mut neighbours: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for &Link { ends: [from, to], .. } in self.links.iter().filter(|link| self.is_true(link.is_drawn)) {
            neighbours.entry(from).or_default().push(to);
            neighbours.entry(to).or_default().push(from);
        }
        let mut pieces = BTreeMap::new();
        for &first in neighbours.keys() {
            let mut reached = vec![first];
            while let Some(point) = reached.pop() {
                if !pieces.contains_key(&point) {
                    pieces.insert(point, first);
                    reached.extend(&neighbours[&point]);
                }
            }
        }
        pieces
    }

    /// Says whether the last answer has several. If there are lines both among the points of one and among
    /// the other points, then some line must leave it.
    pub(super) fn forbid_pieces(&mut self) -> bool {
        let pieces = self.pieces();
        let firsts: Vec<_> = pieces.iter().filter(|(point, first)| point == first).map(|(&first, _)| first).collect();
        if firsts.len() < 2 {
            return false;
        }
        let owners: Vec<_> = self.links.iter().map(|link| link.ends.map(|end| pieces.get(&end).copied())).collect();
        for first in firsts {
            let mut by_ends_inside = [Vec::new(), Vec::new(), Vec::new()];
            for (link, owners) in self.links.iter().zip(&owners) {
                by_ends_inside[owners.iter().filter(|&&owner| owner == Some(first)).count()].push(link.is_drawn);
            }
            let [outside, leaving, inside] = by_ends_inside;
            let both = [self.some(&inside), self.some(&outside)];
            self.any(both.into_iter().map(|fact| !fact).chain(leaving));
        }
        true
    }
}
