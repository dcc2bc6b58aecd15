//! An answer that the key tells in lines of text, one to a row of cells.

use crate::board::Ruling;
use crate::canvas::{Align, Face, Text, TextStyle};

/// What a character takes at the most in the long run, in cells.
const CHARACTER: f64 = 0.45;

/// The cells that a text needs, with a gap after it. Capitals are wider.
pub fn cells_for(text: &str) -> usize {
    let count = text.chars().map(|sign| if sign.is_uppercase() { 1.3 } else { 1.0 }).sum::<f64>();
    (CHARACTER * count + 0.4).ceil() as usize
}

pub fn style(face: Face, ruling: &Ruling) -> TextStyle {
    TextStyle::new(face, ruling.frame.in_key().digit_size(ruling.cell, ruling.pen))
}

/// From the left of a cell.
pub fn line(text: &str, face: Face, (row, col): (usize, usize), ruling: &Ruling) -> Text {
    let baseline = (row as f64 + 0.72) * ruling.cell;
    ruling.pen.fonts.text(text, style(face, ruling)).placed(Align::Left, col as f64 * ruling.cell, baseline)
}
