//! A line to write each letter on, with its sign below. The key has the sentence in plain words.

use super::board::{Cryptogram, WIDTH};
use crate::board::{Cell, Frame, Ruling, Size, View};
use crate::canvas::{Colour, Drawing, Face, Point, TextStyle};
use crate::kinds::told;
use crate::kinds::vocabulary::letter_in;

/// In cells.
const KEY_WIDTH: usize = 12;
// As shares of a cell.
const APART: f64 = 0.08;
const SIGN_BELOW: f64 = 0.42;

pub fn frame(lines: usize, text: &str) -> Frame {
    // A line ends before a word that it has no room for.
    let mut rows = vec![String::new()];
    for word in text.split_whitespace() {
        match rows.last_mut() {
            Some(row) if told::cells_for(&format!("{row}{word}")) <= KEY_WIDTH + 1 => *row += &format!("{word} "),
            _ => rows.push(format!("{word} ")),
        }
    }
    Frame::with_blanks(Size { width: WIDTH, height: 2 * lines })
        .told_in_lines(Size { width: KEY_WIDTH, height: rows.len() })
}

pub fn draw(board: &Cryptogram, view: View, ruling: &Ruling) -> Drawing {
    let (mut drawing, pen) = (Drawing::default(), ruling.pen);
    if let View::Answer(_) = view {
        let (mut lines, style) = (Vec::<String>::new(), told::style(Face::Regular, ruling));
        for word in board.in_key().split_whitespace() {
            match lines.last_mut() {
                Some(line)
                    if pen.fonts.text(&format!("{line} {word}"), style).width() <= KEY_WIDTH as f64 * ruling.cell =>
                {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.into()),
            }
        }
        lines
            .iter()
            .enumerate()
            .for_each(|(row, line)| drawing.text(told::line(line, Face::Regular, (row, 0), ruling)));
        return drawing;
    }
    let foot = |cell: Cell, share: f64| ruling.square(cell).corner() + Point::new(share, 1.0) * ruling.cell;
    drawing.stroke(Colour::BLACK, 1.5 * pen.line, |path| {
        board.grid.cells().for_each(|cell| path.line(foot(cell, APART), foot(cell, 1.0 - APART)))
    });
    let style = TextStyle::new(Face::Regular, ruling.digit_size());
    for (cell, letter) in board.grid.cells().filter_map(|cell| Some((cell, board.grid.letter(cell)?))) {
        let centre = foot(cell, 0.5) + Point::new(0.0, SIGN_BELOW * ruling.cell);
        drawing.text(pen.fonts.text(&board.sign(letter).to_string(), style).centred(centre));
    }
    board.signs.iter().for_each(|&(cell, sign)| drawing.text(letter_in(cell, sign, Face::Bold, Colour::BLACK, ruling)));
    board.grid.write(&mut drawing, view, ruling);
    drawing
}
