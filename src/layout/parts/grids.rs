//! Fills pages with puzzles, or with answers.

use std::ops::Range;

use super::captions::Captions;
use crate::canvas::{MM, Point};
use crate::kind::{Frame, Size};
use crate::layout::entry::{Entry, Showing};
use crate::layout::flow::{Ease, Packer, Pager};
use crate::problem::{Located, Place, Problem};

/// The most that share a page unless more are asked for.
pub const MOST_PUZZLES: usize = 6;
const MOST_ANSWERS: usize = 20;
// Between columns and between rows, in ems of caption type, though of no more than `LARGEST_EM`.
const PUZZLE_GAP: Point = Point::new(2.8, 2.7);
const ANSWER_GAP: Point = Point::new(1.7, 1.3);
const LARGEST_EM: f64 = 10.0;

pub struct Run<'a> {
    pub entries: Range<usize>,
    pub captions: &'a Captions,
    pub per_page: Option<&'a Located<usize>>,
    /// Where the sizes of the grids are set.
    pub place: Option<&'a Place>,
}

/// Starts on what is left of the current page.
pub fn fill(pager: &mut Pager, entries: &[Entry], run: &Run) -> Result<(), Problem> {
    let template = &pager.design.template;
    let showing = run.captions.showing;
    let em = template.caption.min(LARGEST_EM);
    let captions = |width: f64| run.captions.room(width);
    let mut packer = Packer {
        pen: pager.design.pen(),
        width: pager.area.width,
        gap: PUZZLE_GAP * em,
        smallest: template.smallest_cell,
        comfortable: template.comfortable_cell,
        largest: template.largest_cell,
        captions: &captions,
    };
    let mut most = template.per_page.unwrap_or(MOST_PUZZLES);
    if showing == Showing::Answer {
        packer.gap = ANSWER_GAP * em;
        packer.smallest = template.smallest_answer_cell;
        packer.comfortable = template.comfortable_answer_cell;
        packer.largest = template.comfortable_cell;
        most = MOST_ANSWERS;
    }
    let own = &entries[run.entries.clone()];
    let frames: Vec<_> = own.iter().map(|entry| entry.description.frame()).collect();
    let filler = Filler { run, packer, entries: own, frames, most, full_height: pager.full_height() };

    let mut done = 0;
    while done < own.len() {
        if let Some(asked) = run.per_page
            && !filler.fits_a_page(&filler.page_from(done, asked.value))
        {
            return Err(filler.no_fit(pager, done));
        }
        let count = filler.count(done, pager.room());
        match count.and_then(|count| filler.packer.pack(&filler.as_if_full(done, count), pager.filled(), pager.room()))
        {
            Some(mut placed) => {
                placed.truncate(own.len() - done);
                for placed in &mut placed {
                    placed.entry += run.entries.start + done;
                }
                done += placed.len();
                match showing {
                    Showing::Puzzle => pager.last().puzzles = placed,
                    Showing::Answer => pager.last().answers = placed,
                }
            }
            None if pager.last().rows.is_empty() => return Err(filler.no_fit(pager, done)),
            // A heading has left no room, and the next page will have.
            None => {}
        }
        if done < own.len() {
            pager.turn();
        }
    }
    Ok(())
}

struct Filler<'a> {
    run: &'a Run<'a>,
    packer: Packer<'a>,
    entries: &'a [Entry],
    frames: Vec<Frame>,
    most: usize,
    full_height: f64,
}

impl Filler<'_> {
    /// A last page is laid out as if it were full, so that its grids match those before.
    fn as_if_full(&self, start: usize, count: usize) -> Vec<Frame> {
        (start..start + count).map(|at| self.frames[at.min(self.frames.len() - 1)]).collect()
    }

    /// The `count` frames from `start` on. A run too short for one page is repeated to fill it, so
    /// that a number which could never fit is refused however few puzzles there are.
    fn page_from(&self, start: usize, count: usize) -> Vec<Frame> {
        let available = if start == 0 { count } else { count.min(self.frames.len() - start) };
        self.frames[start..].iter().cycle().take(available).copied().collect()
    }

    fn fits_a_page(&self, frames: &[Frame]) -> bool {
        self.packer.fits(frames, self.full_height, Ease::TIGHT)
    }

    /// How many grids from `start` on go into this height.
    fn count(&self, start: usize, height: f64) -> Option<usize> {
        let fits = |count: usize, ease: Ease| self.packer.fits(&self.as_if_full(start, count), height, ease);
        if let Some(asked) = self.run.per_page {
            return (1..=asked.value).rev().find(|&count| fits(count, Ease::TIGHT));
        }
        let Some(most) = (1..=self.most).take_while(|&count| fits(count, Ease::COMFORTABLE)).last() else {
            return fits(1, Ease::TIGHT).then_some(1);
        };
        let even = (most.div_ceil(2)..=most).rev().find(|&count| self.is_even(&self.as_if_full(start, count), height));
        let count = even.unwrap_or(most);
        Some(if start == 0 { count.min(self.frames.len()) } else { count })
    }

    /// Whether the last row reaches across the page, since a gap there looks like a mistake; and,
    /// for a key, whether all rows have the same columns.
    fn is_even(&self, frames: &[Frame], height: f64) -> bool {
        let placed = self.packer.pack(frames, 0.0, height).unwrap_or_default();
        let Some(last) = placed.last() else { return false };
        let has_one_width = placed.iter().all(|other| other.column == last.column);
        last.cells.centre().x + last.column > self.packer.width
            && (self.run.captions.showing == Showing::Puzzle || has_one_width)
    }

    /// Says what is too large on the page that starts at `start`, and what would fit.
    fn no_fit(&self, pager: &Pager, start: usize) -> Problem {
        let paper = pager.design.template.paper;
        let what = match self.run.captions.showing {
            Showing::Puzzle => "puzzle",
            Showing::Answer => "answer",
        };
        if self.run.captions.room(self.packer.width).is_none() {
            let problem = Problem::new(format!("the captions of a {what} are wider than a page of {paper}"));
            return problem.hint("choose a larger paper, smaller type or shorter labels").at(self.run.place);
        }
        let page_with = |frame: &Frame| {
            format!("a page of {paper} with cells of {:.1} mm or more", self.packer.least_cell(frame) / MM)
        };
        let too_large = self.frames.iter().position(|&frame| !self.fits_a_page(&[frame]));
        if let (None, Some(asked)) = (too_large, self.run.per_page) {
            let page = self.page_from(start, asked.value);
            let largest =
                page.iter().max_by_key(|frame| frame.size.width * frame.size.height).unwrap_or(&self.frames[start]);
            let all_fit = |count: usize| {
                (0..self.frames.len()).step_by(count).all(|start| self.fits_a_page(&self.page_from(start, count)))
            };
            let most = (1..asked.value).rev().find(|&count| all_fit(count)).unwrap_or(1);
            let message =
                format!("{} {what}s of up to {} do not fit on {}", asked.value, largest.size, page_with(largest));
            let hint = format!("per_page = {most} would fit; or remove per_page, or choose a larger paper");
            return Problem::new(message).hint(hint).at(&asked.place);
        }
        let description = self.entries[too_large.unwrap_or(start)].description;
        let size = description.size;
        let side =
            (4..size.longer()).rev().find(|&side| self.fits_a_page(&[description.kind.frame(Size::square(side))]));
        let smaller = side.map(|side| format!("sizes up to {side}x{side} would fit; or ")).unwrap_or_default();
        let problem = Problem::new(format!("a {size} {what} does not fit on {}", page_with(&description.frame())));
        problem.hint(format!("{smaller}choose a larger paper")).at(self.run.place)
    }
}
