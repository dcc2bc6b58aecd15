//! A puzzle that has its page to itself: a heading, a grid as large as the page allows, and its words across the
//! whole width. All pages of a section get the same measures.

mod draw;
mod head;
mod list;

pub use draw::Shown;

use self::list::Words;
use super::captions::Captions;
use super::listing::{self, Flow, Room};
use super::rules;
use super::worksheet::Sheets;
use crate::board::{Block, Frame, Listing, Pen, Takes};
use crate::canvas::{Align, Face, HAIR, Point, Rect, TextStyle};
use crate::layout::design::{Design, Purpose, Section};
use crate::layout::entry::{Entry, Showing};
use crate::layout::flow::feature::{Feature, Head, List};
use crate::layout::flow::{Cells, Column, Furniture, Packer, Pager, Placed, Row, as_printed, height};
use crate::words::Ages;

// As shares of the width.
const GAP: f64 = 0.02;
const MOST_GAP: f64 = 0.06;
const ENDS: f64 = 0.17;
/// Words shrink until the grid has this share of the size that the page could give it.
const WORTHY: f64 = 0.86;
/// In points. In large print they shrink until a cell holds a letter of 24.
const LARGE_CELL: f64 = 30.0;
/// As a share of a cell.
const LARGE_LETTERS: f64 = 0.8;
/// The share of the height that such a grid would take at the most.
const TALLEST_GRID: f64 = 0.74;
/// Below a book's title, the first puzzle sets the size of all if it has this share of a page.
const ROOM_TO_SHARE: f64 = 0.74;
/// How much larger than the template's largest a cell may be here.
const ALONE: f64 = 1.6;
/// In ems of caption type.
const FOOT_LEADING: f64 = 1.5;
const BESIDE_NUMBER: f64 = 3.2;

/// How much a section wants such pages.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wish {
    Never,
    /// If its puzzles would have a page each anyway.
    IfAlone,
    IfItFits,
    /// It has pictures that need them.
    Always,
}

impl Wish {
    pub fn of(design: &Design, section: &Section, entries: &[Entry]) -> Self {
        let own = &entries[section.entries.clone()];
        let all_take =
            |takes: &[Takes]| own.iter().all(|entry| takes.iter().any(|&takes| entry.description.kind.takes(takes)));
        let has_words =
            all_take(&[Takes::Words, Takes::Clues]) && own.iter().any(|entry| !entry.description.kind.is_brain_game());
        let has_titles = own.iter().any(|entry| entry.title().is_some());
        let paper = design.template.paper;
        let is_alone =
            section.per_page.is_some() || design.template.per_page == Some(1) || section.ages == Some(Ages::FourToSix);
        match section.per_page.as_ref().map(|asked| asked.value) {
            _ if !section.stories.is_empty() => Self::Always,
            Some(2..) => Self::Never,
            _ if own.iter().any(|entry| entry.description.frame.is_dense()) => Self::Never,
            _ if paper.width > paper.height => Self::Never,
            // A story and its clues may need all of the page.
            _ if section.has_pictures(entries)
                && own.iter().any(|entry| entry.description.kind.takes(Takes::Categories)) =>
            {
                Self::Never
            }
            _ if section.has_pictures(entries) && (has_words || is_alone) => Self::Always,
            _ if !design.is_roomy || !matches!(design.purpose, Purpose::Book | Purpose::Worksheets) => Self::Never,
            _ if has_words && has_titles || section.ages == Some(Ages::FourToSix) || all_take(&[Takes::Counting]) => {
                Self::IfItFits
            }
            _ if has_words || has_titles || design.words.is_for_children() => Self::IfAlone,
            _ => Self::Never,
        }
    }
}

/// What the pages of a section share.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub design: &'a Design,
    pub section: &'a Section,
    pub captions: &'a Captions,
    pub width: f64,
}

/// The words below the grids, in one size of type.
enum Below {
    Nothing,
    Words(Vec<List>, f64),
    /// Or what to do.
    Clues(f64),
}

impl Below {
    fn height(&self) -> f64 {
        match *self {
            Self::Nothing => 0.0,
            Self::Words(_, height) | Self::Clues(height) => height,
        }
    }
}

impl<'a> Setting<'a> {
    fn is_for_youngest(&self) -> bool {
        self.section.ages == Some(Ages::FourToSix)
    }

    /// A crayon needs bold lines.
    fn pen(&self) -> Pen<'a> {
        let pen = self.design.pen();
        Pen { line: if self.is_for_youngest() { 1.7 * pen.line } else { pen.line }, ..pen }
    }

    fn frame(&self, entry: &Entry) -> Frame {
        let mut frame = listing::frame_on_page(self.design, entry, Showing::Puzzle, Room::below(self.width));
        frame.block = Block::default();
        frame
    }

    fn ends(&self, entry: &Entry) -> f64 {
        let has_story = !self.section.stories.is_empty() && entry.description.kind.takes(Takes::Story);
        if has_story { ENDS * self.width } else { 0.0 }
    }

    /// All that is printed of a grid, with the drawings at its ends.
    fn outer(&self, frame: &Frame, cell: f64, ends: f64) -> Rect {
        let cells = frame.cells(cell);
        frame.outer(cell, &self.pen()).union(Rect { y: -ends, height: cells.height + 2.0 * ends, ..cells })
    }

    fn cell(&self, frame: &Frame, height: f64, ends: f64) -> f64 {
        let template = &self.design.template;
        let largest = template.largest_cell / frame.inner * if template.lone_share > 0.0 { ALONE } else { 1.0 };
        let between_ends = (height - 2.0 * ends) / frame.size.height as f64;
        let cell = frame.cell_within(self.width, height, &self.pen()).min(between_ends).min(largest);
        // Their few clues leave most of the room beside a grid empty, so it would seem to stand askew.
        let centred = frame.cells(cell).width - 2.0 * frame.outer(cell, &self.pen()).x;
        as_printed(if self.is_for_youngest() { cell.min(cell * self.width / centred) } else { cell })
    }

    /// Letters to search fill more of their cells here.
    fn least_cell(&self, frame: &Frame, packer: &Packer) -> f64 {
        let close = (self.pen().smallest_digit / LARGE_LETTERS).max(self.design.template.smallest_cell);
        packer.least_cell(frame).min(if frame.is_close_set_in_key() { close } else { f64::INFINITY })
    }

    fn clues(&self, entry: &Entry) -> Option<(Flow, f64)> {
        let listing = entry.listing(Showing::Puzzle, self.design.words.language);
        let flow = Flow::all(self.design, &listing.filter(|own| matches!(own, Listing::Clues(_)))?, self.width, false)
            .into_iter()
            .next()?;
        let height = flow.least_height();
        Some((flow, height))
    }

    /// For the grown-up who helps one of the youngest, where neither a story nor a list says it.
    fn instruction(&self, entry: &Entry) -> Vec<Row> {
        let (design, kind) = (self.design, entry.description.kind);
        let mut column = Column::new(design, self.width, design.theme.align());
        if self.is_for_youngest() && kind.takes(Takes::Pictures) && design.purpose == Purpose::Book {
            let text = rules::text(&design.words, kind, std::slice::from_ref(entry), None);
            column.text(&text, TextStyle { face: Face::Regular, ..design.heading(1.5) });
        }
        column.rows
    }

    /// The ways to set the words, from the best.
    fn belows(&self, entries: &[Entry]) -> Vec<Below> {
        let tall = |entry: &Entry| self.clues(entry).map_or_else(|| height(&self.instruction(entry)), |own| own.1);
        let clues = entries.iter().map(tall).filter(|&tall| tall > 0.0).reduce(f64::max);
        let lists = Vec::from_iter(entries.iter().map(|entry| Words::of(self, entry)));
        if lists.iter().all(Option::is_none) {
            return vec![clues.map_or(Below::Nothing, Below::Clues)];
        }
        let set = |(size, is_tight): (f64, bool)| {
            let (mut all, mut height) = (Vec::new(), clues.unwrap_or(0.0));
            for words in &lists {
                let (list, own) =
                    words.as_ref().map_or(Some((list::NONE, 0.0)), |words| words.set(self, size, is_tight))?;
                all.push(list);
                height = height.max(own);
            }
            Some(Below::Words(all, height))
        };
        list::sizes(self).into_iter().flat_map(|size| [(size, false), (size, true)]).filter_map(set).collect()
    }

    /// Whether the ID and the page of the answer have room beside the page's number.
    fn has_low_foot(&self) -> bool {
        let ([id, reference], em) = (self.captions.foot_parts(), self.design.template.caption);
        let taken = if self.design.template.facing_pages { id + reference + em } else { 2.0 * id.max(reference) };
        taken + BESIDE_NUMBER * em <= self.width
    }

    fn foot_height(&self) -> f64 {
        let ([id, reference], em) = (self.captions.foot_parts(), self.design.template.caption);
        let lines = if id + reference + em <= self.width { 1.0 } else { 2.0 };
        if self.has_low_foot() { 0.0 } else { lines * FOOT_LEADING * em }
    }
}

/// Starts on what is left of the current page, or on sheets of their own. Says if they fit.
pub fn fill(pager: &mut Pager, setting: Setting, all: &[Entry], packer: &Packer, sheets: Option<&Sheets>) -> bool {
    let (section, start) = (setting.section, pager.state());
    let entries = &all[section.entries.clone()];
    let open = |pager: &mut Pager, at: usize| match sheets {
        Some(sheets) => sheets.open(pager, at, 1),
        None if at > 0 || pager.take_empty_page().is_some() => pager.open(Furniture::Number),
        None if pager.room() < ROOM_TO_SHARE * pager.full_height() => {
            pager.make_room();
            pager.take_empty_page();
            pager.open(Furniture::Number);
        }
        None => {}
    };
    let mut room = f64::INFINITY;
    for at in 0..if sheets.is_some() { entries.len() } else { 1 } {
        open(pager, at);
        room = room.min(pager.room());
    }
    pager.restore(start);
    let Some(plan) = Plan::new(setting, all, packer, room) else { return false };
    for (at, entry) in entries.iter().enumerate() {
        open(pager, at);
        plan.set(pager, entry, at);
    }
    true
}

struct Plan<'a> {
    setting: Setting<'a>,
    head: Head,
    below: Below,
    cells: Cells,
    blanks: f64,
}

impl<'a> Plan<'a> {
    fn new(setting: Setting<'a>, all: &[Entry], packer: &Packer, room: f64) -> Option<Self> {
        let entries = &all[setting.section.entries.clone()];
        let head = head::measure(&setting, all)?;
        let blanks = setting.captions.blanks.set(setting.width, Align::Left)?.1;
        let is_too_wide = |part: f64| part > setting.width;
        if setting.captions.foot_parts().into_iter().any(is_too_wide) {
            return None;
        }
        let gap = GAP * setting.width;
        let room = room - head.height - gap - blanks - setting.foot_height() - HAIR;
        let mut grids = Vec::from_iter(entries.iter().map(|entry| (setting.frame(entry), setting.ends(entry))));
        grids.dedup();
        let mut best = None::<(Self, f64)>;
        for below in setting.belows(entries) {
            let height = room - if below.height() > 0.0 { below.height() + gap } else { 0.0 };
            let mut cells = Cells::default();
            grids.iter().for_each(|(frame, ends)| cells.note(frame, setting.cell(frame, height, *ends)));
            let cell = |frame: &Frame| cells.get(frame).unwrap_or(0.0);
            if grids.iter().any(|(frame, _)| cell(frame) < setting.least_cell(frame, packer)) {
                continue;
            }
            let share = |(frame, ends): &(Frame, f64)| {
                let of_page = cell(frame) / setting.cell(frame, TALLEST_GRID * (room + head.height), *ends);
                if setting.design.is_large_print() { of_page.min(WORTHY * cell(frame) / LARGE_CELL) } else { of_page }
            };
            let worth = grids.iter().map(share).fold(WORTHY, f64::min);
            if matches!(&below, Below::Words(lists, _) if list::is_last_resort(&setting, lists)) && best.is_some() {
                break;
            }
            if best.as_ref().is_none_or(|&(_, most)| worth > most) {
                best = Some((Self { setting, head, below, cells, blanks }, worth));
            }
            if worth >= WORTHY {
                break;
            }
        }
        Some(best?.0)
    }

    /// On the last page, of which it takes the rest.
    fn set(&self, pager: &mut Pager, entry: &Entry, at: usize) {
        let setting = &self.setting;
        let (width, top, frame, ends) = (setting.width, pager.filled(), setting.frame(entry), setting.ends(entry));
        let cell = self.cells.get(&frame).unwrap_or(0.0);
        let (outer, foot) = (setting.outer(&frame, cell, ends), setting.foot_height());
        let blanks_top = top + pager.room() - foot - self.blanks;
        let gaps = if self.below.height() > 0.0 { 2.0 } else { 1.0 };
        let mut spare = blanks_top - top - self.head.height - outer.height - self.below.height();
        // What is over goes to the gaps, then between the lines of words, and then around the grid.
        let gap = (spare / (gaps + 1.0)).min(MOST_GAP * width).max((GAP * width).min(spare / gaps));
        spare -= gaps * gap;
        let mut list = match &self.below {
            Below::Words(lists, _) => Some(lists[at]).filter(|list| list.columns > 0),
            _ => None,
        };
        let grown = list.as_mut().map_or(0.0, |list| list::loosen(list, self.below.height(), spare / 2.0));
        let around = (spare - grown - gap).max(0.0) / (gaps + 1.0);
        let grid_top = top + self.head.height + gap + around;
        let centred = (width - frame.cells(cell).width) / 2.0;
        let corner = Point::new(centred.min(width - outer.right()).max(-outer.x), grid_top - outer.y);
        let words_top = grid_top + outer.height + gap + around / 2.0;

        let page = pager.last();
        if let Some((flow, height)) = setting.clues(entry) {
            let columns = (0..flow.count).map(|at| Rect::new(at as f64 * flow.pitch, words_top, flow.width, height));
            page.rows.extend(flow.set(&Vec::from_iter(columns), 0).into_iter().flatten().flatten());
        }
        let mut y = words_top;
        for row in setting.instruction(entry) {
            let place = Rect::new(0.0, y, width, row.height);
            y = place.bottom();
            page.rows.push((place, row));
        }
        let (entry, cells) = (setting.section.entries.start + at, frame.cells(cell).moved(corner));
        page.puzzles.push(Placed {
            entry,
            cell,
            cells,
            top: grid_top,
            code: None,
            caption_left: 0.0,
            caption_width: width,
            column: width,
        });
        let (list, foot_top) =
            (list.map(|list| List { top: words_top, ..list }), (foot > 0.0).then_some(blanks_top + self.blanks));
        page.feature = Some(Feature { head: self.head, top, list, ends, blanks_top, foot_top });
        pager.skip(pager.room());
    }
}
