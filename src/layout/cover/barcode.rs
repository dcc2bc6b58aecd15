//! The EAN-13 barcode of an ISBN.

use barcoders::sym::ean13::EAN13;

use crate::canvas::{Align, Colour, Drawing, Face, Fonts, MM, Point, Rect, TextStyle};
use crate::problem::Problem;

/// The standard's nominal width of a module.
const MODULE: f64 = 0.33 * MM;
// In modules.
const BARS: f64 = 95.0;
const QUIET_ZONE: f64 = 11.0;
const BAR_HEIGHT: f64 = 58.0;
const GUARD_DROP: f64 = 5.0;
const TYPE: f64 = 8.6;
const DIGIT: usize = 7;
/// The least area that holds it.
pub const SIZE: Point = Point::new((BARS + 2.0 * QUIET_ZONE) * MODULE, (BAR_HEIGHT + 3.0 * TYPE) * MODULE);

/// With `heading` above it, in the middle of a white area. `isbn` has 13 digits.
pub fn draw(isbn: &str, heading: &str, area: Rect, fonts: &Fonts) -> Result<Drawing, Problem> {
    let digits = isbn.replace('-', "");
    let symbol = EAN13::new(digits.get(..12).unwrap_or_default());
    let modules = symbol.map_err(|error| Problem::new(format!("the ISBN {isbn} has no barcode: {error}")))?.encode();
    let origin = area.centre() - Point::new(BARS, BAR_HEIGHT) * (MODULE / 2.0);
    let at = |across: f64, down: f64| origin + Point::new(across, down) * MODULE;
    let mut drawing = Drawing::default();
    drawing.fill(Colour::BLACK, |path| {
        let mut start = 0;
        for run in modules.chunk_by(|a, b| a == b) {
            let drop = if matches!(start, 0..3 | 45..50 | 92..) { GUARD_DROP } else { 0.0 };
            if run[0] == 1 {
                path.rect(
                    Rect::spanning(at(start as f64, 0.0), at((start + run.len()) as f64, BAR_HEIGHT + drop)),
                    0.0,
                );
            }
            start += run.len();
        }
    });
    let mut write = |text: &str, place: Point| {
        drawing.text(fonts.text(text, TextStyle::new(Face::Mono, TYPE * MODULE)).placed(
            Align::Centre,
            place.x,
            place.y,
        ));
    };
    write(heading, at(BARS / 2.0, -TYPE / 3.0));
    for (place, digit) in digits.chars().enumerate() {
        // The first stands before the bars, and the middle guard parts the others.
        let offset = match place {
            0 => -5.0,
            1..=6 => -0.5,
            _ => 4.5,
        };
        write(&digit.to_string(), at((place * DIGIT) as f64 + offset, BAR_HEIGHT + TYPE));
    }
    Ok(drawing)
}
