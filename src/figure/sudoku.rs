//! A sudoku grid, with its thermometers as grey bands under the lines and the digits.

use super::tube::Tube;
use super::{Frame, Grid, View};
use crate::basics::Cell;
use crate::canvas::{Colour, Drawing, Face, Path, Point, Style};
use crate::puzzle::Step;
use crate::sudoku::{Board, Digits, steps};

pub(super) fn draw(board: &Board, view: View, grid: &Grid) -> Drawing {
    let pen = grid.pen;
    let mut drawing = Drawing::default();
    // As shares of a cell. An outline is wider than a band, to pass around a digit and not through it.
    let (width, bulb, bend, tip) = if pen.outline { (0.58, 0.43, 0.38, 0.36) } else { (0.34, 0.41, 0.3, 0.26) };
    let tube =
        Tube { half: width * grid.cell / 2.0, bulb: Some(bulb * grid.cell), bend: bend * grid.cell, round_tip: false };
    let trace = |path: &mut Path| board.tubes.iter().for_each(|cells| tube.trace(path, &grid.course(cells, tip)));
    if pen.outline {
        drawing.hollow(pen.line, trace);
    } else {
        drawing.fill(Colour::Ink(pen.band), trace);
    }
    drawing.stroke(pen.grey(0.6), pen.line, |path| grid.rule(path, (1, 1)));
    drawing.stroke(Colour::BLACK, Frame::heavy_line(grid.cell, pen), |path| grid.rule(path, board.size.box_shape()));
    grid.border(&mut drawing);

    let mut digits = board.givens.clone();
    match view {
        View::Puzzle => {}
        View::Answer(answer) => digits.copy_from_slice(answer),
        View::Solving { steps, noted, struck } => {
            let steps: Vec<_> = steps
                .iter()
                .filter_map(|step| if let Step::Sudoku(step) = step { Some(step.clone()) } else { None })
                .collect();
            for (cell, (candidates, written)) in
                board.size.cells().zip(steps::position(board, &steps).unwrap_or_default())
            {
                if written {
                    digits[cell.index(board.size.side())] = candidates.lowest();
                } else if noted.contains(&cell) {
                    notes(&mut drawing, cell, candidates, struck, board, grid);
                }
            }
        }
    }
    let size = grid.frame.digit_size(grid.cell, pen);
    for (cell, digit) in board.size.cells().zip(digits).filter(|&(_, digit)| digit > 0) {
        let bold = board.given(cell).is_some() && !matches!(view, View::Puzzle);
        let style = Style::new(if bold { Face::BoldDigits } else { Face::Digits }, size);
        drawing.text(pen.fonts.text(&digit.to_string(), style).centred(grid.centre(cell)));
    }
    drawing
}

/// Pencil marks, each in its own place in the cell.
fn notes(drawing: &mut Drawing, cell: Cell, candidates: Digits, struck: &[(Cell, u8)], board: &Board, grid: &Grid) {
    let (down, across) = board.size.box_shape();
    let style = Style::new(Face::Digits, (0.3 * grid.cell).max(grid.pen.smallest_note));
    let spacing = Point::new(0.82 / across as f64, 0.76 / down as f64) * grid.cell;
    for digit in Digits::up_to(board.size.side() as i32).iter() {
        let (row, col) = (usize::from(digit - 1) / across, usize::from(digit - 1) % across);
        let offset = Point::new(
            (col as f64 - (across - 1) as f64 / 2.0) * spacing.x,
            (row as f64 - (down - 1) as f64 / 2.0) * spacing.y,
        );
        let (centre, gone) = (grid.centre(cell) + offset, struck.contains(&(cell, digit)));
        if gone || candidates.has(digit) {
            let colour = if gone { grid.pen.grey(0.7) } else { Colour::BLACK };
            drawing.text(grid.pen.fonts.text(&digit.to_string(), style.coloured(colour)).centred(centre));
        }
        if gone {
            let arm = Point::new(0.4, -0.46) * style.size;
            drawing.round_stroke(Colour::BLACK, grid.pen.line, |path| {
                path.line(centre - arm, centre + arm);
            });
        }
    }
}
