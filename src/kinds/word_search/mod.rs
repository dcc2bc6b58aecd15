//! Word search: each word of a list stands in the grid once, in a straight line.

mod board;
mod edition_2;
mod edition_3;
mod figure;

use std::sync::Arc;

use self::board::WordSearch;
use super::vocabulary::{Topic, Way};
use crate::board::{Edition, Emblem, Frame, Kind, Level, Listing, Maker, Readers, Rulebook, Target};
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "word-search",
    aliases: &["word find", "word hunt", "word searches"],
    code: "W",
    label: key!("word_search"),
    rule_words: &[],
    catalogues: &[edition_2::CATALOGUE, edition_3::CATALOGUE],
    maker: Some(&MAKER),
    frame: Frame::with_bare_letters,
    rules: |_| key!("rules_word_search").into(),
    course: None,
    emblem: Emblem::letters,
    readers: Readers::of_json(|object| Ok(Arc::new(WordSearch::read(object)?))),
};

const MAKER: Maker = Maker {
    make: |order, random| match order.target.subject.edition {
        Edition::One | Edition::Two => (edition_2::MAKER.make)(order, random),
        Edition::Three => edition_3::make(order, random),
    },
    listing,
    ..edition_2::MAKER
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
    let (topic, cells) = (Topic::of(target.subject)?, target.size.area());
    let (words, lines) = if target.subject.edition < Edition::Three {
        (topic.texts().collect(), edition_2::word_count(cells))
    } else {
        let words = edition_3::words_for(topic, target.size);
        (words.iter().map(|word| word.text.as_str()).collect(), edition_3::word_count(&words, cells))
    };
    Some(Listing::SomeOf { words, lines, has_headings: false })
}

#[cfg(test)]
mod tests;
