//! Letters within an outline. The key rings each word, and fades the rest.

use super::board::{GAP, WordSearch};
use crate::board::{Cell, Edge, Ruling, Slot, View};
use crate::canvas::{Colour, Drawing, Face, Path, Point};
use crate::kinds::vocabulary::letter_in;

// As shares of a cell.
const RING: f64 = 0.42;
/// Diagonals lie closer together than rows.
const SLANTED_RING: f64 = 0.35;
const CORNER: f64 = 0.3;
/// As a share of black.
const FADED: f64 = 0.45;

pub fn draw(board: &WordSearch, view: View, ruling: &Ruling) -> Drawing {
    let pen = ruling.pen;
    let mut drawing = Drawing::default();
    drawing.round_stroke(Colour::BLACK, 2.0 * pen.line, |path| outline(path, board, ruling));
    let is_key = matches!(view, View::Answer(_));
    let used = board.cells_of_words();
    if is_key {
        drawing.stroke(Colour::BLACK, pen.line, |path| {
            for laid in &board.words {
                let radius = if laid.way.0 * laid.way.1 == 0 { RING } else { SLANTED_RING };
                ring(path, ruling.centre(laid.from), ruling.centre(laid.to()), radius * ruling.cell);
            }
        });
    }
    for cell in board.size.cells().filter(|&cell| board.letter(cell) != GAP) {
        let colour = if is_key && !used.contains(&cell) { pen.grey(FADED) } else { Colour::BLACK };
        let face = if is_key && used.contains(&cell) { Face::Bold } else { Face::Regular };
        drawing.text(letter_in(cell, board.letter(cell), face, colour, ruling));
    }
    drawing
}

fn outline(path: &mut Path, board: &WordSearch, ruling: &Ruling) {
    if !board.letters.contains(&GAP) {
        return path.rect(ruling.frame.cells(ruling.cell), CORNER * ruling.cell);
    }
    let is_inside = |cell: Option<Cell>| cell.is_some_and(|cell| board.letter(cell) != GAP);
    for edge in Edge::all(board.size) {
        let [one, other] = edge.cells(board.size).map(is_inside);
        if one != other {
            let [from, to] = Slot::Edge(edge).ends();
            path.line(from * ruling.cell, to * ruling.cell);
        }
    }
}

fn ring(path: &mut Path, from: Point, to: Point, radius: f64) {
    let along = (to - from).unit() * radius;
    let side = Point::new(along.y, -along.x);
    path.move_to(from + side);
    for (end, along, side) in [(to, along, side), (from, along * -1.0, side * -1.0)] {
        path.line_to(end + side);
        path.bend(end + side, end + side + along, end + along);
        path.bend(end + along, end + along - side, end - side);
    }
    path.close();
}
