//! Clues left of the rows and above the columns, with every fifth line heavy. The key has the picture alone.

use super::most_runs;
use super::sweeps::Clues;
use crate::board::{Cell, CellMark, Emblem, Frame, Insets, Pen, Ruling, Size, Surface, View};
use crate::canvas::{Colour, Drawing, Face, Point, Rect, TextStyle};

/// From one number of a clue to the next, in a row and in a column, in ems.
const PITCH: Point = Point::new(1.4, 1.15);
/// Between the last number and the grid, in ems.
const GAP: f64 = 0.15;
const HEAVY_EVERY: usize = 5;
/// As a share of a cell.
const CROSS_ARM: f64 = 0.17;

/// `runs` are the most in a row and in a column, where that may be more than a generated puzzle has.
pub fn frame(size: Size, runs: [usize; 2]) -> Frame {
    let left = GAP + PITCH.x * runs[0].max(most_runs(size.width)) as f64;
    let top = GAP + PITCH.y * runs[1].max(most_runs(size.height)) as f64;
    Frame::with_picture(size, Insets { left, top, ..Insets::default() })
}

pub fn draw(clues: &Clues, view: View, ruling: &Ruling) -> Drawing {
    let (size, pen, cell, em) = (clues.size(), ruling.pen, ruling.cell, ruling.digit_size());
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
    let with = |value: u8| marks.iter().filter(move |mark| mark.value == value).map(|mark| mark.cell);
    let is_key = matches!(view, View::Answer(_));
    let [across, down] = clues.longest().map(|runs| runs.max(1) as f64);
    // The lines run on between the clues.
    let reach = if is_key { Point::default() } else { Point::new(GAP + PITCH.x * across, GAP + PITCH.y * down) * em };
    let cells = ruling.frame.cells(cell);

    let mut drawing = Drawing::default();
    let shade = |drawing: &mut Drawing, colour: Colour| {
        drawing.fill(colour, |path| with(1).for_each(|cell| path.rect(ruling.square(cell), 0.0)));
    };
    shade(&mut drawing, if is_key { Colour::BLACK } else { pen.shade });
    let (colour, width) = match pen.surface {
        Surface::Screen => (pen.written, 2.0 * pen.line),
        _ => (ruling.thin_colour(), pen.line),
    };
    drawing.round_stroke(colour, width, |path| {
        with(0).for_each(|at| path.cross(ruling.centre(at), CROSS_ARM * cell));
    });
    for is_heavy in [false, true] {
        let lines = |count: usize| {
            let is_wanted =
                move |at: &usize| (at.is_multiple_of(HEAVY_EVERY) && !is_key || at.is_multiple_of(count)) == is_heavy;
            (0..=count).filter(is_wanted).map(|at| at as f64 * cell)
        };
        let (colour, width) =
            if is_heavy { (Colour::BLACK, ruling.heavy_line()) } else { (ruling.thin_colour(), pen.line) };
        drawing.stroke(colour, width, |path| {
            lines(size.height).for_each(|y| path.line(Point::new(-reach.x, y), Point::new(cells.width, y)));
            lines(size.width).for_each(|x| path.line(Point::new(x, -reach.y), Point::new(x, cells.height)));
        });
    }
    ruling.border(&mut drawing);
    if !is_key {
        numbers(&mut drawing, clues, ruling);
    }
    drawing
}

fn numbers(drawing: &mut Drawing, clues: &Clues, ruling: &Ruling) {
    let em = ruling.digit_size();
    for (line, (runs, cells)) in clues.lines().enumerate() {
        let first = ruling.centre(cells[0]);
        for (back, run) in (0_u8..).zip(if runs.is_empty() { &[0] } else { runs }.iter().rev()) {
            let away = |pitch: f64| -em * (GAP + pitch * (f64::from(back) + 0.5));
            let is_row = line < clues.rows.len();
            let centre = if is_row { Point::new(away(PITCH.x), first.y) } else { Point::new(first.x, away(PITCH.y)) };
            drawing.text(ruling.pen.fonts.text(&run.to_string(), TextStyle::new(Face::Digits, em)).centred(centre));
        }
    }
}

/// Three rows of small cells, in which a border of diamonds comes out.
pub fn emblem(width: f64, share: f64, pen: &Pen) -> Emblem {
    const SIZE: Size = Size { width: 19, height: 3 };
    let side = (width - pen.line) / SIZE.width as f64;
    let square = |cell: Cell| {
        Rect::new(f64::from(cell.col) * side, f64::from(cell.row) * side, side, side)
            .moved(Point::new(0.5, 0.5) * pen.line)
    };
    let is_shaded = |cell: &Cell| {
        (cell.col % 4).abs_diff(1) + cell.row.abs_diff(1) < 2 && f64::from(cell.col) < share * SIZE.width as f64
    };
    let mut drawing = Drawing::default();
    drawing.fill(pen.shade, |path| SIZE.cells().filter(is_shaded).for_each(|cell| path.rect(square(cell), 0.0)));
    drawing.stroke(Colour::BLACK, pen.line, |path| SIZE.cells().for_each(|cell| path.rect(square(cell), 0.0)));
    Emblem { drawing, height: SIZE.height as f64 * side + pen.line }
}
