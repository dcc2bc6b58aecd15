//! Lines along the edges between cells, for regions and cages of any shape.

use crate::board::{Cell, Frame, Ruling};
use crate::canvas::{Colour, Drawing, Point, Rect};

/// As a share of black.
const PALE_LINES: f64 = 0.42;
/// Than the lines between boxes.
const BOLDER: f64 = 1.7;

/// The edges that part two cells, or a cell and the outside, as the ends of straight runs.
pub fn runs(ruling: &Ruling, parts: impl Fn(Option<Cell>, Option<Cell>) -> bool) -> Vec<(Point, Point)> {
    let size = ruling.frame.size;
    let mut runs = Vec::new();
    for is_across in [true, false] {
        let cell = |line: i64, at: i64| if is_across { size.cell(line, at) } else { size.cell(at, line) };
        let point = |line: i64, at: i64| {
            let (x, y) = if is_across { (at, line) } else { (line, at) };
            Point::new(x as f64, y as f64) * ruling.cell
        };
        let [lines, length] = if is_across { [size.height, size.width] } else { [size.width, size.height] };
        for line in 0..=lines as i64 {
            let edges: Vec<_> = (0..length as i64).filter(|&at| parts(cell(line - 1, at), cell(line, at))).collect();
            for run in edges.chunk_by(|a, b| a + 1 == *b) {
                runs.push((point(line, run[0]), point(line, run[run.len() - 1] + 1)));
            }
        }
    }
    runs
}

/// Paler than in a plain sudoku, so that other lines stand out.
pub fn thin_lines(drawing: &mut Drawing, ruling: &Ruling) {
    drawing.stroke(ruling.pen.grey(PALE_LINES), ruling.pen.line, |path| ruling.rule(path, 1, 1));
}

/// Thin lines between all cells, and heavy ones around each group. Shapes that the eye cannot
/// guess need more contrast than boxes do.
pub fn irregular<G: PartialEq>(drawing: &mut Drawing, ruling: &Ruling, group: impl Fn(Cell) -> G) {
    thin_lines(drawing, ruling);
    around(drawing, ruling, Frame::heavy_line(BOLDER * ruling.cell, ruling.pen), |cell| Some(group(cell)));
}

/// Lines of this width around each group of cells. `group` has nothing for a place outside the puzzle.
pub fn around<G: PartialEq>(drawing: &mut Drawing, ruling: &Ruling, width: f64, group: impl Fn(Cell) -> Option<G>) {
    drawing.fill(Colour::BLACK, |path| {
        for (from, to) in runs(ruling, |a, b| a.and_then(&group) != b.and_then(&group)) {
            path.rect(Rect::spanning(from, to).grown(width / 2.0), 0.0);
        }
    });
}
