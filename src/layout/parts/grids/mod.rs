//! Fills pages with puzzles, or with answers.

mod filler;
mod flowing;
mod misfit;

use std::ops::Range;

use self::filler::{Filled, Filler};
use super::captions::Captions;
use super::featured::{self, Setting, Wish};
use super::listing::{self, Room};
use super::worksheet::Sheets;
use crate::board::Wording;
use crate::canvas::Point;
use crate::layout::design::Section;
use crate::layout::entry::{Entry, Showing, kinds_of};
use crate::layout::flow::{Cells, Packer, Pager, State};
use crate::problem;
use crate::problem::{Located, Place, Problem, Remedy};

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
    pub can_resize: bool,
    pub room: Room,
    /// Where every page has a heading of its own.
    pub sheets: Option<&'a Sheets<'a>>,
    /// Of the room on its last page, which it should keep to if it can.
    pub share: f64,
    /// If it is all the puzzles of one.
    pub section: Option<&'a Section>,
}

/// Starts on what is left of the current page.
pub fn fill(pager: &mut Pager, entries: &[Entry], run: &Run) -> Result<(), Vec<Problem>> {
    let template = &pager.design.template;
    let showing = run.captions.showing;
    let em = template.caption.min(LARGEST_EM);
    let captions = |width: f64| run.captions.room(width);
    let mut packer = Packer {
        pen: pager.design.pen(),
        showing,
        width: pager.area.width,
        gap: PUZZLE_GAP * em,
        smallest: template.smallest_cell,
        comfortable: template.comfortable_cell,
        largest: template.largest_cell,
        lone_share: template.lone_share,
        usual: Cells::default(),
        fixed: Cells::default(),
        code: run.captions.code,
        captions: &captions,
    };
    let mut most = template.per_page.unwrap_or(MOST_PUZZLES);
    if showing == Showing::Answer {
        packer.gap = ANSWER_GAP * em;
        packer.smallest = template.smallest_answer_cell;
        packer.comfortable = template.comfortable_answer_cell;
        packer.largest = template.comfortable_cell;
        packer.lone_share = 0.0;
        most = MOST_ANSWERS;
    }
    let own = &entries[run.entries.clone()];
    let may_flow = showing == Showing::Puzzle && run.per_page.is_none_or(|asked| asked.value == 1);
    let frame = |entry: &Entry| match entry.description.frame {
        frame if may_flow && frame.wording == Wording::Flowing => frame,
        _ => listing::frame_on_page(pager.design, entry, showing, run.room).in_a_block(),
    };
    let frames = Vec::from_iter(own.iter().map(frame));
    let full_height = pager.full_height();
    let is_compact = showing == Showing::Answer && pager.design.purpose.has_compact_key();
    let is_mixed =
        showing == Showing::Puzzle && kinds_of(own).len() > 1 && frames.iter().any(|frame| frame.is_mostly_words());
    let mut filler = Filler { run, packer, entries: own, frames, most, is_compact, full_height, is_mixed };
    if may_flow && kinds_of(own).len() > 1 {
        filler.let_the_largest_flow();
    }

    let setting = |section| Setting { design: pager.design, section, captions: run.captions, width: pager.area.width };
    let setting = run.section.map(setting);
    // Which sizes fit is decided by the plain layout, since the puzzles from the user's words may follow from that.
    let (start, first_page) = (pager.state(), pager.pages.len().saturating_sub(1));
    if let Err((done, side)) = fill_plainly(pager, &mut filler) {
        let may_feature = |setting: &Setting| {
            own.iter().all(|entry| entry.topic.is_some() && entry.id.is_some())
                && Wish::of(setting.design, setting.section, entries) > Wish::IfAlone
        };
        if let Some(setting) = setting.filter(may_feature) {
            pager.restore(start.clone());
            filler.forget();
            if featured::fill(pager, setting, entries, &filler.packer, run.sheets) {
                return Ok(());
            }
            pager.restore(start);
            filler.full_height = full_height;
            let _ = fill_plainly(pager, &mut filler);
        }
        return Err(misfit::explain(filler, pager, entries.len(), done, side));
    }
    let Some(setting) = setting else { return Ok(()) };
    let wish = Wish::of(pager.design, setting.section, entries);
    let is_alone = pager.pages[first_page..].iter().all(|page| page.puzzles.len() <= 1);
    if wish == Wish::Never || wish == Wish::IfAlone && !is_alone {
        return Ok(());
    }
    pager.restore(start);
    filler.forget();
    if featured::fill(pager, setting, entries, &filler.packer, run.sheets) {
        return Ok(());
    }
    if wish == Wish::Always {
        let problem = problem!("layout-no_room_for_pictures", paper = pager.design.template.paper);
        return Err(vec![problem.or(Remedy::LARGER_PAPER).at(run.place)]);
    }
    filler.full_height = full_height;
    let _ = fill_plainly(pager, &mut filler);
    Ok(())
}

/// The error is the first of the page that has failed, and the largest side that would fit if that is known.
fn fill_plainly(pager: &mut Pager, filler: &mut Filler) -> Result<(), (usize, Option<usize>)> {
    let start = pager.state();
    let mut cells = Cells::default();
    if filler.frames.iter().any(|frame| frame.wording == Wording::Flowing) {
        // Once to learn which cells all those of a size can have.
        if let Err(failure) = pack(pager, filler, &mut cells) {
            let is_flowing = filler.frames[failure.0].wording == Wording::Flowing;
            return if is_flowing { Err(failure) } else { flow_all(pager, filler, start, failure.0) };
        }
        pager.restore(start.clone());
        filler.forget();
    }
    pack(pager, filler, &mut cells).or_else(|(done, _)| flow_all(pager, filler, start, done))
}

/// For a run in which a block has failed at `done`.
fn flow_all(pager: &mut Pager, filler: &mut Filler, start: State, done: usize) -> Result<(), (usize, Option<usize>)> {
    if !flowing::could_help(pager.design, filler) {
        return Err((done, None));
    }
    let height = filler.full_height;
    pager.restore(start);
    flowing::fill(pager, filler).map_err(|side| {
        filler.full_height = height;
        (done, side)
    })
}

/// With each grid and its words as one block, unless they always flow. `cells` are of those.
fn pack(pager: &mut Pager, filler: &mut Filler, cells: &mut Cells) -> Result<(), (usize, Option<usize>)> {
    let (run, own, showing) = (filler.run, filler.entries, filler.run.captions.showing);
    if showing == Showing::Puzzle && run.sheets.is_none() {
        filler.learn_usual_cells();
    }
    let (mut done, mut pages) = (0, Vec::new());
    while done < own.len() {
        if filler.frames[done].wording == Wording::Flowing {
            flowing::fill_one(pager, filler, done, cells).map_err(|side| (done, side))?;
            done += 1;
            if done < own.len() && run.sheets.is_none() {
                pager.turn();
            }
            continue;
        }
        let on_sheet = run.sheets.map(|sheets| open_sheet(pager, sheets, filler, done));
        if let Some(asked) = run.per_page
            && !filler.fits_a_page(&filler.page_from(done, asked.value))
        {
            return Err((done, None));
        }
        let height = filler.height_for_rest(done, run.share * pager.room(), pager.room());
        let count = on_sheet.unwrap_or_else(|| filler.count(done, height));
        match count.and_then(|count| filler.fill(done, count, pager.filled(), height)) {
            Some(filled) => {
                done += filled.placed.len();
                pager.last().add_grids(showing, filled.placed.clone());
                pager.skip(height);
                pages.push((pager.page(), filled));
            }
            None if pager.last().rows.is_empty() || on_sheet.is_some() => {
                return Err((done, None));
            }
            None => {
                pager.make_room();
                continue;
            }
        }
        if done < own.len() && on_sheet.is_none() {
            pager.turn();
        }
    }
    if showing == Showing::Puzzle {
        // Among large and small puzzles, one that is left alone fills its page.
        let (alone, others) = pages.into_iter().partition(|(_, filled)| filler.is_mixed && filled.count == 1);
        make_alike(pager, filler, alone);
        filler.packer.fixed = Cells::default();
        make_alike(pager, filler, others);
    }
    Ok(())
}

/// Gives all grids of one look the smallest cell that any of them has got.
fn make_alike(pager: &mut Pager, filler: &mut Filler, pages: Vec<(usize, Filled)>) {
    let first = filler.run.entries.start;
    for placed in pages.iter().flat_map(|(_, filled)| &filled.placed) {
        filler.packer.fixed.note(&filler.frames[placed.entry - first], placed.cell);
    }
    for (page, Filled { start, count, top, height, placed }) in pages {
        let is_alike =
            placed.iter().all(|own| filler.packer.fixed.get(&filler.frames[own.entry - first]) == Some(own.cell));
        if !is_alike && let Some(filled) = filler.fill(start, count, top, height) {
            pager.pages[page].puzzles = filled.placed;
        }
    }
}

/// Opens a sheet with the rules of as many puzzles as then fit, and says how many those are.
fn open_sheet(pager: &mut Pager, sheets: &Sheets, filler: &mut Filler, start: usize) -> Option<usize> {
    let before = pager.pages.len();
    let asked = filler.run.per_page.map(|asked| asked.value);
    let mut fitting = |count: usize| {
        pager.pages.truncate(before);
        sheets.open(pager, start, count);
        filler.full_height = pager.room();
        filler.count(start, pager.room())
    };
    if let Some(asked) = asked {
        return fitting(asked);
    }
    let most = fitting(1)?;
    (1..=most).rev().find(|&count| fitting(count) >= Some(count))
}
