//! A Thermometers grid: hollow tubes to pencil in, and mercury where it is known.

use super::tube::Tube;
use super::{Frame, Grid, Pen, View};
use crate::basics::Cell;
use crate::canvas::{Align, Colour, Drawing, Face, Point, Style};
use crate::puzzle::Step;
use crate::thermometers::{Board, Fill};

// As shares of a cell.
const TUBE: f64 = 0.44;
const BULB: f64 = 0.385;
const BEND: f64 = 0.32;
const TIP: f64 = 0.14;

fn tube(cell: f64) -> Tube {
    Tube { half: TUBE * cell / 2.0, bulb: Some(BULB * cell), bend: BEND * cell, round_tip: true }
}

pub(super) fn draw(board: &Board, view: View, grid: &Grid) -> Drawing {
    let (pen, known) = (grid.pen, known(board, view));
    let fill_of = |cell: Cell| known[cell.index(board.width())];
    let (unsolved, rim) = (!matches!(view, View::Answer(_)), (0.034 * grid.cell).clamp(pen.line, 1.7 * pen.line));
    let mut drawing = Drawing::default();
    if unsolved && !pen.outline {
        drawing.fill(Colour::Ink(pen.tint), |path| {
            board.revealed.iter().for_each(|&(cell, _)| path.rect(grid.square(cell), 0.0))
        });
    }
    drawing.stroke(pen.grey(0.3), pen.line, |path| grid.rule(path, (1, 1)));
    drawing
        .hollow(rim, |path| board.tubes.iter().for_each(|cells| tube(grid.cell).trace(path, &grid.course(cells, TIP))));
    if unsolved && !pen.outline {
        // Faint ticks show where one cell of a tube ends and the next begins.
        drawing.stroke(Colour::Ink(pen.tint), pen.line, |path| {
            for pair in board.tubes.iter().flat_map(|tube| tube.windows(2)) {
                let (from, to) = (grid.centre(pair[0]), grid.centre(pair[1]));
                let across = Point::new(to.y - from.y, to.x - from.x) * ((TUBE - rim / grid.cell) / 2.0);
                path.line(from.between(to) - across, from.between(to) + across);
            }
        });
    }
    drawing.fill(pen.mercury, |path| {
        for cells in &board.tubes {
            mercury(cells, |cell| fill_of(cell) == Some(Fill::Mercury), grid)
                .for_each(|(tube, course)| tube.trace(path, &course));
        }
    });
    if unsolved {
        let arm = 0.095 * grid.cell;
        drawing.round_stroke(pen.grey(0.8), rim, |path| {
            for &cell in board.tubes.iter().flatten().filter(|&&cell| fill_of(cell) == Some(Fill::Air)) {
                let centre = on_course(board, cell, grid);
                [Point::new(arm, arm), Point::new(arm, -arm)]
                    .into_iter()
                    .for_each(|arm| path.line(centre - arm, centre + arm));
            }
        });
    }
    grid.border(&mut drawing);
    clues(&mut drawing, board, grid);
    drawing
}

/// Each run of mercury in a thermometer. Halfway through a solve, one may not reach the bulb yet.
fn mercury(
    cells: &[Cell],
    is_filled: impl Fn(Cell) -> bool + Copy,
    grid: &Grid,
) -> impl Iterator<Item = (Tube, Vec<Point>)> {
    let mut end = 0;
    cells.chunk_by(move |&a, &b| is_filled(a) == is_filled(b)).filter_map(move |run| {
        let start = end;
        end += run.len();
        let (from, round_tip) = (start.max(1) - 1, end == cells.len());
        let mut course =
            if round_tip { grid.course(&cells[from..], TIP) } else { grid.course(&cells[from..=end], -0.5) };
        if start > 0 {
            course[0] = course[0].between(grid.centre(run[0]));
        }
        let whole = tube(grid.cell);
        is_filled(run[0]).then_some((Tube { bulb: whole.bulb.filter(|_| start == 0), round_tip, ..whole }, course))
    })
}

/// What is drawn in each cell, row by row.
fn known(board: &Board, view: View) -> Vec<Option<Fill>> {
    let fill = |value: u8| Some(if value == 1 { Fill::Mercury } else { Fill::Air });
    let mut known = vec![None; board.width() * board.height()];
    let mut set = |cell: Cell, value: u8| known[cell.index(board.width())] = fill(value);
    for &(cell, revealed) in &board.revealed {
        for (tube, at) in
            board.tubes.iter().filter_map(|tube| Some((tube, tube.iter().position(|&other| other == cell)?)))
        {
            let follows = if revealed == Fill::Mercury { &tube[..=at] } else { &tube[at..] };
            follows.iter().for_each(|&cell| set(cell, revealed as u8));
        }
    }
    match view {
        View::Puzzle => {}
        View::Answer(answer) => return answer.iter().copied().map(fill).collect(),
        View::Solving { steps, .. } => steps.iter().flat_map(Step::placed).for_each(|(cell, value)| set(cell, value)),
    }
    known
}

/// The middle of the tube in a cell: at a bend that is off the cell's centre.
fn on_course(board: &Board, cell: Cell, grid: &Grid) -> Point {
    let centre = grid.centre(cell);
    let around = board.tubes.iter().flat_map(|tube| tube.windows(3)).find(|three| three[1] == cell);
    around.map_or(centre, |three| {
        centre + (grid.centre(three[0]) + grid.centre(three[2]) - centre * 2.0) * (0.293 * BEND)
    })
}

fn clues(drawing: &mut Drawing, board: &Board, grid: &Grid) {
    let style = Style::new(Face::BoldDigits, grid.frame.digit_size(grid.cell, grid.pen));
    let gap = Frame::GAP * style.size + grid.pen.line;
    let text = |clue: &Option<u8>| clue.map(|clue| grid.pen.fonts.text(&clue.to_string(), style));
    let middles = (0..).map(|at| (f64::from(at) + 0.5) * grid.cell);
    for (x, text) in middles.clone().zip(&board.cols).filter_map(|(x, clue)| Some((x, text(clue)?))) {
        drawing.text(text.placed(Align::Centre, x, -gap));
    }
    for (y, text) in middles.zip(&board.rows).filter_map(|(y, clue)| Some((y, text(clue)?))) {
        drawing.text(text.placed(Align::Right, -gap, y + style.cap_height() / 2.0));
    }
}

/// A lone thermometer lying on its side, `height` high and filled to `share`, from the origin.
pub fn ornament(width: f64, height: f64, share: f64, pen: &Pen) -> Drawing {
    let rim = 1.6 * pen.line;
    let tube = tube((height - rim) / (2.0 * BULB));
    let (bulb, tip) = (Point::new(height / 2.0, height / 2.0), Point::new(width - tube.half - rim, height / 2.0));
    let along = |share: f64| Point::new(bulb.x + height + (tip.x - bulb.x - height) * share, bulb.y);
    let mut drawing = Drawing::default();
    drawing.hollow(rim, |path| tube.trace(path, &[bulb, tip]));
    drawing.stroke(Colour::BLACK, pen.line, |path| {
        for tick in 0..20 {
            let top = along(f64::from(tick) / 20.0) - Point::new(0.0, tube.half);
            path.line(top, top + Point::new(0.0, tube.half * if tick % 5 == 0 { 1.0 } else { 0.6 }));
        }
    });
    drawing.fill(pen.mercury, |path| Tube { round_tip: share >= 1.0, ..tube }.trace(path, &[bulb, along(share)]));
    drawing
}
