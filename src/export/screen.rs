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
pub fn area(board: &dyn Board, view: View, fonts: &dyn Typesetter) -> Rect {
    let outer = board.frame().on_screen().outer(CELL, &pen(fonts));
    if outer.x.min(outer.y) > -CELL {
        return outer;
    }
    // A book keeps room for the longest clues that a recipe may have. A phone has none to spare.
    let unmarked = if matches!(view, View::Answer(_)) { view } else { View::Puzzle };
    let ink = board.figure(unmarked, &[], CELL, &pen(fonts)).bounds().unwrap_or(outer);
    let [x, y] = [(outer.x, ink.x), (outer.y, ink.y)].map(|(kept, used)| kept.max(used.min(0.0) - CELL / 8.0));
    Rect::new(x, y, outer.right() - x, outer.bottom() - y)
}

/// As SVG.
pub fn picture(board: &dyn Board, view: View, fonts: &dyn Typesetter) -> Result<String, Problem> {
    let drawing = board.figure(view, &[], CELL, &pen(fonts));
    super::svg(drawing, area(board, view, fonts), board.kind().name, fonts)
}
