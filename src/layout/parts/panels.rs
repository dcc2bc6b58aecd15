//! Two views of a board for a lesson, side by side if they fit, each under its name.

use super::coordinates;
use crate::board::{Board, Cell, Frame, View};
use crate::canvas::{Align, Drawing, Face, Point, TextStyle};
use crate::layout::design::Design;
use crate::layout::flow::{Column, Keep, Piece, Row, height};
use crate::words::Key;

// In ems of the labels.
const LEAST_CELL: f64 = 1.6;
const NAME_HEIGHT: f64 = 1.4;
// Cells, in ems of body text or of the type that suits the page, whichever is larger.
const USUAL_CELL: f64 = 1.9;
const USUAL_CELL_WITH_NOTES: f64 = 2.35;
const LARGE_CELL: f64 = 3.0;
const EMS_TO_A_PAGE: f64 = 56.0;
// In ems of body text.
const BELOW_NAMES: f64 = 0.25;
const BELOW_PANELS: f64 = 0.5;
const ABOVE_CAPTION: f64 = 0.6;
const BESIDE_CAPTION: f64 = 1.2;
const NARROWEST_CAPTION: f64 = 13.0;
const GAPS: f64 = 1.2;
/// As a share of black.
const PALEST_BAND: f64 = 0.16;
/// To share a page, cells may shrink to this share of the usual.
const MOST_SHRUNK: f64 = 0.72;
/// The least spare width beside each of a pair, in points.
const BETWEEN_PANELS: f64 = 14.0;
/// As a share of the page.
const TALLEST: f64 = 0.6;
/// The share of its spare width that lies left of each of a pair, so that they stand together.
const DRAWN_TOGETHER: [f64; 2] = [0.65, 0.35];

#[derive(Clone, Copy)]
pub struct Panel<'a> {
    pub name: Key,
    pub view: View<'a>,
}

/// What the figures hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    Whole,
    /// With the names of the rows and columns.
    Step,
    /// With pencil marks too.
    Notes,
}

fn framed(design: &Design, frame: Frame, showing: Showing) -> Frame {
    if showing == Showing::Whole { frame } else { frame.with_coordinates(design) }
}

fn least_cell(design: &Design, frame: &Frame, showing: Showing) -> f64 {
    let pen = design.pen();
    let least = frame.smallest_puzzle_cell(&pen);
    match showing {
        Showing::Whole => least,
        Showing::Step => least.max(LEAST_CELL * design.template.caption),
        Showing::Notes => least.max(frame.smallest_cell_with_notes(&pen)),
    }
}

/// How many such figures fit side by side: two, one or none.
pub fn across(column: &Column, frame: &Frame, showing: Showing) -> usize {
    let design = column.design;
    let width = framed(design, *frame, showing).outer(least_cell(design, frame, showing), &design.pen()).width;
    if width + BETWEEN_PANELS <= column.width / 2.0 { 2 } else { usize::from(width <= column.width) }
}

pub struct Panels<'a> {
    pub board: &'a dyn Board,
    pub showing: Showing,
    pub pair: [Panel<'a>; 2],
    pub marked: &'a [Cell],
    pub caption: &'a str,
    pub page_height: f64,
    /// Of the other words that go with them.
    pub text_height: f64,
}

impl Panels<'_> {
    pub fn set(&self, column: &mut Column) {
        let design = column.design;
        let frame = framed(design, self.board.frame(), self.showing);
        match across(column, &frame, self.showing) {
            // Struck pencil marks still show, so the second view can stand for both.
            ..=1 if self.showing == Showing::Notes => self.set_alone(column, &frame),
            across => self.set_pair(column, &frame, across.max(1)),
        }
    }

    fn figure(&self, design: &Design, frame: &Frame, view: View, cell: f64) -> Drawing {
        let mut pen = design.pen();
        if self.showing == Showing::Notes {
            // Pencil marks need a paler ground than digits do.
            pen.band = pen.band.min(pen.tint.max(PALEST_BAND));
        }
        let mut drawing = self.board.figure(view, self.marked, cell, &pen);
        if self.showing != Showing::Whole {
            drawing.add(coordinates::draw(design, frame, cell));
        }
        drawing.moved(frame.outer(cell, &pen).corner() * -1.0)
    }

    fn caption_below(&self, column: &mut Column) {
        if !self.caption.is_empty() {
            let style = column.design.body();
            column.gap(ABOVE_CAPTION).text(self.caption, style);
        }
    }

    /// With the caption beside it, if there is room.
    fn set_alone(&self, column: &mut Column, frame: &Frame) {
        let design = column.design;
        let em = design.template.text;
        let cell = least_cell(design, frame, self.showing);
        let outer = frame.outer(cell, &design.pen());
        let figure = self.figure(design, frame, self.pair[1].view, cell);
        let left = outer.width + BESIDE_CAPTION * em;
        let mut row = Row { height: outer.height, ..Row::default() };
        if column.width - left < NARROWEST_CAPTION * em {
            row.pieces.push(Piece::Grid(figure.moved(Point::new((column.width - outer.width) / 2.0, 0.0))));
            self.caption_below(column.push(row));
            return;
        }
        let mut caption = Column::new(design, column.width - left, Align::Left);
        caption.text(self.caption, design.body());
        row.height = row.height.max(height(&caption.rows));
        row.pieces = vec![Piece::Grid(figure), Piece::Rows(Point::new(left, 0.0), caption.rows)];
        column.push(row);
    }

    /// They shrink if that lets them and their words keep to half a page, and else grow.
    fn set_pair(&self, column: &mut Column, frame: &Frame, across: usize) {
        let design = column.design;
        let text = design.template.text;
        let label = TextStyle { face: Face::Bold, ..design.quiet(design.small()) };
        let pen = design.pen();
        let em = text.max(self.page_height / EMS_TO_A_PAGE);
        let least = least_cell(design, frame, self.showing);
        let usual = least.max(em * if self.showing == Showing::Notes { USUAL_CELL_WITH_NOTES } else { USUAL_CELL });
        let mut caption = Column::new(design, column.width, Align::Left);
        self.caption_below(&mut caption);
        let words = self.text_height + height(&caption.rows) + NAME_HEIGHT * label.size + GAPS * text;
        let sharing = frame.cell_within(column.width, self.page_height / 2.0 - words, &pen).min(usual);
        let wanted = if sharing >= least.max(MOST_SHRUNK * usual) { sharing } else { least.max(LARGE_CELL * em) };
        let width = column.width / across as f64;
        let cell = frame.cell_within(width - BETWEEN_PANELS, TALLEST * self.page_height, &pen).min(wanted).max(least);
        let outer = frame.outer(cell, &pen);
        for panels in self.pair.chunks(across) {
            let mut names = Row { keep: Keep::Always, ..Row::default() };
            let mut figures = Row { height: outer.height, ..Row::default() };
            for (at, panel) in panels.iter().enumerate() {
                let x = at as f64 * width + (width - outer.width) * if across == 1 { 0.5 } else { DRAWN_TOGETHER[at] };
                figures
                    .pieces
                    .push(Piece::Grid(self.figure(design, frame, panel.view, cell).moved(Point::new(x, 0.0))));
                names = names.with_text(&design.fonts, design.words.get(panel.name), label, Align::Left, x - outer.x);
            }
            column.push(names).gap(BELOW_NAMES).push(figures).gap(BELOW_PANELS);
        }
        self.caption_below(column);
    }
}
