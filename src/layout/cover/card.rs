//! A puzzle on a card, in colour.

use super::sheet::Sheet;
use crate::board::{Board, CellMark, Goal, Input, Mark, Pen, Ruling, Surface, View};
use crate::canvas::{Colour, Drawing, Item, Rect};
use crate::puzzle::Proved;

const THINNEST_LINE: f64 = 0.75;
const FINEST_LINE: f64 = 0.35;
const LINES_TO_A_CARD: f64 = 300.0;
const SMALLEST_DIGIT: f64 = 7.0;
/// As a share of the card's room, and its corners as a share of that.
const PADDING: f64 = 0.05;
const CORNER: f64 = 0.7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Untouched,
    Begun,
}

#[derive(Clone)]
pub struct Showpiece {
    pub puzzle: Proved,
    pub progress: Progress,
}

fn begun(board: &dyn Board) -> Vec<Mark> {
    let Some(course) = board.kind().course else { return board.opening() };
    let mut steps = board.walk(&[], Goal::End).steps;
    steps.retain(|step| !step.placed.is_empty());
    steps.truncate(steps.len() * course.fifths_on_cover / 5);
    // Crosses for what is empty would spoil the picture.
    steps
        .into_iter()
        .flat_map(|step| step.placed)
        .filter(|mark| mark.value > 0 || board.input() == Input::Digits)
        .collect()
}

/// In the middle of `room`.
pub fn draw(sheet: &Sheet, room: Rect, Showpiece { puzzle, progress }: &Showpiece) -> Drawing {
    let (solved, tint) = (sheet.palette.solved(), sheet.palette.tint());
    let padding = PADDING * room.width.min(room.height);
    let board = puzzle.board();
    let frame = board.frame();
    let mut pen = Pen {
        shade: solved,
        written: solved,
        outline: false,
        surface: Surface::Cover,
        line: THINNEST_LINE.max(room.height / LINES_TO_A_CARD),
        smallest_digit: SMALLEST_DIGIT,
        smallest_note: SMALLEST_DIGIT,
        ..sheet.design.pen()
    };
    let fitting = |pen: &Pen| frame.cell_within(room.width - 2.0 * padding, room.height - 2.0 * padding, pen);
    if fitting(&pen) < frame.smallest_puzzle_cell(&pen) {
        // It is only a picture then, but its digits must keep to their cells.
        pen.line = FINEST_LINE;
        pen.smallest_digit = 0.0;
        pen.smallest_note = 0.0;
    }

    let cell = fitting(&pen);
    let placed = if *progress == Progress::Begun { begun(board) } else { Vec::new() };
    let view =
        if placed.is_empty() { View::Puzzle } else { View::Solving { placed: &placed, notes: &[], struck: &[] } };
    let ruling = Ruling { frame, cell, pen: &pen, marked: &[] };
    let filled: Vec<_> = CellMark::among(&placed).map(|mark| ruling.inner_square(mark.cell)).collect();
    let mut figure = board.figure(view, &[], cell, &pen);
    let mut has_colour = false;
    for item in &mut figure.0 {
        if let Item::Fill(_, colour) = item
            && (matches!(colour, Colour::Ground(..)) || *colour == solved)
        {
            *colour = if *colour == solved { solved } else { tint };
            has_colour = true;
        }
    }
    let outer = frame.outer(cell, &pen);
    let mut drawing = Drawing::default();
    drawing.fill(Colour::Rgb(sheet.palette.card), |path| path.rect(outer.grown(padding), CORNER * padding));
    if !has_colour {
        drawing.fill(tint, |path| filled.iter().for_each(|&square| path.rect(square, 0.0)));
    }
    drawing.add(figure);
    drawing.moved(room.centre() - outer.centre())
}
