//! Letters within an outline. The key rings each word, and fades the rest.

use super::board::{GAP, WordSearch};
use crate::board::{Board, Cell, Edge, Ruling, Slot, View};
use crate::canvas::{Colour, Drawing, Face, Ground, Path, Point};
use crate::kinds::vocabulary::letter_in;

// As shares of a cell.
const RING: f64 = 0.42;
/// Diagonals lie closer together than rows.
const SLANTED_RING: f64 = 0.35;
const CLOSE_SET: f64 = 0.78;
const CORNER: f64 = 0.3;
/// As a share of black.
const FADED: f64 = 0.55;

pub fn draw(board: &WordSearch, view: View, ruling: &Ruling) -> Drawing {
    let (pen, is_key) = (ruling.pen, matches!(view, View::Answer(_)));
    let ruling = &Ruling { frame: if is_key { ruling.frame.in_key() } else { ruling.frame }, ..*ruling };
    let mut drawing = Drawing::default();
    drawing.round_stroke(Colour::BLACK, 2.0 * pen.line, |path| outline(path, board, ruling));
    let used = board.cells_of_words();
    let is_close_set = is_key && ruling.digit_size() > CLOSE_SET * ruling.cell;
    let rings = |path: &mut Path, slots: &[Slot]| {
        for [from, to] in slots.iter().map(|slot| slot.ends()) {
            let radius = if from.x == to.x || from.y == to.y { RING } else { SLANTED_RING };
            ring(path, from * ruling.cell, to * ruling.cell, radius * ruling.cell);
        }
    };
    match view {
        View::Puzzle => {}
        // A black ring would run through letters that fill their cells.
        View::Answer(_) if is_close_set && !pen.outline => {
            let all = Vec::from_iter(board.slots().open());
            for slot in &all {
                drawing.fill(Colour::Ground(Ground::Tint, pen.tint), |path| rings(path, &[*slot]));
            }
            drawing.stroke(pen.grey(FADED), pen.line, |path| rings(path, &all));
        }
        View::Answer(_) => {
            drawing.stroke(Colour::BLACK, pen.line, |path| rings(path, &Vec::from_iter(board.slots().open())))
        }
        View::Solving { placed, .. } => {
            let found: Vec<_> = placed.iter().filter(|mark| mark.value > 0).map(|mark| mark.slot).collect();
            // One by one, since rings that cross would cut holes into each other.
            for slot in &found {
                drawing.fill(Colour::Ground(Ground::Tint, pen.tint), |path| rings(path, &[*slot]));
            }
            drawing.stroke(pen.shade, 2.0 * pen.line, |path| rings(path, &found));
        }
    }
    // So close together, faded letters would hide the words.
    let is_shown =
        |cell: &Cell| board.letter(*cell) != GAP && (!is_close_set || board.message.is_some() || used.contains(cell));
    for cell in board.size.cells().filter(is_shown) {
        let colour = if is_key && !used.contains(&cell) { pen.grey(FADED) } else { Colour::BLACK };
        let face = if is_key && !is_close_set && used.contains(&cell) { Face::Bold } else { Face::Regular };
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
