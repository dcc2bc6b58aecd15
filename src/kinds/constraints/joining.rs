//! The rule that lines make one piece. It is too large to state, so it is added as answers break it.

use std::collections::BTreeMap;

use super::{Fact, Model};

/// Each piece is tied to so many of the others.
const MOST_OTHERS: usize = 4;

/// Two points, by small numbers, and the fact that a line joins them.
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

    /// For each point, the lowest that the lines of the last answer join it to.
    fn pieces(&self) -> Vec<usize> {
        let points = self.links.iter().flat_map(|link| link.ends).max().map_or(0, |last| last + 1);
        let mut lower: Vec<_> = (0..points).collect();
        for link in self.links.iter().filter(|link| self.is_true(link.is_drawn)) {
            let [first, second] = link.ends.map(|mut point| {
                while lower[point] != point {
                    point = lower[point];
                }
                point
            });
            lower[first.max(second)] = first.min(second);
        }
        (0..points).for_each(|point| lower[point] = lower[lower[point]]);
        lower
    }

    /// Says whether the last answer has several. With a line of one piece and a line of another, some line
    /// must leave the points of the first.
    pub(super) fn forbid_pieces(&mut self) -> bool {
        let pieces = self.pieces();
        let mut lines = BTreeMap::new();
        for link in self.links.iter().filter(|link| self.is_true(link.is_drawn)) {
            lines.entry(pieces[link.ends[0]]).or_insert(link.is_drawn);
        }
        if lines.len() < 2 {
            return false;
        }
        for (&piece, &line) in &lines {
            let leaves = |link: &&Link| (pieces[link.ends[0]] == piece) != (pieces[link.ends[1]] == piece);
            let leaving: Vec<_> = self.links.iter().filter(leaves).map(|link| link.is_drawn).collect();
            for &other in lines.values().filter(|&&other| other != line).take(MOST_OTHERS) {
                self.any([!line, !other].into_iter().chain(leaving.iter().copied()));
            }
        }
        true
    }
}
