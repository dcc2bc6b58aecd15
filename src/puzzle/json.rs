//! A puzzle as JSON.

use serde::Serialize;

use super::{Board, Puzzle};
use crate::basics::Cell;
use crate::input::Keyword;

#[derive(Serialize)]
pub struct PuzzleJson<'a> {
    id: String,
    kind: &'static str,
    style: &'static str,
    level: &'static str,
    effort: u32,
    #[serde(flatten)]
    grid: GridJson<'a>,
    solution: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum GridJson<'a> {
    Thermometers {
        prefill: bool,
        width: usize,
        height: usize,
        thermometers: Vec<Vec<[u8; 2]>>,
        rows: &'a [Option<u8>],
        cols: &'a [Option<u8>],
        revealed: Vec<[u8; 3]>,
    },
    Sudoku {
        size: usize,
        givens: Vec<String>,
        thermometers: Vec<Vec<[u8; 2]>>,
    },
}

impl<'a> From<&'a Puzzle> for PuzzleJson<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        let recipe = puzzle.id().recipe;
        let pairs = |tube: &Vec<Cell>| tube.iter().map(|cell| [cell.row, cell.col]).collect();
        let thermometers = puzzle.board().tubes().iter().map(pairs).collect();
        let grid = match puzzle.board() {
            Board::Thermometers(board) => GridJson::Thermometers {
                prefill: recipe.prefill(),
                width: board.width(),
                height: board.height(),
                thermometers,
                rows: &board.rows,
                cols: &board.cols,
                revealed: board.revealed.iter().map(|&(cell, fill)| [cell.row, cell.col, fill as u8]).collect(),
            },
            Board::Sudoku(board) => GridJson::Sudoku {
                size: board.size.side(),
                givens: answer_rows(puzzle.board(), &board.givens),
                thermometers,
            },
        };
        Self {
            id: puzzle.id().to_string(),
            kind: recipe.kind().name(),
            style: recipe.style().name(),
            level: recipe.level().name(),
            effort: puzzle.effort(),
            grid,
            solution: answer_rows(puzzle.board(), puzzle.answer()),
        }
    }
}

/// A string for each row and a character for each cell: 0 and 1 for air and mercury; in a
/// sudoku a dot for a blank, and A to G for 10 to 16.
pub fn answer_rows(board: &Board, values: &[u8]) -> Vec<String> {
    let symbols = match board {
        Board::Thermometers(_) => &b"01"[..],
        Board::Sudoku(_) => b".123456789ABCDEFG",
    };
    let row = |row: &[u8]| row.iter().map(|&value| char::from(symbols[usize::from(value)])).collect();
    values.chunks(board.size().width).map(row).collect()
}

impl Puzzle {
    /// One line of JSON, as `thermobook generate --format json` prints it.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&PuzzleJson::from(self)).expect("strings and numbers always serialise")
    }
}
