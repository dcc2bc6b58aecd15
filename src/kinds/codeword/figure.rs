//! The grid with a number in each cell. Below it are a box for each number, and the alphabet to cross off.

use super::board::Codeword;
use crate::board::{Cell, Frame, Insets, Ruling, Size, Surface, View};
use crate::canvas::{Align, Colour, Drawing, Face, HAIR, Point, Rect, TextStyle};
use crate::kinds::crisscross::{beside_number, number_in};

const COLUMNS: usize = 13;
// In ems of the letters.
const GAP: f64 = 0.7;
const BOX: f64 = 1.75;
const ALPHABET: f64 = 1.3;
const SMALL: f64 = 0.6;

pub fn frame(size: Size) -> Frame {
    let mut frame = Frame::with_blocks(size).with_numbers();
    frame.insets = Insets { bottom: GAP + 2.0 * BOX + ALPHABET, ..Insets::default() };
    frame
}

fn number(drawing: &mut Drawing, square: Rect, number: usize, ruling: &Ruling) {
    let mut label = Drawing::default();
    label.text(number_in(Cell::new(0, 0), number, ruling));
    drawing.add(label.moved(square.corner()));
}

pub fn draw(board: &Codeword, view: View, ruling: &Ruling) -> Drawing {
    let (mut drawing, grid) = (Drawing::default(), &board.grid);
    grid.draw_blocks(&mut drawing, Colour::BLACK, ruling);
    grid.write(&mut drawing, view, ruling);
    if ruling.cell + HAIR < ruling.frame.smallest_puzzle_cell(ruling.pen) || matches!(view, View::Answer(_)) {
        return drawing;
    }
    grid.cells().for_each(|cell| number(&mut drawing, ruling.square(cell), board.number_at(cell), ruling));
    if ruling.pen.surface == Surface::Screen {
        return drawing;
    }

    let (starters, bold) = (grid.known(&[]), TextStyle::new(Face::Bold, ruling.digit_size()));
    let (em, cells) = (ruling.digit_size(), ruling.frame.cells(ruling.cell));
    let (width, top) = (cells.width / COLUMNS as f64, cells.bottom() + GAP * em);
    let square =
        |at: usize| Rect::new((at % COLUMNS) as f64 * width, top + (at / COLUMNS) as f64 * BOX * em, width, BOX * em);
    drawing.stroke(Colour::BLACK, ruling.pen.line, |path| {
        (0..board.letters.len()).for_each(|at| path.rect(square(at), 0.0))
    });
    for (at, &letter) in board.letters.iter().enumerate() {
        number(&mut drawing, square(at), at + 1, ruling);
        if starters.contains(&letter) {
            drawing.text(beside_number(square(at), letter, bold, ruling.pen));
        }
    }
    let (style, pitch) = (TextStyle::new(Face::Digits, (SMALL * em).max(ruling.pen.smallest_note)), width / 2.0);
    let baseline = top + (2.0 * BOX + ALPHABET - 0.25) * em;
    for (at, letter) in grid.alphabet().into_iter().enumerate().filter(|_| pitch >= 0.85 * style.size) {
        let middle = (at as f64 + 0.5) * pitch;
        drawing.text(ruling.pen.fonts.text(&letter.to_string(), style).placed(Align::Centre, middle, baseline));
        if starters.contains(&letter) {
            let (from, to) = (
                Point::new(middle - 0.4 * style.size, baseline),
                Point::new(middle + 0.4 * style.size, baseline - style.cap_height()),
            );
            drawing.stroke(Colour::BLACK, 1.5 * ruling.pen.line, |path| path.line(from, to));
        }
    }
    drawing
}
