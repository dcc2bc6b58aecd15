//! The EAN-13 barcode of an ISBN.

use crate::canvas::{Align, Colour, Drawing, Face, Fonts, MM, Point, Rect, Style};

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

/// Each digit's modules in the left half with odd parity. The right half has their opposite, and
/// even parity has that backwards.
const ODD: [u8; 10] = [0x0d, 0x19, 0x13, 0x3d, 0x23, 0x31, 0x2f, 0x3b, 0x37, 0x0b];
/// Which digits of the left half have even parity, when the first is a 9 as in every ISBN.
const IS_EVEN: [bool; 6] = [false, true, true, false, true, false];

/// An old ISBN of ten digits gets its prefix, and a new check digit.
fn digits(isbn: &str) -> Vec<u8> {
    let mut digits: Vec<u8> = isbn.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    if digits.len() < 13 {
        digits = [&[9, 7, 8], &digits[..9]].concat();
        let sum: u32 =
            digits.iter().zip([1, 3].into_iter().cycle()).map(|(&digit, weight)| u32::from(digit) * weight).sum();
        digits.push(((10 - sum % 10) % 10) as u8);
    }
    digits
}

/// Whether each module is dark.
fn modules(digits: &[u8]) -> Vec<bool> {
    let odd = |digit: u8| (0..DIGIT).rev().map(move |bit| ODD[usize::from(digit)] >> bit & 1 == 1);
    let mut modules = vec![true, false, true];
    for (&digit, is_even) in digits[1..7].iter().zip(IS_EVEN) {
        if is_even {
            modules.extend(odd(digit).rev().map(|is_dark| !is_dark));
        } else {
            modules.extend(odd(digit));
        }
    }
    modules.extend([false, true, false, true, false]);
    modules.extend(digits[7..].iter().flat_map(|&digit| odd(digit).map(|is_dark| !is_dark)));
    modules.extend([true, false, true]);
    modules
}

/// With `heading` above it, in the middle of a white area.
pub fn draw(isbn: &str, heading: &str, area: Rect, fonts: &Fonts) -> Drawing {
    let digits = digits(isbn);
    let origin = area.centre() - Point::new(BARS, BAR_HEIGHT) * (MODULE / 2.0);
    let at = |across: f64, down: f64| origin + Point::new(across, down) * MODULE;
    let mut drawing = Drawing::default();
    drawing.fill(Colour::BLACK, |path| {
        let mut start = 0;
        for run in modules(&digits).chunk_by(|a, b| a == b) {
            let drop = if matches!(start, 0..3 | 45..50 | 92..) { GUARD_DROP } else { 0.0 };
            if run[0] {
                path.rect(
                    Rect::spanning(at(start as f64, 0.0), at((start + run.len()) as f64, BAR_HEIGHT + drop)),
                    0.0,
                );
            }
            start += run.len();
        }
    });
    let mut write = |text: &str, place: Point| {
        drawing.text(fonts.text(text, Style::new(Face::Mono, TYPE * MODULE)).placed(Align::Centre, place.x, place.y));
    };
    write(heading, at(BARS / 2.0, -TYPE / 3.0));
    for (place, digit) in digits.iter().enumerate() {
        // The first stands before the bars, and the middle guard parts the others.
        let offset = match place {
            0 => -5.0,
            1..=6 => -0.5,
            _ => 4.5,
        };
        write(&digit.to_string(), at((place * DIGIT) as f64 + offset, BAR_HEIGHT + TYPE));
    }
    drawing
}
