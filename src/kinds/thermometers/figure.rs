//! A Thermometers grid: hollow tubes to pencil in, and mercury where it is known.

use super::{Fill, TubeGrid};
use crate::board::{Cell, CellMark, Frame, Ruling, Surface, View};
use crate::canvas::{Align, Colour, Drawing, Face, Ground, MM, Path, Point, TextStyle, Tube};
use crate::kinds::tubes;

// As shares of a cell.
const SLIM_WIDTH: f64 = 0.23;
const SLIM_BULB: f64 = 0.235;
/// How far a tube reaches beyond the middle of its last cell, and a slim one.
const TIP: f64 = 0.14;
const SLIM_TIP: f64 = 0.24;
const WALL: f64 = 0.034;
const CROSS_ARM: f64 = 0.095;
/// How far the middle of a bend lies from the corner that it rounds, for a radius of 1.
const BEND_INSET: f64 = 0.293;
/// The thickest wall, in thinnest lines.
const THICKEST_WALL: f64 = 1.7;
// As shares of black.
const GRID_GREY: f64 = 0.3;
const CROSS_GREY: f64 = 0.8;

/// From a cell of this side on, a slim tube has room for a pencil.
const LARGE_CELL: f64 = 10.0 * MM;

/// Short, fat tubes do not look like thermometers when they are large.
fn is_slim(ruling: &Ruling) -> bool {
    match ruling.pen.surface {
        Surface::Page => ruling.cell >= LARGE_CELL,
        Surface::Cover => true,
        Surface::Screen => false,
    }
}

/// With how far it reaches beyond the middle of its last cell.
fn glass(ruling: &Ruling) -> (Tube, f64) {
    let (cell, usual) = (ruling.cell, Tube::glass(ruling.cell));
    if is_slim(ruling) {
        (Tube { half: SLIM_WIDTH * cell / 2.0, bulb: Some(SLIM_BULB * cell), ..usual }, SLIM_TIP)
    } else {
        (usual, TIP)
    }
}

pub fn draw(grid: &TubeGrid, view: View, ruling: &Ruling) -> Drawing {
    let pen = ruling.pen;
    let known = known(grid, view);
    let holds = |cell: Cell, fill: Fill| known[cell.index(grid.width())] == Some(fill);
    let unsolved = !matches!(view, View::Answer(_));
    let wall = (WALL * ruling.cell).clamp(pen.line, THICKEST_WALL * pen.line);

    let (glass, tip) = glass(ruling);
    let mut drawing = Drawing::default();
    if unsolved && !pen.outline {
        drawing.fill(Colour::Ground(Ground::Tint, pen.tint), |path| {
            for &(cell, _) in &grid.revealed {
                path.rect(ruling.square(cell), 0.0);
            }
        });
    }
    drawing.stroke(pen.grey(GRID_GREY), pen.line, |path| ruling.rule(path, 1, 1));
    drawing.hollow(wall, |path| {
        for tube in &grid.tubes {
            glass.trace(path, &ruling.course(tube, tip));
        }
    });
    // The glass would hide most of a marked cell's tint.
    if !pen.outline && !ruling.marked.is_empty() {
        drawing.fill(Colour::Ground(Ground::Tint, pen.tint), |path| {
            for tube in &grid.tubes {
                mercury(path, tube, |cell| ruling.marked.contains(&cell), ruling);
            }
        });
    }
    if is_slim(ruling) {
        drawing.stroke(Colour::BLACK, pen.line, |path| {
            grid.tubes.iter().for_each(|tube| tubes::scale(path, tube, glass.half, ruling))
        });
    } else if unsolved && !pen.outline {
        drawing.stroke(Colour::Ink(pen.tint), pen.line, |path| ticks(path, grid, wall, ruling));
    }
    drawing.fill(pen.shade, |path| {
        for tube in &grid.tubes {
            mercury(path, tube, |cell| holds(cell, Fill::Mercury), ruling);
        }
    });
    if unsolved {
        drawing.round_stroke(pen.grey(CROSS_GREY), wall, |path| {
            for &cell in grid.tubes.iter().flatten().filter(|&&cell| holds(cell, Fill::Air)) {
                path.cross(on_course(grid, cell, ruling), CROSS_ARM * ruling.cell);
            }
        });
    }
    ruling.border(&mut drawing);
    clues(&mut drawing, grid, ruling);
    drawing
}

/// Faint ticks show where one cell of a tube ends and the next begins.
fn ticks(path: &mut Path, grid: &TubeGrid, wall: f64, ruling: &Ruling) {
    for (from, to) in tubes::neighbours(&grid.tubes) {
        let (from, to) = (ruling.centre(from), ruling.centre(to));
        let across = Point::new(to.y - from.y, to.x - from.x) * ((Tube::WIDTH - wall / ruling.cell) / 2.0);
        path.line(from.between(to) - across, from.between(to) + across);
    }
}

/// Each run of mercury in a thermometer. Halfway through a solve, one may not reach the bulb yet.
fn mercury(path: &mut Path, cells: &[Cell], is_filled: impl Fn(Cell) -> bool, ruling: &Ruling) {
    let (glass, tip) = glass(ruling);
    let mut end = 0;
    for run in cells.chunk_by(|&a, &b| is_filled(a) == is_filled(b)) {
        let start = end;
        end += run.len();
        if !is_filled(run[0]) {
            continue;
        }
        let mut tube = Tube { round_tip: end == cells.len(), ..glass };
        let from = start.saturating_sub(1);
        let mut course =
            if tube.round_tip { ruling.course(&cells[from..], tip) } else { ruling.course(&cells[from..=end], -0.5) };
        if start > 0 {
            course[0] = course[0].between(ruling.centre(run[0]));
            tube.bulb = None;
        }
        tube.trace(path, &course);
    }
}

/// What is drawn in each cell, row by row.
pub fn known(grid: &TubeGrid, view: View) -> Vec<Option<Fill>> {
    if let View::Answer(answer) = view {
        return answer.iter().map(|&value| Some(Fill::of(value))).collect();
    }
    let mut known = vec![None; grid.width() * grid.height()];
    for &(cell, fill) in &grid.revealed {
        grid.flow(cell, fill).for_each(|follower| known[follower.index(grid.width())] = Some(fill));
    }
    if let View::Solving { placed, .. } = view {
        for mark in CellMark::among(placed) {
            known[mark.cell.index(grid.width())] = Some(Fill::of(mark.value));
        }
    }
    known
}

/// The middle of the tube in a cell: at a bend that is off the cell's centre.
fn on_course(grid: &TubeGrid, cell: Cell, ruling: &Ruling) -> Point {
    let centre = ruling.centre(cell);
    let Some(three) = grid.tubes.iter().flat_map(|tube| tube.windows(3)).find(|three| three[1] == cell) else {
        return centre;
    };
    let inwards = ruling.centre(three[0]) + ruling.centre(three[2]) - centre * 2.0;
    centre + inwards * (BEND_INSET * Tube::BEND)
}

fn clues(drawing: &mut Drawing, grid: &TubeGrid, ruling: &Ruling) {
    let style = TextStyle::new(Face::BoldDigits, ruling.digit_size());
    let gap = Frame::GAP * style.size + ruling.pen.line;
    let text = |clue: &u8| ruling.pen.fonts.text(&clue.to_string(), style);
    let middle = |at: usize| (at as f64 + 0.5) * ruling.cell;
    for (col, clue) in grid.cols.iter().enumerate() {
        if let Some(clue) = clue {
            drawing.text(text(clue).placed(Align::Centre, middle(col), -gap));
        }
    }
    for (row, clue) in grid.rows.iter().enumerate() {
        if let Some(clue) = clue {
            drawing.text(text(clue).placed(Align::Right, -gap, middle(row) + style.cap_height() / 2.0));
        }
    }
}
