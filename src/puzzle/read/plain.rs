//! Puzzles as plain text: the lines that count, and which form they are in.

use std::sync::Arc;

use super::{grid, janko};
use crate::input::{is_dash, is_invisible};
use crate::problem::{Place, Problem, Problems, Source};
use crate::puzzle::Board;
use crate::sudoku;

/// Bytes in one line. A 16x16 grid on a line, with wide decoration, is far shorter.
const LONGEST_LINE: usize = 10_000;

pub fn is_decoration(c: char) -> bool {
    c.is_whitespace()
        || is_dash(c)
        || is_invisible(c)
        || "|+=,;:\"'“”‘’[]!".contains(c)
        || ('\u{2500}'..='\u{257f}').contains(&c)
}

/// The lines that say something, without their comments.
#[derive(Clone)]
pub struct Lines<'a> {
    source: &'a Arc<Source>,
    rest: std::str::Lines<'a>,
    pub last: &'a str,
}

impl<'a> Lines<'a> {
    pub fn next(&mut self) -> Option<&'a str> {
        let mut bare = self.rest.by_ref().map(|line| line.split('#').next().unwrap_or(line));
        // An empty row of a spreadsheet, or a row of missing clues, looks like decoration.
        let line =
            bare.find(|line| !line.chars().all(is_decoration) || fields(line).is_some() || is_spaced_dashes(line))?;
        self.last = line;
        Some(line)
    }

    pub fn nth(&mut self, skipped: usize) -> Option<&'a str> {
        (0..=skipped).map(|_| self.next()).last()?
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    pub fn place(&self, part: &str) -> Place {
        Place::of(self.source, part.trim())
    }

    /// Reads the next line, which must be there.
    pub fn take<T>(&mut self, what: &str, read: impl FnOnce(&'a str) -> Result<T, Problem>) -> Result<T, Problem> {
        let missing = || Problem::new(format!("the puzzle ends before {what}")).hint("check that all of it was copied");
        self.next().ok_or_else(missing).and_then(read).map_err(|problem| problem.at(&self.place(self.last)))
    }

    /// In a sudoku, where dashes only decorate.
    pub fn skip_rules(&mut self) {
        while self.peek().is_some_and(is_spaced_dashes) {
            self.next();
        }
    }
}

fn is_spaced_dashes(line: &str) -> bool {
    !line.trim().is_empty()
        && line.split_whitespace().all(|token| token.chars().count() == 1 && token.chars().all(is_dash))
}

pub fn boards(source: &Arc<Source>, problems: &mut Problems) -> Vec<Board> {
    let mut lines = Lines { source, rest: source.text.lines(), last: &source.text[..0] };
    if let Some(long) = source.text.lines().find(|line| line.len() > LONGEST_LINE) {
        let problem = Problem::new(format!("this line is longer than {LONGEST_LINE} characters"))
            .hint("put each puzzle on a line of its own");
        problems.add(problem.at(&lines.place(long)));
        return Vec::new();
    }
    let mut boards = Vec::new();
    loop {
        lines.skip_rules();
        let Some(first) = lines.peek() else { return boards };
        if is_heading(first) && lines.clone().nth(1).is_some_and(|next| !is_heading(next) && !is_tube(next)) {
            lines.next();
        }
        let board = if janko::starts(&lines) { janko::board(&mut lines) } else { grid::board(&mut lines) };
        boards.extend(problems.keep(board));
        if problems.keep(super::within_limit(boards.len())).is_none() {
            return boards;
        }
        // After a fault in a puzzle of several lines, there is no telling where the next starts.
        let next_is_whole = || {
            lines
                .peek()
                .is_some_and(|line| line.chars().filter(|&c| !is_decoration(c)).count() > 32 && !line.contains(' '))
        };
        if problems.is_full() || !problems.is_empty() && !next_is_whole() {
            return boards;
        }
    }
}

/// A title such as "Grid 01" above a puzzle. A line with more numbers may be part of a puzzle, and
/// must not be passed over.
fn is_heading(line: &str) -> bool {
    let is_word =
        |word: &str| word.chars().count() >= 4 && word.chars().all(char::is_alphabetic) && grid::digits(word).is_err();
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    line.split([' ', '\t', ':']).any(is_word)
        && numbers.map(|number| number.len().div_ceil(4)).sum::<usize>() <= 1
        && !is_tube(line)
}

pub fn is_tube(line: &str) -> bool {
    line.as_bytes().windows(2).any(|pair| pair[0].eq_ignore_ascii_case(&b'r') && pair[1].is_ascii_digit())
}

/// The cells of a row from a spreadsheet, where a blank is an empty field.
pub fn fields(line: &str) -> Option<Vec<&str>> {
    let separator = [',', ';', '\t'].into_iter().find(|&separator| line.contains(separator))?;
    let fields: Vec<_> = line.split(separator).map(|field| field.trim().trim_matches('"')).collect();
    let is_cell = |field: &&str| field.chars().count() <= 1 || field.parse().is_ok_and(|n: u8| (10..=16).contains(&n));
    (sudoku::Size::of_side(fields.len()).is_some() && fields.iter().all(is_cell) && !fields.contains(&"|"))
        .then_some(fields)
}
