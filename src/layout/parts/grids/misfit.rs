//! Saying what is too large for the page, and what would fit.

use super::filler::Filler;
use crate::board::{Frame, Labels, Takes};
use crate::canvas::MM;
use crate::layout::design::Design;
use crate::layout::entry::{Showing, kinds_of};
use crate::layout::flow::{Area, Pager};
use crate::layout::parts::listing;
use crate::problem;
use crate::problem::{Problem, Remedy};
use crate::puzzle::Description;
use crate::words::key;

/// More than the front matter and the lessons of any book.
const OTHER_PAGES: usize = 100;

/// The page that starts at `start` has failed, in a book of `puzzles`. `flowing` is the largest side that
/// fits with the words around it.
pub fn explain(
    mut filler: Filler,
    pager: &Pager,
    puzzles: usize,
    start: usize,
    flowing: Option<usize>,
) -> Vec<Problem> {
    let run = filler.run;
    let template = &pager.design.template;
    let paper = template.paper;
    let showing = run.captions.showing;
    if run.captions.room(filler.packer.width).is_none() {
        let problem = match showing {
            Showing::Puzzle => problem!("layout-puzzle_captions_too_wide", paper = paper),
            Showing::Answer => problem!("layout-answer_captions_too_wide", paper = paper),
        };
        return vec![problem.hint(key!("layout-choose_smaller_captions")).or(Remedy::LARGER_PAPER).at(run.place)];
    }
    let least_cell =
        |filler: &Filler, frame: &Frame| format!("{:.1}", filler.packer.least_cell(frame) * frame.inner / MM);
    let too_large: Vec<_> =
        (0..filler.frames.len()).filter(|&at| !filler.fits_a_page(&filler.frames[at..=at])).collect();
    // Following the advice may add pages, and with them a wider inside margin.
    let narrowest = Area::new(template, 2 * puzzles + OTHER_PAGES).width.min(filler.packer.width);

    let mut problems = Vec::new();
    if !too_large.is_empty() || run.per_page.is_none() {
        let first = too_large.first().copied().unwrap_or(start);
        let frame = filler.frames[first];
        let side = largest_side(&filler, pager.design, &too_large).max(flowing);
        if side.is_none() && frame.labels == Labels::Clues && pager.design.is_large_print() {
            return vec![problem!("layout-clues_in_large_print").at(run.place)];
        }
        // If no size would do, or other kinds fit, the kind is to blame, and its size may never have been typed.
        let Description { kind, size, .. } = filler.entries[first].description;
        let grid = match side {
            _ if kind.takes(Takes::Categories) => format!("{size} {}", kind.name),
            _ if kind.is_brain_game() => kind.name.into(),
            Some(_) if kinds_of(filler.entries).len() == 1 => frame.size.to_string(),
            _ => format!("{} {}", frame.size, kind.name),
        };
        let cell = least_cell(&filler, &frame);
        let problem = match showing {
            Showing::Puzzle => problem!("layout-puzzle_too_large", grid = grid, paper = paper, cell = cell),
            Showing::Answer => problem!("layout-answer_too_large", grid = grid, paper = paper, cell = cell),
        };
        let smaller = side.map(|side| Remedy::SmallerSize { side });
        let mut problem = smaller.into_iter().fold(problem, Problem::hint);
        if pager.pages.last().is_some_and(|page| page.dress.is_some()) {
            problem = problem.hint(key!("layout-leave_out_decor"));
        }
        problems.push(problem.or(Remedy::LARGER_PAPER).at(run.place));
        let Some(side) = side else { return problems };
        // Whether per_page is too high as well is judged as if that advice were followed.
        for at in too_large {
            filler.frames[at] = resized(&filler, pager.design, at, side).unwrap_or(filler.frames[at]);
        }
    }
    if let Some(asked) = run.per_page
        && let Some(page) = overfull_page(&filler, asked.value)
            .or_else(|| problems.is_empty().then(|| filler.page_from(start, asked.value)))
    {
        let largest =
            page.iter().max_by_key(|frame| frame.size.width * frame.size.height).unwrap_or(&filler.frames[start]);
        let (count, size, cell) = (asked.value, largest.size.to_string(), least_cell(&filler, largest));
        let problem = match showing {
            Showing::Puzzle => {
                problem!("layout-too_many_puzzles", count = count, size = size, paper = paper, cell = cell)
            }
            Showing::Answer => {
                problem!("layout-too_many_answers", count = count, size = size, paper = paper, cell = cell)
            }
        };
        filler.packer.width = narrowest;
        let most = (1..asked.value).rev().find(|&count| always_fit(&filler, count)).unwrap_or(1);
        problems.push(problem.hint(Remedy::FewerToAPage { most }).or(Remedy::LARGER_PAPER).at(&asked.place));
    }
    problems
}

/// With the words that it has at that size.
fn resized(filler: &Filler, design: &Design, at: usize, side: usize) -> Option<Frame> {
    Some(listing::frame_on_page(
        design,
        &filler.entries[at].resized(side)?,
        filler.run.captions.showing,
        filler.run.room,
    ))
}

/// The largest square that fits and in which all these puzzles exist, in their style and level.
fn largest_side(filler: &Filler, design: &Design, too_large: &[usize]) -> Option<usize> {
    let longest =
        too_large.iter().map(|&at| filler.frames[at].size.longer()).max().filter(|_| filler.run.can_resize)?;
    let fits =
        |at: usize, side: usize| resized(filler, design, at, side).is_some_and(|frame| filler.fits_a_page(&[frame]));
    (1..longest).rev().find(|&side| too_large.iter().all(|&at| fits(at, side)))
}

fn overfull_page(filler: &Filler, count: usize) -> Option<Vec<Frame>> {
    let mut pages = (0..filler.frames.len()).step_by(count).map(|start| filler.page_from(start, count));
    pages.find(|page| !filler.fits_a_page(page))
}

/// From any puzzle on, since a heading may take some of the first page.
fn always_fit(filler: &Filler, count: usize) -> bool {
    (0..filler.frames.len()).all(|start| filler.fits_a_page(&filler.page_from(start, count)))
}
