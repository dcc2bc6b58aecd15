//! Dots and clues, and the loop as far as it is known.

use super::board::Slitherlink;
use crate::board::{Cell, Edge, Emblem, Mark, Pen, Ruling, Slot, View};
use crate::canvas::{Colour, Drawing, Face, Point, TextStyle};

/// What dots, lines and crosses reach beyond the cells, in ems of the clues.
pub const OVERHANG: f64 = 0.2;
// In ems of the clues.
const DOT: f64 = 0.115;
const LINE: f64 = 0.21;
const CROSS_ARM: f64 = 0.15;
/// As a share of black.
const CROSS_GREY: f64 = 0.7;

pub fn draw(board: &Slitherlink, view: View, ruling: &Ruling) -> Drawing {
    let (pen, em) = (ruling.pen, ruling.digit_size());
    let marks: Vec<_> = match view {
        View::Puzzle => Vec::new(),
        View::Answer(answer) => {
            let all = Edge::all(board.size).zip(answer).map(|(edge, &value)| Mark { slot: edge.into(), value });
            all.filter(|mark| mark.value > 0).collect()
        }
        View::Solving { placed, .. } => placed.into(),
    };
    let ends = |slot: Slot| slot.ends().map(|end| end * ruling.cell);
    let with = |value: u8| marks.iter().filter(move |mark| mark.value == value).map(|mark| ends(mark.slot));

    let mut drawing = Drawing::default();
    drawing.fill(Colour::BLACK, |path| {
        for dot in Cell::all(board.size.width + 1, board.size.height + 1) {
            path.circle(ruling.square(dot).corner(), (DOT * em).max(pen.line));
        }
    });
    drawing.round_stroke(pen.shade, (LINE * em).max(2.0 * pen.line), |path| {
        with(1).for_each(|[from, to]| path.line(from, to))
    });
    drawing.round_stroke(pen.grey(CROSS_GREY), pen.line, |path| {
        with(0).for_each(|[from, to]| path.cross(from.between(to), CROSS_ARM * em));
    });
    for (cell, clue) in board.numbered() {
        drawing.text(pen.fonts.text(&clue.to_string(), TextStyle::new(Face::Digits, em)).centred(ruling.centre(cell)));
    }
    drawing
}

/// Two rows of dots, and a line that winds through them.
pub fn emblem(width: f64, share: f64, pen: &Pen) -> Emblem {
    const COLUMNS: u32 = 10;
    let radius = Emblem::WALL * pen.line;
    let side = (width - 2.0 * radius) / f64::from(COLUMNS - 1);
    // Up or down in one column, and then on to the next.
    let dot =
        |at: u32| Point::new(f64::from(at / 2), f64::from(at.div_ceil(2) % 2)) * side + Point::new(radius, radius);
    let mut drawing = Drawing::default();
    drawing.fill(Colour::BLACK, |path| (0..2 * COLUMNS).for_each(|at| path.circle(dot(at), radius)));
    let lines = (share * f64::from(2 * COLUMNS - 1)).ceil() as u32;
    drawing.round_stroke(pen.shade, 1.5 * radius, |path| (0..lines).for_each(|at| path.line(dot(at), dot(at + 1))));
    Emblem { drawing, height: side + 2.0 * radius }
}
