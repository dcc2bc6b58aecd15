//! Puzzles as plain text, and which form they are in.

use std::sync::Arc;

use super::grid::{self, is_tube};
use super::janko;
use super::limit::within_limit;
use super::lines::Lines;
use crate::kind::AnyBoard;
use crate::kinds::latin::read::{digits, is_decoration};
use crate::problem::{Problem, Problems, Source};

/// Bytes in one line. A 16x16 grid on a line, with wide decoration, is far shorter.
const LONGEST_LINE: usize = 10_000;

pub fn boards(source: &Arc<Source>, problems: &mut Problems) -> Vec<AnyBoard> {
    let mut lines = Lines::new(source);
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
        if problems.keep(within_limit(boards.len())).is_none() {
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
        |word: &str| word.chars().count() >= 4 && word.chars().all(char::is_alphabetic) && digits(word).is_err();
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    line.split([' ', '\t', ':']).any(is_word)
        && numbers.map(|number| number.len().div_ceil(4)).sum::<usize>() <= 1
        && !is_tube(line)
}
