//! The EAN-13 barcode of an ISBN, and the five digits of a price beside it.

use barcoders::sym::ean13::EAN13;

use crate::canvas::{Align, Colour, Drawing, Face, Fonts, MM, Point, Rect, TextStyle};
use crate::layout::design::Price;
use crate::problem;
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
const BEFORE_ADD_ON: f64 = 9.0;
const ADD_ON: f64 = 47.0;
const AFTER_ADD_ON: f64 = 7.0;
/// From one digit of it to the next.
const ADD_ON_DIGIT: f64 = 9.0;
/// The standard allows modules of this share of their nominal width.
const MOST_SHRUNK: f64 = 0.8;
/// In points. No shop prints smaller type.
const SMALLEST_TYPE: f64 = 7.0;
/// The least area that holds it.
pub const SIZE: Point = Point::new((BARS + 2.0 * QUIET_ZONE) * MODULE, (BAR_HEIGHT + 3.0 * TYPE) * MODULE);

/// Where each starts and ends, in modules.
fn bars(modules: &[u8]) -> Vec<(f64, f64)> {
    let (mut bars, mut start) = (Vec::new(), 0);
    for run in modules.chunk_by(|a, b| a == b) {
        bars.extend((run[0] == 1).then_some((start as f64, (start + run.len()) as f64)));
        start += run.len();
    }
    bars
}

/// The modules of an EAN-5 add-on. barcoders 2.0 gives the wrong sets for a checksum of 0.
fn add_on(digits: &str) -> Vec<u8> {
    const SET_L: [u8; 10] = [0x0d, 0x19, 0x13, 0x3d, 0x23, 0x31, 0x2f, 0x3b, 0x37, 0x0b];
    /// For each checksum, the set that each digit is taken from.
    const SETS: [&str; 10] = ["GGLLL", "GLGLL", "GLLGL", "GLLLG", "LGGLL", "LLGGL", "LLLGG", "LGLGL", "LGLLG", "LLGLG"];
    let digits: Vec<_> = digits.bytes().map(|digit| usize::from(digit - b'0')).collect();
    let checksum = digits.iter().zip([3, 9, 3, 9, 3]).map(|(digit, weight)| digit * weight).sum::<usize>() % 10;
    let mut modules = vec![1, 0, 1, 1];
    for (&digit, set) in digits.iter().zip(SETS[checksum].chars()) {
        // Set G is set L backwards, with bars for spaces.
        modules
            .extend((0..7).map(|at| if set == 'L' { SET_L[digit] >> (6 - at) & 1 } else { !SET_L[digit] >> at & 1 }));
        modules.extend([0, 1]);
    }
    modules.truncate(ADD_ON as usize);
    modules
}

/// With `heading` above it, in the middle of a white area. `isbn` has 13 digits.
pub fn draw(isbn: &str, heading: &str, price: Option<&Price>, area: Rect, fonts: &Fonts) -> Result<Drawing, Problem> {
    let digits = isbn.replace('-', "");
    let unfit = |error| problem!("layout-isbn_without_barcode", isbn = isbn, error = format!("{error}"));
    let modules = EAN13::new(digits.get(..12).unwrap_or_default()).map_err(unfit)?.encode();
    let width = QUIET_ZONE + BARS + price.map_or(QUIET_ZONE, |_| BEFORE_ADD_ON + ADD_ON + AFTER_ADD_ON);
    let module = MODULE.min(area.width / width);
    if module < MOST_SHRUNK * MODULE {
        return Err(problem!("layout-no_room_for_price").about("cover.price"));
    }
    let origin = area.centre() - Point::new(width / 2.0 - QUIET_ZONE, BAR_HEIGHT / 2.0) * module;
    let at = |across: f64, down: f64| origin + Point::new(across, down) * module;
    let add_on = price.map(|price| add_on(&price.add_on));
    let left = BARS + BEFORE_ADD_ON;
    let mut drawing = Drawing::default();
    drawing.fill(Colour::BLACK, |path| {
        for (start, end) in bars(&modules) {
            let drop = if matches!(start as usize, 0..3 | 45..50 | 92..) { GUARD_DROP } else { 0.0 };
            path.rect(Rect::spanning(at(start, 0.0), at(end, BAR_HEIGHT + drop)), 0.0);
        }
        for (start, end) in bars(&add_on.unwrap_or_default()) {
            path.rect(Rect::spanning(at(left + start, TYPE), at(left + end, BAR_HEIGHT)), 0.0);
        }
    });
    let style = TextStyle::new(Face::Mono, (TYPE * module).max(SMALLEST_TYPE));
    let mut write = |text: &str, place: Point| {
        drawing.text(fonts.text(text, style).placed(Align::Centre, place.x, place.y));
    };
    write(heading, at(price.map_or(BARS, |_| left + ADD_ON) / 2.0, -TYPE / 3.0));
    if let Some(price) = price {
        write(&price.shown, at(left + ADD_ON / 2.0, BAR_HEIGHT + TYPE));
        for (place, digit) in price.add_on.chars().enumerate() {
            write(&digit.to_string(), at(left + (place as f64 + 0.8) * ADD_ON_DIGIT, 0.8 * TYPE));
        }
    }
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
