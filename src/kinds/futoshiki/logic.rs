//! What signs tell.

use super::Signs;
use crate::board::{Broken, Cell, Level, RESULT, Reason, Technique};
use crate::kinds::latin::logic::{Findings, Rules, Scan, basis};
use crate::kinds::latin::{Digits, PerCell, Shape, square};
use crate::words::{Phrase, key, phrase};

pub const SIGN: Technique = Technique::new(key!("sign"));
pub const FORK: Technique = Technique::new(key!("fork"));

impl Rules for Signs {
    fn shape(&self) -> &Shape {
        square::shape(self.side)
    }

    fn find(&self, level: Level, scan: &Scan, out: &mut Findings) {
        match level {
            Level::Starter | Level::Easy => sign(&self.less, scan, out),
            Level::Medium => fork(&self.less, scan, out),
            Level::Hard | Level::Expert => {}
        }
    }

    fn narrow(&self, candidates: &mut PerCell<Digits>) -> Result<bool, Broken> {
        let mut struck = Digits::NONE;
        for &[low, high] in self.less.iter().chain(self.less.iter().rev()) {
            let (lows, highs) = (candidates[low], candidates[high]);
            candidates[low] = lows - highs.not_below();
            candidates[high] = highs - lows.not_above();
            struck |= (lows & highs.not_below()) | (highs & lows.not_above());
            if candidates[low].is_empty() {
                return Err(Broken);
            }
        }
        Ok(!struck.is_empty())
    }
}

/// The larger cell is above the lowest candidate of the smaller, and that below its highest.
fn sign(less: &[[Cell; 2]], scan: &Scan, out: &mut Findings) {
    for &[low, high] in less {
        let (lows, highs) = (scan.candidates(low), scan.candidates(high));
        let reason =
            |message| Reason { technique: SIGN, evidence: vec![low, high], place: Phrase::all([low, high]), message };
        out.strike(scan, high, lows.not_above());
        out.resting_on(|_| basis([low], lows.not_above()), || reason(above(scan, low, high)));
        out.strike(scan, low, highs.not_below());
        out.resting_on(|_| basis([high], highs.not_below()), || reason(below(scan, low, high)));
    }
}

fn above(scan: &Scan, low: Cell, high: Cell) -> Phrase {
    match (scan.digit(low), scan.candidates(low).lowest()) {
        (Some(digit), _) => phrase!("step_sign_above_digit", high = high, low = low, digit = digit, result = RESULT),
        (None, 1) => phrase!("step_sign_not_lowest", high = high, low = low, result = RESULT),
        (None, digit) => phrase!("step_sign_above", high = high, low = low, digit = digit, result = RESULT),
    }
}

fn below(scan: &Scan, low: Cell, high: Cell) -> Phrase {
    match (scan.digit(high), scan.candidates(high).highest()) {
        (Some(digit), _) => phrase!("step_sign_below_digit", low = low, high = high, digit = digit, result = RESULT),
        (None, digit) if digit == scan.shape.digits.highest() => {
            phrase!("step_sign_not_highest", low = low, high = high, result = RESULT)
        }
        (None, digit) => phrase!("step_sign_below", low = low, high = high, digit = digit, result = RESULT),
    }
}

/// Two cells on opposite sides of a third, both smaller than it or both larger, must differ. That
/// is all that filling a cell and its neighbours as a group adds to the signs alone.
fn fork(less: &[[Cell; 2]], scan: &Scan, out: &mut Findings) {
    for (at, first) in less.iter().enumerate() {
        for second in &less[at + 1..] {
            for middle in (0..2).filter(|&end| first[end] == second[end]) {
                let ends = [first[1 - middle], second[1 - middle]];
                if ends[0].row == ends[1].row || ends[0].col == ends[1].col {
                    fill_fork(first[middle], ends, middle == 1, scan, out);
                }
            }
        }
    }
}

fn fill_fork(middle: Cell, ends: [Cell; 2], is_largest: bool, scan: &Scan, out: &mut Findings) {
    let mut support = [Digits::NONE; 3];
    for digit in scan.candidates(middle).iter().map(Digits::only) {
        let ruled_out = if is_largest { digit.not_below() } else { digit.not_above() };
        let [first, second] = ends.map(|cell| scan.candidates(cell) - ruled_out);
        if !first.is_empty() && !second.is_empty() && (first | second).has_several() {
            support[0] |= digit;
            support[1] |= if second.has_several() { first } else { first - second };
            support[2] |= if first.has_several() { second } else { second - first };
        }
    }
    let cells = [middle, ends[0], ends[1]];
    for (cell, digits) in cells.into_iter().zip(support) {
        out.strike(scan, cell, Digits(!digits.0));
    }
    out.because(|| {
        let [first, second] = ends;
        let message = if is_largest {
            phrase!("step_fork_above", cell = middle, first = first, second = second, result = RESULT)
        } else {
            phrase!("step_fork_below", cell = middle, first = first, second = second, result = RESULT)
        };
        Reason { technique: FORK, evidence: cells.into(), place: Phrase::all([first, middle, second]), message }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::latin::logic::examples::found_with;

    fn found(level: Level, less: &[[(usize, usize); 2]], changes: &str) -> String {
        let signs =
            Signs { side: 5, less: less.iter().map(|pair| pair.map(|(row, col)| Cell::new(row, col))).collect() };
        found_with(&signs, |scan, out| signs.find(level, scan, out), changes)
    }

    #[test]
    fn sign() {
        assert_eq!(
            found(Level::Easy, &[[(0, 0), (0, 1)]], "r1c1=35"),
            "sign, r1c1 and r1c2: By their sign, r1c2 is larger than r1c1, which is at least 3: strike 1, 2 and 3 \
             from r1c2."
        );
    }

    #[test]
    fn fork() {
        let in_line = [[(0, 0), (0, 1)], [(0, 2), (0, 1)]];
        assert_eq!(
            found(Level::Medium, &in_line, "r1c13-5 r1c2-1"),
            "fork, r1c1 to r1c3: The cell r1c2 is larger than both r1c1 and r1c3. These lie in one line, \
             so it needs two different digits below it: strike 2 from r1c2."
        );
        // Around a corner the two may be equal.
        assert_eq!(found(Level::Medium, &[[(0, 0), (0, 1)], [(1, 1), (0, 1)]], "r1c1-5 r2c2-5 r1c2-1"), "nothing");
    }
}
