//! Arranges a few grids on one page, in rows, as large as they can be.

use crate::board::{Frame, Pen};
use crate::canvas::{HAIR, MM, Point, Rect};
use crate::layout::entry::Showing;

/// A comfortable cell, where a puzzle cannot be solved without them.
const FOR_PENCIL_MARKS: f64 = 12.0 * MM;
/// How often the height of the figures is halved in on.
const BISECTIONS: usize = 14;
/// What a width may be out by.
pub(super) const ROUNDING: f64 = 1e-6;
/// An arrangement with more columns must beat this share of the cost of one with fewer.
const CLEARLY_BETTER: f64 = 0.99;
/// The same for two puzzles, which side by side leave half an upright page empty.
const FAR_BETTER: f64 = 0.7;

/// From 0, where cells may be as small as the template allows, to 1, where they must be comfortable.
#[derive(Clone, Copy)]
pub struct Ease(f64);

impl Ease {
    pub const TIGHT: Self = Self(0.0);
    pub const COMFORTABLE: Self = Self(1.0);
    pub const NEARLY: Self = Self(0.75);
    const FALLING: [Self; 5] = [Self::COMFORTABLE, Self::NEARLY, Self(0.5), Self(0.25), Self::TIGHT];
}

/// One grid on a page.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub entry: usize,
    pub cell: f64,
    /// The cells alone, from the top left corner of the page's area.
    pub cells: Rect,
    /// Of the figures in its row, with their clues.
    pub top: f64,
    /// The top left corner of its QR code.
    pub code: Option<Point>,
    pub caption_left: f64,
    pub caption_width: f64,
    /// The width of its column, which decides the form of the captions.
    pub column: f64,
}

impl Placed {
    pub fn moved(self, by: Point) -> Self {
        let code = self.code.map(|code| code + by);
        Self { cells: self.cells.moved(by), top: self.top + by.y, code, caption_left: self.caption_left + by.x, ..self }
    }
}

/// The room that captions need in a column of some width.
#[derive(Clone, Copy, Debug)]
pub struct CaptionRoom {
    pub above: f64,
    pub below: f64,
    pub width: f64,
}

/// The side of a cell for each look of grid.
#[derive(Default)]
pub struct Cells(Vec<(Frame, f64)>);

impl Cells {
    pub fn get(&self, frame: &Frame) -> Option<f64> {
        self.0.iter().find(|(known, _)| known.is_like(frame)).map(|&(_, cell)| cell)
    }

    /// Keeps the smallest.
    pub fn note(&mut self, frame: &Frame, cell: f64) {
        match self.0.iter_mut().find(|(known, _)| known.is_like(frame)) {
            Some((_, least)) => *least = least.min(cell),
            None => self.0.push((*frame, cell)),
        }
    }
}

pub struct Packer<'a> {
    pub pen: Pen<'a>,
    pub showing: Showing,
    pub width: f64,
    /// Between columns, and between rows.
    pub gap: Point,
    pub smallest: f64,
    pub comfortable: f64,
    pub largest: f64,
    /// Of its room, which a grid takes even if its cells are then larger.
    pub lone_share: f64,
    /// What is comfortable for these grids, if that is more than for any.
    pub usual: Cells,
    /// What these grids must have.
    pub fixed: Cells,
    /// The side of the QR code with each grid, or 0.
    pub code: f64,
    /// `None` if the column is too narrow for them.
    pub captions: &'a dyn Fn(f64) -> Option<CaptionRoom>,
}

/// Frames side by side, in columns of equal width.
pub(super) struct Shelf<'a> {
    pub frames: &'a [Frame],
    pub column: f64,
    pub captions: CaptionRoom,
}

/// A way to fill a page.
pub(super) struct Arrangement<'a> {
    pub shelves: Vec<Shelf<'a>>,
    pub ease: Ease,
    /// The room for a QR code: either beside each grid or below it.
    pub code: Point,
    /// The height that every figure aims at.
    target: f64,
}

impl Packer<'_> {
    /// The smallest cell that will do. A grid that is too large to be comfortable gets what it can.
    pub(super) fn floor(&self, frame: &Frame, ease: Ease) -> f64 {
        let (for_type, comfortable) = match (self.showing, frame.needs_pencil_marks()) {
            (Showing::Answer, _) => (frame.smallest_cell(&self.pen), self.comfortable),
            (Showing::Puzzle, false) => (frame.smallest_puzzle_cell(&self.pen), self.comfortable),
            (Showing::Puzzle, true) => (frame.smallest_puzzle_cell(&self.pen), self.comfortable.max(FOR_PENCIL_MARKS)),
        };
        let least = (self.smallest / frame.ease()).max(for_type);
        if let Some(cell) = self.fixed.get(frame) {
            return cell.max(least);
        }
        let wanted = (comfortable / frame.ease()).max(self.usual.get(frame).unwrap_or(0.0)).min(frame.cell_within(
            self.width,
            f64::INFINITY,
            &self.pen,
        ));
        least + ease.0 * (wanted - least).max(0.0)
    }

    pub fn least_cell(&self, frame: &Frame) -> f64 {
        self.floor(frame, Ease::TIGHT)
    }

    pub(super) fn cell(&self, frame: &Frame, shelf: &Shelf, arrangement: &Arrangement) -> f64 {
        let most = frame.cell_within(shelf.column, arrangement.target, &self.pen);
        let largest = self.fixed.get(frame).unwrap_or((self.largest / frame.inner).max(self.lone_share * most));
        most.min(largest).max(self.floor(frame, arrangement.ease))
    }

    pub(super) fn figures_height(&self, shelf: &Shelf, arrangement: &Arrangement) -> f64 {
        shelf
            .frames
            .iter()
            .map(|frame| frame.outer(self.cell(frame, shelf, arrangement), &self.pen).height)
            .fold(0.0, f64::max)
    }

    pub(super) fn height(&self, arrangement: &Arrangement) -> f64 {
        let shelves = arrangement.shelves.iter().map(|shelf| {
            shelf.captions.above
                + self.figures_height(shelf, arrangement).max(arrangement.code.x)
                + shelf.captions.below
                + arrangement.code.y
                + self.gap.y
        });
        shelves.sum::<f64>() - self.gap.y
    }

    /// Rows of `columns` frames; a row has fewer columns where a grid needs the width.
    fn shelve<'f>(&self, mut frames: &'f [Frame], columns: usize, ease: Ease, code: Point) -> Option<Arrangement<'f>> {
        let mut shelves = Vec::new();
        while !frames.is_empty() {
            let shelf = (1..=columns).rev().find_map(|count| {
                let column = (self.width + self.gap.x) / count as f64 - self.gap.x - code.x;
                let frames = &frames[..count.min(frames.len())];
                let is_too_wide =
                    |frame: &Frame| frame.outer(self.floor(frame, ease), &self.pen).width > column + ROUNDING;
                if frames.iter().any(is_too_wide) || code.y > column {
                    return None;
                }
                Some(Shelf { frames, column, captions: (self.captions)(column)? })
            })?;
            frames = &frames[shelf.frames.len()..];
            shelves.push(shelf);
        }
        Some(Arrangement { shelves, ease, code, target: 0.0 })
    }

    fn arrangements<'f>(&self, frames: &'f [Frame], height: f64, ease: Ease) -> impl Iterator<Item = Arrangement<'f>> {
        let columns = (1..=frames.len())
            .take_while(|&columns| columns == 1 || (self.captions)(self.width / columns as f64).is_some());
        let side = if self.code > 0.0 { self.code + HAIR } else { 0.0 };
        let codes = [Point::new(side, 0.0), Point::new(0.0, side)].into_iter().take(if side > 0.0 { 2 } else { 1 });
        columns
            .flat_map(move |columns| codes.clone().filter_map(move |code| self.shelve(frames, columns, ease, code)))
            .filter(move |arrangement| self.height(arrangement) <= height)
    }

    pub fn fits(&self, frames: &[Frame], height: f64, ease: Ease) -> bool {
        self.arrangements(frames, height, ease).next().is_some()
    }

    /// Of one frame with its captions, if it fits the width.
    pub fn least_height(&self, frame: Frame) -> Option<f64> {
        self.arrangements(&[frame], f64::INFINITY, Ease::TIGHT)
            .map(|arrangement| self.height(&arrangement))
            .reduce(f64::min)
    }

    /// The places of the frames, with `entry` counted from zero, or `None` if they cannot fit.
    pub fn pack(&self, frames: &[Frame], top: f64, height: f64) -> Option<Vec<Placed>> {
        let ease = Ease::FALLING.into_iter().find(|&ease| self.fits(frames, height, ease))?;
        let grown = self.arrangements(frames, height, ease).map(|mut arrangement| {
            let mut step = height;
            for _ in 0..BISECTIONS {
                arrangement.target += step;
                if self.height(&arrangement) > height {
                    arrangement.target -= step;
                }
                step /= 2.0;
            }
            self.place(&arrangement, top, height)
        });
        // The most cell for the reader, counted so that one tiny grid spoils it. On a tie, fewer columns.
        let worth = |placed: &[Placed]| -placed.iter().map(|placed| 1.0 / (placed.cell * placed.cell)).sum::<f64>();
        let is_pair = frames.len() == 2 && self.showing == Showing::Puzzle && height > self.width;
        let margin = if is_pair { FAR_BETTER } else { CLEARLY_BETTER };
        grown.reduce(|best, next| if worth(&next) > margin * worth(&best) { next } else { best })
    }
}
