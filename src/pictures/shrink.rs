//! Which pixels of a picture make each pixel of its small copy. Frozen, since puzzles are made from that copy.
//!
//! Stored books rest on borders that were worked out to 24 binary digits, so these are rounded to as many.

use std::ops::Range;

/// Lengths are in 2^-40 of a pixel.
const PIXEL: u64 = 1 << 40;
const DIGITS: u32 = 24;

/// Halves go to the even neighbour.
fn rounded(length: u64) -> u64 {
    let unit = 1 << (u64::BITS - length.leading_zeros()).saturating_sub(DIGITS);
    let (units, rest) = (length / unit, length % unit);
    let is_up = 2 * rest > unit || 2 * rest == unit && units % 2 == 1;
    (units + u64::from(is_up)) * unit
}

/// Cuts a side into `count` spans, which must be no more than it has pixels.
pub fn spans(side: usize, count: usize) -> Vec<Range<usize>> {
    let step = rounded(side as u64 * PIXEL / count as u64);
    let span = |at: u64| {
        let start = rounded(at * step);
        let end = rounded(start + step);
        (start.div_ceil(PIXEL) as usize).min(side - 1)..(end.div_ceil(PIXEL) as usize).min(side)
    };
    (0..count as u64).map(span).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_are_those_of_single_precision() {
        for (side, count) in (360..6000).step_by(7).flat_map(|side| [(side, 360), (side, 1 + side % 359)]) {
            let step = side as f32 / count as f32;
            let span = |at: usize| {
                let start = at as f32 * step;
                (start.ceil() as usize).min(side - 1)..((start + step).ceil() as usize).min(side)
            };
            assert_eq!(spans(side, count), Vec::from_iter((0..count).map(span)), "{side} to {count}");
        }
    }
}
