//! The digits and the pencil marks of a grid, over whatever its kind draws.

use std::ops::RangeInclusive;

use crate::board::{Board, Cell, CellMark, Holding, Labels, Mark, Ruling, Surface, View, distinct};
use crate::canvas::{Colour, Drawing, Face, Point, TextStyle};

// As shares of a cell.
const NOTE_SIZE: f64 = 0.3;
const NOTES_AREA: Point = Point::new(0.82, 0.76);
const NOTES_BELOW_LABEL: Point = Point::new(0.72, 0.56);
const LABEL_DROP: f64 = 0.095;
const FLAT_NOTES: Point = Point::new(0.8, 0.54);
const FLAT_DROP: f64 = 0.12;
/// The largest type of pencil marks, as a share of the height of a row of them.
const NOTE_TO_ROW: f64 = 1.15;
/// Half of the stroke through a struck pencil mark, in ems.
const SLASH: Point = Point::new(0.4, -0.46);
const STRUCK_GREY: f64 = 0.7;

pub struct Written<'a> {
    pub given: &'a dyn Fn(Cell) -> Option<u8>,
    /// Each has its own place among the pencil marks.
    pub digits: RangeInclusive<u8>,
    pub ruling: &'a Ruling<'a>,
}

impl Written<'_> {
    pub fn draw(&self, drawing: &mut Drawing, view: View, board: &dyn Board) {
        let Self { given, ruling, .. } = *self;
        let size = board.size();
        let mut digits: Vec<_> = size.cells().map(given).collect();
        match view {
            View::Puzzle => {}
            View::Answer(answer) => {
                let slots = board.slots();
                let values = slots.all().iter().zip(answer);
                digits = values.map(|(&(_, holding), &value)| (holding != Holding::Absent).then_some(value)).collect();
            }
            View::Solving { placed, notes, struck } => {
                for mark in CellMark::among(placed) {
                    digits[mark.cell.index(size.width)] = Some(mark.value);
                }
                self.pencil_marks(drawing, notes, struck);
            }
        }
        for (cell, digit) in size.cells().zip(digits) {
            let Some(digit) = digit else { continue };
            let is_bold = given(cell).is_some() && !matches!(view, View::Puzzle);
            let colour = if given(cell).is_some() { Colour::BLACK } else { ruling.pen.written };
            let style = TextStyle::new(if is_bold { Face::BoldDigits } else { Face::Digits }, ruling.digit_size());
            drawing
                .text(ruling.pen.fonts.text(&digit.to_string(), style.coloured(colour)).centred(ruling.centre(cell)));
        }
    }

    fn pencil_marks(&self, drawing: &mut Drawing, notes: &[Mark], struck: &[Mark]) {
        let is_noted = |mark: &CellMark| CellMark::among(notes).any(|note| note.cell == mark.cell);
        for mark in distinct(CellMark::among(notes).chain(CellMark::among(struck).filter(is_noted))) {
            pencil_mark(drawing, mark, &self.digits, struck.contains(&mark.into()), self.ruling);
        }
    }
}

fn pencil_mark(
    drawing: &mut Drawing,
    CellMark { cell, value }: CellMark,
    digits: &RangeInclusive<u8>,
    is_struck: bool,
    ruling: &Ruling,
) {
    let pen = ruling.pen;
    let has_label = ruling.frame.labels == Labels::AboveDigits;
    // Three rows below a label are too small for a phone.
    let is_flat = has_label && pen.surface == Surface::Screen;
    let wide = if is_flat { digits.len().div_ceil(2) } else { (digits.len() - 1).isqrt() + 1 };
    let high = digits.len().div_ceil(wide);
    let square = ruling.inner_square(cell);
    // Pencil marks keep below a label, and inside the line of its cage.
    let (area, drop) = match (is_flat, has_label) {
        (true, _) => (FLAT_NOTES, FLAT_DROP),
        (_, true) => (NOTES_BELOW_LABEL, LABEL_DROP),
        _ => (NOTES_AREA, 0.0),
    };
    let spacing = Point::new(area.x / wide as f64, area.y / high as f64) * square.width;
    let style =
        TextStyle::new(Face::Digits, (NOTE_SIZE * square.width).min(spacing.y * NOTE_TO_ROW).max(pen.smallest_note));
    let from_middle = |at: usize, count: usize| at as f64 - (count - 1) as f64 / 2.0;
    let at = usize::from(value - digits.start());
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
