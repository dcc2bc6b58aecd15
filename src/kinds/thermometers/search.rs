//! Counts solutions by search over fill levels. It shares no code with the logic solver, so
//! that each checks the other.
//!
//! Each clue is a sum over thermometers, which bounds their levels. Before it branches, the search tries both
//! halves of every range, and then the differences of neighbouring sums, which hold as the sums do.

use std::collections::BTreeMap;

use super::{Fill, TubeGrid};
use crate::board::{Answer, Arrange, Solutions, bits};

/// Lines examined before the search gives up: some seconds' work.
pub const BUDGET: u64 = 40_000_000;

/// The signs with which neighbouring sums are added. Without them, a large grid that rests on one takes minutes.
const DIFFERENCES: [&[i32]; 2] = [&[1, -1], &[-1, 1, -1]];

/// The lowest and highest number of filled cells that each thermometer may still have.
type Bounds = Vec<(u16, u16)>;

/// A thermometer's part in one line.
struct Term {
    tube: usize,
    /// `mercury[table + level]` is what it puts into the line when filled to `level`.
    table: usize,
}

enum Outlook {
    DeadEnd,
    Solved,
    /// Whether this thermometer is filled beyond `split` tells most, either way.
    Open {
        tube: usize,
        split: u16,
    },
}

struct Search<'a> {
    board: &'a TubeGrid,
    /// For each line that has a clue: the clue, and the terms that must add up to it.
    sums: Vec<(i32, Vec<Term>)>,
    mercury: Vec<u8>,
    sums_of_tube: Vec<u64>,
    found: Vec<Answer>,
    budget: u64,
}

pub fn solutions(board: &TubeGrid, budget: u64) -> Solutions {
    // Search would take for ever to notice either of these.
    if board.unequal_totals().is_some() || board.revealed_off_tubes().any(|(_, fill)| fill == Fill::Mercury) {
        return Solutions::None;
    }
    let mut bounds: Bounds = Vec::new();
    for tube in &board.tubes {
        let (mut low, mut high) = (0, tube.len() as u16);
        for (cell, fill) in &board.revealed {
            match (tube.iter().position(|other| other == cell), fill) {
                (Some(at), Fill::Mercury) => low = low.max(at as u16 + 1),
                (Some(at), Fill::Air) => high = high.min(at as u16),
                (None, _) => {}
            }
        }
        if low > high {
            return Solutions::None;
        }
        bounds.push((low, high));
    }
    let mut search = Search::new(board, budget);
    let every_sum = (0..search.sums.len()).fold(0, |all, sum| all | 1 << sum);
    if search.tighten(&mut bounds, every_sum).is_some() {
        search.explore(bounds);
    }
    Solutions::of(search.found, search.budget == 0)
}

impl<'a> Search<'a> {
    fn new(board: &'a TubeGrid, budget: u64) -> Self {
        let (mut sums, mut mercury) = (Vec::new(), Vec::new());
        let mut sums_of_tube = vec![0; board.tubes.len()];
        for (number, clue) in board.clues().enumerate() {
            let Some(clue) = clue else { continue };
            let line = board.line(number);
            let mut terms = Vec::new();
            for (tube, cells) in board.tubes.iter().enumerate() {
                if cells.iter().any(|&cell| line.holds(cell)) {
                    terms.push(Term { tube, table: mercury.len() });
                    mercury.push(0);
                    for &cell in cells {
                        mercury.push(mercury[mercury.len() - 1] + u8::from(line.holds(cell)));
                    }
                    sums_of_tube[tube] |= 1 << sums.len();
                }
            }
            sums.push((clue.into(), terms));
        }
        Self { board, sums, mercury, sums_of_tube, found: Vec::new(), budget }
    }

    /// Drops levels with which some sum cannot come out. Returns how many, or `None` at a dead end.
    fn tighten(&mut self, bounds: &mut Bounds, mut stale: u64) -> Option<u32> {
        let mut dropped = 0;
        while let Some(sum) = bits(stale).next() {
            stale &= stale - 1;
            self.budget = self.budget.saturating_sub(1);
            let (clue, terms) = &self.sums[sum];
            let gives = |term: &Term, level: u16| i32::from(self.mercury[term.table + usize::from(level)]);
            let least: i32 = terms.iter().map(|term| gives(term, bounds[term.tube].0)).sum();
            let most: i32 = terms.iter().map(|term| gives(term, bounds[term.tube].1)).sum();
            if !(least..=most).contains(clue) {
                return None;
            }
            for term in terms {
                let (low, high) = &mut bounds[term.tube];
                let (needed, allowed) = (clue - most + gives(term, *high), clue - least + gives(term, *low));
                let before = *high - *low;
                while gives(term, *low) < needed {
                    *low += 1;
                }
                while gives(term, *high) > allowed {
                    *high -= 1;
                }
                if *high - *low < before {
                    dropped += u32::from(before - (*high - *low));
                    stale |= self.sums_of_tube[term.tube];
                }
            }
        }
        Some(dropped)
    }

    fn restrict(&mut self, bounds: &mut Bounds, tube: usize, to: (u16, u16)) -> Option<u32> {
        bounds[tube] = to;
        self.tighten(bounds, self.sums_of_tube[tube])
    }

    /// As `tighten`, for the sums from `first` on, added with these signs.
    fn tighten_difference(&mut self, bounds: &mut Bounds, first: usize, signs: &[i32]) -> Option<u32> {
        self.budget = self.budget.saturating_sub(signs.len() as u64);
        // What each thermometer gives at each level that it may still have.
        let mut gives = BTreeMap::<usize, Vec<i32>>::new();
        let mut wanted = 0;
        for ((clue, terms), sign) in self.sums[first..].iter().zip(signs) {
            wanted += sign * clue;
            for &Term { tube, table } in terms {
                let levels = &self.mercury[table..][usize::from(bounds[tube].0)..=usize::from(bounds[tube].1)];
                let own = gives.entry(tube).or_insert_with(|| vec![0; levels.len()]);
                own.iter_mut().zip(levels).for_each(|(all, &part)| *all += sign * i32::from(part));
            }
        }
        let ends = |own: &[i32]| own.iter().fold((i32::MAX, i32::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        let least: i32 = gives.values().map(|own| ends(own).0).sum();
        let most: i32 = gives.values().map(|own| ends(own).1).sum();
        let (mut dropped, mut stale) = (0, 0);
        for (tube, own) in gives {
            let (own_least, own_most) = ends(&own);
            let fits = |&part: &i32| (least - own_least + part..=most - own_most + part).contains(&wanted);
            let (below, above) = (own.iter().position(fits)? as u16, own.iter().rev().position(fits)? as u16);
            if below + above > 0 {
                bounds[tube] = (bounds[tube].0 + below, bounds[tube].1 - above);
                dropped += u32::from(below + above);
                stale |= self.sums_of_tube[tube];
            }
        }
        Some(dropped + self.tighten(bounds, stale)?)
    }

    fn tighten_differences(&mut self, bounds: &mut Bounds) -> Option<u32> {
        let mut dropped = 0;
        for signs in DIFFERENCES {
            for first in 0..(self.sums.len() + 1).saturating_sub(signs.len()) {
                dropped += self.tighten_difference(bounds, first, signs)?;
            }
        }
        Some(dropped)
    }

    /// Tries both halves of every split of every thermometer, and keeps the other half where one
    /// is a dead end.
    fn look_ahead(&mut self, bounds: &mut Bounds) -> Outlook {
        let mut trial = bounds.clone();
        loop {
            let mut best = None;
            let mut changed = false;
            for tube in 0..bounds.len() {
                let mut split = bounds[tube].0;
                while split < bounds[tube].1 && self.budget > 0 {
                    let (low, high) = bounds[tube];
                    let halves = [(low, split), (split + 1, high)];
                    let gains = halves.map(|half| {
                        trial.copy_from_slice(bounds);
                        let dropped = self.restrict(&mut trial, tube, half)?;
                        Some(dropped + u32::from(high - low - (half.1 - half.0)))
                    });
                    if let [Some(lower), Some(upper)] = gains {
                        best = best.max(Some((lower * upper, tube, split)));
                    } else {
                        let other_half = if gains[0].is_none() { halves[1] } else { halves[0] };
                        if self.restrict(bounds, tube, other_half).is_none() {
                            return Outlook::DeadEnd;
                        }
                        changed = true;
                    }
                    split = (split + 1).max(bounds[tube].0);
                }
            }
            if self.budget == 0 {
                return Outlook::DeadEnd;
            }
            if changed {
                continue;
            }
            let Some((_, tube, split)) = best else { return Outlook::Solved };
            match self.tighten_differences(bounds) {
                None => return Outlook::DeadEnd,
                Some(0) => return Outlook::Open { tube, split },
                Some(_) => {}
            }
        }
    }

    fn explore(&mut self, bounds: Bounds) {
        let mut stack = vec![bounds];
        while self.found.len() < 2 && self.budget > 0 {
            let Some(mut bounds) = stack.pop() else { return };
            match self.look_ahead(&mut bounds) {
                Outlook::Open { tube, split } => {
                    let mut halves = Vec::new();
                    for half in [(bounds[tube].0, split), (split + 1, bounds[tube].1)] {
                        let mut next = bounds.clone();
                        if let Some(dropped) = self.restrict(&mut next, tube, half) {
                            halves.push((dropped, next));
                        }
                    }
                    // The half that rules out less is likelier to hold a solution, so it goes on top.
                    halves.arrange_by(|&(dropped, _)| std::cmp::Reverse(dropped));
                    stack.extend(halves.into_iter().map(|(_, next)| next));
                }
                Outlook::Solved => self.found.push(self.answer(&bounds)),
                Outlook::DeadEnd => {}
            }
        }
    }

    fn answer(&self, bounds: &Bounds) -> Answer {
        let mut answer = vec![0; self.board.width() * self.board.height()];
        for (tube, &(level, _)) in self.board.tubes.iter().zip(bounds) {
            for cell in &tube[..level.into()] {
                answer[cell.index(self.board.width())] = 1;
            }
        }
        answer
    }
}
