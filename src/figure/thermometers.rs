//! A Thermometers grid. Each tube is a black stroke with a narrower white one on top, which
//! joins it to its bulb without a seam.

use super::{Frame, Grid, Pen, View};
use crate::basics::Cell;
use crate::canvas::{Align, Colour, Drawing, Face, Path, Point, Style};
use crate::puzzle::Step;
use crate::thermometers::{Board, Fill};

// As shares of a cell.
const TUBE: f64 = 0.47;
const BULB: f64 = 0.405;
const BEND: f64 = 0.32;
const TIP: f64 = 0.14;

pub(super) fn draw(board: &Board, view: View, grid: &Grid) -> Drawing {
    let (pen, known) = (grid.pen, known(board, view));
    let fill_of = |cell: &Cell| known[cell.index(board.width())];
    let mut drawing = Drawing::default();
    if !matches!(view, View::Answer(_)) && !pen.outline {
        drawing.fill(Colour::Ink(pen.tint), |path| {
            for &(cell, _) in &board.revealed {
                path.rect(grid.square(cell), 0.0);
            }
        });
    }
    drawing.stroke(pen.grey(0.3), pen.line, |path| grid.rule(path, (1, 1)));

    let rim = (0.034 * grid.cell).clamp(pen.line, 1.6 * pen.line);
    let whole: Vec<_> = board.tubes.iter().map(|tube| grid.course(tube, TIP)).collect();
    paint(&mut drawing, &whole, &[], grid.cell, 0.0, Colour::BLACK);
    paint(&mut drawing, &whole, &[], grid.cell, rim, Colour::WHITE);
    if !matches!(view, View::Answer(_)) && !pen.outline {
        // Faint ticks show where one cell of a tube ends and the next begins.
        drawing.stroke(Colour::Ink(pen.tint), pen.line, |path| {
            for pair in board.tubes.iter().flat_map(|tube| tube.windows(2)) {
                let (from, to) = (grid.centre(pair[0]), grid.centre(pair[1]));
                let across = Point::new(to.y - from.y, to.x - from.x) * (TUBE / 2.0 - rim / grid.cell);
                path.line(from.between(to) - across, from.between(to) + across);
            }
        });
    }

    let (mut full, mut partly, mut adrift) = (Vec::new(), Vec::new(), Vec::new());
    for (tube, course) in board.tubes.iter().zip(whole) {
        let mut end = 0;
        for run in tube.chunk_by(|a, b| fill_of(a) == fill_of(b)) {
            let start = end;
            end += run.len();
            match (start, end == tube.len()) {
                _ if fill_of(&run[0]) != Some(Fill::Mercury) => {}
                (0, true) => full.push(course.clone()),
                (0, false) => partly.push(grid.course(&tube[..=end], -0.5)),
                // Halfway through a solve, mercury may not have been traced back to its bulb yet.
                (_, to_tip) => {
                    let mut part =
                        if to_tip { course[start - 1..].to_vec() } else { grid.course(&tube[start - 1..=end], -0.5) };
                    part[0] = grid.centre(tube[start - 1]).between(grid.centre(tube[start]));
                    adrift.push((part, to_tip));
                }
            }
        }
    }
    // Reaching halfway into the rim leaves no pale hairline beside it.
    paint(&mut drawing, &full, &partly, grid.cell, rim / 2.0, pen.mercury);
    for (part, to_tip) in adrift {
        let width = TUBE * grid.cell - rim;
        drawing.stroke(pen.mercury, width, |path| _ = path.through(&part, BEND * grid.cell));
        drawing.fill(pen.mercury, |path| {
            part.last().filter(|_| to_tip).into_iter().for_each(|&tip| _ = path.circle(tip, width / 2.0))
        });
    }

    if !matches!(view, View::Answer(_)) {
        let arm = 0.095 * grid.cell;
        drawing.round_stroke(pen.grey(0.8), rim, |path| {
            for cell in board.tubes.iter().flatten().filter(|cell| fill_of(cell) == Some(Fill::Air)) {
                for arm in [Point::new(arm, arm), Point::new(arm, -arm)] {
                    path.line(on_course(board, *cell, grid) - arm, on_course(board, *cell, grid) + arm);
                }
            }
        });
    }
    grid.border(&mut drawing);
    clues(&mut drawing, board, grid);
    drawing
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

/// Bulbs and tubes, `inset` inside their outline: `whole` ones with a round tip, `cut` ones flat.
fn paint(drawing: &mut Drawing, whole: &[Vec<Point>], cut: &[Vec<Point>], cell: f64, inset: f64, colour: Colour) {
    let trace = |courses: &[Vec<Point>], path: &mut Path| {
        for course in courses {
            path.through(course, BEND * cell);
        }
    };
    drawing.round_stroke(colour, TUBE * cell - 2.0 * inset, |path| trace(whole, path));
    drawing.stroke(colour, TUBE * cell - 2.0 * inset, |path| trace(cut, path));
    drawing.fill(colour, |path| {
        for course in whole.iter().chain(cut) {
            path.circle(course[0], BULB * cell - inset);
        }
    });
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
    let cell = height / (2.0 * BULB);
    let (bulb, tip) = (Point::new(height / 2.0, height / 2.0), Point::new(width - TUBE * cell / 2.0, height / 2.0));
    let (rim, whole) = (1.6 * pen.line, [vec![bulb, tip]]);
    let along = |share: f64| bulb.x + height + (tip.x - bulb.x - height) * share;
    let mut drawing = Drawing::default();
    paint(&mut drawing, &whole, &[], cell, 0.0, Colour::BLACK);
    paint(&mut drawing, &whole, &[], cell, rim, Colour::WHITE);
    drawing.stroke(Colour::BLACK, pen.line, |path| {
        for tick in 0..20 {
            let top = Point::new(along(f64::from(tick) / 20.0), bulb.y - TUBE * cell / 2.0 + rim / 2.0);
            path.line(top, top + Point::new(0.0, TUBE * cell * if tick % 5 == 0 { 0.5 } else { 0.3 }));
        }
    });
    let (filled, partly) = if share >= 1.0 {
        (&whole[..], Vec::new())
    } else {
        (&[][..], vec![vec![bulb, Point::new(along(share), bulb.y)]])
    };
    paint(&mut drawing, filled, &partly, cell, rim / 2.0, pen.mercury);
    drawing
}
