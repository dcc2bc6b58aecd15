//! What a thermometer's digits deny the cells that see them.

use crate::board::{Cell, CellMark, RESULT, Reason, Technique};
use crate::kinds::latin::Digits;
use crate::kinds::latin::logic::{Findings, Scan, basis};
use crate::kinds::tubes;
use crate::words::{Phrase, key, phrase};

pub const DENIAL: Technique = Technique::new(key!("denial"));

/// A cell on a thermometer loses a digit if that digit, with those that it would fix along the
/// thermometer, denies some cell beside it every candidate.
pub fn denial(tubes: &[Vec<Cell>], scan: &Scan, out: &mut Findings) {
    for tube in tubes {
        for (position, &cell) in tube.iter().enumerate() {
            for digit in scan.notes(cell).iter() {
                let fixed = fixed_by(scan, tube, position, digit);
                if fixed.len() == 1 {
                    continue;
                }
                for &victim in scan.open().iter().filter(|other| !tube.contains(other)) {
                    let digits = scan.candidates(victim);
                    let denying =
                        fixed.iter().filter(|mark| digits.has(mark.value) && scan.shape.sees(victim, mark.cell));
                    if denying.clone().fold(Digits::NONE, |all, mark| all | Digits::only(mark.value)) == digits {
                        out.strike(scan, cell, Digits::only(digit));
                        out.resting_on(
                            |_| basis(tube.iter().copied().chain([victim]), Digits::ALL),
                            || {
                                let cells = denying.map(|mark| mark.cell).collect();
                                reason(tube, CellMark { cell, value: digit }, cells, victim, digits)
                            },
                        );
                    }
                }
            }
        }
    }
}

fn reason(tube: &[Cell], tried: CellMark, denying: Vec<Cell>, victim: Cell, digits: Digits) -> Reason {
    let message = phrase!(
        "step_denial",
        cell = tried.cell,
        digit = tried.value,
        digits = digits.all_named(),
        cells = Phrase::all(denying.clone()),
        other = victim,
        result = RESULT
    );
    Reason { technique: DENIAL, evidence: [denying, vec![victim]].concat(), place: tubes::name(tube), message }
}

/// The open cells of a thermometer that order leaves one digit once `position` holds `digit`, from
/// the bulb on.
fn fixed_by(scan: &Scan, tube: &[Cell], position: usize, digit: u8) -> Vec<CellMark> {
    let follow =
        |cells: &mut dyn Iterator<Item = &Cell>, ruled_out: fn(Digits) -> Digits, fixed: &mut Vec<CellMark>| {
            let mut last = Digits::only(digit);
            for &cell in cells {
                last = scan.candidates(cell) - ruled_out(last);
                if last.len() == 1 && scan.digit(cell).is_none() {
                    fixed.push(CellMark { cell, value: last.lowest() });
                }
            }
        };
    let mut fixed = vec![CellMark { cell: tube[position], value: digit }];
    follow(&mut tube[..position].iter().rev(), Digits::not_below, &mut fixed);
    fixed.reverse();
    follow(&mut tube[position + 1..].iter(), Digits::not_above, &mut fixed);
    fixed
}

#[cfg(test)]
mod tests {
    use super::super::tests::found;

    #[test]
    fn denial() {
        assert_eq!(
            found(super::denial, "r1c1 r1c2", "r1c1=178 r1c2=289 r1c9=89"),
            "denial, the thermometer from r1c1 to r1c2: If r1c1 were 8, the order along its thermometer would put 8 \
             and 9 into r1c1 and r1c2. The cell r1c9 sees these and has no other candidates, so nothing would be left \
             for it: strike 8 from r1c1."
        );
        assert_eq!(found(super::denial, "r1c1 r1c2", "r1c1=178 r1c2=289 r9c9=89"), "nothing");
    }
}
