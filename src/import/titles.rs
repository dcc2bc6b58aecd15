//! Titles and notes between puzzles.

use super::other_rules::{check_text, names_thermometers};
use crate::input::lines::Lines;
use crate::kinds::latin::cell_names::names_cells;
use crate::kinds::latin::symbols::{Blanks, digits, symbols};
use crate::problem::Problem;

/// Words of a title that are too short to be told from a row otherwise.
const SHORT_WORDS: [&str; 6] = ["no", "nr", "sep", "day", "row", "id"];

/// A title such as "Grid 01". A line with more numbers may be part of a puzzle, and must not be
/// passed over.
pub fn is_title(line: &str) -> bool {
    let is_word = |word: &str| {
        let is_row =
            symbols(word, Blanks::Usual).is_ok_and(|row| digits(&row, 16).is_ok() && word == word.to_uppercase());
        word.chars().count() >= 4 && !is_row && !word.eq_ignore_ascii_case(&"x".repeat(word.len()))
            || SHORT_WORDS.iter().any(|short| word.eq_ignore_ascii_case(short))
    };
    let mut numbers = 0;
    for token in line.split([' ', '\t', ',', ';', '|']).filter(|token| !is_date_or_size(token)) {
        let runs = token.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        numbers += runs.map(|run| run.len().div_ceil(4)).sum::<usize>();
    }
    let most = if names_thermometers(line) { 1 } else { 3 };
    line.split(|c: char| !c.is_alphabetic()).any(is_word) && numbers <= most && !names_cells(line)
}

fn is_date_or_size(token: &str) -> bool {
    let parts: Vec<_> = token.trim_matches(|c: char| !c.is_ascii_digit()).split(['-', '/', '.', ':', 'x']).collect();
    (2..=3).contains(&parts.len())
        && parts.iter().all(|part| (1..=4).contains(&part.len()) && part.parse::<u16>().is_ok())
}

pub fn skip(lines: &mut Lines) -> Result<(), Problem> {
    lines.take("a title", |title| {
        check_text(title).map_err(|problem| problem.longer_hint("; if this is only a title, start it with #"))
    })
}
