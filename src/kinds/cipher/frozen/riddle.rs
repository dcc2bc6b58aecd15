//! The ways in which a spelling list lets coded words be read. A sign goes by the letter that it is meant for,
//! which the search makes no use of.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::{Arrange, Dictionary, Edition, distinct};
use crate::kinds::packs::Packed;

const UNKNOWN: u8 = u8::MAX;

static LISTS: Packed<Option<Dictionary>> = Packed::new("spelling.txt", |pack| Dictionary::new(pack.lines().collect()));

/// English, in both spellings.
pub fn spelling_list() -> &'static Dictionary {
    LISTS.get("en", Edition::Three).and_then(Option::as_ref).expect("it has 26 letters")
}

pub enum Reading {
    None,
    /// The signs that it reads otherwise.
    Other(BTreeMap<char, char>),
    Unknown,
}

/// The letter of each sign, and those that are taken.
#[derive(Clone, Copy)]
struct Key {
    letters: [u8; Dictionary::MOST_LETTERS],
    taken: u128,
}

impl Key {
    fn allows(&self, signs: &[u8], word: &[u8]) -> bool {
        signs.iter().zip(word).all(|(&sign, &letter)| match self.letters[usize::from(sign)] {
            UNKNOWN => self.taken >> letter & 1 == 0,
            known => known == letter,
        })
    }

    fn with(mut self, signs: &[u8], word: &[u8]) -> Self {
        for (&sign, &letter) in signs.iter().zip(word) {
            self.letters[usize::from(sign)] = letter;
            self.taken |= 1 << letter;
        }
        self
    }
}

/// A coded word, and the words of the list whose letters repeat as its signs do.
type Choice<'a, 'b> = (&'b [u8], Vec<&'a [u8]>);

pub struct Riddle<'a> {
    list: &'a Dictionary,
    words: Vec<Vec<u8>>,
    options: Vec<Vec<&'a [u8]>>,
}

fn is_like(signs: &[u8], word: &[u8]) -> bool {
    (1..signs.len()).all(|at| (0..at).all(|before| (signs[at] == signs[before]) == (word[at] == word[before])))
}

impl<'a> Riddle<'a> {
    /// A word that the list lacks, such as a name, tells the reader nothing.
    pub fn new<'w>(list: &'a Dictionary, words: impl Iterator<Item = &'w [char]>) -> Self {
        let listed = words.filter(|word| list.has(word.iter().copied()));
        let words = distinct(listed.filter_map(|word| list.spelt(word.iter().copied())));
        let options = |signs: &Vec<u8>| list.of_length(signs.len()).filter(|word| is_like(signs, word)).collect();
        Self { list, options: words.iter().map(options).collect(), words }
    }

    pub fn has(&self, letter: char) -> bool {
        self.list.number(letter).is_some_and(|number| self.words.iter().any(|word| word.contains(&number)))
    }

    fn key(&self, known: &BTreeSet<char>) -> Key {
        let known = Vec::from_iter(known.iter().filter_map(|&letter| self.list.number(letter)));
        Key { letters: [UNKNOWN; Dictionary::MOST_LETTERS], taken: 0 }.with(&known, &known)
    }

    /// Of the unfinished words that just one word of the list fits, that with the greatest share of known letters.
    pub fn forced(&self, known: &BTreeSet<char>) -> Option<Vec<char>> {
        let key = self.key(known);
        let unknown = |signs: &[u8]| signs.iter().filter(|&&sign| key.letters[usize::from(sign)] == UNKNOWN).count();
        let is_forced = |(signs, options): &(&Vec<u8>, &Vec<&[u8]>)| {
            unknown(signs) > 0 && options.iter().filter(|word| key.allows(signs, word)).nth(1).is_none()
        };
        let forced = self.words.iter().zip(&self.options).filter(is_forced);
        let (signs, _) = forced.min_by_key(|(signs, _)| 1000 * unknown(signs) / signs.len())?;
        Some(signs.iter().map(|&sign| self.list.letter(sign)).collect())
    }

    /// `work` is how many words may be tried.
    pub fn other_reading(&self, known: &BTreeSet<char>, mut work: u64) -> Reading {
        let choices = Vec::from_iter(self.words.iter().map(Vec::as_slice).zip(self.options.iter().cloned()));
        match search(&choices, self.key(known), &mut work) {
            Some(key) => {
                let changed = (0..).zip(key.letters).filter(|&(sign, letter)| letter != UNKNOWN && letter != sign);
                Reading::Other(
                    changed.map(|(sign, letter)| (self.list.letter(sign), self.list.letter(letter))).collect(),
                )
            }
            None if work == 0 => Reading::Unknown,
            None => Reading::None,
        }
    }
}

/// The first key that reads some sign otherwise than it is meant. The word with the fewest options goes first.
fn search(choices: &[Choice], key: Key, work: &mut u64) -> Option<Key> {
    let mut left: Vec<Choice> = Vec::with_capacity(choices.len());
    for (signs, options) in choices {
        *work = work.saturating_sub(options.len() as u64);
        left.push((signs, options.iter().copied().filter(|word| key.allows(signs, word)).collect()));
        if *work == 0 || left[left.len() - 1].1.is_empty() {
            return None;
        }
    }
    let Some(at) = (0..left.len()).min_by_key(|&at| left[at].1.len()) else {
        return (0..)
            .zip(key.letters)
            .any(|(sign, letter): (u8, u8)| letter != UNKNOWN && letter != sign)
            .then_some(key);
    };
    let (signs, options) = left.remove(at);
    left.arrange_by(|(_, options)| options.len());
    options.into_iter().find_map(|word| search(&left, key.with(signs, word), work))
}
