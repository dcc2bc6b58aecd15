//! The rules of one puzzle.

use crate::board::Board;
use crate::words::Phrase;

pub fn rules(board: &dyn Board) -> Phrase {
    let mut parts = vec![(board.kind().rules)(board.size().width.into())];
    parts.extend(board.extra_rules().iter().map(|rule| Phrase::Word(rule.text)));
    Phrase::Spaced(parts)
}
