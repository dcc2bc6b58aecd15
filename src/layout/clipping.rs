//! One puzzle at a given width, with no page around it.

use super::design::Design;
use super::entry::{Entry, Showing, kinds_of};
use super::flow::{Column, Placed, draw_stack, height};
use super::parts::listing::{self, Room};
use super::parts::{Captions, Extremes, Pages};
use crate::board::View;
use crate::canvas::{Align, Drawing, HAIR, MM, Page, Point};
use crate::problem::Problem;
use crate::puzzle::Proved;
use crate::words::{key, phrase};

// In ems of caption type.
const BETWEEN: f64 = 1.3;
const BELOW_LABEL: f64 = 0.3;
/// The share of the width that the answer before takes beside a puzzle, and below one.
const BESIDE: f64 = 0.33;
const BELOW: f64 = 0.5;
/// In millimetres.
const WIDEST: u32 = 2000;

#[derive(Clone, Copy)]
pub struct Clipping {
    pub width: f64,
    /// With no caption.
    pub is_bare: bool,
    pub has_previous_answer: bool,
}

pub struct Clipper<'a> {
    design: &'a Design,
    entries: &'a [Entry],
    clipping: Clipping,
    /// Of puzzles, and of answers.
    captions: [Captions; 2],
}

impl<'a> Clipper<'a> {
    /// Fails if any puzzle would be too small to solve in.
    pub fn new(design: &'a Design, entries: &'a [Entry], clipping: Clipping) -> Result<Self, Problem> {
        let extremes =
            Extremes { last_page: None, last_number: entries.len(), several_kinds: kinds_of(entries).len() > 1 };
        let captions = Showing::BOTH.map(|showing| Captions::new(design, showing, entries, extremes));
        let clipper = Self { design, entries, clipping, captions };
        let Some(at) = (0..entries.len()).find(|&at| !clipper.fits(at, clipping.width)) else { return Ok(clipper) };
        let size = entries[at].description.size;
        let problem = Problem::new(format!(
            "{:.0} mm is too narrow for puzzle {}, a {size}, to be solved in",
            clipping.width / MM,
            at + 1
        ));
        let enough = (1..=WIDEST).find(|&width| (at..entries.len()).all(|at| clipper.fits(at, f64::from(width) * MM)));
        Err(problem.hint(format!("--width {}mm would fit", enough.unwrap_or(WIDEST))))
    }

    fn least_width(&self, at: usize, showing: Showing) -> f64 {
        let (template, pen) = (&self.design.template, self.design.pen());
        let frame = listing::frame(self.design, &self.entries[at], showing, Room::below(0.0));
        let cell = match showing {
            Showing::Puzzle => (template.smallest_cell / frame.ease()).max(frame.smallest_puzzle_cell(&pen)),
            Showing::Answer => (template.smallest_answer_cell / frame.ease()).max(frame.smallest_cell(&pen)),
        };
        frame.outer(cell, &pen).width + HAIR
    }

    fn fits(&self, at: usize, width: f64) -> bool {
        let has_room = |captions: &Captions| captions.room(width).is_some() && captions.code <= width;
        self.least_width(at, Showing::Puzzle) <= width && (self.clipping.is_bare || self.captions.iter().all(has_room))
    }

    /// It runs from x = 0 to the width.
    pub fn draw(&self, at: usize, showing: Showing, grids: &[Proved]) -> Drawing {
        let width = self.clipping.width;
        let wants_previous = self.clipping.has_previous_answer && showing == Showing::Puzzle;
        let Some(previous) = at.checked_sub(1).filter(|_| wants_previous) else {
            return self.captioned(at, showing, grids, width).0;
        };
        let gap = BETWEEN * self.design.template.caption;
        let least = self.least_width(previous, Showing::Answer);
        let beside = least.max(BESIDE * width);
        if self.fits(at, width - gap - beside) {
            let (mut drawing, bottom) = self.captioned(at, showing, grids, width - gap - beside);
            let (answer, height) = self.previous_answer(previous, grids, beside);
            drawing.add(answer.moved(Point::new(width - beside, bottom - height)));
            return drawing;
        }
        let (mut drawing, _) = self.captioned(at, showing, grids, width);
        let below = least.max(BELOW * width).min(width);
        let top = drawing.bounds().unwrap_or_default().bottom() + gap;
        drawing.add(self.previous_answer(previous, grids, below).0.moved(Point::new(width - below, top)));
        drawing
    }

    /// From the origin down, with the side of its cells.
    fn figure(&self, at: usize, puzzle: &Proved, showing: Showing, width: f64) -> (Drawing, Placed, f64) {
        let pen = self.design.pen();
        let board = puzzle.board();
        let frame = listing::frame(self.design, &self.entries[at], showing, Room::below(width));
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
    fn captioned(&self, at: usize, showing: Showing, grids: &[Proved], width: f64) -> (Drawing, f64) {
        let (mut drawing, placed, bottom) = self.figure(at, &grids[at], showing, width);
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
    fn previous_answer(&self, at: usize, grids: &[Proved], width: f64) -> (Drawing, f64) {
        let design = self.design;
        let is_yesterday = self.entries[at].date.is_some_and(|date| date.succ_opt() == self.entries[at + 1].date);
        let label = if is_yesterday { key!("yesterdays_answer").into() } else { phrase!("answer_to", number = at + 1) };
        let mut column = Column::new(design, width, Align::Right);
        column.text(&design.words.say(&label), design.small());
        let mut page = Page::default();
        draw_stack(&column.rows, &mut page, &design.fonts, Point::default());
        let top = height(&column.rows) + BELOW_LABEL * design.template.caption;
        let (figure, _, bottom) = self.figure(at, &grids[at], Showing::Answer, width);
        let mut drawing = page.into_drawing();
        drawing.add(figure.moved(Point::new(0.0, top)));
        (drawing, top + bottom)
    }
}
