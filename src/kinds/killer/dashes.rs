//! The dashed line inside a cage.

use crate::board::{Cell, Ruling};
use crate::canvas::{Path, Point, Rect};
use crate::kinds::cages::Cage;

/// As shares of a cell. With these, a line that starts at a corner ends in a dash at the next.
const INSET: f64 = 0.1;
pub const DASH: [f64; 2] = [0.6 / 7.0, 0.4 / 7.0];

/// Each side of a cell, with the way along it. Lines run up and to the left, so that only their
/// ends meet the number.
const SIDES: [((i8, i8), (i8, i8)); 4] = [((-1, 0), (0, -1)), ((1, 0), (0, -1)), ((0, -1), (-1, 0)), ((0, 1), (-1, 0))];

fn way((down, right): (i8, i8)) -> Point {
    Point::new(right.into(), down.into())
}

/// It leaves out the `gap`, where the number stands.
pub fn trace(path: &mut Path, cage: &Cage, gap: Option<Rect>, ruling: &Ruling) {
    let side = ruling.frame.size.width;
    let beside = |cell: Cell, step| cell.step(step, side, side).filter(|other| cage.cells.contains(other));
    for (out, along) in SIDES {
        let is_edge = |cell: &Cell| beside(*cell, out).is_none();
        // At a corner that turns into the cage the line goes on past the cell, and else it stops short.
        let end = |cell: Cell, step| {
            let reach = if beside(cell, step).is_some() { 0.5 + INSET } else { 0.5 - INSET };
            ruling.centre(cell) + (way(out) * (0.5 - INSET) + way(step) * reach) * ruling.cell
        };
        let back = (-along.0, -along.1);
        for &first in cage.cells.iter().filter(|&cell| is_edge(cell) && beside(*cell, back).filter(is_edge).is_none()) {
            let last =
                std::iter::successors(Some(first), |&cell| beside(cell, along).filter(is_edge)).last().unwrap_or(first);
            let to = match (gap.filter(|_| last == cage.cells[0]), out, end(last, along)) {
                (Some(gap), (-1, 0), to) => Point::new(gap.right(), to.y),
                (Some(gap), (0, -1), to) => Point::new(to.x, gap.bottom()),
                (.., to) => to,
            };
            path.line(end(first, back), to);
        }
    }
}
