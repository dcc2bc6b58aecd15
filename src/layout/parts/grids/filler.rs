//! How many grids go on each page.

use super::Run;
use crate::board::{Block, Frame, Wording};
use crate::canvas::Point;
use crate::layout::entry::{Entry, Showing};
use crate::layout::flow::{Ease, Packer, Placed};

/// No key has room for more.
const MOST_ON_A_PAGE: usize = 100;

/// To share a page with others or with a heading, a grid may shrink to this share of its usual size.
pub const MOST_SHRUNK: f64 = 0.8;
/// And to this share of that, to keep to the number that is asked for.
const SHRUNK_AS_ASKED: f64 = 0.8;

/// From one height that is tried to the next.
const GROWTH: f64 = 1.1;

/// The grids of one page, and what they were packed from.
pub struct Filled {
    pub start: usize,
    pub count: usize,
    pub top: f64,
    pub height: f64,
    pub placed: Vec<Placed>,
}

pub struct Filler<'a> {
    pub run: &'a Run<'a>,
    pub packer: Packer<'a>,
    pub entries: &'a [Entry],
    pub frames: Vec<Frame>,
    pub most: usize,
    /// Whether all go on one page if they can, however small that makes them.
    pub is_compact: bool,
    pub full_height: f64,
    /// Whether large and small puzzles take turns, so that a last page has no like that it should match.
    pub is_mixed: bool,
}

impl Filler<'_> {
    /// Notes how large each look of grid is on a page of its like. One that had to shrink far for its
    /// neighbours would take all the others with it.
    pub fn learn_usual_cells(&mut self) {
        for at in 0..self.frames.len() {
            let frame = self.frames[at];
            if self.packer.usual.get(&frame).is_some() || frame.wording == Wording::Flowing {
                continue;
            }
            let fits = |&count: &usize| self.packer.fits(&vec![frame; count], self.full_height, Ease::COMFORTABLE);
            let count = self
                .run
                .per_page
                .map_or_else(|| (2..=self.most).take_while(fits).last().unwrap_or(1), |asked| asked.value);
            let placed = self.packer.pack(&vec![frame; count], 0.0, self.full_height).unwrap_or_default();
            self.packer.usual.note(&frame, placed.first().map_or(0.0, |placed| MOST_SHRUNK * placed.cell));
        }
    }

    /// Where words have no room beside their grid, those of all its like flow, and other puzzles keep their blocks.
    pub fn let_the_largest_flow(&mut self) {
        for at in 0..self.frames.len() {
            let frame = self.frames[at];
            if frame.wording == Wording::Beside && !self.fits_a_page(&[frame]) {
                let kind = self.entries[at].description.kind;
                let all = self.frames.iter_mut().zip(self.entries);
                for (other, _) in
                    all.filter(|(other, entry)| entry.description.kind == kind && other.size == frame.size)
                {
                    (other.wording, other.block) = (Wording::Flowing, Block::default());
                }
            }
        }
    }

    /// What it has learnt of the sizes of cells.
    pub fn forget(&mut self) {
        (self.packer.usual, self.packer.fixed) = Default::default();
    }

    /// The least height from `wanted` on that holds all from `start` on, or else all the `room`.
    pub fn height_for_rest(&self, start: usize, wanted: f64, room: f64) -> f64 {
        let heights = std::iter::successors(Some(wanted), |height| Some(GROWTH * height));
        let is_enough =
            |&height: &f64| self.count(start, height).is_some_and(|count| start + count >= self.frames.len());
        heights.take_while(|&height| 0.0 < height && height < room).find(is_enough).unwrap_or(room)
    }

    pub fn fill(&self, start: usize, count: usize, top: f64, height: f64) -> Option<Filled> {
        let mut placed = self.packer.pack(&self.as_if_full(start, count), top, height)?;
        placed.truncate(self.frames.len() - start);
        placed.iter_mut().for_each(|placed| placed.entry += self.run.entries.start + start);
        if self.is_mixed {
            self.centre_last_row(&mut placed);
        }
        Some(Filled { start, count, top, height, placed })
    }

    /// A row that is not full would leave a hole at its end.
    fn centre_last_row(&self, placed: &mut [Placed]) {
        let Some(row) = placed.chunk_by_mut(|one, next| one.top == next.top).next_back() else { return };
        let pitch = row[0].column + self.packer.gap.x;
        let spare = self.packer.width + self.packer.gap.x - row.len() as f64 * (pitch + self.packer.code);
        if spare > pitch / 2.0 {
            row.iter_mut().for_each(|own| *own = own.moved(Point::new(spare / 2.0, 0.0)));
        }
    }

    /// How many from `start` on come before one that has a page to itself, if one does.
    fn before_flowing(&self, start: usize) -> Option<usize> {
        self.frames.iter().skip(start).take(MOST_ON_A_PAGE).position(|frame| frame.wording == Wording::Flowing)
    }

    /// A last page is laid out as if it were full, so that its grids match those before.
    pub fn as_if_full(&self, start: usize, count: usize) -> Vec<Frame> {
        (start..start + count).map(|at| self.frames[at.min(self.frames.len() - 1)]).collect()
    }

    /// The `count` frames from `start` on. A run too short for one page is repeated to fill it, so
    /// that a number which could never fit is refused however few puzzles there are.
    pub fn page_from(&self, start: usize, count: usize) -> Vec<Frame> {
        let available = if start == 0 { count } else { count.min(self.frames.len() - start) };
        self.frames[start..].iter().cycle().take(available).copied().collect()
    }

    pub fn fits_a_page(&self, frames: &[Frame]) -> bool {
        self.packer.fits(frames, self.full_height, Ease::TIGHT)
    }

    /// How many grids from `start` on go into this height.
    pub fn count(&self, start: usize, height: f64) -> Option<usize> {
        let fits = |count: usize, ease: Ease| self.packer.fits(&self.as_if_full(start, count), height, ease);
        // Puzzles that are squeezed below a heading would make all the later ones as small.
        let sets_the_size = self.run.captions.showing == Showing::Puzzle && height < self.full_height;
        let least = |count: usize| if sets_the_size && count < self.frames.len() { Ease::NEARLY } else { Ease::TIGHT };
        if let Some(asked) = self.run.per_page {
            let will_do = |&count: &usize| match count == asked.value && sets_the_size {
                true => self.keeps_size(&self.as_if_full(start, count), height),
                false => fits(count, least(count)),
            };
            return (1..=asked.value).rev().find(will_do);
        }
        if self.is_compact && self.frames.len() <= MOST_ON_A_PAGE && fits(self.frames.len() - start, Ease::TIGHT) {
            return Some(self.frames.len() - start);
        }
        let rest = self.is_mixed.then(|| self.frames.len() - start);
        let allowed = self.before_flowing(start).or(rest).map_or(self.most, |count| count.min(self.most));
        // Two that are a little tight look better than two pages that are half empty.
        let ease = |count: usize| if self.is_mixed && count == 2 { Ease::NEARLY } else { Ease::COMFORTABLE };
        let Some(most) = (1..=allowed).take_while(|&count| fits(count, ease(count))).last() else {
            return fits(1, least(1)).then_some(1);
        };
        let even = (most.div_ceil(2)..=most).rev().find(|&count| self.is_even(&self.as_if_full(start, count), height));
        // Grids that are held back must have company on the next page.
        let next_page = |count: usize| self.as_if_full(start + count, most - count + 1);
        let has_company = |&count: &usize| self.packer.fits(&next_page(count), self.full_height, Ease::COMFORTABLE);
        let count = even.filter(has_company).unwrap_or(most);
        Some(if start == 0 { count.min(self.frames.len()) } else { count })
    }

    /// Whether they fit, and are not far below their usual size.
    fn keeps_size(&self, frames: &[Frame], height: f64) -> bool {
        let least = |frame: &Frame| SHRUNK_AS_ASKED * self.packer.usual.get(frame).unwrap_or(0.0);
        let placed = self.packer.pack(frames, 0.0, height);
        placed.is_some_and(|placed| placed.iter().zip(frames).all(|(placed, frame)| placed.cell >= least(frame)))
    }

    /// Whether the last row reaches across the page, since a gap there looks like a mistake; and,
    /// for a key, whether all rows have the same columns.
    fn is_even(&self, frames: &[Frame], height: f64) -> bool {
        let placed = self.packer.pack(frames, 0.0, height).unwrap_or_default();
        let Some(last) = placed.last() else { return false };
        let has_one_width = placed.iter().all(|other| other.column == last.column);
        last.cells.centre().x + last.column + self.packer.code > self.packer.width
            && (self.run.captions.showing == Showing::Puzzle || has_one_width)
    }
}
