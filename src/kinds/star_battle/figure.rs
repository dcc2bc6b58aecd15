//! Regions and stars. Above the grid stand as many as each row, column and region takes.

use super::board::StarBattle;
use crate::board::{CellMark, Emblem, Frame, Insets, Pen, Ruling, Size, View};
use crate::canvas::{Colour, Drawing, Path, Point};

// As shares of a cell.
const STAR: f64 = 0.39;
const CROSS_ARM: f64 = 0.12;
// The stars above the grid, in ems: the room for them, and their radius.
const HEADROOM: f64 = 1.2;
const SMALL_STAR: f64 = 0.45;
/// A tenth of a turn. Sines are not worked out, since their last digit differs between machines.
const TENTH: Point = Point::new(0.809_017, 0.587_785);
/// As a share of the radius: how far out the inner corners lie, and how far the middle is lowered to look central.
const WAIST: f64 = 0.42;
const DROP: f64 = 0.09;

pub fn frame(size: Size) -> Frame {
    Frame::with_clues(size, Insets { top: HEADROOM, ..Insets::default() })
}

fn star(path: &mut Path, centre: Point, radius: f64) {
    let ways = std::iter::successors(Some(Point::new(0.0, -radius)), |way| Some(way.turned(TENTH)));
    let corners =
        ways.zip([1.0, WAIST].repeat(5)).map(|(way, share)| centre + Point::new(0.0, DROP * radius) + way * share);
    path.polygon(corners);
}

pub fn draw(board: &StarBattle, view: View, ruling: &Ruling) -> Drawing {
    let (size, pen, em) = (board.regions.size, ruling.pen, ruling.digit_size());
    let marks: Vec<_> = match view {
        View::Puzzle => Vec::new(),
        View::Answer(answer) => size
            .cells()
            .zip(answer)
            .filter(|&(_, &value)| value == 1)
            .map(|(cell, &value)| CellMark { cell, value })
            .collect(),
        View::Solving { placed, .. } => CellMark::among(placed).collect(),
    };
    let with = |value: u8| marks.iter().filter(move |mark| mark.value == value).map(|mark| ruling.centre(mark.cell));

    let mut drawing = board.regions.draw(ruling);
    let colour = if matches!(view, View::Answer(_)) { Colour::BLACK } else { pen.written };
    drawing.fill(colour, |path| with(1).for_each(|centre| star(path, centre, STAR * ruling.cell)));
    drawing.round_stroke(ruling.thin_colour(), pen.line, |path| {
        with(0).for_each(|centre| path.cross(centre, CROSS_ARM * ruling.cell))
    });
    let right = ruling.frame.cells(ruling.cell).width;
    drawing.fill(Colour::BLACK, |path| {
        for from_right in (0..board.stars).map(|at| at as f64 + 0.5) {
            star(path, Point::new(right - from_right * em, (SMALL_STAR - HEADROOM) * em), SMALL_STAR * em);
        }
    });
    drawing
}

/// A row of stars, of which the first are filled.
pub fn emblem(width: f64, share: f64, pen: &Pen) -> Emblem {
    const COUNT: u32 = 7;
    let (side, filled) = (width / f64::from(COUNT), (share * f64::from(COUNT)).ceil() as u32);
    let trace = |path: &mut Path, count: u32| {
        (0..count).for_each(|at| star(path, Point::new(f64::from(at) + 0.5, 0.5) * side, STAR * side))
    };
    let mut drawing = Drawing::default();
    drawing.fill(pen.shade, |path| trace(path, filled));
    drawing.round_stroke(Colour::BLACK, pen.line, |path| trace(path, COUNT));
    Emblem { drawing, height: side }
}
