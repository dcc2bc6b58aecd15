//! Arranges a few grids on one page, in rows, as large as they can be.

use crate::canvas::{Point, Rect};
use crate::figure::{Frame, Pen};

/// One grid on a page.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub slot: usize,
    pub cell: f64,
    /// The cells alone, from the top left corner of the page's area.
    pub cells: Rect,
    /// The left edge and the width of its captions.
    pub caption: (f64, f64),
    /// The width of its column, which decides the form of the captions.
    pub column: f64,
}

/// The room that captions need in a column of some width.
#[derive(Clone, Copy, Debug)]
pub struct CaptionRoom {
    pub above: f64,
    pub below: f64,
    pub width: f64,
}

pub struct Packer<'a> {
    pub pen: Pen<'a>,
    pub width: f64,
    /// Between columns, and between rows.
    pub gap: Point,
    pub smallest: f64,
    pub comfortable: f64,
    pub largest: f64,
    /// `None` if the column is too narrow for them.
    pub captions: &'a dyn Fn(f64) -> Option<CaptionRoom>,
}

/// Frames side by side, in columns of equal width.
struct Shelf<'a> {
    frames: &'a [Frame],
    column: f64,
    captions: CaptionRoom,
}

/// A way to fill a page. `ease` runs from 0, where cells may be as small as the template allows,
/// to 1, where they must be comfortable.
struct Plan<'a> {
    shelves: Vec<Shelf<'a>>,
    ease: f64,
    /// The height that every figure aims at.
    target: f64,
}

impl Packer<'_> {
    /// The smallest cell that will do. A grid that is too large to be comfortable gets what it can.
    fn floor(&self, frame: &Frame, ease: f64) -> f64 {
        let least = self.smallest.max(frame.smallest_cell(&self.pen));
        let wanted = self.comfortable.min(frame.cell_within(self.width, f64::INFINITY, &self.pen));
        least + ease * (wanted - least).max(0.0)
    }

    pub fn least_cell(&self, frame: &Frame) -> f64 {
        self.floor(frame, 0.0)
    }

    fn cell(&self, frame: &Frame, shelf: &Shelf, plan: &Plan) -> f64 {
        frame.cell_within(shelf.column, plan.target, &self.pen).min(self.largest).max(self.floor(frame, plan.ease))
    }

    fn figures_height(&self, shelf: &Shelf, plan: &Plan) -> f64 {
        shelf
            .frames
            .iter()
            .map(|frame| frame.outer(self.cell(frame, shelf, plan), &self.pen).height)
            .fold(0.0, f64::max)
    }

    fn height(&self, plan: &Plan) -> f64 {
        let shelves = plan
            .shelves
            .iter()
            .map(|shelf| shelf.captions.above + self.figures_height(shelf, plan) + shelf.captions.below + self.gap.y);
        shelves.sum::<f64>() - self.gap.y
    }

    /// Rows of `columns` frames; a row has fewer columns where a grid needs the width.
    fn shelve<'f>(&self, mut frames: &'f [Frame], columns: usize, ease: f64) -> Option<Plan<'f>> {
        let mut shelves = Vec::new();
        while !frames.is_empty() {
            let shelf = (1..=columns).rev().find_map(|count| {
                let (column, frames) =
                    ((self.width + self.gap.x) / count as f64 - self.gap.x, &frames[..count.min(frames.len())]);
                let fits = |frame: &Frame| frame.outer(self.floor(frame, ease), &self.pen).width <= column + 1e-6;
                frames.iter().all(fits).then(|| Some(Shelf { frames, column, captions: (self.captions)(column)? }))?
            })?;
            frames = &frames[shelf.frames.len()..];
            shelves.push(shelf);
        }
        Some(Plan { shelves, ease, target: 0.0 })
    }

    fn plans<'f>(&self, frames: &'f [Frame], height: f64, ease: f64) -> impl Iterator<Item = Plan<'f>> {
        let columns = (1..=frames.len())
            .take_while(|&columns| columns == 1 || (self.captions)(self.width / columns as f64).is_some());
        columns
            .filter_map(move |columns| self.shelve(frames, columns, ease))
            .filter(move |plan| self.height(plan) <= height)
    }

    pub fn fits(&self, frames: &[Frame], height: f64, ease: f64) -> bool {
        self.plans(frames, height, ease).next().is_some()
    }

    /// The places of the frames, with `slot` counted from zero, or `None` if they cannot fit.
    pub fn pack(&self, frames: &[Frame], top: f64, height: f64) -> Option<Vec<Placed>> {
        let ease = [1.0, 0.75, 0.5, 0.25, 0.0].into_iter().find(|&ease| self.fits(frames, height, ease))?;
        let grown = self.plans(frames, height, ease).map(|mut plan| {
            let mut step = height;
            for _ in 0..14 {
                plan.target += step;
                if self.height(&plan) > height {
                    plan.target -= step;
                }
                step /= 2.0;
            }
            self.place(&plan, top, height)
        });
        // The most cell for the reader, counted so that one tiny grid spoils it. On a tie, fewer columns.
        let worth = |placed: &[Placed]| -placed.iter().map(|placed| 1.0 / (placed.cell * placed.cell)).sum::<f64>();
        grown.reduce(|best, next| if worth(&next) > 0.99 * worth(&best) { next } else { best })
    }

    fn place(&self, plan: &Plan, top: f64, height: f64) -> Vec<Placed> {
        // Spare height goes between the rows, and a little less above the first and below the last.
        let spare = (height - self.height(plan)) / (plan.shelves.len() as f64 + 0.2);
        let (mut placed, mut y) = (Vec::new(), top + 0.45 * spare);
        for shelf in &plan.shelves {
            y += shelf.captions.above;
            for (at, frame) in shelf.frames.iter().enumerate() {
                // To a hundredth of a point, as in the PDF, so that the lines of a grid are evenly spaced.
                let cell = (self.cell(frame, shelf, plan) * 100.0 - 1e-6).ceil() / 100.0;
                let cell = if cell - 0.01 >= self.floor(frame, 0.0) { cell - 0.01 } else { cell };
                let (outer, cells) = (frame.outer(cell, &self.pen), frame.cells(cell));
                let (left, right) =
                    (at as f64 * (shelf.column + self.gap.x), at as f64 * (shelf.column + self.gap.x) + shelf.column);
                // The cells are centred in the column if that leaves room for the clues.
                let x = (left + (shelf.column - cells.width) / 2.0).max(left - outer.x);
                let width = cells.width.max(shelf.captions.width);
                let caption = ((x + (cells.width - width) / 2.0).min(right - width).max(left), width);
                placed.push(Placed {
                    slot: placed.len(),
                    cell,
                    cells: cells.moved(Point::new(x, y - outer.y)),
                    caption,
                    column: shelf.column,
                });
            }
            y += self.figures_height(shelf, plan) + shelf.captions.below + self.gap.y + spare;
        }
        placed
    }
}
