//! Puts the grids of a page in their places, lined up with each other.

use super::pack::{Arrangement, Packer, Placed, ROUNDING, Shelf};
use crate::board::Frame;
use crate::canvas::{HAIR, Point, Rect};

/// Cells are cut to a hundredth of a point, as in the PDF, so that their lines are evenly spaced.
const STEPS_TO_A_POINT: f64 = 100.0;
// Spare height goes between the rows. These shares of one such gap go above the first, and above
// and below together beyond a whole one.
const SPARE_ON_TOP: f64 = 0.45;
const SPARE_AT_ENDS: f64 = 0.2;
/// To match its neighbours, a grid shrinks to this share of its size at the most.
const MOST_SHRUNK: f64 = 0.8;

/// For a cell that is to be fixed. One between two steps would be rounded up, and its grid could stick out.
pub fn as_printed(cell: f64) -> f64 {
    (STEPS_TO_A_POINT * cell).floor() / STEPS_TO_A_POINT
}

impl Packer<'_> {
    /// The cell of each frame, with those of nearly one height made just as high.
    fn matched_cells(&self, arrangement: &Arrangement) -> Vec<Vec<f64>> {
        let height = |frame: &Frame, shelf: &Shelf| frame.cells(self.cell(frame, shelf, arrangement)).height;
        let heights: Vec<_> = arrangement
            .shelves
            .iter()
            .flat_map(|shelf| shelf.frames.iter().map(|frame| height(frame, shelf)))
            .collect();
        let matched = |frame: &Frame, shelf: &Shelf| {
            let own = height(frame, shelf);
            let rows = frame.size.height as f64;
            let least = (MOST_SHRUNK * own).max(self.least_cell(frame) * rows);
            self.rounded(frame, heights.iter().copied().filter(|&other| other >= least).fold(own, f64::min) / rows)
        };
        arrangement
            .shelves
            .iter()
            .map(|shelf| shelf.frames.iter().map(|frame| matched(frame, shelf)).collect())
            .collect()
    }

    fn rounded(&self, frame: &Frame, cell: f64) -> f64 {
        let above = (cell * STEPS_TO_A_POINT - ROUNDING).ceil() / STEPS_TO_A_POINT;
        let below = above - 1.0 / STEPS_TO_A_POINT;
        if below >= self.least_cell(frame) { below } else { above }
    }

    pub(super) fn place(&self, arrangement: &Arrangement, top: f64, height: f64) -> Vec<Placed> {
        let spare = (height - self.height(arrangement)) / (arrangement.shelves.len() as f64 + SPARE_AT_ENDS);
        let cells = self.matched_cells(arrangement);
        let outers = |at: usize| {
            arrangement.shelves[at].frames.iter().zip(&cells[at]).map(|(frame, &cell)| frame.outer(cell, &self.pen))
        };
        let frames = arrangement.shelves.iter().flat_map(|shelf| shelf.frames);
        let lined_up = frames.zip((0..cells.len()).flat_map(outers)).filter(|(frame, _)| !frame.is_whole_figure());
        let for_clues = lined_up.map(|(_, outer)| -outer.x).fold(0.0, f64::max);
        let mut placed = Vec::new();
        let mut y = top + SPARE_ON_TOP * spare;
        for (number, shelf) in arrangement.shelves.iter().enumerate() {
            y += shelf.captions.above;
            let bottom = y + self.figures_height(shelf, arrangement).max(arrangement.code.x);
            let cells_top = y + outers(number).map(|outer| -outer.y).fold(0.0, f64::max);
            for (at, (frame, &cell)) in shelf.frames.iter().zip(&cells[number]).enumerate() {
                let outer = frame.outer(cell, &self.pen);
                let Rect { x: start, width, .. } = if frame.is_whole_figure() { outer } else { frame.cells(cell) };
                let left = at as f64 * (shelf.column + arrangement.code.x + self.gap.x);
                let right = left + shelf.column;
                // The cells are centred in the column if that leaves room for the clues of any grid on the page.
                let centred = left + (shelf.column + arrangement.code.x - width) / 2.0 - start;
                let x = centred.max(left + for_clues).min(right - outer.right()).max(left - outer.x);
                let corner = Point::new(x, cells_top.min(bottom - outer.bottom()).max(y - outer.y));
                let caption_width = width.max(shelf.captions.width);
                let caption_left = (x + start + (width - caption_width) / 2.0).min(right - caption_width).max(left);
                let figure = outer.moved(corner);
                let code = if arrangement.code.x > 0.0 {
                    Point::new(figure.right() + HAIR, (figure.bottom() - self.code).max(y))
                } else {
                    Point::new(
                        (caption_left + caption_width - self.code).max(left),
                        figure.bottom() + shelf.captions.below,
                    )
                };
                placed.push(Placed {
                    entry: placed.len(),
                    cell,
                    cells: frame.cells(cell).moved(corner),
                    top: y,
                    code: (self.code > 0.0).then_some(code),
                    caption_left,
                    caption_width,
                    column: shelf.column,
                });
            }
            y = bottom + shelf.captions.below + arrangement.code.y + self.gap.y + spare;
        }
        placed
    }
}
