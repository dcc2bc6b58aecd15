//! Numbers, lengths and yes-or-no answers as people write them.

use std::ops::RangeInclusive;

use super::{fold, is_invisible};
use crate::input::UnicodeNormalization;
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

const UNITS: [(&str, f64); 9] = [
    ("inches", 72.0),
    ("inch", 72.0),
    ("in", 72.0),
    ("\"", 72.0),
    ("”", 72.0),
    ("′′", 72.0),
    ("mm", 72.0 / 25.4),
    ("cm", 720.0 / 25.4),
    ("pt", 1.0),
];

/// Lower case, with plain digits and decimals, and no spaces at the ends.
fn tidy(text: &str) -> String {
    const FRACTIONS: [(&str, &str, &str); 3] = [("¼", " 1/4", ".25"), ("½", " 1/2", ".5"), ("¾", " 3/4", ".75")];
    let text = FRACTIONS.iter().fold(text.to_string(), |text, (sign, typed, decimal)| {
        text.replace(typed, decimal).replace(&format!(" {sign}"), sign).replace(sign, decimal)
    });
    text.nfkc().filter(|&c| !is_invisible(c)).collect::<String>().trim().to_lowercase()
}

pub fn whole(text: &str, range: RangeInclusive<usize>) -> Result<usize, Problem> {
    let tidy = tidy(text);
    let hint = phrase!("input-write_whole", least = *range.start(), most = *range.end());
    let number = tidy.strip_prefix('+').unwrap_or(&tidy);
    // Spreadsheets write 8 as 8.0; but 1.000 may be one or a thousand.
    let number = [".0", ".00", ",0", ",00"].iter().find_map(|end| number.strip_suffix(end)).unwrap_or(number);
    let groups: Vec<_> = number.split([',', ' ', '_', '\'']).collect();
    // "0,012" is a fraction with a decimal comma, and so may "1234,567" be.
    let leads = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    let grouped = groups.len() == 1 || leads && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    let magnitude = digits.strip_prefix('-').unwrap_or(&digits);
    if !grouped || magnitude.is_empty() || !magnitude.bytes().all(|b| b.is_ascii_digit()) {
        return Err(problem!("input-not_whole", text = Phrase::quoted(text)).hint(hint));
    }
    let value = digits.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| problem!("input-out_of_range", text = Phrase::quoted(text.trim())).hint(hint))
}

pub fn boolean(text: &str) -> Result<bool, Problem> {
    match fold(text).as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(problem!("input-not_boolean", text = Phrase::quoted(text))),
    }
}

/// A number without sign or exponent, with a decimal point or comma.
fn decimal(text: &str) -> Option<f64> {
    let text = text.trim().replace(',', ".");
    text.bytes().all(|b| b == b'.' || b.is_ascii_digit()).then(|| text.parse().ok())?
}

/// A number and, if one follows, its unit in points.
fn measure(text: &str) -> Option<(f64, Option<f64>)> {
    let text = text.trim().trim_end_matches('.');
    match UNITS.iter().find_map(|&(name, points)| Some((text.strip_suffix(name)?, points))) {
        Some((number, points)) => Some((decimal(number)?, Some(points))),
        None => Some((decimal(text)?, None)),
    }
}

/// Rounded, so that one length comes out the same in every unit.
pub fn points(number: f64, unit: f64) -> f64 {
    (number * unit * 1e6).round() / 1e6
}

/// A length in points, up to 200 inches: the largest page that a PDF can have.
pub fn length(text: &str) -> Result<f64, Problem> {
    let problem = match measure(&tidy(text)) {
        Some((number, Some(unit))) if number * unit <= 14_400.0 => return Ok(points(number, unit)),
        Some((0.0, None)) => return Ok(0.0),
        Some((_, Some(_))) => problem!("input-length_too_long", text = Phrase::quoted(text)),
        Some((_, None)) => problem!("input-no_unit", text = Phrase::quoted(text)),
        None => problem!("input-not_a_length", text = Phrase::quoted(text)),
    };
    Err(problem.hint(key!("input-write_length")))
}

/// A share from 0 to 1, written as a percentage.
pub fn percentage(text: &str) -> Result<f64, Problem> {
    let share = tidy(text).strip_suffix('%').and_then(decimal).filter(|&percent| percent <= 100.0);
    share.map(|percent| percent / 100.0).ok_or_else(|| problem!("input-not_a_percentage", text = Phrase::quoted(text)))
}

/// The two halves of "8x10", "8 × 10" or "8 by 10".
pub fn pair(text: &str) -> Option<(String, String)> {
    let text = tidy(text).replace("by", "x");
    let (first, second) = text.split_once(['x', '×', '✕', '*'])?;
    Some((first.trim().to_string(), second.trim().to_string()))
}

/// Width and height in points from "6x9in" or "15 cm x 21 cm".
pub fn area(text: &str) -> Option<Result<(f64, f64), Problem>> {
    let (first, second) = pair(text)?;
    let ((width, width_unit), (height, height_unit)) = (measure(&first)?, measure(&second)?);
    Some(match width_unit.or(height_unit) {
        Some(unit) => Ok((points(width, unit), points(height, height_unit.unwrap_or(unit)))),
        None => {
            let example = format!("{first}x{second}{}", if width > 50.0 { "mm" } else { "in" });
            Err(problem!("input-no_unit", text = Phrase::quoted(text))
                .hint(phrase!("input-add_unit", example = example)))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_only_when_plain() {
        for text in ["1000", " 1000 ", "1,000", "1 000", "1_000", "+1000", "1000.0", "１０００"] {
            assert_eq!(whole(text, 1..=5000).ok(), Some(1000), "{text}");
        }
        for text in [
            "",
            "1.000",
            "1,5",
            "0,012",
            "0 012",
            ",012",
            "0001,000",
            "2.5",
            "-1",
            "0",
            "5001",
            "nan",
            "1e3",
            "99999999999999999999999",
        ] {
            assert!(whole(text, 1..=5000).is_err(), "{text}");
        }
    }

    #[test]
    fn areas_take_any_unit_and_sign() {
        for text in ["5.5x8.5in", "5,5 X 8,5 IN", "5.5\" × 8.5\"", "139.7x215.9mm", "13,97 cm by 21,59 cm"] {
            let (width, height) = area(text).unwrap().unwrap();
            assert!((width - 396.0).abs() < 1e-6 && (height - 612.0).abs() < 1e-6, "{text}");
        }
        assert!(area("6x9").unwrap().is_err());
        assert!(area("nanxinfin").is_none());
    }
}
