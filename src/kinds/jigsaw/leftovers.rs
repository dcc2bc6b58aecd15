//! Where as many regions as a band has lines lie mostly in it, their cells outside it hold the same
//! digits as its cells outside them.

use super::regions::Regions;
use crate::board::{Arrange, Cell, RESULT, Reason, Technique};
use crate::kinds::latin::Digits;
use crate::kinds::latin::band::Band;
use crate::kinds::latin::logic::{Findings, Scan, basis};
use crate::words::{Phrase, key, phrase};

pub const LEFTOVERS: Technique = Technique::new(key!("leftovers"));

pub struct Leftover {
    band: Band,
    /// The regions' cells outside the band, and the band's outside the regions.
    outside: Vec<Cell>,
    inside: Vec<Cell>,
}

/// The smallest first.
pub fn all(regions: &Regions) -> Vec<Leftover> {
    let side = regions.side;
    let mut all = Vec::new();
    for band in Band::all(side) {
        let mut counts = vec![0; side];
        Cell::all(side, side).filter(|&cell| band.has(cell)).for_each(|cell| counts[regions.number(cell)] += 1);
        let is_mostly_in = |number: usize| 2 * counts[number] > side;
        if (0..side).filter(|&number| is_mostly_in(number)).count() == band.lines.len() {
            let odd = Cell::all(side, side).filter(|&cell| band.has(cell) != is_mostly_in(regions.number(cell)));
            let (inside, outside) = odd.partition(|&cell| band.has(cell));
            all.push(Leftover { band, outside, inside });
        }
    }
    all.arrange_by(|leftover| leftover.inside.len());
    all
}

pub fn leftovers(all: &[Leftover], scan: &Scan, out: &mut Findings) {
    for Leftover { band, outside, inside } in all {
        for (these, those) in [(inside, outside), (outside, inside)] {
            let possible = those.iter().fold(Digits::NONE, |all, &cell| all | scan.candidates(cell));
            for &cell in these {
                out.strike(scan, cell, Digits(!possible.0));
            }
            out.resting_on(
                |_| basis(those.iter().copied(), Digits(!possible.0)),
                || Reason {
                    technique: LEFTOVERS,
                    evidence: [&inside[..], outside].concat(),
                    place: band.name(),
                    message: phrase!(
                        "step_leftovers",
                        band = band.name(),
                        outside = Phrase::all(outside.clone()),
                        inside = Phrase::all(inside.clone()),
                        those = Phrase::all(those.clone()),
                        digits = possible.any_named(),
                        result = RESULT
                    ),
                },
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::latin::Variant;
    use crate::kinds::latin::logic::examples::found_with;

    #[test]
    fn a_region_that_sticks_out_by_one_cell() {
        let regions = Regions::new(4, b"AAABACBBCCDBCDDD").unwrap();
        let found = found_with(&*regions.logic(), |scan, out| leftovers(&all(&regions), scan, out), "r2c1=12");
        assert_eq!(
            found,
            "leftovers, row 1: The regions that lie mostly in row 1 stick out by r2c1, and leave r1c4 uncovered, \
             so these two groups hold the same digits. There can only be 1 or 2 in r2c1: strike 3 and 4 from \
             r1c4."
        );
    }
}
