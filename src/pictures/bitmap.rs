//! A picture as black and white, for a puzzle to be made from.

use super::decode;
use super::raster::grey;
use super::shrink::spans;
use crate::board::{Bitmap, Size};
use crate::problem::Problem;

/// In pixels. It is several for each cell of the largest grid.
pub(super) const LONGEST_SIDE: u32 = 360;
/// Between the lightest and the darkest of 256 greys, in a picture that shows anything.
const LEAST_CONTRAST: u8 = 24;

/// What is darker than halfway is ink. Where all that is opaque is white, that is the ink.
pub fn bitmap(name: &str, bytes: Vec<u8>) -> Result<Bitmap, Problem> {
    let decode::Bitmap { mut image, orientation, .. } = super::pixels(name, bytes)?;
    image.apply_orientation(orientation);
    let rgba = image.into_rgba8();
    let shrunk = |side: u32| (side * LONGEST_SIDE / rgba.width().max(rgba.height()).max(LONGEST_SIDE)).max(1);
    let on_white = |[red, green, blue, alpha]: [u8; 4]| {
        255 - (u16::from(255 - grey([red, green, blue])) * u16::from(alpha) / 255) as u8
    };
    let views: [&dyn Fn([u8; 4]) -> u8; 2] = [&on_white, &|[.., alpha]| 255 - alpha];
    let found = views.into_iter().find_map(|view| {
        let [cols, rows] = [rgba.width(), rgba.height()].map(|side| spans(side as usize, shrunk(side) as usize));
        let mut small = Vec::new();
        for (rows, cols) in rows.iter().flat_map(|rows| cols.iter().map(move |cols| (rows, cols))) {
            let pixels = rows.clone().flat_map(|y| cols.clone().map(move |x| (x as u32, y as u32)));
            let sum: usize = pixels.map(|(x, y)| usize::from(view(rgba.get_pixel(x, y).0))).sum();
            let count = rows.len() * cols.len();
            small.push(((sum + count / 2) / count) as u8);
        }
        let (&darkest, &lightest) = (small.iter().min()?, small.iter().max()?);
        let size = Size { width: cols.len(), height: rows.len() };
        let ink = small.iter().map(|&grey| grey <= darkest.midpoint(lightest)).collect();
        (lightest - darkest >= LEAST_CONTRAST).then_some(Bitmap { size, ink })
    });
    found.ok_or_else(|| {
        Problem::new(format!("the picture {name} is blank, or all one colour"))
            .hint("choose one with a bold, dark shape on white")
    })
}
