//! The number in the top left corner of each cage.

use super::{Cage, Repeats};
use crate::board::Ruling;
use crate::canvas::{Align, Face, Point, Text, TextStyle};

/// From the corner of the cell to that of the number, as shares of a cell.
const INSET: Point = Point::new(0.085, 0.085);

fn label_corner(cage: &Cage, ruling: &Ruling) -> Point {
    ruling.square(cage.cells[0]).corner() + INSET * ruling.cell
}

/// One for each cage, or none at all if the cells are too small for the template's smallest type.
pub fn labels(cages: &[Cage], repeats: Repeats, ruling: &Ruling) -> Vec<Text> {
    let Some(size) = ruling.frame.label_size(ruling.cell, ruling.pen) else { return Vec::new() };
    // Among heavy lines, and with a sign to tell apart, it needs bold type.
    let style = TextStyle::new(if repeats == Repeats::Never { Face::Digits } else { Face::BoldDigits }, size);
    let label = |cage: &Cage| {
        let corner = label_corner(cage, ruling);
        ruling.pen.fonts.text(&cage.label(repeats), style).placed(Align::Left, corner.x, corner.y + style.cap_height())
    };
    cages.iter().map(label).collect()
}
