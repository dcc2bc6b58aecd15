//! Every printed word and date, by language, and solver steps as sentences.

mod dates;
mod hints;
mod language;
mod sudoku_steps;
mod thermometers_steps;

pub use language::{Language, Words};

use crate::basics::{Cell, Level};
use crate::input::Keyword;
use crate::puzzle::{Board, Clash, Kind, Step, Technique};

/// A keyword's label is its name with underscores.
fn key(prefix: &str, keyword: impl Keyword) -> String {
    format!("{prefix}{}", keyword.name().replace('-', "_"))
}

impl Words {
    fn keyword(&self, prefix: &str, keyword: impl Keyword) -> &str {
        self.get(&key(prefix, keyword))
    }

    pub fn kind(&self, kind: Kind) -> &str {
        self.keyword("", kind)
    }

    /// For grids of one side, or of any.
    pub fn rules(&self, kind: Kind, side: Option<usize>) -> String {
        let size = side.map_or_else(|| self.get("rules_any_size").to_string(), |side| side.to_string());
        self.fill(&key("rules_", kind), &[("size", &size)])
    }

    pub fn level(&self, level: Level) -> &str {
        self.keyword("", level)
    }

    pub fn technique(&self, technique: Technique) -> &str {
        self.keyword("", technique)
    }

    pub fn lesson(&self, technique: Technique) -> &str {
        self.keyword("lesson_", technique)
    }

    /// A row, column or box, or its short mark, from its number counted from zero.
    pub fn numbered(&self, key: &str, number: impl Into<usize>) -> String {
        self.fill(key, &[("number", &(number.into() + 1))])
    }

    pub fn cell(&self, cell: Cell) -> String {
        self.numbered("row_mark", cell.row) + &self.numbered("column_mark", cell.col)
    }

    fn cells(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        self.list("and", cells.into_iter().map(|cell| self.cell(cell)))
    }

    /// "a, b and c", where `key` is "and" or "or".
    pub fn list(&self, key: &str, items: impl IntoIterator<Item = impl ToString>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        match &items[..] {
            [most @ .., last] if !most.is_empty() => self.fill(key, &[("first", &most.join(", ")), ("last", last)]),
            _ => items.concat(),
        }
    }

    /// "3 to 8", or "3" if both ends are the same.
    pub fn range(&self, from: impl ToString, to: impl ToString) -> String {
        let (from, to) = (from.to_string(), to.to_string());
        if from == to { from } else { self.fill("range", &[("from", &from), ("to", &to)]) }
    }

    pub fn puzzle_count(&self, count: usize) -> String {
        self.fill(if count == 1 { "one_puzzle" } else { "puzzle_count" }, &[("count", &count)])
    }

    /// Why a step of this board holds, and what it gives.
    pub fn step(&self, board: &Board, step: &Step) -> String {
        match (board, step) {
            (Board::Thermometers(board), Step::Thermometers(step)) => self.thermometers_step(board, step),
            (Board::Sudoku(board), Step::Sudoku(step)) => self.sudoku_step(board, step),
            _ => unreachable!("a step is only ever explained with the board that it came from"),
        }
    }

    pub fn clash(&self, clash: Clash) -> String {
        match clash {
            Clash::Thermometers(clash) => self.thermometers_clash(clash),
            Clash::Sudoku(clash) => self.sudoku_clash(clash),
        }
    }
}

/// The text with a capital first letter, unless it starts with a cell such as "r2c5".
pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    match (chars.next(), chars.clone().next()) {
        (Some(first), Some(second)) if !second.is_ascii_digit() => first.to_uppercase().chain(chars).collect(),
        _ => text.to_string(),
    }
}
