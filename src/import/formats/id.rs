//! A printed ID on a line of its own.

use super::Boards;
use crate::input::lines::Lines;
use crate::puzzle::{Id, Puzzle};
use crate::words::key;

/// By its shape, so that one with a typo is called that.
pub(super) fn looks_like_id(text: &str) -> bool {
    let groups: Vec<_> = text.trim().split('-').map(str::len).collect();
    text.trim_start().starts_with(char::is_alphabetic)
        && text.contains(|sign: char| sign.is_ascii_digit())
        && (matches!(groups[..], [2, 6, 7..=11] | [4, 6, 5..=7, 6..=8]) || text.len() < 36 && Id::parse(text).is_ok())
}

/// The ID that this line is, or that its link leads to.
pub fn in_line(line: &str) -> Option<String> {
    if looks_like_id(line) { Some(line.trim().into()) } else { super::link::id_in(line) }
}

pub fn starts(lines: &Lines) -> bool {
    lines.peek().is_some_and(looks_like_id)
}

pub fn read(lines: &mut Lines) -> Boards {
    Ok(vec![lines.take(key!("import-its_id"), |line| Puzzle::make(Id::parse(line)?))?.shared_board()])
}
