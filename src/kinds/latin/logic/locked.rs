//! Pointing and claiming: a digit locked where a block and a line meet.

use super::findings::basis;
use super::techniques::{CLAIMING, POINTING};
use super::{Findings, Scan};
use crate::board::{RESULT, Reason, Technique};
use crate::kinds::latin::Digits;
use crate::kinds::latin::shape::Overlap;
use crate::words::phrase;

pub fn locked(scan: &Scan, out: &mut Findings) {
    for &[block, line] in &scan.shape.crossings {
        lock(scan, POINTING, block, line, out);
        lock(scan, CLAIMING, line, block, out);
    }
}

/// Strikes from the rest of `across` each digit that `inside` has only where the two meet.
#[inline(always)]
fn lock(scan: &Scan, technique: Technique, inside: Overlap, across: Overlap, out: &mut Findings) {
    let own = &scan.places()[inside.unit];
    let other = &scan.places()[across.unit];
    // All digits at once and with no branch, since nearly always there is nothing.
    let mut victims = [0; 16];
    for bit in 0..16 {
        let is_locked = (own[bit] != 0) & (own[bit] & !inside.positions == 0);
        victims[bit] = if is_locked { other[bit] & !across.positions } else { 0 };
    }
    if victims == [0; 16] {
        return;
    }
    let (unit, crossed) = (&scan.shape.units[inside.unit], &scan.shape.units[across.unit]);
    for (digit, victims) in (1..).zip(victims).filter(|&(_, victims)| victims != 0) {
        for cell in crossed.at(victims) {
            out.strike(scan, cell, Digits::only(digit));
        }
        let elsewhere = unit.cells.iter().copied().filter(|cell| !crossed.cells.contains(cell));
        out.resting_on(
            |_| basis(elsewhere, Digits::only(digit)),
            || Reason {
                technique,
                evidence: unit.at(inside.positions).collect(),
                place: unit.name.clone(),
                message: phrase!(
                    "step_locked",
                    unit = unit.name.clone(),
                    digit = digit,
                    other = crossed.name.clone(),
                    result = RESULT
                ),
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::super::examples::found;
    use super::locked;

    #[test]
    fn pointing() {
        assert_eq!(
            found(locked, "r23c123-5 r1c456-5"),
            "pointing, box 1: In box 1, every place for 5 also lies in row 1, so the rest of row 1 cannot have it: \
             strike 5 from r1c7 to r1c9."
        );
        assert_eq!(found(locked, "r2c123-5 r3c12-5"), "nothing");
    }

    #[test]
    fn claiming() {
        assert_eq!(
            found(locked, "r123789c4-7 r45c56-7"),
            "claiming, column 4: In column 4, every place for 7 also lies in box 5, so the rest of box 5 cannot have \
             it: strike 7 from r6c5 and r6c6."
        );
    }
}
