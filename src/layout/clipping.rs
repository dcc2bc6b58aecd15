//! One puzzle at a given width, with no page around it.

use super::design::Design;
use super::entry::{Entry, Showing, kinds_of};
use super::flow::{Column, Placed, draw_stack, height};
use super::parts::listing::{self, Room};
use super::parts::{Captions, Extremes, Pages, rules};
use crate::board::View;
use crate::canvas::{Align, Drawing, HAIR, MM, Page, Point};
use crate::problem;
use crate::problem::Problem;
use crate::puzzle::Proved;
use crate::words::{Year, key, phrase};

// In ems of caption type.
const BETWEEN: f64 = 1.3;
const BELOW_LABEL: f64 = 0.3;
/// The share of the width that the answer before takes beside a puzzle, and below one.
const BESIDE: f64 = 0.33;
const BELOW: f64 = 0.5;
/// Above body type.
const KIND_TITLE: f64 = 3.0;
/// In millimetres.
const COLUMN: u32 = 85;
const WIDEST: u32 = 2000;

#[derive(Clone, Copy)]
pub struct Clipping {
    /// If not, it is a column's, or as much more as the puzzles need.
    pub width: Option<f64>,
    /// With no caption.
    pub is_bare: bool,
    pub has_previous_answer: bool,
    /// With the name of its kind and its rules.
    pub has_rules: bool,
}

pub struct Clipper<'a> {
    design: &'a Design,
    entries: &'a [Entry],
    grids: &'a [Proved],
    /// The puzzle before the first.
    yesterday: Option<&'a (Entry, Proved)>,
    clipping: Clipping,
    pub width: f64,
    /// Of puzzles, and of answers.
    captions: [Captions; 2],
}

impl<'a> Clipper<'a> {
    /// Fails if any puzzle would be too small to solve in.
    pub fn new(
        design: &'a Design,
        entries: &'a [Entry],
        grids: &'a [Proved],
        yesterday: Option<&'a (Entry, Proved)>,
        clipping: Clipping,
    ) -> Result<Self, Problem> {
        let extremes = Extremes {
            last_page: None,
            last_number: design.number(entries.len() - 1),
            several_kinds: kinds_of(entries).len() > 1 && !clipping.has_rules,
        };
        let captions = Showing::BOTH.map(|showing| Captions::new(design, showing, entries, extremes));
        let width = clipping.width.unwrap_or(f64::from(COLUMN) * MM);
        let clipper = Self { design, entries, grids, yesterday, clipping, width, captions };
        let Some(at) = (0..entries.len()).find(|&at| !clipper.fits(at, width)) else { return Ok(clipper) };
        let fits_all = |&width: &u32| (at..entries.len()).all(|at| clipper.fits(at, f64::from(width) * MM));
        let enough = (1..=WIDEST).find(fits_all).unwrap_or(WIDEST);
        if clipping.width.is_none() {
            return Ok(Self { width: f64::from(enough) * MM, ..clipper });
        }
        let (width, size) = (format!("{:.0}", width / MM), entries[at].description.size.to_string());
        Err(problem!(
            "layout-clipping_too_narrow",
            width = width,
            number = design.number(at),
            size = size,
            enough = enough as usize
        ))
    }

    fn least_width(&self, entry: &Entry, showing: Showing) -> f64 {
        let (template, pen) = (&self.design.template, self.design.pen());
        let frame = listing::frame(self.design, entry, showing, Room::below(0.0));
        let cell = match showing {
            Showing::Puzzle => (template.smallest_cell / frame.ease()).max(frame.smallest_puzzle_cell(&pen)),
            Showing::Answer => (template.smallest_answer_cell / frame.ease()).max(frame.smallest_cell(&pen)),
        };
        frame.outer(cell, &pen).width + HAIR
    }

    fn fits(&self, at: usize, width: f64) -> bool {
        let has_room = |captions: &Captions| captions.room(width).is_some() && captions.code <= width;
        self.least_width(&self.entries[at], Showing::Puzzle) <= width
            && (self.clipping.is_bare || self.captions.iter().all(has_room))
    }

    /// It runs from x = 0 to the width.
    pub fn draw(&self, at: usize, showing: Showing) -> Drawing {
        let mut drawing = self.grids(at, showing);
        if self.clipping.has_rules && showing == Showing::Puzzle {
            let (design, own) = (self.design, &self.entries[at..=at]);
            let mut column = Column::new(design, self.width, Align::Left);
            column.title(design.words.get(own[0].description.kind.label), design.heading(KIND_TITLE), f64::INFINITY);
            column.text(&rules::text(&design.words, own[0].description.kind, own, None), design.small());
            let top = drawing.bounds().unwrap_or_default().y - BETWEEN * design.template.caption - height(&column.rows);
            let mut page = Page::default();
            draw_stack(&column.rows, &mut page, &design.fonts, Point::new(0.0, top));
            drawing.add(page.into_drawing());
        }
        drawing
    }

    fn grids(&self, at: usize, showing: Showing) -> Drawing {
        let width = self.width;
        let wants_previous = self.clipping.has_previous_answer && showing == Showing::Puzzle;
        let previous = at.checked_sub(1).map(|previous| (&self.entries[previous], &self.grids[previous]));
        let previous = previous.or(self.yesterday.map(|(entry, grid)| (entry, grid)));
        let Some(previous) = previous.filter(|_| wants_previous) else { return self.captioned(at, showing, width).0 };
        let gap = BETWEEN * self.design.template.caption;
        let least = self.least_width(previous.0, Showing::Answer);
        let beside = least.max(BESIDE * width);
        if self.fits(at, width - gap - beside) {
            let (mut drawing, bottom) = self.captioned(at, showing, width - gap - beside);
            let (answer, height) = self.previous_answer(at, previous, beside);
            drawing.add(answer.moved(Point::new(width - beside, bottom - height)));
            return drawing;
        }
        let (mut drawing, _) = self.captioned(at, showing, width);
        let below = least.max(BELOW * width).min(width);
        let top = drawing.bounds().unwrap_or_default().bottom() + gap;
        drawing.add(self.previous_answer(at, previous, below).0.moved(Point::new(width - below, top)));
        drawing
    }

    /// From the origin down, with the side of its cells.
    fn figure(&self, entry: &Entry, puzzle: &Proved, showing: Showing, width: f64) -> (Drawing, Placed, f64) {
        let pen = self.design.pen();
        let board = puzzle.board();
        let frame = listing::frame(self.design, entry, showing, Room::below(width));
        let cell = frame.cell_within(width, f64::INFINITY, &pen);
        let outer = frame.outer(cell, &pen);
        // Clues stop growing before cells do, which leaves some width over.
        let corner = Point::new((width - outer.width) / 2.0, 0.0) - outer.corner();
        let view = if showing == Showing::Puzzle { View::Puzzle } else { View::Answer(puzzle.answer()) };
        let cells = frame.cells(cell).moved(corner);
        let placed = Placed {
            entry: 0,
            cell,
            cells,
            top: 0.0,
            code: None,
            caption_left: cells.x,
            caption_width: cells.width,
            column: width,
        };
        let mut drawing = board.figure(view, &[], cell, &pen);
        drawing.add(listing::draw(self.design, board, showing, &frame, cell));
        (drawing.moved(corner), placed, outer.height)
    }

    /// With the y of the bottom of its figure.
    fn captioned(&self, at: usize, showing: Showing, width: f64) -> (Drawing, f64) {
        let (mut drawing, placed, bottom) = self.figure(&self.entries[at], &self.grids[at], showing, width);
        let captions = &self.captions[showing as usize];
        if let Some(room) = captions.room(width).filter(|_| !self.clipping.is_bare) {
            let caption_width = placed.caption_width.max(room.width);
            let caption_left = placed.caption_left.min(width - caption_width);
            let code = Some(Point::new(width - captions.code, bottom + room.below)).filter(|_| captions.code > 0.0);
            let placed = Placed { entry: at, code, caption_left, caption_width, ..placed };
            let mut page = Page::default();
            captions.draw(&mut page, self.design, &self.entries[at], &placed, bottom, Pages::default());
            drawing.add(page.into_drawing());
        }
        (drawing, bottom)
    }

    /// Under its label, from the origin down; and its height.
    fn previous_answer(&self, at: usize, (entry, grid): (&Entry, &Proved), width: f64) -> (Drawing, f64) {
        let design = self.design;
        let label = match (entry.date, design.number(at) - 1) {
            (Some(date), _) if date.succ_opt() == self.entries[at].date => key!("yesterdays_answer").into(),
            (Some(date), 0) => phrase!("answer_to", number = design.words.day(date, Year::LeftOut)),
            (_, number) => phrase!("answer_to", number = number),
        };
        let mut column = Column::new(design, width, Align::Right);
        column.text(&design.words.say(&label), design.small());
        let mut page = Page::default();
        draw_stack(&column.rows, &mut page, &design.fonts, Point::default());
        let top = height(&column.rows) + BELOW_LABEL * design.template.caption;
        let (figure, _, bottom) = self.figure(entry, grid, Showing::Answer, width);
        let mut drawing = page.into_drawing();
        drawing.add(figure.moved(Point::new(0.0, top)));
        (drawing, top + bottom)
    }
}
