//! The digits and the pencil marks of a grid, over whatever its kind draws.

use super::DigitGrid;
use super::logic::Grid;
use crate::canvas::{Colour, Drawing, Face, Point, Style};
use crate::kind::{Board, Cell, Mark, Ruling, View};

// As shares of a cell.
const NOTE_SIZE: f64 = 0.3;
const NOTES_AREA: Point = Point::new(0.82, 0.76);
const NOTES_BELOW_LABEL: Point = Point::new(0.72, 0.56);
const LABEL_DROP: f64 = 0.095;
/// The largest type of pencil marks, as a share of the height of a row of them.
const NOTE_TO_ROW: f64 = 1.15;
/// Half of the stroke through a struck pencil mark, in ems.
const SLASH: Point = Point::new(0.4, -0.46);
const STRUCK_GREY: f64 = 0.7;

pub fn draw(board: &DigitGrid, view: View, ruling: &Ruling) -> Drawing {
    let mut drawing = Drawing::default();
    board.variant.draw(&mut drawing, ruling);
    let mut digits = board.givens.clone();
    match view {
        View::Puzzle => {}
        View::Answer(answer) => digits.copy_from_slice(answer),
        View::Solving { steps, noted, struck } => {
            let rules = board.variant.logic();
            if let Ok(grid) = Grid::after(&*rules, &board.givens, steps) {
                digits = grid.answer();
                for &cell in grid.open().iter().filter(|cell| noted.contains(cell)) {
                    notes(&mut drawing, &grid, cell, struck, ruling);
                }
            }
        }
    }
    for (cell, digit) in board.size().cells().zip(digits).filter(|&(_, digit)| digit > 0) {
        let is_bold = board.given(cell).is_some() && !matches!(view, View::Puzzle);
        let style = Style::new(if is_bold { Face::BoldDigits } else { Face::Digits }, ruling.digit_size());
        drawing.text(ruling.pen.fonts.text(&digit.to_string(), style).centred(ruling.centre(cell)));
    }
    drawing
}

/// Pencil marks, each in its own place in the cell.
fn notes(drawing: &mut Drawing, grid: &Grid, cell: Cell, struck: &[Mark], ruling: &Ruling) {
    let pen = ruling.pen;
    let wide = (grid.shape.highest - 1).isqrt() + 1;
    let high = grid.shape.highest.div_ceil(wide);
    let square = ruling.inner_square(cell);
    // Pencil marks keep below a label, and inside the line of its cage.
    let (area, drop) = if ruling.frame.has_labels { (NOTES_BELOW_LABEL, LABEL_DROP) } else { (NOTES_AREA, 0.0) };
    let spacing = Point::new(area.x / wide as f64, area.y / high as f64) * square.width;
    let style =
        Style::new(Face::Digits, (NOTE_SIZE * square.width).min(spacing.y * NOTE_TO_ROW).max(pen.smallest_note));
    let from_middle = |at: usize, count: usize| at as f64 - (count - 1) as f64 / 2.0;
    for (at, digit) in grid.shape.digits.iter().enumerate() {
        let offset = Point::new(from_middle(at % wide, wide) * spacing.x, from_middle(at / wide, high) * spacing.y);
        let centre = square.centre() + Point::new(0.0, drop * square.height) + offset;
        let note = |colour: Colour| pen.fonts.text(&digit.to_string(), style.coloured(colour)).centred(centre);
        if struck.contains(&Mark { cell, value: digit }) {
            drawing.text(note(pen.grey(STRUCK_GREY)));
            let arm = SLASH * style.size;
            drawing.round_stroke(Colour::BLACK, pen.line, |path| path.line(centre - arm, centre + arm));
        } else if grid.candidates(cell).has(digit) {
            drawing.text(note(Colour::BLACK));
        }
    }
}
