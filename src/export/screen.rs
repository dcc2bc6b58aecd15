//! A grid as both pages of the site show it.

use crate::board::{Board, Pen, Surface, View};
use crate::canvas::{Colour, Rect, Typesetter};
use crate::problem::Problem;

/// The side of a cell, in the units of a picture.
pub const CELL: f64 = 36.0;
const SHADE: Colour = Colour::Rgb([0xd2, 0x3f, 0x2b]);
pub const WRITTEN: Colour = Colour::Rgb([0x1b, 0x55, 0xb8]);

fn pen(fonts: &dyn Typesetter) -> Pen<'_> {
    Pen {
        fonts,
        line: 0.9,
        smallest_digit: 0.0,
        smallest_note: 0.0,
        surface: Surface::Screen,
        tint: 0.16,
        band: 0.22,
        outline: false,
        shade: SHADE,
        written: WRITTEN,
    }
}

/// What a picture shows. The top left corner of the cells is the origin.
pub fn area(board: &dyn Board, fonts: &dyn Typesetter) -> Rect {
    board.frame().outer(CELL, &pen(fonts))
}

/// As SVG.
pub fn picture(board: &dyn Board, view: View, fonts: &dyn Typesetter) -> Result<String, Problem> {
    let drawing = board.figure(view, &[], CELL, &pen(fonts));
    super::svg(drawing, area(board, fonts), board.kind().name(), fonts)
}
