//! A puzzle whose words are too many for one block has a page to itself, and they flow around its grid.
//!
//! The page is cut into columns. The grid stands at the top of the last few, and the words run down the others
//! and then below it. Of all such cuts, the one with the largest cells is taken. As a last resort the words run
//! on to the next page, which in a bound book faces the grid.

use super::Run;
use super::filler::{Filler, MOST_SHRUNK};
use crate::board::{Block, Frame, Listing, Wording};
use crate::canvas::{Align, HAIR, Point, Rect};
use crate::layout::design::{Design, Purpose};
use crate::layout::entry::{Entry, Showing};
use crate::layout::flow::{Anchor, Cells, Furniture, Packer, Pager, as_printed};
use crate::layout::parts::listing::Flow;
use crate::layout::parts::notes;
use crate::layout::parts::summary::DOT;
use crate::words::phrase;

/// How often the side of a cell is halved in on.
const BISECTIONS: usize = 10;
/// Of pages after that of the grid.
const MOST_FURTHER: usize = 3;
/// In ems: what the line at the top of a second page takes.
const CONTINUED: f64 = 2.6;

/// A puzzle's words, for every number of columns, and its grid without them.
struct Parts {
    flows: Vec<Flow>,
    grid: Frame,
}

/// One way to cut the page.
struct Cut<'a> {
    flow: &'a Flow,
    /// What the grid takes with its captions.
    grid: Rect,
    columns: Vec<Rect>,
    /// Those of the next pages, if the words run on.
    further: Vec<Rect>,
}

/// The room that a puzzle has, from the top left corner of the page's area.
#[derive(Clone, Copy)]
struct Room {
    page: Rect,
    next_page: Rect,
    /// How many of those it may take.
    further: usize,
}

/// Those that are known before the pages are planned.
fn words(design: &Design, entry: &Entry) -> Option<Listing> {
    entry
        .listing(Showing::Puzzle, design.words.language)
        .filter(|listing| matches!(listing, Listing::Words(_) | Listing::Clues(_)))
}

pub fn could_help(design: &Design, filler: &Filler) -> bool {
    let run = filler.run;
    run.captions.showing == Showing::Puzzle
        && run.per_page.is_none_or(|asked| asked.value == 1)
        && filler.entries.iter().any(|entry| words(design, entry).is_some())
}

impl Parts {
    fn new(design: &Design, entry: &Entry, width: f64) -> Option<Self> {
        let mut grid = entry.description.frame;
        grid.block = Block::default();
        Some(Self { flows: Flow::all(design, &words(design, entry)?, width, grid.wording == Wording::Flowing), grid })
    }

    /// The one with the widest columns that holds all, with cells of this side.
    fn cut(&self, packer: &mut Packer, room: Room, cell: f64) -> Option<Cut<'_>> {
        let page = room.page;
        packer.fixed = Cells::default();
        packer.fixed.note(&self.grid, cell);
        let mut spans = self.flows.iter().flat_map(|flow| (1..=flow.count).rev().map(move |span| (flow, span)));
        spans.find_map(|(flow, span)| {
            let beside = flow.count - span;
            packer.width = page.width - beside as f64 * flow.pitch;
            let height = packer.least_height(self.grid).filter(|&height| height + HAIR <= page.height)? + HAIR;
            let grid = Rect::new(page.width - packer.width, page.y, packer.width, height);
            let column =
                |at: usize, top: f64, bottom: f64| Rect::new(at as f64 * flow.pitch, top, flow.width, bottom - top);
            let top = |at: usize| if at < beside { page.y } else { grid.bottom() + flow.gap() };
            let mut columns: Vec<_> = (0..flow.count).map(|at| column(at, top(at), page.bottom())).collect();
            let next = (0..flow.count).map(|at| column(at, room.next_page.y, room.next_page.bottom()));
            let further = Vec::from_iter(next).repeat(room.further);
            // Words that are all on one page are read more easily, and no few lines are left over.
            if flow.fits(&further) {
                columns.clear();
            }
            flow.fits(&[&columns[..], &further].concat()).then_some(Cut { flow, grid, columns, further })
        })
    }

    fn fits(&self, packer: &mut Packer, room: Room) -> bool {
        packer.fixed = Cells::default();
        let least = packer.least_cell(&self.grid);
        self.cut(packer, room, least).is_some()
    }

    fn largest_cell(&self, packer: &mut Packer, room: Room) -> Option<f64> {
        packer.fixed = Cells::default();
        let least = packer.least_cell(&self.grid);
        let (mut fitting, mut too_large) = (least, packer.largest);
        self.cut(packer, room, fitting)?;
        for _ in 0..BISECTIONS {
            let middle = fitting.midpoint(too_large).max(fitting);
            *if self.cut(packer, room, middle).is_some() { &mut fitting } else { &mut too_large } = middle;
        }
        Some(as_printed(fitting).max(least))
    }
}

/// Sets the run with a puzzle to a page. The error is the largest side that would fit, if that is known.
pub fn fill(pager: &mut Pager, filler: &mut Filler) -> Result<(), Option<usize>> {
    // Once to learn which cells all grids of a size can have, and once with those.
    let (start, mut cells) = (pager.state(), Cells::default());
    let outcome = set_all(pager, filler, &mut cells).and_then(|()| {
        pager.restore(start);
        set_all(pager, filler, &mut cells)
    });
    (filler.packer.width, filler.packer.fixed) = (pager.area.width, Cells::default());
    outcome
}

fn set_all(pager: &mut Pager, filler: &mut Filler, cells: &mut Cells) -> Result<(), Option<usize>> {
    for at in 0..filler.entries.len() {
        if at > 0 && filler.run.sheets.is_none() {
            pager.turn();
        }
        set_on_its_page(pager, filler, at, cells)?;
    }
    Ok(())
}

/// For one among others that are packed.
pub fn fill_one(pager: &mut Pager, filler: &mut Filler, at: usize, cells: &mut Cells) -> Result<(), Option<usize>> {
    let fixed = std::mem::take(&mut filler.packer.fixed);
    let outcome = set_on_its_page(pager, filler, at, cells);
    (filler.packer.width, filler.packer.fixed) = (pager.area.width, fixed);
    outcome
}

/// That its words may run on to. More than the facing one is the last resort, before which a smaller grid is tried.
fn further_pages(design: &Design, run: &Run, entry: &Entry) -> usize {
    let is_last_resort = design.may_run_on || !run.can_resize || entry.likely_listing().is_some();
    match entry.description.frame.wording {
        Wording::Block => usize::from(design.may_run_on),
        _ if is_last_resort => MOST_FURTHER,
        _ => 1,
    }
}

fn set_on_its_page(pager: &mut Pager, filler: &mut Filler, at: usize, cells: &mut Cells) -> Result<(), Option<usize>> {
    let (design, run, entry) = (pager.design, filler.run, &filler.entries[at]);
    if let Some(sheets) = run.sheets {
        sheets.open(pager, at, 1);
    }
    if !set_one(pager, filler, at, cells) {
        let is_fresh = run.sheets.is_some() || pager.last().rows.is_empty();
        if !is_fresh {
            pager.make_room();
        }
        if is_fresh || !set_one(pager, filler, at, cells) {
            let room = room(pager, further_pages(design, run, entry));
            let mut fits = |side: usize| {
                Parts::new(design, &entry.resized(side)?, room.page.width)?.largest_cell(&mut filler.packer, room)
            };
            return Err((1..entry.description.size.longer())
                .rev()
                .find(|&side| run.can_resize && fits(side).is_some()));
        }
    }
    Ok(())
}

fn room(pager: &Pager, further: usize) -> Room {
    let page = Rect::new(0.0, pager.filled(), pager.area.width, pager.room());
    let height = pager.full_height() - CONTINUED * pager.design.template.text;
    Room { page, next_page: Rect::new(0.0, page.bottom() - height, page.width, height), further }
}

/// How many pages the words run on to. Nothing if the puzzle should start on a new page.
fn further_needed(pager: &Pager, filler: &mut Filler, entry: &Entry, parts: &Parts) -> Option<usize> {
    let (design, is_dense) = (pager.design, parts.grid.wording == Wording::Flowing);
    // All of one recipe have the same pages, whatever their clues.
    let likely = entry
        .likely_listing()
        .map(|listing| Parts { flows: Flow::all(design, &listing, pager.area.width, true), ..*parts });
    let mut whole = room(pager, 0);
    if is_dense && filler.run.sheets.is_none() {
        whole.page = Rect { y: whole.page.bottom() - pager.full_height(), height: pager.full_height(), ..whole.page };
    }
    let is_enough = |&further: &usize| {
        let mut all = likely.iter().filter(|_| further == 0).chain([parts]);
        all.all(|parts| parts.fits(&mut filler.packer, Room { further, ..whole }))
    };
    let most = further_pages(design, filler.run, entry);
    let further = (0..most).find(is_enough).unwrap_or(most);
    if !is_dense || pager.room() >= whole.page.height - HAIR {
        return Some(further);
    }
    // One that is squeezed below a heading would make all the later ones as small.
    let mut largest = |room: Room| likely.as_ref().unwrap_or(parts).largest_cell(&mut filler.packer, room);
    (further == 0 && largest(room(pager, 0)) >= largest(whole).map(|cell| MOST_SHRUNK * cell)).then_some(0)
}

/// Says whether the rest of the page has room for it.
fn set_one(pager: &mut Pager, filler: &mut Filler, at: usize, cells: &mut Cells) -> bool {
    let (design, entry, own) = (pager.design, filler.run.entries.start + at, &filler.entries[at]);
    let Some(parts) = Parts::new(design, own, pager.area.width) else {
        return set_block(pager, filler, at, cells);
    };
    let Some(further) = further_needed(pager, filler, own, &parts) else { return false };
    let (is_dense, runs_on) = (parts.grid.wording == Wording::Flowing, further > 0);
    // Page 0 is a right-hand page.
    if runs_on && (design.template.facing_pages || design.is_booklet()) && pager.page().is_multiple_of(2) {
        go_to_left_page(pager, filler, at);
    }
    let room = room(pager, further);
    let known = cells.get(&parts.grid).filter(|&cell| is_dense && parts.cut(&mut filler.packer, room, cell).is_some());
    let Some(largest) = known.or_else(|| parts.largest_cell(&mut filler.packer, room)) else { return false };
    cells.note(&parts.grid, largest);
    let Some(cut) = parts.cut(&mut filler.packer, room, cells.get(&parts.grid).unwrap_or(largest)) else {
        return false;
    };
    let first_level = if runs_on { cut.columns.len() } else { 0 };
    let placed =
        filler.packer.pack(&[parts.grid], cut.grid.y, cut.grid.height).and_then(|placed| placed.first().copied());
    let Some((mut placed, rows)) = placed.zip(cut.flow.set(&[&cut.columns[..], &cut.further].concat(), first_level))
    else {
        return false;
    };

    let first = cut.columns.len();
    placed.entry = entry;
    pager.last().puzzles.push(placed.moved(Point::new(cut.grid.x, 0.0)));
    pager.last().rows.extend(rows[..first].concat());
    pager.last().has_flowing_words = true;
    for start in (first..rows.len()).step_by(cut.flow.count) {
        let own = rows[start..start + cut.flow.count].concat();
        if !own.is_empty() {
            open_second_page(pager, entry, room, cut.flow.heading_after(&rows[..start]));
            pager.last().rows.extend(own);
        }
    }
    pager.skip(pager.room());
    true
}

/// For a puzzle of the run that has no words to flow.
fn set_block(pager: &mut Pager, filler: &mut Filler, at: usize, cells: &mut Cells) -> bool {
    let frame = filler.frames[at];
    (filler.packer.width, filler.packer.fixed) = (pager.area.width, Cells::default());
    cells.get(&frame).into_iter().for_each(|cell| filler.packer.fixed.note(&frame, cell));
    let Some(filled) = filler.fill(at, 1, pager.filled(), pager.room()) else { return false };
    filled.placed.iter().for_each(|placed| cells.note(&frame, placed.cell));
    pager.last().puzzles.extend(filled.placed);
    pager.skip(pager.room());
    true
}

/// A right-hand page that would stay empty is one for notes.
fn go_to_left_page(pager: &mut Pager, filler: &Filler, at: usize) {
    let (sheets, part) = (filler.run.sheets, pager.part_name());
    if sheets.is_some() || pager.last().rows.is_empty() {
        pager.pages.pop();
        notes::set(pager);
        pager.enter(&part);
    }
    match sheets {
        Some(sheets) => sheets.open(pager, at, 1),
        None => pager.turn(),
    }
}

fn open_second_page(pager: &mut Pager, entry: usize, room: Room, heading: Option<&str>) {
    let design = pager.design;
    if design.purpose == Purpose::Worksheets {
        pager.open(Furniture::None);
        pager.skip(room.page.bottom() - pager.full_height());
    } else {
        pager.turn();
    }
    let mut column = pager.column(Align::Left);
    let continued = design.words.say(&phrase!("continued", number = design.number(entry)));
    column.text(&heading.map_or(continued.clone(), |heading| format!("{continued}{DOT}{heading}")), design.small());
    column.rows.iter_mut().for_each(|row| row.anchor = Some(Anchor::Puzzle(entry)));
    pager.flow(column.rows);
}
