//! Islands on a faint grid, and the bridges as far as they are known.

use super::sea::Sea;
use crate::board::{Cell, Emblem, Mark, Pen, Ruling, Slot, View};
use crate::canvas::{Colour, Drawing, Face, Path, Point, TextStyle};

// As shares of a cell: the radius of an island, the line around it and of a bridge, how far each of two bridges lies
// from the middle, and a cross with its distance from an island's middle.
const ISLAND: f64 = 0.44;
const LINE: f64 = 0.045;
const APART: f64 = 0.11;
const CROSS_ARM: f64 = 0.08;
const CROSS_AT: f64 = 0.66;
// As shares of black.
const GRID_GREY: f64 = 0.25;
const CROSS_GREY: f64 = 0.6;

/// From shore to shore. `cell` is the side of a cell.
fn bridges(path: &mut Path, [from, to]: [Point; 2], count: u8, cell: f64) {
    let offsets: &[f64] = if count == 2 { &[-APART, APART] } else { &[0.0] };
    for &offset in offsets {
        let aside = (to - from).unit().turned(Point::new(0.0, offset * cell));
        let shore = (ISLAND * ISLAND - offset * offset).sqrt() * cell;
        path.line(from.towards(to, shore) + aside, to.towards(from, shore) + aside);
    }
}

pub fn draw(sea: &Sea, view: View, ruling: &Ruling) -> Drawing {
    let (pen, cell) = (ruling.pen, ruling.cell);
    let marks: Vec<_> = match view {
        View::Puzzle => Vec::new(),
        View::Answer(answer) => {
            let all = sea.links().zip(answer).map(|(link, &value)| Mark { slot: Slot::Link(link), value });
            all.filter(|mark| mark.value > 0).collect()
        }
        View::Solving { placed, .. } => placed.into(),
    };
    let ends = |mark: &Mark| mark.slot.ends().map(|end| end * cell);
    let line = (LINE * cell).clamp(pen.line, 2.5 * pen.line);

    let mut drawing = Drawing::default();
    // It shows which islands are in line. In black it would be taken for bridges.
    if !pen.outline && !matches!(view, View::Answer(_)) {
        drawing.stroke(Colour::Ink(GRID_GREY), pen.line, |path| grid(path, sea, ruling));
    }
    let colour = if matches!(view, View::Answer(_)) { Colour::BLACK } else { pen.written };
    drawing.stroke(colour, 1.3 * line, |path| {
        marks.iter().filter(|mark| mark.value > 0).for_each(|mark| bridges(path, ends(mark), mark.value, cell));
    });
    drawing.round_stroke(pen.grey(CROSS_GREY), pen.line, |path| {
        for [from, to] in marks.iter().filter(|mark| mark.value == 0).map(ends) {
            path.cross(from.towards(to, CROSS_AT * cell), CROSS_ARM * cell);
        }
    });
    drawing.stroke(Colour::BLACK, line, |path| {
        sea.numbered().for_each(|(at, _)| path.circle(ruling.centre(at), ISLAND * cell))
    });
    let style = TextStyle::new(Face::Digits, ruling.digit_size());
    for (at, clue) in sea.numbered() {
        drawing.text(pen.fonts.text(&clue.to_string(), style).centred(ruling.centre(at)));
    }
    drawing
}

/// Through the middles of the cells, and not through the islands.
fn grid(path: &mut Path, sea: &Sea, ruling: &Ruling) {
    let size = sea.chart.size;
    let is_island = |cell: &Cell| sea.chart.islands.binary_search(cell).is_ok();
    let shore = |cell: Cell, other: Cell| {
        ruling.centre(cell).towards(ruling.centre(other), if is_island(&cell) { ISLAND * ruling.cell } else { 0.0 })
    };
    for step in [(0, 1), (1, 0)] {
        let is_start =
            |cell: &Cell| is_island(cell) || cell.step((-step.0, -step.1), size.width, size.height).is_none();
        for from in size.cells().filter(is_start) {
            let ahead = std::iter::successors(Some(from), |cell| cell.step(step, size.width, size.height)).skip(1);
            if let Some(to) = ahead.clone().find(is_island).or(ahead.last()) {
                path.line(shore(from, to), shore(to, from));
            }
        }
    }
}

/// A row of islands, of which the first are joined.
pub fn emblem(width: f64, share: f64, pen: &Pen) -> Emblem {
    const SPANS: u8 = 5;
    let (wall, cell) = (Emblem::WALL * pen.line, width / f64::from(2 * SPANS + 1));
    let centre = |at: u8| Point::new(f64::from(2 * at) + 0.5, 0.5) * cell;
    let mut drawing = Drawing::default();
    drawing.stroke(Colour::BLACK, wall.min(0.1 * cell).max(pen.line), |path| {
        (0..=SPANS).for_each(|at| path.circle(centre(at), ISLAND * cell));
        (0..(share * f64::from(SPANS)).ceil() as u8)
            .for_each(|at| bridges(path, [centre(at), centre(at + 1)], 2 - at % 2, cell));
    });
    Emblem { drawing, height: cell }
}
