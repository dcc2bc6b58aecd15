//! Codeword: a lattice of words in which each letter is a number.

mod board;
mod edition_3;
mod figure;
mod logic;

use std::sync::Arc;

use self::board::Codeword;
use crate::board::{Emblem, Kind, Maker, Readers, Rulebook};
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "codeword",
    aliases: &["codewords", "code cracker", "codebreaker", "cipher crossword", "coded crossword"],
    code: "CW",
    label: key!("codeword"),
    rule_words: &[],
    catalogues: &[edition_3::CATALOGUE],
    maker: Some(&Maker { has_hints: true, ..edition_3::MAKER }),
    frame: figure::frame,
    rules: |_| key!("rules_codeword").into(),
    course: None,
    emblem: Emblem::blocks,
    readers: Readers::of_json(|object| Ok(Arc::new(Codeword::read(object)?))),
};
