//! What the three faces of a cover are drawn with.

use crate::canvas::{Align, Colour, Drawing, Face, INCH, Page, Point, Rect, Role, Style};
use crate::kind::{Goal, Pen, View};
use crate::layout::flow::{Column, Row, draw_stack};
use crate::layout::paginate::Layout;
use crate::puzzle::Proved;

/// Between anything that matters and the trim or a fold.
pub const SAFE: f64 = 0.5 * INCH;
/// A darker foot runs around the whole book, over this share of its height.
pub const FOOT: f64 = 0.2;
/// Sizes are given for a cover this wide, and grow with it.
const USUAL_WIDTH: f64 = 6.0 * INCH;
const MERCURY: Colour = Colour::Rgb([0xe0, 0x3a, 0x2f]);
// On a card.
const THINNEST_LINE: f64 = 0.75;
const LINES_TO_A_CARD: f64 = 300.0;
const SMALLEST_DIGIT: f64 = 7.0;
/// As a share of the card's room, and its corners as a share of that.
const PADDING: f64 = 0.05;
const CORNER: f64 = 0.7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Untouched,
    Begun,
}

pub struct Sheet<'a> {
    pub layout: &'a Layout<'a>,
    pub page: Page,
    pub ink: Colour,
    /// One point on a cover of the usual width.
    pub unit: f64,
}

impl<'a> Sheet<'a> {
    pub fn new(layout: &'a Layout<'a>, ink: Colour) -> Self {
        Self { layout, page: Page::default(), ink, unit: layout.design.template.paper.width / USUAL_WIDTH }
    }

    pub fn style(&self, face: Face, size: f64) -> Style {
        Style { face, size: (size * self.unit).max(self.layout.design.template.text), colour: self.ink }
    }

    pub fn column(&self, area: Rect, align: Align) -> Column<'a> {
        Column::new(self.layout.design, area.width, align)
    }

    pub fn panel(&mut self, rect: Rect, radius: f64, colour: Colour) {
        let mut drawing = Drawing::default();
        drawing.fill(colour, |path| path.rect(rect, radius));
        self.page.add(Role::Figure, drawing);
    }

    /// Returns the y below the rows.
    pub fn set(&mut self, rows: &[Row], corner: Point) -> f64 {
        draw_stack(rows, &mut self.page, &self.layout.design.fonts, corner)
    }

    /// A puzzle on a white card in the middle of `room`. An untouched one is left out if it would
    /// be too small.
    pub fn card(&mut self, room: Rect, puzzle: &Proved, progress: Progress) {
        let pen = Pen {
            mercury: MERCURY,
            outline: false,
            line: THINNEST_LINE.max(room.height / LINES_TO_A_CARD),
            smallest_digit: SMALLEST_DIGIT,
            ..self.layout.design.pen()
        };
        let board = puzzle.board();
        let frame = board.frame();
        let padding = PADDING * room.width.min(room.height);
        let cell = frame.cell_within(room.width - 2.0 * padding, room.height - 2.0 * padding, &pen);
        if cell < frame.smallest_cell(&pen) && progress == Progress::Untouched {
            return;
        }
        let outer = frame.outer(cell, &pen);
        let origin = room.centre() - outer.centre();
        self.panel(outer.moved(origin).grown(padding), CORNER * padding, Colour::WHITE);
        let mut steps = board.walk(&[], Goal::End).steps;
        steps.truncate(steps.len() * board.kind().course().fifths_on_cover / 5);
        // Crosses for what is empty would spoil the picture.
        steps.retain(|step| step.placed.iter().all(|mark| mark.value > 0));
        let view = match progress {
            Progress::Untouched => View::Puzzle,
            Progress::Begun => View::Solving { steps: &steps, noted: &[], struck: &[] },
        };
        self.page.add(Role::Figure, board.figure(view, &[], cell, &pen).moved(origin));
    }
}
