//! The mixed letters on the left, and boxes for their word on the right.

use super::board::{Scramble, cells};
use crate::board::{Cell, Frame, Insets, Ruling, Size, View};
use crate::canvas::{Colour, Drawing, Face, Ground, Point, Rect, Text, TextStyle};
use crate::kinds::told;

/// In cells, so that most have one size.
pub const LEAST_WIDTH: usize = 9;
/// Of a column of the key, in cells.
const LEAST_COLUMN: usize = 6;
// In ems.
const PITCH: f64 = 0.92;
const BETWEEN: f64 = 0.32;
const GAP: f64 = 0.7;
/// Above a box and below it, as a share of a cell.
const APART: f64 = 0.07;

/// `longest` is what its longest word takes in the key.
pub fn frame(size: Size, words: usize, longest: usize) -> Frame {
    let insets = Insets { left: PITCH * size.width as f64 + GAP, ..Insets::default() };
    Frame::with_letters(size)
        .with_insets(insets)
        .told_in_lines(Size { width: 2 * longest.max(LEAST_COLUMN), height: words.div_ceil(2) })
}

pub fn draw(board: &Scramble, view: View, ruling: &Ruling) -> Drawing {
    let (mut drawing, pen, count) = (Drawing::default(), ruling.pen, board.words.len());
    if let View::Answer(_) = view {
        let Size { width, height } = ruling.frame.in_key().size;
        for (at, text) in board.texts().enumerate() {
            drawing.text(told::line(
                text,
                Face::with(at == count, false),
                (at % height, at / height * width / 2),
                ruling,
            ));
        }
        return drawing;
    }
    let (em, margin) = (ruling.digit_size(), APART * ruling.cell);
    let place = |cell: Cell| Rect {
        y: ruling.square(cell).y + margin,
        height: ruling.cell - 2.0 * margin,
        ..ruling.square(cell)
    };
    let last = Vec::from_iter(board.last.iter().flat_map(|last| cells(&last.word, count + 1)));
    if !last.is_empty() && !pen.outline {
        drawing.fill(Colour::Ground(Ground::Tint, pen.tint), |path| {
            last.iter().for_each(|&cell| path.rect(place(cell), 0.0))
        });
    }
    drawing
        .stroke(Colour::BLACK, 1.5 * pen.line, |path| board.grid.cells().for_each(|cell| path.rect(place(cell), 0.0)));
    for cell in board.ringed().into_iter().chain(last.iter().copied()) {
        drawing.stroke(Colour::BLACK, pen.line, |path| {
            path.circle(ruling.centre(cell), ruling.cell / 2.0 - margin - 1.5 * pen.line)
        });
    }
    for (row, own) in board.words.iter().enumerate() {
        let text = |letter: &char| pen.fonts.text(&letter.to_string(), TextStyle::new(Face::Bold, em));
        let letters = Vec::from_iter(own.mixed.iter().map(text));
        let spare = (ruling.frame.insets.left - GAP) * em - letters.iter().map(Text::width).sum::<f64>();
        let (between, mut right) = ((spare / letters.len() as f64).min(BETWEEN * em), -GAP * em);
        for letter in letters.into_iter().rev() {
            let width = letter.width();
            drawing.text(letter.centred(Point::new(right - width / 2.0, ruling.centre(Cell::new(row, 0)).y)));
            right -= width + between;
        }
    }
    if let Some(&first) = last.first() {
        // From the rings above to their word.
        let tip = Point::new(-GAP * em, ruling.centre(first).y);
        let corner = tip - Point::new(1.4 * em, 0.0);
        drawing.stroke(Colour::BLACK, 2.0 * pen.line, |path| {
            _ = path
                .move_to(corner - Point::new(0.0, ruling.cell))
                .line_to(corner)
                .line_to(tip.towards(corner, 0.4 * em))
        });
        drawing.fill(Colour::BLACK, |path| {
            path.polygon([tip, tip + Point::new(-0.5, 0.28) * em, tip + Point::new(-0.5, -0.28) * em])
        });
    }
    board.grid.write(&mut drawing, view, ruling);
    drawing
}
