//! Word search: each word of a list stands in the grid once, in a straight line.

mod board;
mod edition_2;
mod figure;

use std::sync::Arc;

use self::board::WordSearch;
use super::vocabulary::{Topic, Way};
use crate::board::{Emblem, Frame, Kind, Level, Listing, Maker, Readers, Rulebook, Target};
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "word-search",
    aliases: &["word find", "word hunt", "word searches"],
    code: "W",
    label: key!("word_search"),
    rule_words: &[],
    catalogues: &[edition_2::CATALOGUE],
    maker: Some(&Maker { listing, ..edition_2::MAKER }),
    frame: Frame::with_letters,
    rules: |_| key!("rules_word_search").into(),
    course: None,
    emblem: Emblem::letters,
    readers: Readers::of_json(|object| Ok(Arc::new(WordSearch::read(object)?))),
};

const WAYS: [Way; 8] = [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];

fn ways(level: Level) -> &'static [Way] {
    match level {
        Level::Starter | Level::Easy => &WAYS[..2],
        Level::Medium => &WAYS[..4],
        Level::Hard | Level::Expert => &WAYS,
    }
}

fn listing(target: Target) -> Option<Listing> {
    let words = Topic::of(target.subject)?.texts().collect();
    Some(Listing::SomeOf { words, lines: edition_2::word_count(target.size.area()), has_headings: false })
}

#[cfg(test)]
mod tests;
