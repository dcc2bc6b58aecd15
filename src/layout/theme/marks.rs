//! Shapes that several themes draw.

use super::{Number, TAG_HEIGHT};
use crate::board::Pen;
use crate::canvas::{Colour, Drawing, Face, Path, Point, Rect, TextStyle};

/// A turn of 36 degrees.
pub const TENTH: Point = Point::new(0.809_017, 0.587_785);
/// Of 10 degrees.
pub const THIRTY_SIXTH: Point = Point::new(0.984_808, 0.173_648);

/// Its corners lie in turn at the two radii.
pub fn star(path: &mut Path, centre: Point, radii: [f64; 2], corners: usize, turn: Point) {
    let directions = std::iter::successors(Some(Point::new(0.0, -1.0)), |direction| Some(direction.turned(turn)));
    path.polygon(directions.zip(radii.into_iter().cycle()).take(corners).map(|(way, radius)| centre + way * radius));
}

/// White digits on a black shape, which is drawn in a box with so many ems on each side of them.
pub fn tag(
    &Number { digits, size, .. }: &Number,
    pen: &Pen,
    padding: f64,
    shape: impl FnOnce(&mut Path, Rect),
) -> Drawing {
    let text = pen.fonts.text(digits, TextStyle::new(Face::BoldDigits, size).coloured(Colour::WHITE));
    let height = TAG_HEIGHT * size;
    let area = Rect::new(0.0, -height, (text.width() + 2.0 * padding * size).max(height), height);
    let mut drawing = Drawing::default();
    drawing.fill(Colour::BLACK, |path| shape(path, area));
    drawing.text(text.centred(area.centre()));
    drawing
}

/// The number of a section in the middle of a banner, below `top`.
pub fn numeral(drawing: &mut Drawing, number: Option<usize>, width: f64, top: f64, pen: &Pen) {
    const SHARE_OF_WIDTH: f64 = 0.1;
    if let Some(number) = number {
        let style = TextStyle::new(Face::Heading, (SHARE_OF_WIDTH * width).max(pen.smallest_note));
        let middle = Point::new(width / 2.0, top + style.size);
        drawing.text(pen.fonts.text(&number.to_string(), style).centred(middle));
    }
}
