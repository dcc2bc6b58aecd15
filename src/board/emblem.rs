//! What decorates the openers of a kind's sections, filled as far as the book has come.

use super::Pen;
use crate::canvas::{Colour, Drawing, Face, Rect, TextStyle};

/// As a share of its cell.
const DIGIT: f64 = 0.62;
/// As a share of black.
const SOLVED: f64 = 0.25;

pub struct Emblem {
    /// Its top left corner is the origin.
    pub drawing: Drawing,
    pub height: f64,
}

impl Emblem {
    /// Its outline, in thinnest lines.
    pub const WALL: f64 = 1.6;

    /// A row of cells. Where nine would be too small for their digits, it has fewer.
    pub fn digits(width: f64, share: f64, pen: &Pen) -> Self {
        Self::cells("123456789", Face::Digits, width, share, pen)
    }

    /// The same with the start of the alphabet.
    pub fn letters(width: f64, share: f64, pen: &Pen) -> Self {
        Self::cells("ABCDEFGHI", Face::Regular, width, share, pen)
    }

    /// A strip of a crossword.
    pub fn blocks(width: f64, share: f64, pen: &Pen) -> Self {
        const ROWS: [&str; 3] = ["....#.....#....", "...#...#...#...", "....#.....#...."];
        let (wall, count) = (Self::WALL * pen.line, ROWS[0].len());
        let side = (width - wall) / count as f64;
        let square = |row: usize, col: usize| {
            Rect::new(wall / 2.0 + col as f64 * side, wall / 2.0 + row as f64 * side, side, side)
        };
        let cells = || {
            ROWS.iter()
                .enumerate()
                .flat_map(|(row, signs)| signs.char_indices().map(move |(col, sign)| (square(row, col), sign)))
        };
        let mut drawing = Drawing::default();
        let solved = square(1, 0).union(square(1, ((share * count as f64) as usize).min(count - 1)));
        drawing.fill(Colour::Ink(if pen.outline { 0.0 } else { SOLVED }), |path| path.rect(solved, 0.0));
        drawing
            .fill(Colour::BLACK, |path| cells().filter(|cell| cell.1 == '#').for_each(|cell| path.rect(cell.0, 0.0)));
        drawing.stroke(Colour::BLACK, pen.line, |path| cells().for_each(|cell| path.rect(cell.0, 0.0)));
        drawing.stroke(Colour::BLACK, wall, |path| path.rect(square(0, 0).union(square(2, count - 1)), 0.0));
        Self { drawing, height: 3.0 * side + wall }
    }

    /// A row of cells with any nine signs.
    pub fn cells(signs: &str, face: Face, width: f64, share: f64, pen: &Pen) -> Self {
        let count = ((DIGIT * width / pen.smallest_note) as u32).clamp(1, 9);
        let wall = Self::WALL * pen.line;
        let side = (width - wall) / f64::from(count);
        let square = |at: u32| Rect::new(wall / 2.0 + f64::from(at) * side, wall / 2.0, side, side);
        let mut drawing = Drawing::default();
        drawing.stroke(Colour::BLACK, pen.line, |path| (0..count).for_each(|at| path.rect(square(at), 0.0)));
        drawing.stroke(Colour::BLACK, wall, |path| path.rect(square(0).union(square(count - 1)), 0.0));
        let style = TextStyle::new(face, (DIGIT * side).max(pen.smallest_note));
        for (at, sign) in (0..(share * f64::from(count)).ceil() as u32).zip(signs.chars()) {
            drawing.text(pen.fonts.text(&sign.to_string(), style).centred(square(at).centre()));
        }
        Self { drawing, height: side + wall }
    }
}
