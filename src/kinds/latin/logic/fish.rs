//! The X-wing and the swordfish: K lines that have a digit only where K others cross them.

use std::ops::Range;

use super::findings::basis;
use super::sets::tight_sets;
use super::techniques::{SWORDFISH, X_WING};
use super::{Findings, Scan};
use crate::board::{RESULT, Reason, bits};
use crate::kinds::latin::{Digits, Unit};
use crate::words::{Phrase, phrase};

pub fn fish<const K: usize>(scan: &Scan, out: &mut Findings) {
    for lattice in &scan.shape.lattices {
        along::<K>(scan, lattice.rows.clone(), lattice.columns.clone(), out);
        along::<K>(scan, lattice.columns.clone(), lattice.rows.clone(), out);
    }
}

fn along<const K: usize>(scan: &Scan, lines: Range<usize>, others: Range<usize>, out: &mut Findings) {
    let all_places = &scan.places()[lines.clone()];
    let (lines, others) = (&scan.shape.units[lines], &scan.shape.units[others]);
    for digit in scan.shape.digits.iter() {
        let mut places = [0; 16];
        for (of_digit, of_line) in places.iter_mut().zip(all_places) {
            *of_digit = of_line[usize::from(digit - 1)];
        }
        tight_sets::<K>(&places, |base, cover| {
            for (at, line) in lines.iter().enumerate().filter(|(at, _)| base >> at & 1 == 0) {
                for cell in line.at(places[at] & cover) {
                    out.strike(scan, cell, Digits::only(digit));
                }
            }
            let cells = bits(base).flat_map(|at| lines[at].cells.iter().copied());
            out.resting_on(
                |_| basis(cells, Digits::only(digit)),
                || Reason {
                    technique: if K == 2 { X_WING } else { SWORDFISH },
                    evidence: bits(base).flat_map(|at| lines[at].at(cover)).collect(),
                    place: names(lines, base),
                    message: phrase!(
                        "step_fish",
                        lines = names(lines, base),
                        digit = digit,
                        others = names(others, cover),
                        result = RESULT
                    ),
                },
            );
        });
    }
}

fn names(lines: &[Unit], chosen: u16) -> Phrase {
    Phrase::all(bits(chosen).map(|at| lines[at].name.clone()))
}

#[cfg(test)]
mod tests {
    use super::super::examples::found;
    use super::fish;

    #[test]
    fn x_wing() {
        assert_eq!(
            found(fish::<2>, "r28c1245689-4 r13467c37-4"),
            "x-wing, row 2 and row 8: In row 2 and row 8, 4 fits only where they cross column 3 and column 7. So no \
             other cell of those crossing lines can have it: strike 4 from r5c3, r5c7, r9c3 and r9c7."
        );
        assert_eq!(found(fish::<2>, "r2c1245689-4 r8c124568-4"), "nothing");
    }

    #[test]
    fn swordfish() {
        assert_eq!(
            found(fish::<3>, "r2345789c1-9 r1234578c4-9 r2345678c7-9 r169c23568-9"),
            "swordfish, column 1, column 4 and column 7: In column 1, column 4 and column 7, 9 fits only where they \
             cross row 1, row 6 and row 9. So no other cell of those crossing lines can have it: strike 9 from r1c9, \
             r6c9 and r9c9."
        );
    }
}
