//! A picture as black and white, for a puzzle to be made from.
//!
//! The figure is what differs from the ground. Its dark parts say most, such as the lines of a coloured
//! drawing, so where they make the same figure, they are the ink.

use image::RgbaImage;

use super::ground::Ground;
use super::shrink::Small;
use crate::board::{Bitmap, Size, Touch};

/// Between the lightest and the darkest of 256 greys, in a picture that shows anything.
const LEAST_CONTRAST: u8 = 24;
/// A picture with no more pixels each way is drawn cell by cell, and has no specks.
const PIXEL_ART: usize = 30;
/// In pixels: how far two readings may differ along an edge.
const BLUR: usize = 2;
// A piece is a speck if the largest is so many times as long, within the others or away from them.
const SPECK_WITHIN: usize = 80;
const SPECK_AWAY: usize = 20;

/// Why a picture gives no puzzle.
pub enum Shapeless {
    Blank,
    NoFigure,
}

pub fn bitmap(image: &RgbaImage) -> Result<Bitmap, Shapeless> {
    let small = Small::of(image);
    let ground = Ground::of(&small);
    let (size, is_pixel_art) = (small.size, small.size.longer() <= PIXEL_ART);
    let greys: Vec<_> = small.blocks.iter().map(|block| block.grey).collect();
    let clear: Vec<_> = small.blocks.iter().map(|block| 255 - block.alpha).collect();
    let dark = darker_half(size, &greys).or_else(|| darker_half(size, &clear));
    let least = ground.threshold().max(LEAST_CONTRAST);
    let figure = Bitmap { size, ink: ground.differences.iter().map(|&difference| difference >= least).collect() };

    let is_two_tone = 10 * greys.iter().filter(|&&grey| (64..192).contains(&grey)).count() < greys.len();
    let ink = match dark {
        None if figure.count() == 0 => return Err(Shapeless::Blank),
        None => figure,
        Some(dark) if is_pixel_art && (is_two_tone && !has_light_colours(&small) || ground.is_busy) => dark,
        Some(_) if (ground.is_busy || figure.count() == 0) && !is_two_tone => {
            return Err(Shapeless::NoFigure);
        }
        Some(dark) if ground.is_busy || figure.count() == 0 => dark,
        Some(dark) => ink(dark, figure, &ground),
    };
    Ok(if is_pixel_art { ink } else { without_specks(&ink) })
}

fn darker_half(size: Size, greys: &[u8]) -> Option<Bitmap> {
    let (&darkest, &lightest) = (greys.iter().min()?, greys.iter().max()?);
    let ink = greys.iter().map(|&grey| grey <= darkest.midpoint(lightest)).collect();
    (lightest - darkest >= LEAST_CONTRAST).then_some(Bitmap { size, ink })
}

/// Such as yellow, which is nearly white to look at in grey.
fn has_light_colours(small: &Small) -> bool {
    small.blocks.iter().any(|block| block.grey >= 128 && block.colour.iter().any(|&part| part < 128))
}

fn ink(dark: Bitmap, figure: Bitmap, ground: &Ground) -> Bitmap {
    let blur = if dark.size.longer() > PIXEL_ART { BLUR } else { 0 };
    let dark_ground = dark.without(&figure.spread(blur));
    // A frame is not the ground, nor is a dark shape that is cut close.
    let around =
        Bitmap::of_pixels(dark.size, dark.pieces(Touch::Side).iter().take(1).flatten().filter(|_| dark.at(0, 0)));
    let is_frame = around.count() > 0 && around.inverted().spread(dark.size.longer() / 20).count() == dark.size.area();
    if 10 * dark_ground.count() > dark.count() {
        return if is_frame || ground.is_crossed { dark } else { figure };
    }
    // Such as the dim corners of a photograph.
    let shadows = dark.pieces(Touch::Corner).into_iter().filter(|piece| piece.iter().all(|&at| !figure.ink[at]));
    let dark = dark.without(&Bitmap::of_pixels(dark.size, shadows.collect::<Vec<_>>().iter().flatten()));
    let missed = figure.without(&dark.silhouette().spread(blur));
    let plain =
        Bitmap { ink: (0..missed.ink.len()).map(|at| missed.ink[at] && !ground.is_faint(at)).collect(), ..missed };
    let extent = |bitmap: &Bitmap| without_specks(bitmap).cropped().map_or(0, |cropped| cropped.size.area());
    let is_most = |missed: &Bitmap| {
        16 * missed.count() <= figure.count() && 10 * extent(&dark.with(missed)) <= 11 * extent(&dark)
    };
    let is_detail = 4 * dark.count() < figure.count();
    if is_most(&missed) || !is_detail && is_most(&plain) {
        return dark;
    }
    // Dark details within a light figure, such as eyes, stay white. Those at its outline are a part of it.
    let outline = figure.inverted().spread(blur + 1);
    let details =
        dark.pieces(Touch::Corner).into_iter().filter(|piece| is_detail && !piece.iter().any(|&at| outline.ink[at]));
    figure.without(&Bitmap::of_pixels(dark.size, details.collect::<Vec<_>>().iter().flatten()))
}

/// The first and the last row, and the same of the columns.
fn bounds(pixels: &[usize], width: usize) -> [[usize; 2]; 2] {
    let span = |of: &dyn Fn(&usize) -> usize| {
        [pixels.iter().map(of).min().unwrap_or(0), pixels.iter().map(of).max().unwrap_or(0)]
    };
    [span(&|at| at / width), span(&|at| at % width)]
}

/// Without dust, and without the strip that a scanner leaves along an edge.
fn without_specks(bitmap: &Bitmap) -> Bitmap {
    let Size { width, height } = bitmap.size;
    let is_strip = |piece: &[usize]| {
        let is_at_edge =
            |[first, last]: [usize; 2], side: usize| (first == 0 || last + 1 == side) && 40 * (last - first) < side;
        let [rows, cols] = bounds(piece, width);
        is_at_edge(rows, height) || is_at_edge(cols, width)
    };
    let length =
        |piece: &[usize]| bounds(piece, width).into_iter().map(|[first, last]| last + 1 - first).max().unwrap_or(0);
    let mut pieces = bitmap.pieces(Touch::Corner);
    if !pieces.iter().all(|piece| is_strip(piece)) {
        pieces.retain(|piece| !is_strip(piece));
    }
    let longest = pieces.iter().map(|piece| length(piece)).max().unwrap_or(0);
    let large: Vec<_> =
        pieces.iter().filter(|piece| SPECK_AWAY * length(piece) >= longest).flatten().copied().collect();
    let [rows, cols] = bounds(&large, width)
        .map(|[first, last]| first.saturating_sub(longest / SPECK_AWAY)..=last + longest / SPECK_AWAY);
    let is_within = |piece: &[usize]| rows.contains(&(piece[0] / width)) && cols.contains(&(piece[0] % width));
    pieces.retain(|piece| is_within(piece) && SPECK_WITHIN * length(piece) >= longest);
    Bitmap::of_pixels(bitmap.size, pieces.iter().flatten())
}
