//! Paper sizes, by name or by measure.

use std::fmt;

use crate::canvas::{INCH, MM};
use crate::input::{fold, nearest, number};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Language, Phrase, phrase};

const NAMED: [(&str, f64, f64, f64); 13] = [
    ("a3", 297.0, 420.0, MM),
    ("a4", 210.0, 297.0, MM),
    ("a5", 148.0, 210.0, MM),
    ("a6", 105.0, 148.0, MM),
    ("b4", 250.0, 353.0, MM),
    ("b5", 176.0, 250.0, MM),
    ("b6", 125.0, 176.0, MM),
    ("letter", 8.5, 11.0, INCH),
    ("half-letter", 5.5, 8.5, INCH),
    ("legal", 8.5, 14.0, INCH),
    ("tabloid", 11.0, 17.0, INCH),
    ("executive", 7.25, 10.5, INCH),
    ("trade", 6.0, 9.0, INCH),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Paper {
    pub width: f64,
    pub height: f64,
}

impl Paper {
    fn named() -> impl Iterator<Item = (&'static str, Self)> {
        NAMED.into_iter().map(|(name, width, height, unit)| {
            (name, Self { width: number::points(width, unit), height: number::points(height, unit) })
        })
    }

    /// A width and a height with their unit, of any size.
    pub fn measure(text: &str) -> Result<Self, Problem> {
        let unknown = || problem!("layout-not_a_measure", text = Phrase::quoted(text));
        number::area(text).ok_or_else(unknown)?.map(|(width, height)| Self { width, height })
    }

    pub fn parse(text: &str) -> Result<Self, Problem> {
        let folded = fold(text);
        let name = ["us", "din", "iso"].iter().find_map(|prefix| folded.strip_prefix(prefix)).unwrap_or(&folded);
        let (name, turned) =
            name.strip_suffix("landscape").map_or((name.trim_end_matches("portrait"), false), |name| (name, true));
        if let Some((_, paper)) = Self::named().find(|(known, _)| fold(known) == name) {
            return Ok(if turned { Self { width: paper.height, height: paper.width } } else { paper });
        }
        if number::area(text).is_none() {
            let names = NAMED.map(|(name, ..)| name);
            let guess = nearest(text, &names).map(|name| phrase!("input-did_you_mean", name = name));
            let forms = phrase!("layout-give_measure", names = names.join(", "));
            let hint = Phrase::Spaced(guess.into_iter().chain([forms]).collect());
            return Err(problem!("layout-unknown_paper", text = Phrase::quoted(text)).hint(hint));
        }
        let paper = Self::measure(text)?;
        if [paper.width, paper.height].iter().all(|side| (2.0 * INCH..=100.0 * INCH).contains(side)) {
            return Ok(paper);
        }
        Err(problem!("layout-paper_out_of_range", text = Phrase::quoted(text)))
    }

    /// Of a sheet to load, whichever way it lies.
    pub fn name(self) -> String {
        let upright = Self { width: self.width.min(self.height), height: self.width.max(self.height) };
        match NAMED.iter().find(|(name, ..)| upright.is(name)) {
            Some((name, ..)) => name[..1].to_uppercase() + &name[1..],
            None => upright.to_string(),
        }
    }

    /// As a default: itself, or what takes its place where they live.
    pub fn for_readers_of(self, language: Language) -> Self {
        let swaps = [("a4", "letter"), ("a5", "half-letter")];
        let own = swaps.into_iter().find(|(name, _)| language.has_letter_paper() && self.is(name));
        own.and_then(|(_, name)| Self::parse(name).ok()).unwrap_or(self)
    }

    pub fn is(self, name: &str) -> bool {
        Self::named()
            .any(|(known, paper)| known == name && same(paper.width, self.width) && same(paper.height, self.height))
    }
}

/// Equal but for the rounding between inches and millimetres.
pub fn same(a: f64, b: f64) -> bool {
    (a - b).abs() < 0.5
}

/// A length in inches, without needless digits.
pub fn inches(points: f64) -> f64 {
    (points / INCH * 1000.0).round() / 1000.0
}

impl From<Paper> for Phrase {
    fn from(paper: Paper) -> Self {
        paper.to_string().into()
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [width, height] = [self.width, self.height].map(|side| (side / MM * 100.0).round() / 100.0);
        if width.fract() == 0.0 && height.fract() == 0.0 {
            write!(f, "{width} x {height} mm")
        } else {
            write!(f, "{} x {} in", inches(self.width), inches(self.height))
        }
    }
}
