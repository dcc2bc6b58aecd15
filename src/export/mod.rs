//! Pages to PDF, and a drawing to SVG or PNG.

mod content;
mod copy;
mod embed;
mod file;
mod navigation;
mod pdf;
mod pictures;
mod png;
mod svg;

use std::fmt;

use crate::problem::Problem;

pub use self::png::png;
pub use pdf::pdf;
pub use svg::svg;

fn undrawable() -> Problem {
    Problem::new("the picture could not be drawn").hint("this is a fault in thermobook; please report it with the ID")
}

/// A number to two decimals, without needless digits.
#[derive(Clone, Copy)]
struct Short(f64);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.0.is_finite() {
            return Err(fmt::Error);
        }
        let hundredths = (self.0 * 100.0).round() as i64;
        let (sign, whole, part) =
            (if hundredths < 0 { "-" } else { "" }, hundredths.abs() / 100, hundredths.abs() % 100);
        match part {
            0 => write!(f, "{sign}{whole}"),
            _ if part % 10 == 0 => write!(f, "{sign}{whole}.{}", part / 10),
            _ => write!(f, "{sign}{whole}.{part:02}"),
        }
    }
}
