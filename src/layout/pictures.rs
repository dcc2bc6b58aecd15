//! Puzzles as one picture, with no page around them.

use super::design::Design;
use super::entry::{Entry, Showing};
use super::parts::listing::{self, Room};
use crate::board::View;
use crate::canvas::{Align, Drawing, Face, Point, TextStyle};
use crate::puzzle::Puzzle;

const CELL: f64 = 30.0;

/// One below the other, each over its ID.
pub fn pictures(design: &Design, puzzles: &[Puzzle], showing: Showing) -> Drawing {
    let pen = design.pen();
    let mut drawing = Drawing::default();
    let mut y = 0.0;
    for puzzle in puzzles {
        let view = match showing {
            Showing::Puzzle => View::Puzzle,
            Showing::Answer => View::Answer(puzzle.answer()),
        };
        let board = puzzle.board();
        let cell = CELL.max(board.frame().smallest_puzzle_cell(&pen));
        let room = Room::below(board.frame().outer(cell, &pen).width);
        let frame = listing::frame(design, &Entry::made(puzzle, None), showing, room);
        let outer = frame.outer(cell, &pen);
        let mut figure = board.figure(view, &[], cell, &pen);
        figure.add(listing::draw(design, board, showing, &frame, cell));
        drawing.add(figure.moved(Point::new(0.0, y - outer.y)));
        y += outer.height + CELL / 2.0;
        let id = design.fonts.text(&puzzle.id().to_string(), TextStyle { face: Face::Mono, ..design.body() });
        drawing.text(id.placed(Align::Left, 0.0, y));
        y += CELL;
    }
    drawing
}
