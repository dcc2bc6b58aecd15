//! Arrowword: a crossword whose clues stand in its blocks, each with an arrow to its word.

mod board;
mod edition_3;
mod figure;

use std::sync::Arc;

use self::board::Arrowword;
use crate::board::{Emblem, Frame, Kind, Readers, Rulebook};
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "arrowword",
    aliases: &["arrowwords", "arroword", "arrow crossword", "scanword", "swedish crossword"],
    code: "AW",
    label: key!("arrowword"),
    rule_words: &[],
    catalogues: &[edition_3::CATALOGUE],
    maker: Some(&edition_3::MAKER),
    frame: Frame::with_clue_cells,
    rules: |_| key!("rules_arrowword").into(),
    course: None,
    emblem: Emblem::blocks,
    readers: Readers::of_json(|object| Ok(Arc::new(Arrowword::read(object)?))),
};

#[cfg(test)]
mod tests;
