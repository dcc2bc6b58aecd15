//! Fills pages with puzzles, or with answers.

use std::ops::Range;

use super::Slot;
use super::caption::Captions;
use super::leaves::Leaves;
use super::pack::Packer;
use crate::canvas::{MM, Point};
use crate::figure::Frame;
use crate::problem::{Located, Place, Problem};

/// The most that share a page unless more are asked for.
pub const MOST_PUZZLES: usize = 6;
const MOST_ANSWERS: usize = 20;

pub struct Run<'a> {
    pub slots: Range<usize>,
    pub captions: &'a Captions,
    pub per_page: Option<&'a Located<usize>>,
    /// Where the sizes of the grids are set.
    pub place: Option<&'a Place>,
}

/// Starts on what is left of the current page.
pub fn fill(leaves: &mut Leaves, slots: &[Slot], run: &Run) -> Result<(), Problem> {
    let (template, answers) = (&leaves.design.template, run.captions.for_answers);
    let em = template.caption.min(10.0);
    let packer = Packer {
        pen: leaves.design.pen(),
        width: leaves.area.width,
        gap: if answers { Point::new(1.7 * em, 1.3 * em) } else { Point::new(2.8 * em, 2.7 * em) },
        smallest: if answers { template.smallest_answer_cell } else { template.smallest_cell },
        comfortable: if answers { template.comfortable_answer_cell } else { template.comfortable_cell },
        largest: if answers { template.comfortable_cell } else { template.largest_cell },
        captions: &|width| run.captions.room(width),
    };
    let frames: Vec<_> = slots[run.slots.clone()].iter().map(|slot| Frame::of(slot.id.recipe)).collect();
    let asked = run.per_page.map(|asked| asked.value);
    let most = if answers { MOST_ANSWERS } else { template.per_page.unwrap_or(MOST_PUZZLES) };
    let mut done = 0;
    while done < frames.len() {
        let (rest, (top, height)) = (&frames[done..], leaves.room());
        let under_heading = !leaves.last().rows.is_empty();
        // A last page is laid out as if it were full, so that its grids match those before.
        let filled = |count: usize| -> Vec<_> { (0..count).map(|at| rest[at.min(rest.len() - 1)]).collect() };
        let fits = |count: usize, ease: f64| packer.fits(&filled(count), height, ease);
        let count = match asked {
            Some(asked) if !packer.fits(&page_of(&frames, done, asked), leaves.full_height(), 0.0) => {
                return Err(no_fit(leaves, &packer, &frames, done, run));
            }
            Some(asked) => (1..=asked).rev().find(|&count| fits(count, 0.0)),
            None => {
                let count = (1..=most).take_while(|&count| fits(count, 1.0)).last();
                let even = |count: usize| is_even(&packer, &filled(count), height, answers);
                let count =
                    count.and_then(|most| (most.div_ceil(2)..=most).rev().find(|&count| even(count)).or(Some(most)));
                let count = if done == 0 { count.map(|count| count.min(rest.len())) } else { count };
                count.or(fits(1, 0.0).then_some(1))
            }
        };
        match count.and_then(|count| packer.pack(&filled(count), top, height)) {
            Some(mut placed) => {
                placed.truncate(rest.len());
                placed.iter_mut().for_each(|placed| placed.slot += run.slots.start + done);
                done += placed.len();
                *if answers { &mut leaves.last().answers } else { &mut leaves.last().puzzles } = placed;
            }
            None if under_heading => {}
            None => return Err(no_fit(leaves, &packer, &frames, done, run)),
        }
        if done < frames.len() {
            leaves.turn();
        }
    }
    Ok(())
}

/// The `count` frames from `start` on. A run too short for one page is repeated to fill it, so that
/// a number which could never fit is refused however few puzzles there are.
fn page_of(frames: &[Frame], start: usize, count: usize) -> Vec<Frame> {
    let available = if start == 0 { count } else { count.min(frames.len() - start) };
    frames[start..].iter().cycle().take(available).copied().collect()
}

/// Whether the last row reaches across the page, since a gap there looks like a mistake; and, for
/// a key, whether all rows have the same columns.
fn is_even(packer: &Packer, frames: &[Frame], height: f64, same_columns: bool) -> bool {
    let placed = packer.pack(frames, 0.0, height).unwrap_or_default();
    placed.last().is_some_and(|last| {
        last.cells.centre().x + last.column > packer.width
            && (!same_columns || placed.iter().all(|other| other.column == last.column))
    })
}

/// Says what is too large, and what would fit.
fn no_fit(leaves: &Leaves, packer: &Packer, frames: &[Frame], at: usize, run: &Run) -> Problem {
    let (height, paper) = (leaves.full_height(), leaves.design.template.paper);
    let what = if run.captions.for_answers { "answer" } else { "puzzle" };
    let fits = |frames: &[Frame]| packer.fits(frames, height, 0.0);
    let limit = |frame: &Frame| format!("cells of {:.1} mm or more", packer.least_cell(frame) / MM);
    if run.captions.room(packer.width).is_none() {
        return Problem::new(format!("the captions of a {what} are wider than a page of {paper}"))
            .hint("choose a larger paper, smaller type or shorter labels")
            .at(run.place);
    }
    match (frames.iter().find(|&&frame| !fits(&[frame])), run.per_page) {
        (None, Some(asked)) => {
            let page = page_of(frames, at, asked.value);
            let largest = page.iter().max_by_key(|frame| frame.cols * frame.rows).unwrap_or(&frames[at]);
            let most = (1..asked.value)
                .rev()
                .find(|&count| (0..frames.len()).step_by(count).all(|start| fits(&page_of(frames, start, count))))
                .unwrap_or(1);
            let (count, cols, rows) = (asked.value, largest.cols, largest.rows);
            Problem::new(format!(
                "{count} {what}s of up to {cols}x{rows} do not fit on a page of {paper} with {}",
                limit(largest)
            ))
            .hint(format!("per_page = {most} would fit; or remove per_page, or choose a larger paper"))
            .at(&asked.place)
        }
        (frame, _) => {
            let frame = frame.unwrap_or(&frames[at]);
            let side = (4..frame.cols.max(frame.rows)).rev().find(|&side| fits(&[frame.resized(side)]));
            let smaller = side.map(|side| format!("sizes up to {side}x{side} would fit; or ")).unwrap_or_default();
            Problem::new(format!(
                "a {}x{} {what} does not fit on a page of {paper} with {}",
                frame.cols,
                frame.rows,
                limit(frame)
            ))
            .hint(format!("{smaller}choose a larger paper"))
            .at(run.place)
        }
    }
}
