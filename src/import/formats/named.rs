//! A kind's own text form, under a line with its name.

use super::Boards;
use crate::board::TextReader;
use crate::input::Lines;
use crate::kinds;

/// In bytes.
const LONGEST_NAME: usize = 30;

fn reader(line: &str) -> Option<TextReader> {
    let name = line.trim().trim_matches(['[', ']', ':']);
    if name.len() > LONGEST_NAME || name.contains(char::is_numeric) {
        return None;
    }
    kinds::find(name)?.readers.text.after_name()
}

pub fn starts(lines: &Lines) -> bool {
    lines.peek().and_then(reader).is_some()
}

pub fn read(lines: &mut Lines) -> Boards {
    let name = lines.next().unwrap_or_default();
    let board = reader(name).map(|read| read(lines)).into_iter().collect::<Boards>();
    board.map_err(|problem| problem.at(&lines.place(name)))
}
