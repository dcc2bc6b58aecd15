//! A thermometer lying on its side.

use crate::board::{Emblem, Pen};
use crate::canvas::{Colour, Drawing, Point, Tube};

/// Of its height to its width.
const PROPORTION: f64 = 0.13;
const TICKS: u32 = 20;
const TICKS_TO_A_LONG_ONE: u32 = 5;
/// As a share of a long one.
const SHORT_TICK: f64 = 0.6;

pub fn emblem(width: f64, share: f64, pen: &Pen) -> Emblem {
    let height = PROPORTION * width;
    let wall = Emblem::WALL * pen.line;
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
    Emblem { drawing, height }
}
