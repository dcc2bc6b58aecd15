//! What decorates the openers of a kind's sections, filled as far as the book has come.

use super::Pen;
use crate::canvas::{Colour, Drawing, Face, Rect, TextStyle};

/// As a share of its cell.
const DIGIT: f64 = 0.62;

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

    /// The same with any nine signs.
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
