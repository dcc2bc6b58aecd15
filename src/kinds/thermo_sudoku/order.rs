//! Digits rise along a thermometer. `order` is the whole rule; the window, the wall and ordered
//! sets are the cases of it that people know by name.

use crate::board::{Arrange, Broken, Cell, RESULT, Reason, Technique};
use crate::kinds::latin::logic::{Findings, Scan, basis};
use crate::kinds::latin::{Digits, PerCell};
use crate::kinds::tubes::{self, neighbours};
use crate::words::{Phrase, key, phrase};

pub const ORDER: Technique = Technique::new(key!("order"));
pub const WINDOW: Technique = Technique::new(key!("window"));
pub const WALL: Technique = Technique::new(key!("wall"));
pub const ORDERED_SETS: Technique = Technique::new(key!("ordered_sets"));

/// Ordered sets are noticed only in cells with this few candidates.
const FEW: usize = 3;

fn between(technique: Technique, low: Cell, high: Cell, message: Phrase) -> Reason {
    Reason { technique, evidence: vec![low, high], place: Phrase::all([low, high]), message }
}

/// A cell is above the lowest candidate of the one before, and below the highest of the one after.
pub fn order(tubes: &[Vec<Cell>], scan: &Scan, out: &mut Findings) {
    for (low, high) in neighbours(tubes) {
        let (lows, highs) = (scan.candidates(low), scan.candidates(high));
        out.strike(scan, high, lows.not_above());
        out.resting_on(
            |_| basis([low], lows.not_above()),
            || {
                let message =
                    phrase!("step_order_above", high = high, low = low, digit = lows.lowest(), result = RESULT);
                between(ORDER, low, high, message)
            },
        );
        out.strike(scan, low, highs.not_below());
        out.resting_on(
            |_| basis([high], highs.not_below()),
            || {
                let message =
                    phrase!("step_order_below", low = low, high = high, digit = highs.highest(), result = RESULT);
                between(ORDER, low, high, message)
            },
        );
    }
}

/// On a line of length L in a grid of size N, position i holds i to N - L + i. Longest line first.
pub fn window(tubes: &[Vec<Cell>], scan: &Scan, out: &mut Findings) {
    let size = scan.shape.highest;
    let mut tubes: Vec<_> = tubes.iter().collect();
    tubes.arrange_by(|tube| std::cmp::Reverse(tube.len()));
    for tube in tubes {
        let play = size as i32 - tube.len() as i32;
        for (position, &cell) in (1..).zip(tube) {
            out.strike(scan, cell, scan.shape.digits - Digits::between(position, position + play));
        }
        out.resting_on(|_| Vec::new(), || window_reason(tube, size));
    }
}

fn window_reason(tube: &[Cell], size: usize) -> Reason {
    let (name, length) = (tubes::name(tube), tube.len());
    let message = if length == size {
        phrase!("step_window_full", thermometer = name.clone(), size = size, result = RESULT)
    } else {
        let most = (size + 1).saturating_sub(length);
        phrase!("step_window", thermometer = name.clone(), length = length, most = most, size = size, result = RESULT)
    };
    Reason { technique: WINDOW, evidence: tube.into(), place: name, message }
}

/// A written digit bounds the cells on both sides of it.
pub fn wall(tubes: &[Vec<Cell>], scan: &Scan, out: &mut Findings) {
    for tube in tubes {
        for (position, &cell) in (0..).zip(tube) {
            let Some(digit) = scan.digit(cell) else { continue };
            for (other, &target) in (0..).zip(tube).filter(|&(other, _)| other != position) {
                let bound = i32::from(digit) + other - position;
                let outside = if other < position { Digits::between(bound + 1, 16) } else { Digits::up_to(bound - 1) };
                out.strike(scan, target, outside);
            }
            out.resting_on(
                |_| Vec::new(),
                || Reason {
                    technique: WALL,
                    evidence: vec![cell],
                    place: tubes::name(tube),
                    message: phrase!("step_wall", digit = digit, cell = cell, result = RESULT),
                },
            );
        }
    }
}

/// Of neighbours with the same few candidates, the first loses the highest and the second the lowest.
pub fn ordered_sets(tubes: &[Vec<Cell>], scan: &Scan, out: &mut Findings) {
    for (low, high) in neighbours(tubes) {
        let digits = scan.notes(low);
        if digits == scan.notes(high) && (2..=FEW).contains(&digits.len()) {
            out.strike(scan, low, digits.not_below());
            out.strike(scan, high, digits.not_above());
            out.because(|| {
                let message =
                    phrase!("step_ordered_sets", low = low, high = high, digits = digits.any_named(), result = RESULT);
                between(ORDERED_SETS, low, high, message)
            });
        }
    }
}

/// Order, up and down each thermometer. Says whether it struck anything.
pub fn narrow(tubes: &[Vec<Cell>], candidates: &mut PerCell<Digits>) -> Result<bool, Broken> {
    let mut struck = Digits::NONE;
    let mut pass = |cell: Cell, ruled_out: Digits| {
        let before = candidates[cell];
        struck |= before & ruled_out;
        candidates[cell] = before - ruled_out;
        before - ruled_out
    };
    for tube in tubes {
        let Some((&bulb, rest)) = tube.split_first() else { continue };
        let mut last = pass(bulb, Digits::NONE);
        for &cell in rest {
            last = pass(cell, last.not_above());
        }
        // An emptied cell empties all after it, so the tip tells for the whole line.
        if last.is_empty() {
            return Err(Broken);
        }
        for &cell in tube[..rest.len()].iter().rev() {
            last = pass(cell, last.not_below());
        }
    }
    Ok(!struck.is_empty())
}

#[cfg(test)]
mod tests {
    use super::super::tests::found;

    #[test]
    fn window() {
        assert_eq!(
            found(super::window, "r1c1 r1c2 r2c3", ""),
            "window, the thermometer from r1c1 to r2c3: The thermometer from r1c1 to r2c3 has 3 cells, so its bulb \
             holds 1 to 7, its tip 3 to 9, and both bounds rise by one from cell to cell: strike 8 and 9 from r1c1; \
             strike 1 and 9 from r1c2; strike 1 and 2 from r2c3."
        );
    }

    #[test]
    fn wall() {
        assert_eq!(
            found(super::wall, "r1c1 r1c2 r1c3 r1c4", "r1c2!6"),
            "wall, the thermometer from r1c1 to r1c4: The 6 at r1c2 is a wall on its thermometer. Each cell towards \
             the bulb is at least one lower than the last, and each towards the tip at least one higher: strike 7, 8 \
             and 9 from r1c1; strike 1, 2, 3, 4 and 5 from r1c3; strike 1, 2, 3, 4, 5 and 7 from r1c4."
        );
    }

    #[test]
    fn ordered_sets() {
        assert_eq!(
            found(super::ordered_sets, "r1c1 r2c1", "r12c1=25"),
            "ordered-sets, r1c1 and r2c1: The neighbours r1c1 and r2c1 can both hold only 2 or 5, and r1c1 is nearer \
             the bulb, so it is the lower: strike 5 from r1c1; strike 2 from r2c1."
        );
        assert_eq!(found(super::ordered_sets, "r1c1 r2c1", "r1c1=25 r2c1=26"), "nothing");
    }

    #[test]
    fn order() {
        assert_eq!(
            found(super::order, "r1c1 r2c2", "r1c1=46 r2c2=2479"),
            "order, r1c1 and r2c2: On their thermometer r2c2 is higher than r1c1, which is at least 4: strike 2 and 4 \
             from r2c2."
        );
        assert_eq!(
            found(super::order, "r1c1 r2c2", "r1c1=178 r2c2=37"),
            "order, r1c1 and r2c2: On their thermometer r1c1 is lower than r2c2, which is at most 7: strike 7 and 8 \
             from r1c1."
        );
    }
}
