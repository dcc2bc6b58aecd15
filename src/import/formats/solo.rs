//! A game ID of Simon Tatham's Solo, such as `3x3:4_5a6c...`.

use serde_json::{Value, json};

use super::Boards;
use crate::board::AnyBoard;
use crate::import::other_rules::{lacking, lacking_described};
use crate::input::lines::Lines;
use crate::kinds::latin::symbols::Symbol;
use crate::kinds::latin::{Boxes, Givens, LARGEST_SIDE, square};
use crate::problem;
use crate::problem::Problem;
use crate::words::{key, phrase};

struct GameId<'a> {
    /// The rows and the columns of a box.
    high: usize,
    wide: usize,
    /// Letters for further rules, and for how it was generated.
    flags: &'a str,
    description: &'a str,
}

pub fn number(text: &str) -> Option<(usize, &str)> {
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

pub fn damaged() -> Problem {
    problem!("import-damaged_game_id")
}

pub fn is_game_id(text: &str) -> bool {
    parse(text).is_some()
}

pub fn starts(lines: &Lines) -> bool {
    lines.peek().is_some_and(is_game_id)
}

pub fn read(lines: &mut Lines) -> Boards {
    Ok(vec![lines.take(key!("import-its_game_id"), board)?])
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

/// For each cell, the first cell of its block. A letter counts the open edges before the next wall:
/// first those within rows, then those within columns.
pub fn blocks(description: &str, side: usize) -> Vec<usize> {
    let edge = |at: usize| {
        let (line, along) = (at / (side - 1), at % (side - 1));
        if line < side { (line * side + along, 1) } else { (along * side + line - side, side) }
    };
    let mut firsts: Vec<_> = (0..side * side).collect();
    let mut at = 0;
    for letter in description.bytes().filter(|byte| !byte.is_ascii_digit()) {
        let open = if letter == b'_' { 0 } else { usize::from(letter - b'a') + 1 };
        for (cell, step) in (at..(at + open).min(2 * side * (side - 1))).map(edge) {
            let (one, other) = (firsts[cell], firsts[cell + step]);
            firsts.iter_mut().filter(|first| **first == one.max(other)).for_each(|first| *first = one.min(other));
        }
        at += open + usize::from(letter != b'z');
    }
    firsts
}

fn cages(walls: &str, sums: &str, side: usize) -> Vec<Value> {
    let firsts = blocks(walls, side);
    let cage = |(at, sum): (usize, Symbol)| {
        let Symbol::Number(target) = sum else { return None };
        let cells = (0..firsts.len()).filter(|&cell| firsts[cell] == firsts[at]);
        Some(json!({"cells": cells.map(|cell| [cell / side, cell % side]).collect::<Vec<_>>(), "target": target}))
    };
    cells(sums).into_iter().take(firsts.len()).enumerate().filter_map(cage).collect()
}

pub fn board(text: &str) -> Result<AnyBoard, Problem> {
    let GameId { high, wide, flags, description } = parse(text).ok_or_else(|| lacking(text))?;
    let side = high * wide;
    square::check_side(side, LARGEST_SIDE)?;
    // After a d comes the difficulty, whose letter may be any.
    let rules: String =
        flags.split('d').next().unwrap_or_default().chars().filter(|&flag| "jxk".contains(flag)).collect();
    if !rules.contains('j') && Boxes::of_side(side) != Some(Boxes { high, wide }) {
        return Err(problem!("import-no_such_boxes", rows = high, columns = wide));
    }
    let parts: Vec<_> = description.split(',').collect();
    let givens = Givens::of_rows(&[cells(parts[0])], Some(side))?.digits;
    let puzzle = match (rules.as_str(), &parts[1..]) {
        ("", []) => json!({"kind": "sudoku", "givens": givens}),
        ("x", []) => json!({"kind": "diagonal", "givens": givens}),
        ("j", [walls]) => json!({"kind": "jigsaw", "givens": givens, "regions": blocks(walls, side)}),
        ("k", [walls, sums]) => json!({"kind": "killer", "givens": givens, "cages": cages(walls, sums, side)}),
        _ if rules.len() > 1 => return Err(lacking_described(phrase!("import-rules_of_solo", letters = &rules))),
        _ => return Err(damaged()),
    };
    super::json::board_within(&puzzle.to_string())
}
