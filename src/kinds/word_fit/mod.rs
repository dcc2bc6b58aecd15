//! Word-fit: the words of a list go into a criss-cross, in just one way.

mod board;
mod edition_2;
mod edition_3;
mod frozen {
    pub mod fillings;
    pub mod foresight;
}

use self::frozen::{fillings, foresight};
use std::collections::HashSet;
use std::sync::Arc;

use self::board::WordFit;
use super::crisscross::Crisscross;
use super::dense::{AMERICAN, Mesh, theme};
use super::vocabulary::{MOST_WORDS, Topic};
use crate::board::{AnyBoard, Edition, Emblem, Frame, Group, Kind, Listing, Maker, Readers, Rulebook, Target};
use crate::input::json::{Object, text};
use crate::problem::Problem;
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "word-fit",
    aliases: &["kriss kross", "criss cross", "fill in", "word fill", "word fill in"],
    code: "D",
    label: key!("word_fit"),
    rule_words: &[],
    catalogues: &[edition_2::CATALOGUE, edition_3::CATALOGUE],
    maker: Some(&MAKER),
    frame: Frame::with_letters,
    rules: |_| key!("rules_word_fit").into(),
    course: None,
    emblem: Emblem::blocks,
    readers: Readers::of_json(read_json),
};

const MAKER: Maker = Maker {
    make: |order, random| match order.target.subject.edition {
        Edition::One | Edition::Two => (edition_2::MAKER.make)(order, random),
        Edition::Three => edition_3::make(order, random),
    },
    listing,
    frame: |target| (target.style == AMERICAN).then(|| Frame::with_many_words(target.size)),
    check: |target| if target.style == AMERICAN { theme::check(Mesh::American, target) } else { Ok(()) },
    ..edition_2::MAKER
};

/// Each length has a heading.
fn listing(target: Target) -> Option<Listing> {
    if target.style == AMERICAN {
        let words = vec![String::from("example"); 2 * target.size.area() / 5 + 8];
        return Some(Listing::Words(vec![Group::of_words(None, words.iter())]));
    }
    let topic = Topic::of(target.subject)?;
    let count = edition_2::word_count(target.size).min(topic.words().len());
    // Edition 2 plans for ten lengths, and the size that fits a small page follows from that.
    let lengths = match topic.collection {
        None => 10,
        Some(_) => HashSet::<_>::from_iter(topic.words().iter().map(|word| word.letters.len())).len(),
    };
    Some(Listing::SomeOf { words: topic.texts().collect(), lines: count + count.min(lengths), has_headings: true })
}

fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    let is_dense = object
        .optional("style", text)?
        .is_some_and(|style| super::parse_style(&style).is_ok_and(|style| style == AMERICAN));
    Ok(Arc::new(WordFit {
        grid: Crisscross::read(object, MOST_WORDS)?,
        topic: object.optional("topic", text)?,
        is_dense,
    }))
}

#[cfg(test)]
mod tests;
