//! Two views of a board for a lesson, side by side if they fit, each under its name.

use crate::canvas::{Align, Drawing, Face, Point, Style};
use crate::kind::{Board, Cell, Frame, View};
use crate::layout::design::Design;
use crate::layout::flow::{Column, Keep, Piece, Row};
use crate::words::Key;

// In ems of the labels.
/// The room for the names of the rows and of the columns.
const COORDINATES: Point = Point::new(2.0, 1.5);
const BESIDE_GRID: f64 = 0.6;
const BELOW_GRID: f64 = 1.3;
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

/// The room for the names of the rows and columns.
fn coordinates(design: &Design, showing: Showing) -> Point {
    if showing == Showing::Whole { Point::default() } else { COORDINATES * design.template.caption }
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
    let width = frame.outer(least_cell(design, frame, showing), &design.pen()).width + coordinates(design, showing).x;
    if width + BETWEEN_PANELS <= column.width / 2.0 { 2 } else { usize::from(width <= column.width) }
}

pub struct Panels<'a> {
    pub board: &'a dyn Board,
    pub showing: Showing,
    pub pair: [Panel<'a>; 2],
    pub marked: &'a [Cell],
    pub page_height: f64,
    /// Of the words that go with them.
    pub text_height: f64,
}

impl Panels<'_> {
    /// They shrink if that lets them and their words keep to half a page, and else grow.
    pub fn set(&self, column: &mut Column) {
        let design = column.design;
        let text = design.template.text;
        let frame = self.board.frame();
        let label = design.quiet(design.small());
        let has_notes = self.showing == Showing::Notes;
        let coordinates = coordinates(design, self.showing);
        let mut pen = design.pen();
        let em = text.max(self.page_height / EMS_TO_A_PAGE);
        let least = least_cell(design, &frame, self.showing);
        if has_notes {
            // Pencil marks need a paler ground than digits do.
            pen.band = pen.band.min(pen.tint.max(PALEST_BAND));
        }
        let usual = least.max(em * if has_notes { USUAL_CELL_WITH_NOTES } else { USUAL_CELL });
        let half_page =
            self.page_height / 2.0 - self.text_height - coordinates.y - NAME_HEIGHT * label.size - GAPS * text;
        let sharing = frame.cell_within(column.width, half_page, &pen).min(usual);
        let wanted = if sharing >= least.max(MOST_SHRUNK * usual) { sharing } else { least.max(LARGE_CELL * em) };
        let cell_in = |width: f64| {
            frame.cell_within(width - coordinates.x - BETWEEN_PANELS, TALLEST * self.page_height, &pen).min(wanted)
        };
        let across = across(column, &frame, self.showing).max(1);
        let width = column.width / across as f64;
        let cell = cell_in(width).max(least);

        let outer = frame.outer(cell, &pen);
        let spare = width - outer.width - coordinates.x;
        for panels in self.pair.chunks(across) {
            let mut names = Row { keep: Keep::Always, ..Row::default() };
            let mut figures = Row { height: outer.height + coordinates.y, ..Row::default() };
            for (at, panel) in panels.iter().enumerate() {
                let x = at as f64 * width - outer.x + spare * if across == 1 { 0.5 } else { DRAWN_TOGETHER[at] };
                let mut drawing = self.board.figure(panel.view, self.marked, cell, &pen);
                if self.showing != Showing::Whole {
                    drawing.add(draw_coordinates(design, &frame, cell, label));
                }
                figures.pieces.push(Piece::Grid(drawing.moved(Point::new(x, -outer.y))));
                let name = design.words.get(panel.name);
                names = names.with_text(&design.fonts, name, Style { face: Face::Bold, ..label }, Align::Left, x);
            }
            column.push(names).gap(BELOW_NAMES).push(figures).gap(BELOW_PANELS);
        }
    }
}

/// The names of the rows beside the grid, and of the columns below it.
fn draw_coordinates(design: &Design, frame: &Frame, cell: f64, style: Style) -> Drawing {
    let cells = frame.cells(cell);
    let middle = |at: usize| (at as f64 + 0.5) * cell;
    let mut drawing = Drawing::default();
    for row in 0..frame.size.height {
        let name = design.fonts.text(&design.words.row_mark(row), style);
        drawing.text(name.placed(
            Align::Left,
            cells.width + BESIDE_GRID * style.size,
            middle(row) + style.cap_height() / 2.0,
        ));
    }
    for col in 0..frame.size.width {
        let name = design.fonts.text(&design.words.column_mark(col), style);
        drawing.text(name.placed(Align::Centre, middle(col), cells.height + BELOW_GRID * style.size));
    }
    drawing
}
