//! A picture in black and white. Printed IDs depend on how it is scaled, so that is frozen.

use crate::board::{Size, flood};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub size: Size,
    /// Row by row.
    pub ink: Vec<bool>,
}

/// How two pixels of one piece may meet, by the neighbours that gives each.
#[derive(Clone, Copy)]
pub enum Touch {
    Side = 4,
    Corner = 8,
}

impl Bitmap {
    /// `is_ink` gets a row and a column.
    pub fn new(size: Size, is_ink: impl Fn(usize, usize) -> bool) -> Self {
        Self { size, ink: (0..size.area()).map(|at| is_ink(at / size.width, at % size.width)).collect() }
    }

    /// There is no ink beyond the edges.
    pub fn at(&self, row: usize, col: usize) -> bool {
        row < self.size.height && col < self.size.width && self.ink[row * self.size.width + col]
    }

    pub fn count(&self) -> usize {
        self.ink.iter().filter(|&&is_ink| is_ink).count()
    }

    /// Without its white margins. Nothing if it is blank.
    pub fn cropped(&self) -> Option<Self> {
        let inked = || (0..self.ink.len()).filter(|&at| self.ink[at]);
        let (rows, cols) = (inked().map(|at| at / self.size.width), inked().map(|at| at % self.size.width));
        let (top, left) = (rows.clone().min()?, cols.clone().min()?);
        let size = Size { width: cols.max()? + 1 - left, height: rows.max()? + 1 - top };
        Some(Self::new(size, |row, col| self.at(top + row, left + col)))
    }

    /// As large as fits, in the middle. A cell is ink if the picture covers so many percent of it.
    pub fn fitted(&self, size: Size, percent: usize) -> Self {
        let Size { width, height } = self.size;
        // In units in which a pixel, a cell and the margins all have whole lengths.
        let is_wide = width * size.height >= height * size.width;
        let (pixel, cell) = if is_wide { (2 * size.width, 2 * width) } else { (2 * size.height, 2 * height) };
        let covered = |at: usize, cells: usize, pixels: usize| {
            let margin = (cells * cell - pixels * pixel) / 2;
            let [from, to] = [at, at + 1].map(|edge| (edge * cell).saturating_sub(margin));
            let overlap = move |at: usize| (at, to.min((at + 1) * pixel) - from.max(at * pixel));
            (from / pixel..to.div_ceil(pixel).min(pixels)).map(overlap)
        };
        Self::new(size, |row, col| {
            let in_row = |y: usize| covered(col, size.width, width).filter(move |&(x, _)| self.at(y, x));
            let parts =
                covered(row, size.height, height).flat_map(|(y, high)| in_row(y).map(move |part| high * part.1));
            100 * parts.sum::<usize>() >= percent * cell * cell
        })
    }

    /// With its slits and holes filled.
    pub fn silhouette(&self) -> Self {
        let reach = self.size.longer() / 20;
        let rim = reach + 1;
        let padded = Size { width: self.size.width + 2 * rim, height: self.size.height + 2 * rim };
        let spread = Self::new(padded, |row, col| self.at(row.wrapping_sub(rim), col.wrapping_sub(rim))).spread(reach);
        let outside = Self::of_pixels(padded, spread.inverted().pieces(Touch::Side).first().into_iter().flatten());
        let outside = outside.spread(reach);
        Self::new(self.size, |row, col| !outside.at(row + rim, col + rim))
    }

    /// With ink at these places, counted row by row.
    pub fn of_pixels<'a>(size: Size, pixels: impl Iterator<Item = &'a usize>) -> Self {
        let mut ink = vec![false; size.area()];
        pixels.for_each(|&at| ink[at] = true);
        Self { size, ink }
    }

    pub fn inverted(&self) -> Self {
        Self { size: self.size, ink: self.ink.iter().map(|&is_ink| !is_ink).collect() }
    }

    /// The ink that another of its size lacks.
    pub fn without(&self, other: &Self) -> Self {
        Self { size: self.size, ink: self.ink.iter().zip(&other.ink).map(|(&own, &other)| own && !other).collect() }
    }

    pub fn with(&self, other: &Self) -> Self {
        Self { size: self.size, ink: self.ink.iter().zip(&other.ink).map(|(&own, &other)| own || other).collect() }
    }

    /// The pixels of each stretch of ink that hangs together, from the top left on.
    pub fn pieces(&self, touch: Touch) -> Vec<Vec<usize>> {
        let steps = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let (mut left, mut pieces) = (self.clone(), Vec::new());
        for first in (0..self.ink.len()).filter(|&at| self.ink[at]) {
            let mut piece = Vec::new();
            flood((first / self.size.width, first % self.size.width), |(row, col)| {
                left.at(row, col).then(|| {
                    left.ink[row * self.size.width + col] = false;
                    piece.push(row * self.size.width + col);
                    let next = move |&(down, right): &(isize, isize)| {
                        (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
                    };
                    steps[..touch as usize].iter().map(next)
                })
            });
            pieces.extend((!piece.is_empty()).then_some(piece));
        }
        pieces
    }

    /// With ink wherever there is some within so many pixels.
    pub fn spread(&self, reach: usize) -> Self {
        let near = |at: usize| at.saturating_sub(reach)..=at + reach;
        let wide = Self::new(self.size, |row, col| near(col).any(|col| self.at(row, col)));
        Self::new(self.size, |row, col| near(row).any(|row| wide.at(row, col)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bitmap(rows: &[&str]) -> Bitmap {
        Bitmap::new(Size { width: rows[0].len(), height: rows.len() }, |row, col| rows[row].as_bytes()[col] == b'#')
    }

    #[test]
    fn a_picture_keeps_its_proportions_and_is_centred() {
        let bar = bitmap(&["....", ".##.", "...."]).cropped().unwrap();
        assert_eq!(bar.fitted(Size::square(4), 50), bitmap(&["....", "####", "####", "...."]));
        assert_eq!(bitmap(&["..", ".."]).cropped(), None);
    }

    #[test]
    fn a_silhouette_has_no_holes() {
        let ring = bitmap(&[".###.", "#...#", "#...#", ".###."]);
        assert_eq!(ring.silhouette(), bitmap(&[".###.", "#####", "#####", ".###."]));
    }
}
