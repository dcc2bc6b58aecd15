//! A collection of the OpenSudoku app: XML with a `game` for each puzzle.

use std::sync::Arc;

use crate::board::AnyBoard;
use crate::import::clues::Sudoku;
use crate::import::found::{Found, note};
use crate::import::limit::within_limit;
use crate::input::xml;
use crate::kinds::latin::Givens;
use crate::kinds::latin::symbols::{Blanks, Symbol, symbols};
use crate::problem::{Place, Problem, Problems, Source};
use crate::puzzle::Told;

pub fn is_it(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("<?xml") || text.starts_with("<opensudoku")
}

pub fn read(source: &Arc<Source>, problems: &mut Problems) -> Vec<Found> {
    let Some(document) = problems.keep(xml::parse(source)) else { return Vec::new() };
    let mut told = Told::default();
    for node in document.root_element().children().filter(|node| ["author", "level"].contains(&node.tag_name().name()))
    {
        note(&mut told, node.tag_name().name(), &node.text().into());
    }
    let mut boards = Vec::new();
    for game in document.descendants().filter(|node| node.has_tag_name("game")) {
        let place = Place::of(source, &document.input_text()[game.range()]);
        let board = board(game.attribute("data").unwrap_or_default()).map_err(|problem| problem.at(&place));
        boards.extend(problems.keep(board).map(|board| Found::new(board, place).with(&told)));
        if problems.is_full() || problems.keep(within_limit(boards.len())).is_none() {
            break;
        }
    }
    boards
}

fn board(data: &str) -> Result<AnyBoard, Problem> {
    let cells = match data.trim_start().strip_prefix("version:") {
        Some(saved) => saved_game(saved.trim_start().trim_start_matches(char::is_numeric))?,
        None => symbols(data, Blanks::Usual)?,
    };
    Sudoku::new(Givens::of_rows(&[cells], Some(9))?)?.board()
}

/// For each cell: its value, its notes, and 1 if the player may change it.
fn saved_game(text: &str) -> Result<Vec<Symbol>, Problem> {
    let fields: Vec<_> = text.trim().trim_end_matches('|').split('|').collect();
    let mut cells = Vec::new();
    for cell in fields.chunks((fields.len() / 81).max(3)) {
        match cell {
            [value, .., "0"] => cells.extend(symbols(value, Blanks::Usual)?),
            _ => cells.push(Symbol::Blank),
        }
    }
    Ok(cells)
}
