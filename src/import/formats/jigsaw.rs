//! A jigsaw as two words of equal length, its givens and its regions, on one line or on two.

use serde_json::json;

use super::{Boards, json};
use crate::board::AnyBoard;
use crate::input::lines::Lines;
use crate::problem::Problem;

/// Whether these name the region of each cell, perhaps with a slip: none comes much more often than
/// the side is long, and many are the same as the next. In a sudoku, only blanks are.
pub fn is_map(cells: &[u8]) -> bool {
    let side = cells.len().isqrt();
    let same = || {
        cells.windows(2).filter(|pair| pair[0] == pair[1]).count()
            + cells.iter().zip(&cells[side..]).filter(|(a, b)| a == b).count()
    };
    let is_rare = |name: &u8| cells.iter().filter(|&other| other == name).count() <= side + 1;
    side >= 4 && side * side == cells.len() && cells.iter().all(is_rare) && same() + 2 * side >= cells.len() + 2
}

fn is_regions(word: &str) -> bool {
    word.bytes().all(|name| name.is_ascii_alphanumeric()) && is_map(word.as_bytes())
}

pub fn board(givens: &str, regions: &str) -> Result<AnyBoard, Problem> {
    json::board_within(&json!({"kind": "jigsaw", "givens": givens, "regions": regions}).to_string())
}

/// The givens and the regions, if they are among these words.
pub fn among<'a>(words: &[&'a str]) -> Option<(&'a str, &'a str)> {
    let regions = words.iter().find(|word| is_regions(word))?;
    let is_givens =
        |word: &&&str| word.len() == regions.len() && word.contains(['.', '0', '_', '-', '*']) && !is_regions(word);
    Some((words.iter().find(is_givens)?, regions))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', ':', '|', '"']).filter(|word| word.len() >= 16)
}

/// With the number of lines that they take.
fn parts<'a>(lines: &Lines<'a>) -> Option<((&'a str, &'a str), usize)> {
    let mut ahead = lines.ahead();
    let mut all: Vec<_> = words(ahead.next()?).collect();
    if all.len() != 1 {
        return Some((among(&all)?, 1));
    }
    all.extend(words(ahead.next()?));
    Some((among(&all).filter(|_| all.len() == 2)?, 2))
}

pub fn starts(lines: &Lines) -> bool {
    parts(lines).is_some()
}

pub fn read(lines: &mut Lines) -> Boards {
    let Some(((givens, regions), count)) = parts(lines) else { return Ok(Vec::new()) };
    (0..count).for_each(|_| _ = lines.next());
    Ok(vec![board(givens, regions).map_err(|problem| problem.at(&lines.place(regions)))?])
}
