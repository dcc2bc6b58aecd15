//! Short alternating chains, among them the skyscraper, the two-string kite and the W-wing.

use super::{Candidate, Chain, Grid, Pair, Reason, Strike};
use crate::basics::bits;
use crate::sudoku::Digits;

/// Whether the two cannot both be true.
fn excludes(grid: &Grid, a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { grid.shape().sees(a.spot, b.spot) } else { a.spot == b.spot }
}

/// The last two candidates of a cell and the last two places of a digit in a unit, each way round.
fn either_or(grid: &Grid) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for &spot in grid.open().iter().filter(|&&spot| grid.candidates(spot).len() == 2) {
        let digits = grid.candidates(spot);
        pairs.push(Pair {
            ends: [digits.lowest(), digits.highest()].map(|digit| Candidate { spot, digit }),
            unit: None,
        });
    }
    let places = grid.places();
    for &unit in &grid.shape().units {
        for (digit, &seats) in (1..).zip(&places[unit]).filter(|(_, seats)| seats.count_ones() == 2) {
            let mut ends = bits(seats).map(|seat| Candidate { spot: grid.shape().members(unit)[seat], digit });
            let ends = ends.next().zip(ends.next()).map(<[_; 2]>::from);
            let new = ends.filter(|ends| pairs.iter().all(|pair| pair.ends != *ends));
            pairs.extend(new.map(|ends| Pair { ends, unit: Some(unit) }));
        }
    }
    pairs.into_iter().flat_map(|pair| [pair, Pair { ends: [pair.ends[1], pair.ends[0]], ..pair }]).collect()
}

/// Lists shorter chains first, and those of one digit before the others.
pub fn chains(grid: &Grid, out: &mut Vec<Strike>) {
    let pairs = either_or(grid);
    let followers =
        |pair: &Pair| (0..pairs.len()).filter(|&next| excludes(grid, pair.ends[1], pairs[next].ends[0])).collect();
    let next: Vec<Vec<usize>> = pairs.iter().map(followers).collect();
    let mut found = Vec::new();
    for first in 0..pairs.len() {
        for &second in &next[first] {
            conclude(grid, Chain { pairs: [pairs[first], pairs[second], pairs[second]], length: 2 }, &mut found);
            for &third in &next[second] {
                conclude(grid, Chain { pairs: [pairs[first], pairs[second], pairs[third]], length: 3 }, &mut found);
            }
        }
    }
    found.sort_by_key(|strike| match strike.reason {
        Reason::Chain(chain) => {
            (chain.length, chain.pairs().iter().any(|pair| pair.ends[1].digit != chain.ends().0.digit))
        }
        _ => (0, false),
    });
    out.append(&mut found);
}

/// Strikes every candidate that both ends of the chain rule out.
fn conclude(grid: &Grid, chain: Chain, out: &mut Vec<Strike>) {
    let (first, last) = chain.ends();
    let (shape, reason) = (grid.shape(), Reason::Chain(chain));
    // Each chain is found from both ends, and once is enough.
    if (first.spot, first.digit) > (last.spot, last.digit) {
        return;
    }
    if first.spot == last.spot {
        grid.propose(out, first.spot, shape.digits - Digits::only(first.digit) - Digits::only(last.digit), reason);
    }
    if first.digit == last.digit {
        let holders = grid.open().iter().filter(|&&spot| grid.candidates(spot).has(first.digit));
        for &spot in holders.filter(|&&spot| shape.sees(spot, first.spot) && shape.sees(spot, last.spot)) {
            grid.propose(out, spot, Digits::only(first.digit), reason);
        }
    } else if shape.sees(first.spot, last.spot) {
        grid.propose(out, first.spot, Digits::only(last.digit), reason);
        grid.propose(out, last.spot, Digits::only(first.digit), reason);
    }
}
