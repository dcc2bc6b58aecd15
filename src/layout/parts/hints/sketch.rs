//! The small grid that goes with a hint.

use crate::board::{Frame, View};
use crate::canvas::{HAIR, MM, Point};
use crate::layout::design::Design;
use crate::layout::entry::Entry;
use crate::layout::flow::{Piece, Row};
use crate::layout::parts::coordinates;
use crate::puzzle::Sketch;

/// Its cells, unless its type needs more: the least where the page has room, and the most.
const CELL: [f64; 2] = [3.2 * MM, 6.0 * MM];
const CHILDRENS_CELL: [f64; 2] = [7.0 * MM, 9.0 * MM];

/// Those who read the third hint need the names of rows and columns, here or around the puzzle itself.
fn frame(design: &Design, entry: &Entry) -> Frame {
    let frame = entry.description.frame;
    if design.words.is_for_children() || design.is_roomy { frame } else { frame.with_coordinates(design) }
}

fn cells(design: &Design) -> [f64; 2] {
    if design.words.is_for_children() { CHILDRENS_CELL } else { CELL }
}

fn least_cell(design: &Design, frame: &Frame) -> f64 {
    frame.smallest_cell(&design.pen()).max(design.template.smallest_answer_cell)
}

/// What it takes with the smallest cells that it should have.
pub fn least_size(design: &Design, entry: &Entry) -> Point {
    let frame = frame(design, entry);
    let outer = frame.outer(least_cell(design, &frame).max(cells(design)[0]), &design.pen());
    Point::new(outer.width, outer.height)
}

/// Nothing if it does not fit.
pub fn row(design: &Design, entry: &Entry, sketch: &Sketch, room: Point) -> Option<Row> {
    let (frame, pen) = (frame(design, entry), design.pen());
    let least = least_cell(design, &frame);
    let cell = Some(frame.cell_within(room.x, room.y, &pen).min(cells(design)[1].max(least)))
        .filter(|&cell| cell + HAIR >= least)?;
    let outer = frame.outer(cell, &pen);
    let view = View::Solving { placed: &sketch.drawn, notes: &[], struck: &[] };
    let mut drawing = sketch.board.figure(view, &sketch.marked, cell, &pen);
    if frame.margin != Point::default() {
        drawing.add(coordinates::draw(design, &frame, cell));
    }
    Some(Row {
        pieces: vec![Piece::Grid(drawing.moved(outer.corner() * -1.0))],
        height: outer.height,
        ..Row::default()
    })
}
