//! A game ID of Simon Tatham's Keen, such as `4:a_7a__a_aaba,d2s2m8m3d2a6a4s1`.

use serde_json::{Value, json};

use super::Boards;
use super::solo::{blocks, damaged, number};
use crate::board::AnyBoard;
use crate::input::lines::Lines;
use crate::kinds::cages;
use crate::kinds::latin::square;
use crate::problem::Problem;
use crate::words::key;

const SIGNS: [(char, &str); 4] = [('a', "+"), ('s', "-"), ('m', "*"), ('d', "/")];

/// The side, the walls and the clues.
fn parse(text: &str) -> Option<(usize, &str, &str)> {
    let (parameters, description) = text.trim().split_once(':')?;
    let (side, flags) = number(parameters)?;
    let (walls, clues) = description.split_once(',')?;
    let is_made_of = |text: &str, more: &str| text.chars().all(|c| c.is_ascii_digit() || more.contains(c));
    let is_it = flags.chars().all(|flag| flag.is_ascii_lowercase() && flag != 'j')
        && walls.starts_with(|c: char| c == '_' || c.is_ascii_lowercase())
        && is_made_of(walls, "_abcdefghijklmnopqrstuvwxyz")
        && is_made_of(clues, "asmd");
    is_it.then_some((side, walls, clues))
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

/// Each letter with the number behind it, if it has one.
fn items(text: &str) -> impl Iterator<Item = (char, Option<u32>)> {
    let counts = text.split(|c: char| !c.is_ascii_digit()).skip(1).map(|digits| digits.parse().ok());
    text.chars().filter(|c| !c.is_ascii_digit()).zip(counts)
}

pub fn board(text: &str) -> Result<AnyBoard, Problem> {
    let (side, walls, clues) = parse(text).ok_or_else(damaged)?;
    square::check_side(side, cages::LARGEST_SIDE)?;
    let edges = 2 * side * (side - 1);
    // A number repeats its letter.
    let walls = items(walls).flat_map(|(letter, times)| std::iter::repeat_n(letter, times.unwrap_or(1) as usize));
    let walls: String = walls.take(edges + 2).collect();
    let covered: usize =
        walls.bytes().map(|letter| if letter == b'_' { 1 } else { usize::from(letter - b'a') + 2 }).sum();
    let firsts = blocks(&walls, side);
    let corners: Vec<_> = (0..firsts.len()).filter(|&cell| firsts[cell] == cell).collect();
    if covered != edges + 1 || corners.len() != items(clues).count() {
        return Err(damaged());
    }
    let cage = |(corner, (letter, target)): (usize, (char, Option<u32>))| {
        let cells: Vec<_> =
            (0..firsts.len()).filter(|&cell| firsts[cell] == corner).map(|cell| [cell / side, cell % side]).collect();
        json!({"cells": cells, "target": target, "op": SIGNS.iter().find(|sign| sign.0 == letter).map(|sign| sign.1)})
    };
    let cages: Value = corners.iter().copied().zip(items(clues)).map(cage).collect();
    super::json::board_within(&json!({"kind": "calcudoku", "size": side, "cages": cages}).to_string())
}
