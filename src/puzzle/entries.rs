//! A reader's entries, held against the answer.

use crate::board::{Board, Cell, Mark};
use crate::words::{Phrase, key, phrase};

pub fn wrong_cells(board: &dyn Board, answer: &[u8], entries: &[Mark]) -> Vec<Cell> {
    let wrong = entries.iter().filter(|mark| answer[mark.cell.index(board.size().width)] != mark.value);
    wrong.map(|mark| mark.cell).collect()
}

pub fn verdict_on(wrong: &[Cell]) -> Phrase {
    if wrong.is_empty() {
        return key!("entries_right").into();
    }
    phrase!("entries_wrong", cells = Phrase::all(wrong.iter().copied()))
}
