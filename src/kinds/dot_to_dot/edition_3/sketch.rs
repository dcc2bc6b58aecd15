//! A picture taken apart: the outline of its largest piece, and all else that it shows.

use super::geometry::simplified;
use crate::board::{Bitmap, Size, Touch};
use crate::kinds::dot_to_dot::{SIDE, Spot};

/// The longer side of a picture in pixels, what a pixel measures in the puzzle, and the white around it.
const PIXELS: usize = 432;
const PIXEL: i32 = 2;
const RIM: usize = 6;
/// In pixels: slits of twice this width are closed.
const SLIT: usize = 3;
/// A line that is deeper is no outline, but a figure in solid ink.
const THICKEST_LINE: usize = 39;
/// In pixels.
const SPECK: usize = 90;
/// Depths count a step to the side as 3, and one on the slant as 4.
const STEP: usize = 3;

pub struct Sketch {
    /// Clockwise, in small steps.
    pub outline: Vec<Spot>,
    pub details: Vec<Vec<Spot>>,
}

impl Sketch {
    /// Nothing if no piece is most of the picture.
    pub fn of(picture: &Bitmap) -> Option<Self> {
        let picture = picture.cropped()?;
        let side = |own: usize| (PIXELS * own / picture.size.longer()).max(1);
        let size = Size { width: side(picture.size.width), height: side(picture.size.height) };
        let scaled = if size == picture.size { picture } else { picture.fitted(size, 40) };
        let size = Size { width: size.width + 2 * RIM, height: size.height + 2 * RIM };
        let ink = Bitmap::new(size, |row, col| scaled.at(row.wrapping_sub(RIM), col.wrapping_sub(RIM)));

        let outside = ink.spread(SLIT).inverted().pieces(Touch::Side).into_iter().next()?;
        let solid = Bitmap::of_pixels(size, outside.iter()).spread(SLIT).inverted();
        let body = Bitmap::of_pixels(size, solid.pieces(Touch::Side).into_iter().max_by_key(Vec::len)?.iter());
        if 5 * body.count() < 3 * solid.count() {
            return None;
        }
        let corner = [size.width, size.height].map(|side| (SIDE - PIXEL * side as i32) / 2);
        let place = |outline: Vec<Spot>| {
            Vec::from_iter(outline.into_iter().map(|[x, y]| [corner[0] + PIXEL * x, corner[1] + PIXEL * y]))
        };
        let details = outlines(&details(&ink, &body)).into_iter().map(|outline| simplified(&place(outline), PIXEL));
        Some(Self { outline: place(outlines(&body).into_iter().next()?), details: details.collect() })
    }
}

/// How far each pixel lies within the body.
fn depths(body: &Bitmap) -> Vec<usize> {
    let width = body.size.width;
    let mut depths = Vec::from_iter(body.ink.iter().map(|&is_within| if is_within { usize::MAX / 2 } else { 0 }));
    let steps = [(1, STEP), (width - 1, STEP + 1), (width, STEP), (width + 1, STEP + 1)];
    let within = || (0..body.ink.len()).filter(|&at| body.ink[at]);
    for at in within() {
        depths[at] = steps.iter().map(|&(back, step)| depths[at - back] + step).fold(depths[at], usize::min);
    }
    for at in within().rev() {
        depths[at] = steps.iter().map(|&(on, step)| depths[at + on] + step).fold(depths[at], usize::min);
    }
    depths
}

/// The ink without the line around the body. Of a figure in solid ink, what is white within it.
fn details(ink: &Bitmap, body: &Bitmap) -> Bitmap {
    let depths = depths(body);
    let (mut inked, mut all) = ([0; THICKEST_LINE + 1], [0; THICKEST_LINE + 1]);
    for (depth, &is_ink) in
        depths.iter().map(|depth| depth.div_ceil(STEP)).zip(&ink.ink).filter(|&(depth, _)| depth <= THICKEST_LINE)
    {
        all[depth] += 1;
        inked[depth] += usize::from(is_ink);
    }
    let line = (2..=THICKEST_LINE).find(|&depth| 2 * inked[depth] < all[depth]);
    let is_detail = |at: usize| match line {
        _ if !body.ink[at] => ink.ink[at],
        Some(line) => ink.ink[at] && depths[at] > STEP * (line + 1),
        None => !ink.ink[at] && depths[at] > 2 * STEP * SLIT,
    };
    let rough = Bitmap { size: ink.size, ink: (0..depths.len()).map(is_detail).collect() };
    // Slivers are what is left of the line.
    let smooth = rough.inverted().spread(1).inverted().spread(1);
    Bitmap::of_pixels(ink.size, smooth.pieces(Touch::Side).iter().filter(|piece| piece.len() >= SPECK).flatten())
}

/// Along the edges of the pixels, with the ink on the right. The first is that of the topmost ink.
fn outlines(bitmap: &Bitmap) -> Vec<Vec<Spot>> {
    const WAYS: [Spot; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
    /// From a corner, the pixel on the right of each way.
    const RIGHT: [Spot; 4] = [[0, 0], [-1, 0], [-1, -1], [0, -1]];
    let is_right = |[x, y]: Spot, way: usize| bitmap.at((y + RIGHT[way][1]) as usize, (x + RIGHT[way][0]) as usize);
    let is_edge = |spot: Spot, way: usize| is_right(spot, way) && !is_right(spot, (way + 3) % 4);
    let width = bitmap.size.width;
    let (mut is_walked, mut all) = (vec![false; bitmap.ink.len()], Vec::new());
    for first in 0..bitmap.ink.len() {
        let start = [(first % width) as i32, (first / width) as i32];
        if is_walked[first] || !is_edge(start, 0) {
            continue;
        }
        let (mut spot, mut way, mut outline) = (start, 0, Vec::new());
        while outline.is_empty() || (spot, way) != (start, 0) {
            outline.push(spot);
            if way == 0 {
                is_walked[spot[1] as usize * width + spot[0] as usize] = true;
            }
            spot = [spot[0] + WAYS[way][0], spot[1] + WAYS[way][1]];
            way = [1, 0, 3].map(|turn| (way + turn) % 4).into_iter().find(|&next| is_edge(spot, next)).unwrap_or(way);
        }
        all.push(outline);
    }
    all
}
