//! A link that holds its puzzle. Nothing is ever fetched.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use serde::de::IgnoredAny;

use super::{id, json, keen, line, solo, unequal};
use crate::board::AnyBoard;
use crate::import::Found;
use crate::import::clues::Sudoku;
use crate::import::other_rules::{check_text, lacking, names_thermometers};
use crate::input::lines::Lines;
use crate::kinds::latin::Givens;
use crate::problem;
use crate::problem::Problem;
use crate::puzzle::{Carried, Id, Puzzle, Told};
use crate::words::key;

/// Between the parts of an address.
const PARTING: [char; 6] = ['/', '?', '&', '#', '=', ';'];
/// What comes before f-puzzles JSON in a link.
const PACKED_AFTER: [&str; 3] = ["fpuzzles", "load=", "fpuz"];
/// The shortest packed puzzle is longer than any name for one on a server.
const SHORTEST_PACKED: usize = 40;

fn link(line: &str) -> Option<&str> {
    let words = line.split(|c: char| c.is_whitespace() || "\"<>".contains(c));
    words.into_iter().find(|word| word.contains("://") || word.starts_with("www.") || word.starts_with("fpuzzles"))
}

fn decoded(line: &str) -> Cow<'_, str> {
    percent_decode_str(link(line).unwrap_or_default()).decode_utf8_lossy()
}

pub fn id_in(line: &str) -> Option<String> {
    decoded(line).split(PARTING).find(|part| id::looks_like_id(part)).map(String::from)
}

/// Beside a grid, a link only says where that came from.
pub fn starts(lines: &Lines) -> bool {
    lines.peek().is_some_and(|text| link(text).is_some_and(|link| line::grids(&text.replace(link, " ")).is_empty()))
}

pub fn read(lines: &mut Lines) -> Result<Vec<Found>, Problem> {
    let (board, told) = lines.take(key!("import-its_link"), |line| {
        let link = decoded(line);
        if let Some(carried) = Carried::in_link(&link) {
            return carried.map(|Carried { board, credit }| (board, Told { credit, ..Told::default() }));
        }
        packed(&link).map_or_else(|| Ok((board(&link)?, Told::default())), unpack)
    })?;
    Ok(vec![Found::new(board, lines.place(lines.last)).with(&told)])
}

fn packed(link: &str) -> Option<&str> {
    let mut all = PACKED_AFTER.iter().filter_map(|mark| link.split_once(mark)?.1.split(['&', '#', '?']).next());
    all.find(|packed| packed.len() >= SHORTEST_PACKED && line::cells(packed).is_none())
}

fn board(link: &str) -> Result<AnyBoard, Problem> {
    crate::import::foreign::check_link(link)?;
    let parts: Vec<_> = link.split(PARTING).collect();
    if let Some(game) = parts.iter().find(|part| solo::is_game_id(part)) {
        return solo::board(game);
    }
    if let Some(game) = parts.iter().find(|part| keen::is_game_id(part)) {
        return keen::board(game);
    }
    if let Some(game) = parts.iter().find(|part| unequal::is_game_id(part)) {
        return unequal::board(game);
    }
    if let Some(id) = parts.iter().find(|part| id::looks_like_id(part)) {
        return Ok(Puzzle::make(Id::parse(id)?)?.shared_board());
    }
    let grids: Vec<_> =
        parts.iter().filter_map(|&part| Some((part, Givens::of_rows(&[line::cells(part)?], None).ok()?))).collect();
    if grids.is_empty() {
        return Err(problem!("import-link_without_puzzle"));
    }
    // The digits are all that such a link holds, and its address says which game they are for.
    check_text(&link.replace("sudoku", " sudoku ").replace(" sudoku x", " sudokux"))?;
    if names_thermometers(link) {
        return Err(lacking("thermo"));
    }
    Sudoku::new(line::puzzle_among(grids)?)?.board()
}

fn unpack(packed: &str) -> Result<(AnyBoard, Told), Problem> {
    let damaged = || problem!("import-damaged_link");
    let units = lz_str::decompress_from_base64(packed).ok_or_else(damaged)?;
    let text = String::from_utf16(&units).ok().filter(|text| serde_json::from_str::<IgnoredAny>(text).is_ok());
    json::told_within(&text.ok_or_else(damaged)?)
}
