//! Word-fit: the words of a list go into a criss-cross, in just one way.

mod board;
mod edition_2;
mod frozen {
    pub mod fillings;
    pub mod foresight;
}

use self::frozen::{fillings, foresight};
use std::sync::Arc;

use self::board::WordFit;
use super::crisscross::Crisscross;
use super::vocabulary::Topic;
use crate::board::{AnyBoard, Emblem, Frame, Kind, Listing, Maker, Readers, Rulebook, Target};
use crate::input::json::{Object, text};
use crate::problem::Problem;
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "word-fit",
    aliases: &["kriss kross", "criss cross", "fill in", "word fill", "word fill in"],
    code: "D",
    label: key!("word_fit"),
    rule_words: &[],
    catalogues: &[edition_2::CATALOGUE],
    maker: Some(&Maker { listing, ..edition_2::MAKER }),
    frame: Frame::with_letters,
    rules: |_| key!("rules_word_fit").into(),
    course: None,
    emblem: Emblem::letters,
    readers: Readers::of_json(read_json),
};

/// A topic's words have 3 to 12 letters, and each length has a heading.
const LENGTHS: usize = 10;

fn listing(target: Target) -> Option<Listing> {
    let count = edition_2::word_count(target.size);
    Some(Listing::SomeOf {
        words: Topic::of(target.subject)?.texts().collect(),
        lines: count + count.min(LENGTHS),
        has_headings: true,
    })
}

fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    Ok(Arc::new(WordFit { grid: Crisscross::read(object)?, topic: object.optional("topic", text)? }))
}

#[cfg(test)]
mod tests;
