//! Keeps a grid like the user's picture. Frozen.
//!
//! Shading the cells that a picture covers loses its thin lines. So these are traced: each cell holds a
//! diamond that touches those of its neighbours, and a line shades the cells whose diamonds it crosses.
//! No line can slip between the diamonds, so it stays unbroken.

use crate::board::{Bitmap, OwnPicture, Size, Touch};
use crate::problem;
use crate::problem::Problem;
use crate::words::Phrase;

pub struct Likeness {
    /// The cells that thin lines run through.
    pub lines: Bitmap,
    /// The same with all that they touch, which is bolder.
    pub touched: Bitmap,
    /// The first, and the cells that are half covered.
    pub traced: Bitmap,
    /// Whether most of the picture is thin lines.
    is_drawing: bool,
    /// The cells of which it cannot well be said whether they are covered.
    blurred: usize,
}

impl Likeness {
    /// The picture has no margins, and is fitted as `Bitmap::fitted` does it.
    pub fn new(picture: &Bitmap, size: Size) -> Self {
        let Size { width, height } = picture.size;
        let is_wide = width * size.height >= height * size.width;
        let (pixel, cell) = if is_wide { (2 * size.width, 2 * width) } else { (2 * size.height, 2 * height) };
        // What is thinner than half a cell.
        let reach = cell / pixel / 4;
        let is_inner = |at: usize, side: usize| at >= reach && at + reach < side;
        let near_white = picture.inverted().spread(reach);
        let cores = Bitmap::new(picture.size, |row, col| {
            is_inner(row, height) && is_inner(col, width) && !near_white.at(row, col)
        });
        let thin = picture.without(&cores.spread(2 * reach));

        let mut lines = Bitmap::new(size, |_, _| false);
        let mut touched = lines.clone();
        let middle =
            |at: usize, cells: usize, pixels: usize| (cells * cell - pixels * pixel) / 2 + at * pixel + pixel / 2;
        for at in (0..thin.ink.len()).filter(|&at| thin.ink[at]) {
            let (y, x) = (middle(at / width, size.height, height), middle(at % width, size.width, width));
            touched.ink[y / cell * size.width + x / cell] = true;
            if (y % cell).abs_diff(cell / 2) + (x % cell).abs_diff(cell / 2) <= (cell + pixel) / 2 {
                lines.ink[y / cell * size.width + x / cell] = true;
            }
        }
        let (traced, is_drawing) = (picture.fitted(size, 50).with(&lines), 2 * thin.count() > picture.count());
        Self {
            lines,
            touched,
            traced,
            is_drawing,
            blurred: picture.fitted(size, 30).without(&picture.fitted(size, 70)).count(),
        }
    }

    /// Whether the grid has lost no line, and broken none.
    pub fn is_kept_by(&self, grid: &Bitmap) -> bool {
        let lost = self.lines.without(&grid.spread(1)).count();
        let is_broken = grid.pieces(Touch::Corner).len() > grid.with(&self.lines).pieces(Touch::Corner).len();
        let has_gaps = self.is_drawing && 10 * self.lines.without(grid).count() > self.lines.count();
        lost <= 1 && !is_broken && !has_gaps
    }

    /// Fails if the picture's details are too fine for the grid to show anything.
    pub fn check(&self, own: &OwnPicture) -> Result<(), Problem> {
        let (size, shaded) = (self.traced.size, self.traced.count());
        let is_noise = 2 * self.blurred > size.area() && size.shorter() >= 10;
        if is_noise || self.is_drawing && 10 * shaded > 7 * size.area() {
            return Err(
                problem!("material-picture_too_fine", name = Phrase::quoted(&own.name), size = size).about("pictures")
            );
        }
        Ok(())
    }
}

/// The cells within the outline of the picture.
pub fn shape(own: &OwnPicture, size: Size) -> Result<Bitmap, Problem> {
    let picture = own.bitmap.cropped().unwrap_or_else(|| own.bitmap.clone());
    let (outline, area) = (picture.silhouette(), picture.size.area());
    if 50 * outline.count() > 49 * area && 10 * picture.count() < 9 * area {
        return Err(problem!("material-plain_outline", name = Phrase::quoted(&own.name)).about("shape"));
    }
    let (covered, likeness) = (outline.fitted(size, 40), Likeness::new(&outline, size));
    Ok(if likeness.lines.without(&covered.spread(1)).count() <= 1 { covered } else { covered.with(&likeness.lines) })
}
