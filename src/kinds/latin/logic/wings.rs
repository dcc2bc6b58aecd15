//! The XY-wing and the XYZ-wing: whatever a pivot holds, it or one of two wings holds a digit.

use super::techniques::{XY_WING, XYZ_WING};
use super::{Findings, Scan};
use crate::board::{Cell, RESULT, Reason};
use crate::kinds::latin::Digits;
use crate::words::{Phrase, phrase};

pub fn wings(scan: &Scan, out: &mut Findings) {
    let pairs: Vec<_> = scan.open().iter().copied().filter(|&cell| scan.candidates(cell).len() == 2).collect();
    for (at, &a) in pairs.iter().enumerate() {
        for &b in &pairs[at + 1..] {
            let shared = scan.candidates(a) & scan.candidates(b);
            if shared.is_empty() || shared.has_several() {
                continue;
            }
            let all = scan.candidates(a) | scan.candidates(b);
            let sees_wings = |cell: Cell| scan.sees(a, cell) && scan.sees(b, cell);
            for &pivot in scan.open() {
                if scan.candidates(pivot) | shared != all || !sees_wings(pivot) {
                    continue;
                }
                let pivot_may_hold_it = scan.candidates(pivot) == all;
                for &cell in scan.open() {
                    if sees_wings(cell) && (!pivot_may_hold_it || scan.sees(pivot, cell)) {
                        out.strike(scan, cell, shared);
                    }
                }
                out.because(|| reason(scan, pivot, a, b, shared));
            }
        }
    }
}

fn reason(scan: &Scan, pivot: Cell, a: Cell, b: Cell, shared: Digits) -> Reason {
    let digit = shared.lowest();
    let digits = scan.candidates(pivot).any_named();
    let first = (scan.candidates(a) - shared).lowest();
    let second = (scan.candidates(b) - shared).lowest();
    macro_rules! message {
        ($key:literal) => {
            phrase!(
                $key,
                pivot = pivot,
                digits = digits,
                first = first,
                first_wing = a,
                second = second,
                second_wing = b,
                digit = digit,
                result = RESULT
            )
        };
    }
    let (technique, message) = if scan.candidates(pivot).has(digit) {
        (XYZ_WING, message!("step_wing_of_three"))
    } else {
        (XY_WING, message!("step_wing"))
    };
    Reason { technique, evidence: vec![pivot, a, b], place: Phrase::all([pivot, a, b]), message }
}

#[cfg(test)]
mod tests {
    use super::super::examples::found;
    use super::wings;

    #[test]
    fn xy_wing() {
        assert_eq!(
            found(wings, "r1c1=12 r1c5=13 r5c1=23"),
            "xy-wing, r1c1, r1c5 and r5c1: The cell r1c1 holds 1 or 2. If it is 1, then r1c5 is 3; if it is 2, then \
             r5c1 is 3. So one of those two is 3, and a cell that sees both cannot be: strike 3 from r5c5."
        );
        assert_eq!(found(wings, "r1c1=12 r1c5=13 r5c2=23"), "nothing");
    }

    #[test]
    fn xyz_wing() {
        assert_eq!(
            found(wings, "r1c1=123 r1c5=13 r2c2=23"),
            "xyz-wing, r1c1, r1c5 and r2c2: The cell r1c1 holds 1, 2 or 3. If it is 1, then r1c5 is 3; if it is 2, \
             then r2c2 is 3. So one of these three cells is 3, and a cell that sees all three cannot be: strike 3 from \
             r1c2 and r1c3."
        );
    }
}
