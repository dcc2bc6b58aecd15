//! A thermometer lying on its side or a row of cells, filled as far as the book has come.

use crate::board::{Emblem, Pen};
use crate::canvas::{Colour, Drawing, Face, HAIR, Point, Rect, TextStyle, Tube};
use crate::layout::entry::Entry;
use crate::layout::flow::Column;

const SHARE_OF_COLUMN: f64 = 0.5;
const WIDEST: f64 = 260.0;
/// Of its height to its width.
const PROPORTION: f64 = 0.13;
/// In thinnest lines.
const WALL: f64 = 1.6;
/// As a share of its cell.
const DIGIT: f64 = 0.62;
const TICKS: u32 = 20;
const TICKS_TO_A_LONG_ONE: u32 = 5;
/// As a share of a long one.
const SHORT_TICK: f64 = 0.6;

/// The emblem of the first puzzle's kind, filled to `share`.
pub fn set(column: &mut Column, entries: &[Entry], share: f64) {
    let width = (SHARE_OF_COLUMN * column.width).min(WIDEST);
    let pen = column.design.pen();
    let (drawing, height) = match entries.first().map(|entry| entry.description.kind.course().emblem) {
        Some(Emblem::Thermometer) => (thermometer(width, PROPORTION * width, share, &pen), PROPORTION * width),
        _ => digits(width, share, &pen),
    };
    column.figure(drawing.moved(Point::new(column.align.share() * (column.width - width), 0.0)), height + HAIR);
}

/// A row of cells, and its height. Where nine would be too small for their digits, it has fewer.
fn digits(width: f64, share: f64, pen: &Pen) -> (Drawing, f64) {
    let count = ((DIGIT * width / pen.smallest_note) as u32).clamp(1, 9);
    let wall = WALL * pen.line;
    let side = (width - wall) / f64::from(count);
    let square = |at: u32| Rect::new(wall / 2.0 + f64::from(at) * side, wall / 2.0, side, side);
    let mut drawing = Drawing::default();
    drawing.stroke(Colour::BLACK, pen.line, |path| (0..count).for_each(|at| path.rect(square(at), 0.0)));
    drawing.stroke(Colour::BLACK, wall, |path| path.rect(square(0).union(square(count - 1)), 0.0));
    let style = TextStyle::new(Face::Digits, (DIGIT * side).max(pen.smallest_note));
    for at in 0..(share * f64::from(count)).ceil() as u32 {
        drawing.text(pen.fonts.text(&(at + 1).to_string(), style).centred(square(at).centre()));
    }
    (drawing, side + wall)
}

fn thermometer(width: f64, height: f64, share: f64, pen: &Pen) -> Drawing {
    let wall = WALL * pen.line;
    let tube = Tube::glass((height - wall) / (2.0 * Tube::BULB));
    let bulb = Point::new(height / 2.0, height / 2.0);
    let tip = Point::new(width - tube.half - wall, height / 2.0);
    let along = |share: f64| Point::new(bulb.x + height + (tip.x - bulb.x - height) * share, bulb.y);
    let mut drawing = Drawing::default();
    drawing.hollow(wall, |path| tube.trace(path, &[bulb, tip]));
    drawing.stroke(Colour::BLACK, pen.line, |path| {
        for tick in 0..TICKS {
            let top = along(f64::from(tick) / f64::from(TICKS)) - Point::new(0.0, tube.half);
            let length = if tick % TICKS_TO_A_LONG_ONE == 0 { 1.0 } else { SHORT_TICK };
            path.line(top, top + Point::new(0.0, tube.half * length));
        }
    });
    drawing.fill(pen.shade, |path| Tube { round_tip: share >= 1.0, ..tube }.trace(path, &[bulb, along(share)]));
    drawing
}
