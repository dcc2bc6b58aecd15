//! K things with only K places between them: naked and hidden pairs and triples.

use super::findings::basis;
use super::techniques::{HIDDEN_PAIR, HIDDEN_TRIPLE, NAKED_PAIR, NAKED_TRIPLE};
use super::{Findings, Scan};
use crate::board::{RESULT, Reason, bits};
use crate::kinds::latin::{Digits, Unit};
use crate::words::{Phrase, phrase};

fn at_most<const K: usize>(mask: u16) -> bool {
    (0..K).fold(mask, |mask, _| mask & mask.wrapping_sub(1)) == 0
}

/// Calls `found(chosen, union)` for every K masks of two bits or more that have K bits in all.
pub fn tight_sets<const K: usize>(masks: &[u16], mut found: impl FnMut(u16, u16)) {
    let small = |mask: u16| u16::from(!at_most::<1>(mask) & at_most::<K>(mask));
    let usable = masks.iter().enumerate().fold(0, |usable, (at, &mask)| usable | small(mask) << at);
    if usable.count_ones() < K as u32 {
        return;
    }
    let after = |at: usize| bits(usable & (0xfffe << at));
    for a in bits(usable) {
        for b in after(a).filter(|&b| at_most::<K>(masks[a] | masks[b])) {
            let (chosen, union) = (1 << a | 1 << b, masks[a] | masks[b]);
            if K == 2 {
                found(chosen, union);
                continue;
            }
            for c in after(b).filter(|&c| at_most::<K>(union | masks[c])) {
                found(chosen | 1 << c, union | masks[c]);
            }
        }
    }
}

pub fn subsets<const K: usize>(scan: &Scan, out: &mut Findings) {
    for (unit, places) in scan.shape.units.iter().zip(scan.places()) {
        let mut notes = [0; 16];
        for (note, &cell) in notes.iter_mut().zip(&unit.cells) {
            *note = scan.notes(cell).0;
        }
        if at_most::<K>(notes.iter().fold(0, |all, note| all | note)) {
            continue;
        }
        tight_sets::<K>(&notes, |positions, digits| {
            let others = bits(digits).fold(0, |all, bit| all | places[bit]) & !positions;
            for cell in unit.at(others) {
                out.strike(scan, cell, Digits(digits));
            }
            out.because(|| naked(unit, positions, Digits(digits)));
        });
        tight_sets::<K>(places, |digits, positions| {
            for cell in unit.at(positions) {
                out.strike(scan, cell, Digits(!digits));
            }
            out.resting_on(
                |_| basis(unit.cells.iter().copied(), Digits(digits)),
                || hidden(unit, positions, Digits(digits)),
            );
        });
    }
}

fn naked(unit: &Unit, positions: u16, digits: Digits) -> Reason {
    let cells = Phrase::all(unit.at(positions));
    Reason {
        technique: if digits.len() == 2 { NAKED_PAIR } else { NAKED_TRIPLE },
        evidence: unit.at(positions).collect(),
        place: unit.name.clone(),
        message: phrase!(
            "step_naked_set",
            unit = unit.name.clone(),
            cells = cells,
            digits = digits.all_named(),
            result = RESULT
        ),
    }
}

fn hidden(unit: &Unit, positions: u16, digits: Digits) -> Reason {
    let cells = Phrase::all(unit.at(positions));
    Reason {
        technique: if digits.len() == 2 { HIDDEN_PAIR } else { HIDDEN_TRIPLE },
        evidence: unit.at(positions).collect(),
        place: unit.name.clone(),
        message: phrase!(
            "step_hidden_set",
            unit = unit.name.clone(),
            cells = cells,
            digits = digits.all_named(),
            result = RESULT
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::super::examples::found;
    use super::subsets;

    #[test]
    fn naked_pair() {
        assert_eq!(
            found(subsets::<2>, "r1c19=12 r1c23456-12 r1c7-2"),
            "naked-pair, row 1: In row 1, the cells r1c1 and r1c9 can hold nothing but 1 and 2, so they use these up: \
             strike 1 from r1c7; strike 1 and 2 from r1c8."
        );
        assert_eq!(found(subsets::<2>, "r1c1=12 r1c9=13"), "nothing");
    }

    #[test]
    fn hidden_pair() {
        assert_eq!(
            found(subsets::<2>, "r2345678c1-89 r1c1=189 r9c1=289"),
            "hidden-pair, column 1: In column 1, the digits 8 and 9 fit only in r1c1 and r9c1, which leaves no room \
             there for others: strike 1 from r1c1; strike 2 from r9c1."
        );
    }

    #[test]
    fn naked_triple() {
        assert_eq!(
            found(subsets::<3>, "r5c1=12 r5c4=23 r5c7=13 r5c23568-123"),
            "naked-triple, row 5: In row 5, the cells r5c1, r5c4 and r5c7 can hold nothing but 1, 2 and 3, so they use \
             these up: strike 1, 2 and 3 from r5c9."
        );
    }

    #[test]
    fn hidden_triple() {
        assert_eq!(
            found(subsets::<3>, "r5c235689-456 r5c1=145 r5c4=56 r5c7=469"),
            "hidden-triple, row 5: In row 5, the digits 4, 5 and 6 fit only in r5c1, r5c4 and r5c7, which leaves no \
             room there for others: strike 1 from r5c1; strike 9 from r5c7."
        );
    }
}
