//! Well-known formats that we do not read. They are refused by name, since any other reader would misjudge them.

use std::sync::Arc;

use crate::problem::{Place, Problem, Remedy, Source};

const AS_NON: &str = "export it as a .non file";
const AS_TEXT: &str = "type its clues as text";
const AS_WORDS: &str = "put its words and clues into a word_file";

/// The name of a format, the endings of its files, what its files have near their start, and the way out.
const FORMATS: [(&str, &[&str], &[&str], &str); 10] = [
    ("the XML of webpbn", &[".pbn", ".xpbn"], &["<puzzleset", "<clues type="], AS_NON),
    ("the .cwd format of nonograms", &[".cwd"], &[], AS_NON),
    ("Olšák's .g format of nonograms", &[".g"], &["\n: rows"], AS_NON),
    ("the .mk or .nin format of nonograms", &[".mk", ".nin"], &[], AS_NON),
    ("the format of puzz.link and PUZ-PRE", &[], &["pzprv3"], AS_TEXT),
    ("the format of Penpa", &[], &[], AS_TEXT),
    ("the .ipuz format", &[".ipuz"], &["ipuz.org/crossword"], AS_WORDS),
    ("the .puz format of Across Lite", &[".puz"], &["<ACROSS PUZZLE"], AS_WORDS),
    ("the XML of Crossword Compiler", &[".jpz"], &["<crossword-compiler"], AS_WORDS),
    ("the .xd format of crosswords", &[".xd"], &[], AS_WORDS),
];
/// What their links have, and the format's place in the list above.
const SITES: [(&str, usize); 5] =
    [("puzz.link/p", 4), ("pzv.jp/p", 4), ("pzprxs.", 4), ("pzplus.", 4), ("penpa-edit", 5)];
/// In bytes.
const START: usize = 2000;

fn refusal(what: &str, format: usize) -> Problem {
    let (name, .., way_out) = FORMATS[format];
    Problem::new(format!("{what} is in {name}, which thermobook does not read")).hint(way_out).or(Remedy::UseKnownForm)
}

pub fn check_link(link: &str) -> Result<(), Problem> {
    SITES.iter().find(|(site, _)| link.contains(site)).map_or(Ok(()), |&(_, format)| Err(refusal("this link", format)))
}

/// By what it holds.
pub fn check(source: &Arc<Source>) -> Result<(), Problem> {
    let start = &source.text[..source.text.floor_char_boundary(START)];
    let at_start = |problem: Problem| problem.at(&Place::of(source, start.trim().lines().next().unwrap_or(start)));
    // Beside a grid, a link only says where that came from.
    if start.split_whitespace().all(|word| word.contains("://")) {
        check_link(start).map_err(at_start)?;
    }
    let format = FORMATS.iter().position(|(_, _, marks, _)| marks.iter().any(|mark| start.contains(mark)));
    format.map_or(Ok(()), |format| Err(at_start(refusal(&source.name, format))))
}

/// By its name, for a file that could not be read, or that a named kind might read wrongly.
pub fn by_ending(name: &str) -> Option<Problem> {
    let format = FORMATS
        .iter()
        .position(|(_, endings, ..)| endings.iter().any(|ending| name.to_lowercase().ends_with(ending)))?;
    Some(refusal(name, format))
}
