//! A puzzle on a card, in colour.

use super::sheet::Sheet;
use crate::board::{CellMark, Goal, Input, Pen, Ruling, View};
use crate::canvas::{Colour, Drawing, Item, Rect, Text};
use crate::puzzle::Proved;

const THINNEST_LINE: f64 = 0.75;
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

/// In the middle of `room`, and whether it is large enough to be read.
pub fn draw(sheet: &Sheet, room: Rect, puzzle: &Proved, progress: Progress) -> (Drawing, bool) {
    let (solved, tint) = (sheet.palette.solved(), sheet.palette.tint());
    let padding = PADDING * room.width.min(room.height);
    let board = puzzle.board();
    let frame = board.frame();
    let mut pen = Pen {
        shade: solved,
        outline: false,
        line: THINNEST_LINE.max(room.height / LINES_TO_A_CARD),
        smallest_digit: SMALLEST_DIGIT,
        smallest_note: SMALLEST_DIGIT,
        ..sheet.design.pen()
    };
    let cell = frame.cell_within(room.width - 2.0 * padding, room.height - 2.0 * padding, &pen);
    let is_legible = cell >= frame.smallest_puzzle_cell(&pen);
    if !is_legible {
        // It is only a picture then, but its digits must keep to their cells.
        pen.smallest_digit *= cell / frame.smallest_puzzle_cell(&pen);
        pen.smallest_note = 0.0;
    }

    let mut placed = Vec::new();
    if let Some(course) = board.kind().course().filter(|_| progress == Progress::Begun) {
        let mut steps = board.walk(&[], Goal::End).steps;
        steps.retain(|step| !step.placed.is_empty());
        steps.truncate(steps.len() * course.fifths_on_cover / 5);
        placed = steps.into_iter().flat_map(|step| step.placed).collect();
        // Crosses for what is empty would spoil the picture.
        placed.retain(|mark| mark.value > 0 || board.input() == Input::Digits);
    }
    let view =
        if placed.is_empty() { View::Puzzle } else { View::Solving { placed: &placed, notes: &[], struck: &[] } };
    let ruling = Ruling { frame, cell, pen: &pen };
    let filled: Vec<_> = CellMark::among(&placed).map(|mark| ruling.inner_square(mark.cell)).collect();
    let mut figure = board.figure(view, &[], cell, &pen);
    let is_filled = |text: &Text| text.ink().is_some_and(|ink| filled.iter().any(|square| square.contains(ink)));
    let mut has_colour = false;
    for item in &mut figure.0 {
        match item {
            Item::Fill(_, colour) if matches!(colour, Colour::Ground(..)) || *colour == solved => {
                *colour = if *colour == solved { solved } else { tint };
                has_colour = true;
            }
            Item::Text(text) if text.style.size == ruling.digit_size() && is_filled(text) => text.style.colour = solved,
            _ => {}
        }
    }
    let outer = frame.outer(cell, &pen);
    let mut drawing = Drawing::default();
    drawing.fill(Colour::Rgb(sheet.palette.card), |path| path.rect(outer.grown(padding), CORNER * padding));
    if !has_colour {
        drawing.fill(tint, |path| filled.iter().for_each(|&square| path.rect(square, 0.0)));
    }
    drawing.add(figure);
    (drawing.moved(room.centre() - outer.centre()), is_legible)
}
