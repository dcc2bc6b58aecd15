//! Pointing and claiming where units overlap in other ways than a box and a line do.

use super::findings::basis;
use super::techniques::SEEN_BY_ALL;
use super::{Findings, Scan};
use crate::board::{RESULT, Reason, bits};
use crate::kinds::latin::{Cells, Digits};
use crate::words::{Phrase, phrase};

/// A cell that sees every place for a digit in some unit cannot hold that digit.
pub fn seen_by_all(scan: &Scan, out: &mut Findings) {
    let mut holders = [Cells::default(); 16];
    for &cell in scan.open() {
        for digit in scan.candidates(cell).iter() {
            holders[usize::from(digit - 1)].insert(cell);
        }
    }
    let mut peers = [Cells::default(); 16];
    for (unit, places) in scan.shape.units.iter().zip(scan.places()) {
        for (peers, &cell) in peers.iter_mut().zip(&unit.cells) {
            *peers = scan.peers(cell);
        }
        for (digit, &positions) in (1..).zip(places).filter(|(_, positions)| positions.count_ones() > 1) {
            let victims = bits(positions).fold(holders[usize::from(digit - 1)], |all, at| all & peers[at]);
            if victims.is_empty() {
                continue;
            }
            for cell in victims.iter() {
                out.strike(scan, cell, Digits::only(digit));
            }
            out.resting_on(
                |_| basis(unit.cells.iter().copied(), Digits::only(digit)),
                || Reason {
                    technique: SEEN_BY_ALL,
                    evidence: unit.at(positions).collect(),
                    place: unit.name.clone(),
                    message: phrase!(
                        "step_seen_by_all",
                        unit = unit.name.clone(),
                        digit = digit,
                        cells = Phrase::any(unit.at(positions)),
                        result = RESULT
                    ),
                },
            );
        }
    }
}
