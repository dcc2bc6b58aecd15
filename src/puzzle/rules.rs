//! The rules of one puzzle.

use crate::board::Board;
use crate::words::{Phrase, key};

pub fn rules(board: &dyn Board) -> Phrase {
    let oddities = board.oddities();
    let mut parts = vec![board.kind().rules(board.size().width.into())];
    parts.extend(
        oddities.has_starters.then_some(key!("rules_prefill")).into_iter().chain(oddities.rule).map(Phrase::Word),
    );
    Phrase::Spaced(parts)
}
