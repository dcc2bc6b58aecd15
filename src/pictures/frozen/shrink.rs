//! The small copy of a picture that puzzles are made from.
//!
//! Each of its pixels stands for a block of the picture's. Stored books rest on borders between the blocks
//! that were worked out to 24 binary digits, so these are rounded to as many.

use std::ops::Range;

use image::RgbaImage;

use crate::board::Size;

/// In pixels. It is several for each cell of the largest grid.
pub const LONGEST_SIDE: u32 = 360;

/// By the usual weights for brightness.
pub fn grey([red, green, blue]: [u8; 3]) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u8
}

/// As it looks on white.
#[derive(Clone, Copy)]
pub struct Block {
    pub grey: u8,
    pub colour: [u8; 3],
    pub alpha: u8,
    /// Of any one pixel, which is how a hairline still shows.
    pub darkest: u8,
    pub lightest: u8,
    pub most_opaque: u8,
}

pub struct Small {
    pub size: Size,
    /// Row by row.
    pub blocks: Vec<Block>,
}

impl Small {
    pub fn of(image: &RgbaImage) -> Self {
        let longest = image.width().max(image.height()).max(LONGEST_SIDE);
        let cut = |side: u32| spans(side as usize, (side * LONGEST_SIDE / longest).max(1) as usize);
        let (cols, rows, pixels) = (cut(image.width()), cut(image.height()), image.as_chunks::<4>().0);
        let mut blocks = Vec::new();
        for (rows, cols) in rows.iter().flat_map(|rows| cols.iter().map(move |cols| (rows, cols))) {
            let in_row = |row: usize| &pixels[row * image.width() as usize..][cols.clone()];
            blocks.push(block(rows.clone().flat_map(in_row), rows.len() * cols.len()));
        }
        Self { size: Size { width: cols.len(), height: rows.len() }, blocks }
    }
}

fn block<'a>(pixels: impl Iterator<Item = &'a [u8; 4]>, count: usize) -> Block {
    let (mut sums, mut darkest, mut lightest, mut most_opaque) = ([0; 5], u8::MAX, 0, 0);
    for &[red, green, blue, alpha] in pixels {
        let on_white = |part: u8| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8;
        let grey = on_white(grey([red, green, blue]));
        for (sum, part) in sums.iter_mut().zip([grey, on_white(red), on_white(green), on_white(blue), 255 - alpha]) {
            *sum += usize::from(part);
        }
        (darkest, lightest, most_opaque) = (darkest.min(grey), lightest.max(grey), most_opaque.max(alpha));
    }
    let [grey, red, green, blue, clear] = sums.map(|sum| ((sum + count / 2) / count) as u8);
    Block { grey, colour: [red, green, blue], alpha: 255 - clear, darkest, lightest, most_opaque }
}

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
fn spans(side: usize, count: usize) -> Vec<Range<usize>> {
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
