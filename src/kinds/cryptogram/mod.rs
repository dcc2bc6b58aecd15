//! Cryptogram: a sentence in which each letter stands for another.

mod board;
mod edition_3;
mod figure;
mod forms;
mod logic;

use std::sync::Arc;

use self::board::Cryptogram;
pub use self::edition_3::sentence;
use super::vocabulary::Topic;
use crate::board::{Board, Emblem, Frame, Kind, Maker, Readers, Rulebook, Target};
use crate::canvas::Face;
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "cryptogram",
    aliases: &["cryptograms", "cryptoquote", "cipher", "secret code"],
    code: "CG",
    label: key!("cryptogram"),
    rule_words: &[],
    catalogues: &[edition_3::CATALOGUE],
    maker: Some(&Maker { frame, has_hints: true, ..edition_3::MAKER }),
    frame: |_| figure::frame(3, ""),
    rules: |_| key!("rules_cryptogram").into(),
    course: None,
    emblem: |width, share, pen| Emblem::cells("QWERTYUIO", Face::Regular, width, share, pen),
    readers: Readers::of_json(|object| Ok(Arc::new(Cryptogram::read(object)?))),
};

fn frame(target: Target) -> Option<Frame> {
    let text = Topic::of(target.subject).and_then(Topic::fact).unwrap_or("A");
    Some(Cryptogram::new(text.into(), Default::default(), super::cipher::List::Absent).ok()?.frame())
}

#[cfg(test)]
mod tests;
