//! An .sdk file with headings: the givens under `[Puzzle]`, and then the state of a game.

use super::{Boards, block};
use crate::import::other_rules::lacking;
use crate::import::sections::{body, heading};
use crate::input::lines::Lines;

const NO_RULES: [&str; 9] =
    ["state", "pencilmarks", "colours", "colors", "pencilmarkcolours", "solution", "properties", "info", "notes"];

pub fn starts(lines: &Lines) -> bool {
    lines.peek().and_then(|line| heading(line, &[])).is_some()
}

pub fn read(lines: &mut Lines) -> Boards {
    let line = lines.next().unwrap_or_default();
    let name = heading(line, &[]).unwrap_or_default();
    if name == "puzzle" {
        return block::read(lines);
    }
    if !NO_RULES.contains(&name.as_str()) {
        return Err(lacking(line.trim()).at(&lines.place(line)));
    }
    body(lines, &[]);
    Ok(Vec::new())
}
