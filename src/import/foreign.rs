//! Well-known formats that we do not read. They are refused by name, since any other reader would misjudge them.

use std::sync::Arc;

use crate::problem;
use crate::problem::{Place, Problem, Remedy, Source};
use crate::words::{Key, Phrase, key};

const AS_NON: Key = key!("import-export_as_non");
const AS_TEXT: Key = key!("import-type_as_text");
const AS_IPUZ: Key = key!("import-export_as_ipuz");

/// The name of a format, the endings of its files, what its files have near their start, and the way out.
const FORMATS: [(Key, &[&str], &[&str], Key); 9] = [
    (key!("import-format_webpbn"), &[".pbn", ".xpbn"], &["<puzzleset", "<clues type="], AS_NON),
    (key!("import-format_cwd"), &[".cwd"], &[], AS_NON),
    (key!("import-format_olsak"), &[".g"], &["\n: rows"], AS_NON),
    (key!("import-format_mk"), &[".mk", ".nin"], &[], AS_NON),
    (key!("import-format_puzz_link"), &[], &["pzprv3"], AS_TEXT),
    (key!("import-format_penpa"), &[], &[], AS_TEXT),
    (key!("import-format_across_text"), &[], &["<ACROSS PUZZLE"], AS_IPUZ),
    (key!("import-format_jpz"), &[".jpz"], &["<crossword-compiler"], AS_IPUZ),
    (key!("import-format_xd"), &[".xd"], &[], AS_IPUZ),
];
/// What their links have, and the format's place in the list above.
const SITES: [(&str, usize); 5] =
    [("puzz.link/p", 4), ("pzv.jp/p", 4), ("pzprxs.", 4), ("pzplus.", 4), ("penpa-edit", 5)];
/// In bytes.
const START: usize = 2000;

fn refusal(what: impl Into<Phrase>, format: usize) -> Problem {
    let (name, .., way_out) = FORMATS[format];
    problem!("import-foreign_format", what = what.into(), format = name).hint(way_out).or(Remedy::UseKnownForm)
}

pub fn check_link(link: &str) -> Result<(), Problem> {
    SITES
        .iter()
        .find(|(site, _)| link.contains(site))
        .map_or(Ok(()), |&(_, format)| Err(refusal(key!("import-this_link"), format)))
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
