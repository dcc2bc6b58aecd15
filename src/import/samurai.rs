//! A samurai that is written as its five grids, one after another.

use serde_json::json;

use super::formats::json::board_within;
use super::found::Found;
use crate::board::{AnyBoard, Budget, Solutions};
use crate::kinds::sudoku;
use crate::problem;
use crate::problem::Problem;
use crate::words::key;

const SIDE: usize = 21;
const GRID: usize = 9;
/// Of the top left cells: the four outer grids as one reads, and then the middle.
const CORNERS: [(usize, usize); 5] = [(0, 0), (0, 12), (12, 0), (12, 12), (6, 6)];
/// For each of those, its place among the five. The middle comes third, first or last.
const ORDERS: [[usize; 5]; 3] = [[0, 1, 3, 4, 2], [1, 2, 3, 4, 0], [0, 1, 2, 3, 4]];
/// A file that has none among so many puzzles is taken to have none.
const SEARCHED: usize = 200;

/// Five grids laid over each other.
struct Overlay {
    cells: Vec<u8>,
    /// Shared cells in which two grids have different digits.
    clashes: usize,
    /// Those in which only one has a digit.
    halves: usize,
    /// Those in which both have the same.
    matches: usize,
}

pub fn joined(all: Vec<Found>) -> Result<Vec<Found>, Problem> {
    let mut samurai = Vec::new();
    let mut at = 0;
    while at + 5 <= all.len() && (at < SEARCHED || !samurai.is_empty()) {
        match join(&all[at..at + 5])? {
            Some(board) => {
                samurai.push((at, board));
                at += 5;
            }
            None => at += 1,
        }
    }
    if samurai.is_empty() {
        return Ok(all);
    }
    let mut samurai = samurai.into_iter().peekable();
    let mut rest = all.into_iter().enumerate();
    let mut joined = Vec::new();
    while let Some((at, mut found)) = rest.next() {
        if let Some((_, board)) = samurai.next_if(|&(start, _)| start == at) {
            found.board = board;
            // Titles that all five have name their corners.
            let is_each_named = rest.nth(3).and_then(|(_, last)| last.told?.credit.title).is_some();
            if let Some(told) = &mut found.told {
                told.solution = None;
                told.credit.title.take_if(|_| is_each_named);
            }
        }
        joined.push(found);
    }
    Ok(joined)
}

fn givens(found: &Found) -> Option<Vec<u8>> {
    let board = Some(&found.board).filter(|board| board.kind() == sudoku::KIND && board.size().width == GRID)?;
    Some(board.line()?.bytes().map(|cell| if cell == b'0' { b'.' } else { cell }).collect())
}

fn overlay(grids: &[Vec<u8>], order: [usize; 5]) -> Overlay {
    let mut overlay = Overlay { cells: vec![b' '; SIDE * SIDE], clashes: 0, halves: 0, matches: 0 };
    for ((top, left), grid) in CORNERS.into_iter().zip(order) {
        for (at, &new) in grids[grid].iter().enumerate() {
            let cell = &mut overlay.cells[(top + at / GRID) * SIDE + left + at % GRID];
            match (*cell, new) {
                (b' ', _) | (b'.', b'.') => {}
                (b'.', _) | (_, b'.') => overlay.halves += 1,
                (old, new) if old == new => overlay.matches += 1,
                _ => overlay.clashes += 1,
            }
            *cell = new.max(*cell);
        }
    }
    overlay
}

fn is_unique(board: &AnyBoard) -> bool {
    matches!(board.solutions(Budget::Limited), Solutions::One(_))
}

fn join(five: &[Found]) -> Result<Option<AnyBoard>, Problem> {
    let Some(grids) = five.iter().map(givens).collect::<Option<Vec<_>>>() else { return Ok(None) };
    if grids.iter().any(|grid| grid.iter().all(|&cell| cell == b'.')) {
        return Ok(None);
    }
    for Overlay { cells, clashes, halves, matches } in ORDERS.map(|order| overlay(&grids, order)) {
        // By chance, one pair of digits in nine would match.
        let has_typo = clashes + halves <= 2 && matches >= 4;
        if clashes > 0 && !has_typo || five.iter().all(|found| is_unique(&found.board)) && clashes + halves > 0 {
            continue;
        }
        let rows: Vec<_> = cells.chunks(SIDE).map(|row| String::from_utf8_lossy(row).replace(' ', ".")).collect();
        let board = board_within(&json!({"kind": "samurai", "givens": rows}).to_string())?;
        let stand_alone = five.iter().all(|found| is_unique(&found.board));
        if clashes == 0 && !stand_alone && (halves == 0 || is_unique(&board)) {
            return Ok(Some(board));
        }
        if has_typo {
            let cause = if stand_alone { key!("import-each_stands_alone") } else { key!("import-shared_boxes_differ") };
            return Err(problem!("import-five_or_samurai", cause = cause).at(&five[0].place));
        }
    }
    Ok(None)
}
