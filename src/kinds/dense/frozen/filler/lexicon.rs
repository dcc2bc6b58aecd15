//! The words that a grid may have, by length, with a set of bits for each letter in each place.

use std::ops::Range;

use super::Candidate;

/// A set of letters is one `u64`.
pub const MOST_LETTERS: usize = 64;
/// Words in a block.
pub const BLOCK: usize = 64;

/// The words of one length.
#[derive(Default)]
pub struct Shelf {
    length: usize,
    /// Of one word after another.
    letters: Vec<u8>,
    /// A grid has only one word of each.
    pub families: Vec<u32>,
    pub are_rationed: Vec<bool>,
    /// How gladly each is taken, in sixteenths of a doubling of the choices that it leaves.
    pub bonuses: Vec<i16>,
    /// For each block, place and letter, the words that have it there.
    sets: Vec<u64>,
    alphabet: usize,
}

impl Shelf {
    pub fn count(&self) -> usize {
        self.families.len()
    }

    pub fn word(&self, number: usize) -> &[u8] {
        &self.letters[number * self.length..][..self.length]
    }

    /// By letter.
    pub fn sets(&self, block: u32, place: usize) -> &[u64] {
        &self.sets[self.row(block as usize, place)]
    }

    fn row(&self, block: usize, place: usize) -> Range<usize> {
        let start = (block * self.length + place) * self.alphabet;
        start..start + self.alphabet
    }
}

/// Letters are numbers below the size of its alphabet.
pub struct Lexicon {
    shelves: Vec<Shelf>,
    pub alphabet: usize,
}

impl Lexicon {
    pub fn new(alphabet: usize, longest: usize) -> Self {
        assert!(alphabet <= MOST_LETTERS);
        Self { shelves: (0..=longest).map(|length| Shelf { length, alphabet, ..Shelf::default() }).collect(), alphabet }
    }

    /// It is searched fastest if words that start alike come together. One that is too long is passed over.
    pub fn add(&mut self, word: &[u8], candidate: &Candidate) {
        let Some(shelf) = self.shelves.get_mut(word.len()) else { return };
        let (block, bit) = (shelf.count() / BLOCK, shelf.count() % BLOCK);
        shelf.sets.resize(shelf.row(block + 1, 0).start, 0);
        for (place, &letter) in word.iter().enumerate() {
            let row = shelf.row(block, place);
            shelf.sets[row][usize::from(letter)] |= 1 << bit;
        }
        shelf.letters.extend(word);
        shelf.families.push(candidate.family);
        shelf.are_rationed.push(candidate.is_rationed);
        shelf.bonuses.push(i16::from(candidate.score) * 8 / 5);
    }

    pub fn shelf(&self, length: usize) -> &Shelf {
        &self.shelves[length]
    }
}
