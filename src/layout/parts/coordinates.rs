//! The names of a grid's rows beside it, and of its columns below it.

use crate::board::{Frame, Size};
use crate::canvas::{Align, Drawing, Face, Point, TextStyle};
use crate::layout::design::Design;
use crate::layout::entry::Showing;

// In ems of their type.
const BESIDE_GRID: f64 = 0.5;
const BASELINE: f64 = 1.15;
const DESCENT: f64 = 0.25;
/// The least distance from one name to the next, beyond its width or height.
const APART: f64 = 0.15;

fn style(design: &Design) -> TextStyle {
    design.quiet(TextStyle::new(Face::Regular, design.template.smallest_type))
}

/// What they need right of a grid and below it.
fn room(design: &Design, size: Size) -> Point {
    let style = style(design);
    // In some fonts r11 is narrower than r10.
    let widths = (0..size.height).map(|row| design.fonts.text(&design.words.row_mark(row), style).width());
    let widest = widths.fold(0.0, f64::max);
    Point::new(BESIDE_GRID * style.size + widest, (BASELINE + DESCENT) * style.size)
}

/// Where cells are too small for all the names, every second one is left out.
pub fn draw(design: &Design, frame: &Frame, cell: f64) -> Drawing {
    let style = style(design);
    let end = frame.far_corner(cell, &design.pen());
    let middle = |at: usize| (at as f64 + 0.5) * cell;
    let every = |needed: f64| ((needed + APART * style.size) / cell).ceil() as usize;
    let mut drawing = Drawing::default();
    for row in (0..frame.size.height).step_by(every(style.size)) {
        let name = design.fonts.text(&design.words.row_mark(row), style);
        let baseline = middle(row) + style.cap_height() / 2.0;
        drawing.text(name.placed(Align::Left, end.x + BESIDE_GRID * style.size, baseline));
    }
    let name = |col: usize| design.fonts.text(&design.words.column_mark(col), style);
    for col in (0..frame.size.width).step_by(every(name(frame.size.width - 1).width())) {
        let x = middle(col).max(name(col).width() / 2.0);
        drawing.text(name(col).placed(Align::Centre, x, end.y + BASELINE * style.size));
    }
    drawing
}

impl Frame {
    /// With room for the names of its rows and columns.
    pub(in crate::layout) fn with_coordinates(mut self, design: &Design) -> Self {
        // Such a grid has words of its own for its places.
        if !self.is_told_in_lines() {
            self.margin = room(design, self.size);
        }
        self
    }
}

/// The room that a grid takes among the puzzles, or in the key.
pub fn frame(design: &Design, frame: Frame, showing: Showing) -> Frame {
    let is_named = design.hints && design.is_roomy && !design.words.is_for_children();
    if is_named && showing == Showing::Puzzle { frame.with_coordinates(design) } else { frame }
}
