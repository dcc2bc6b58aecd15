//! A spelling list, which says what else a solver could read into mixed or coded letters.

use std::collections::BTreeSet;

use crate::board::Arrange;

/// Its words are spelt in numbers, which are places in its alphabet.
pub struct Dictionary {
    alphabet: Vec<char>,
    /// For each length, its words in order, one after another.
    shelves: Vec<Vec<u8>>,
}

impl Dictionary {
    /// A set of its letters is one `u128`.
    pub const MOST_LETTERS: usize = 128;

    /// From words in capitals. Nothing if they have too many different letters.
    pub fn new(mut words: Vec<&str>) -> Option<Self> {
        if !words.is_sorted() {
            words.arrange();
        }
        words.dedup();
        let others = words.iter().filter(|word| !word.is_ascii()).flat_map(|word| word.chars());
        let alphabet = Vec::from_iter(BTreeSet::from_iter(('A'..='Z').chain(others)));
        let mut own = Self { alphabet, shelves: Vec::new() };
        for word in words.into_iter().filter(|_| own.alphabet.len() <= Self::MOST_LETTERS) {
            let length = word.chars().count();
            own.shelves.resize(own.shelves.len().max(length + 1), Vec::new());
            own.shelves[length].extend(word.chars().filter_map(|letter| number(&own.alphabet, letter)));
        }
        (own.alphabet.len() <= Self::MOST_LETTERS).then_some(own)
    }

    pub fn number(&self, letter: char) -> Option<u8> {
        number(&self.alphabet, letter)
    }

    pub fn letter(&self, number: u8) -> char {
        self.alphabet[usize::from(number)]
    }

    pub fn spelt(&self, letters: impl IntoIterator<Item = char>) -> Option<Vec<u8>> {
        letters.into_iter().map(|letter| self.number(letter)).collect()
    }

    pub fn of_length(&self, length: usize) -> std::slice::Chunks<'_, u8> {
        self.shelves.get(length).map_or(&[][..], Vec::as_slice).chunks(length.max(1))
    }

    pub fn has(&self, letters: impl IntoIterator<Item = char>) -> bool {
        let Some(word) = self.spelt(letters) else { return false };
        let (mut low, mut high) = (0, self.of_length(word.len()).len());
        while low < high {
            let middle = low.midpoint(high);
            match self.of_length(word.len()).nth(middle).cmp(&Some(&word[..])) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Greater => high = middle,
                std::cmp::Ordering::Equal => return true,
            }
        }
        false
    }

    /// All that it holds, to tell it from another.
    pub fn bytes(&self) -> Vec<u8> {
        [String::from_iter(&self.alphabet).into_bytes(), self.shelves.join(&u8::MAX)].concat()
    }
}

fn number(alphabet: &[char], letter: char) -> Option<u8> {
    if letter.is_ascii_uppercase() {
        return Some(letter as u8 - b'A');
    }
    alphabet.binary_search(&letter).ok().map(|at| at as u8)
}
