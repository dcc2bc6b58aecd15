//! A game ID of Simon Tatham's Unequal, such as `3:0D,0,0,0,2R,0,0,0,0,`.

use serde_json::json;

use super::Boards;
use super::solo::{damaged, number};
use crate::board::AnyBoard;
use crate::import::other_rules::lacking_described;
use crate::input::lines::Lines;
use crate::kinds::latin::{LARGEST_SIDE, square};
use crate::problem::Problem;
use crate::words::{key, phrase};

/// The side, the letters behind it, and the cells.
fn parse(text: &str) -> Option<(usize, &str, &str)> {
    let (parameters, cells) = text.trim().split_once(':')?;
    let (side, flags) = number(parameters)?;
    let is_it = flags.chars().all(|flag| flag.is_ascii_lowercase())
        && cells.contains(['U', 'R', 'D', 'L', ','])
        && cells.starts_with(|c: char| c.is_ascii_digit())
        && cells.split(',').all(|cell| {
            cell.is_empty() || number(cell).is_some_and(|(_, ways)| ways.chars().all(|way| "URDL".contains(way)))
        });
    (is_it && (cells.contains(char::is_alphabetic) || cells.matches(',').count() == side * side))
        .then_some((side, flags, cells))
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

/// Each cell is its digit or 0, and a letter for each way in which its neighbour is smaller.
pub fn board(text: &str) -> Result<AnyBoard, Problem> {
    let (side, flags, cells) = parse(text).ok_or_else(damaged)?;
    if flags.starts_with('a') {
        return Err(lacking_described(phrase!("import-rule_of_unequal")));
    }
    square::check_side(side, LARGEST_SIDE)?;
    let cells: Vec<_> = cells.split(',').filter_map(number).collect();
    if cells.len() != side * side {
        return Err(damaged());
    }
    let mut less = Vec::new();
    for (at, (_, ways)) in cells.iter().enumerate() {
        let [row, col] = [at / side, at % side].map(|line| line as i64);
        less.extend(ways.chars().map(|way| match way {
            'U' => [[row - 1, col], [row, col]],
            'D' => [[row + 1, col], [row, col]],
            'L' => [[row, col - 1], [row, col]],
            _ => [[row, col + 1], [row, col]],
        }));
    }
    let givens: Vec<_> = cells.iter().map(|&(digit, _)| digit).collect();
    super::json::board_within(&json!({"kind": "futoshiki", "size": side, "givens": givens, "less": less}).to_string())
}
