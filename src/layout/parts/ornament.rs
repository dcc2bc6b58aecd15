//! A lone thermometer lying on its side, filled as far as the book has come.

use crate::canvas::{Colour, Drawing, HAIR, Point, Tube};
use crate::kind::Pen;
use crate::layout::flow::Column;

const SHARE_OF_COLUMN: f64 = 0.5;
const WIDEST: f64 = 260.0;
/// Of its height to its width.
const PROPORTION: f64 = 0.13;
/// In thinnest lines.
const WALL: f64 = 1.6;
const TICKS: u32 = 20;
const TICKS_TO_A_LONG_ONE: u32 = 5;
/// As a share of a long one.
const SHORT_TICK: f64 = 0.6;

/// In the middle of the column, filled to `share`.
pub fn set(column: &mut Column, share: f64) {
    let width = (SHARE_OF_COLUMN * column.width).min(WIDEST);
    let height = PROPORTION * width;
    let drawing = thermometer(width, height, share, &column.design.pen());
    column.figure(drawing.moved(Point::new((column.width - width) / 2.0, 0.0)), height + HAIR);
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
    drawing.fill(pen.mercury, |path| Tube { round_tip: share >= 1.0, ..tube }.trace(path, &[bulb, along(share)]));
    drawing
}
