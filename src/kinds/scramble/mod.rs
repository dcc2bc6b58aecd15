//! Scramble: words with their letters mixed. Ringed letters of the answers give a last word.

mod board;
mod edition_3;
mod figure;
mod forms;
mod frozen {
    pub mod anagrams;
}

use std::sync::Arc;

use self::board::Scramble;
use self::frozen::anagrams;
use crate::board::{Emblem, Kind, Maker, Readers, Rulebook, Size};
use crate::canvas::Face;
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "scramble",
    aliases: &["scrambles", "word scramble", "anagram", "anagrams", "unscramble"],
    code: "SC",
    label: key!("scramble"),
    rule_words: &[],
    catalogues: &[edition_3::CATALOGUE],
    maker: Some(&Maker { frame: |target| Some((KIND.frame)(target.size)), ..edition_3::MAKER }),
    frame: |size| figure::frame(Size { width: figure::LEAST_WIDTH, height: size.width + 2 }, size.width + 1, 0),
    rules: |_| key!("rules_scramble").into(),
    course: None,
    emblem: |width, share, pen| Emblem::cells("BAFDCHEIG", Face::Regular, width, share, pen),
    readers: Readers::of_json(|object| Ok(Arc::new(Scramble::read(object)?))),
};

#[cfg(test)]
mod tests;
