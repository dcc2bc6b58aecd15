//! A game ID of Simon Tatham's Solo, such as `3x3:4_5a6c...`.

use super::Boards;
use crate::import::clues::Sudoku;
use crate::import::other_rules::lacking;
use crate::input::lines::Lines;
use crate::kind::AnyBoard;
use crate::kinds::latin::symbols::Symbol;
use crate::kinds::latin::{Boxes, Givens};
use crate::problem::Problem;

struct GameId<'a> {
    /// The rows and the columns of a box.
    high: usize,
    wide: usize,
    /// Letters for further rules, and for how it was generated.
    flags: &'a str,
    description: &'a str,
}

fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse::<u8>().ok()?.into(), rest))
}

fn parse(text: &str) -> Option<GameId<'_>> {
    let (parameters, description) = text.trim().split_once(':')?;
    let (high, rest) = number(parameters)?;
    let (wide, flags) = match rest.strip_prefix('x').and_then(number) {
        Some(found) => found,
        None => (1, rest.strip_prefix('j').map(|_| rest)?),
    };
    let is_described = description.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "_,".contains(c));
    (is_described && description.contains(|c: char| !c.is_ascii_digit())).then_some(GameId {
        high,
        wide,
        flags,
        description,
    })
}

pub fn is_game_id(text: &str) -> bool {
    parse(text).is_some()
}

pub fn starts(lines: &Lines) -> bool {
    lines.peek().is_some_and(is_game_id)
}

pub fn read(lines: &mut Lines) -> Boards {
    Ok(vec![lines.take("its game ID", board)?])
}

/// Numbers are digits, and a letter is a run of blanks: a for one, b for two.
fn cells(description: &str) -> Vec<Symbol> {
    let mut cells = Vec::new();
    let mut rest = description;
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
        if length > 0 {
            cells.push(Symbol::Number(rest[..length].parse().unwrap_or(99).min(99)));
        } else if first.is_ascii_lowercase() {
            cells.extend(std::iter::repeat_n(Symbol::Blank, usize::from(first as u8 - b'a') + 1));
        }
        rest = &rest[length.max(1)..];
    }
    cells
}

pub fn board(text: &str) -> Result<AnyBoard, Problem> {
    let GameId { high, wide, flags, description } = parse(text).ok_or_else(|| lacking(text))?;
    // After a d comes the difficulty, whose letter may be any.
    let rules = flags.split('d').next().unwrap_or_default();
    for (flag, name) in [('j', "jigsaw"), ('x', "diagonal"), ('k', "killer")] {
        if rules.contains(flag) {
            return Err(lacking(name));
        }
    }
    if description.contains(',') {
        return Err(lacking(description.split_once(',').map_or("", |(_, more)| more)));
    }
    if Boxes::of_side(high * wide) != Some(Boxes { high, wide }) {
        let problem = Problem::new(format!("there is no sudoku with boxes of {high} rows and {wide} columns"));
        return Err(problem.hint("in Solo, choose 2x2, 2x3, 2x4, 3x3, 3x4 or 4x4"));
    }
    Sudoku::new(Givens::of_rows(&[cells(description)], Some(high * wide))?)?.board()
}
