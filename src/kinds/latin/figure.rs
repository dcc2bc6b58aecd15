//! The digits and the pencil marks of a grid, over whatever its kind draws.

use std::collections::BTreeSet;

use super::DigitGrid;
use crate::board::{Board, Mark, Ruling, View};
use crate::canvas::{Colour, Drawing, Face, Point, TextStyle};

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
        View::Solving { placed, notes, struck } => {
            for mark in placed {
                digits[mark.cell.index(board.size().width)] = mark.value;
            }
            pencil_marks(&mut drawing, board, notes, struck, ruling);
        }
    }
    for (cell, digit) in board.size().cells().zip(digits).filter(|&(_, digit)| digit > 0) {
        let is_bold = board.given(cell).is_some() && !matches!(view, View::Puzzle);
        let colour = if board.given(cell).is_some() { Colour::BLACK } else { ruling.pen.written };
        let style =
            TextStyle::new(if is_bold { Face::BoldDigits } else { Face::Digits }, ruling.digit_size()).coloured(colour);
        drawing.text(ruling.pen.fonts.text(&digit.to_string(), style).centred(ruling.centre(cell)));
    }
    drawing
}

fn pencil_marks(drawing: &mut Drawing, board: &DigitGrid, notes: &[Mark], struck: &[Mark], ruling: &Ruling) {
    if notes.is_empty() {
        return;
    }
    let highest = board.variant.logic().shape().highest;
    let is_noted = |mark: &&Mark| notes.iter().any(|note| note.cell == mark.cell);
    let marks: BTreeSet<_> = notes.iter().chain(struck.iter().filter(is_noted)).collect();
    for mark in marks {
        pencil_mark(drawing, *mark, highest, struck.contains(mark), ruling);
    }
}

/// Each digit up to the `highest` has its own place in the cell.
fn pencil_mark(drawing: &mut Drawing, Mark { cell, value }: Mark, highest: usize, is_struck: bool, ruling: &Ruling) {
    let pen = ruling.pen;
    let wide = (highest - 1).isqrt() + 1;
    let high = highest.div_ceil(wide);
    let square = ruling.inner_square(cell);
    // Pencil marks keep below a label, and inside the line of its cage.
    let (area, drop) = if ruling.frame.has_labels { (NOTES_BELOW_LABEL, LABEL_DROP) } else { (NOTES_AREA, 0.0) };
    let spacing = Point::new(area.x / wide as f64, area.y / high as f64) * square.width;
    let style =
        TextStyle::new(Face::Digits, (NOTE_SIZE * square.width).min(spacing.y * NOTE_TO_ROW).max(pen.smallest_note));
    let from_middle = |at: usize, count: usize| at as f64 - (count - 1) as f64 / 2.0;
    let at = usize::from(value) - 1;
    let offset = Point::new(from_middle(at % wide, wide) * spacing.x, from_middle(at / wide, high) * spacing.y);
    let centre = square.centre() + Point::new(0.0, drop * square.height) + offset;
    let note = |colour: Colour| pen.fonts.text(&value.to_string(), style.coloured(colour)).centred(centre);
    if is_struck {
        drawing.text(note(pen.grey(STRUCK_GREY)));
        let arm = SLASH * style.size;
        drawing.round_stroke(Colour::BLACK, pen.line, |path| path.line(centre - arm, centre + arm));
    } else {
        drawing.text(note(pen.written));
    }
}
