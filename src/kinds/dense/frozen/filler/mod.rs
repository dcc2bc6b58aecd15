//! Fills a dense grid from a list of words, with no word twice and no two of one family.

mod choices;
mod lexicon;
mod pattern;
mod search;

use std::borrow::Cow;

use self::choices::Choices;
pub use self::lexicon::MOST_LETTERS;
use self::lexicon::{BLOCK, Lexicon};
pub use self::pattern::{Pattern, Square};
use self::search::Outcome;
pub use self::search::doublings;
use crate::board::Random;

/// A word that a grid may have.
#[derive(Clone)]
pub struct Candidate<'a> {
    /// Capitals. Those of ASCII may be small.
    pub letters: Cow<'a, str>,
    /// Words that share it keep out of each other's grid.
    pub family: u32,
    /// Ten more are worth as much as twice the choices for a crossing word.
    pub score: u8,
    /// Whether it counts against a grid's ration.
    pub is_rationed: bool,
}

#[derive(Debug, PartialEq)]
pub enum Unfilled {
    /// The cells of a run that the given letters and its crossings leave no word.
    NoWordFor(Vec<usize>),
    Impossible,
    GivenUp,
    TooManyLetters,
}

/// Numbers for the letters, as they come.
struct Alphabet {
    letters: Vec<char>,
}

impl Alphabet {
    /// One beyond the most is enough to tell that there are too many.
    fn add(&mut self, letter: char) {
        if !letter.is_ascii_alphabetic() && self.letters.len() <= MOST_LETTERS && !self.letters.contains(&letter) {
            self.letters.push(letter);
        }
    }

    fn number(&self, letter: char) -> u8 {
        if letter.is_ascii_alphabetic() {
            return letter.to_ascii_uppercase() as u8 - b'A';
        }
        self.letters.iter().position(|&known| known == letter).expect("it has been added") as u8
    }
}

/// Words that are ready to fill many grids.
pub struct Filler {
    alphabet: Alphabet,
    lexicon: Lexicon,
}

impl Filler {
    /// `given` has all letters that will stand in a grid, and `lengths` those of the runs that are to be filled.
    pub fn new(
        candidates: &[Candidate],
        given: impl Iterator<Item = char>,
        lengths: &[usize],
    ) -> Result<Self, Unfilled> {
        let mut alphabet = Alphabet { letters: ('A'..='Z').collect() };
        let others = candidates.iter().filter(|word| !word.letters.is_ascii()).flat_map(|word| word.letters.chars());
        others.chain(given).for_each(|letter| alphabet.add(letter));
        if alphabet.letters.len() > MOST_LETTERS {
            return Err(Unfilled::TooManyLetters);
        }
        let longest = lengths.iter().copied().max().unwrap_or(0);
        let is_needed = Vec::from_iter((0..=longest).map(|length| lengths.contains(&length)));
        let (mut lexicon, mut letters) = (Lexicon::new(alphabet.letters.len(), longest), Vec::new());
        for word in candidates {
            letters.clear();
            letters.extend(word.letters.chars().map(|letter| alphabet.number(letter)));
            if is_needed.get(letters.len()) == Some(&true) {
                lexicon.add(&letters, word);
            }
        }
        Ok(Self { alphabet, lexicon })
    }

    /// Of the words of this length.
    pub fn count(&self, length: usize) -> usize {
        self.lexicon.shelf(length).count()
    }

    /// Of those that have a letter in a place.
    pub fn count_with(&self, length: usize, place: usize, letter: char) -> u32 {
        let (shelf, letter) = (self.lexicon.shelf(length), usize::from(self.alphabet.number(letter)));
        (0..shelf.count().div_ceil(BLOCK)).map(|block| shelf.sets(block as u32, place)[letter].count_ones()).sum()
    }

    /// A word that is given whole need not be a candidate. `may_go_on` is told the number of dead ends so far.
    pub fn fill(
        &self,
        pattern: &Pattern,
        ration: usize,
        random: &mut Random,
        may_go_on: &dyn Fn(u64) -> bool,
    ) -> Result<Pattern, Unfilled> {
        let runs = Vec::from_iter(pattern.runs().into_iter().filter(|run| pattern.is_open(run)));
        let any = u64::MAX >> (MOST_LETTERS - self.alphabet.letters.len());
        let allowed = |square: &Square| square.letter().map_or(any, |own| 1 << self.alphabet.number(own));
        let choices = Choices::new(&self.lexicon, &runs, pattern.squares.iter().map(allowed).collect(), ration);
        match search::fill(choices, random, may_go_on) {
            Outcome::Filled(letters) => {
                let mut filled = pattern.clone();
                for &cell in runs.iter().flatten() {
                    filled.squares[cell] = Square::Given(self.alphabet.letters[usize::from(letters[cell])]);
                }
                Ok(filled)
            }
            Outcome::Impossible(Some(run)) => Err(Unfilled::NoWordFor(runs[run].clone())),
            Outcome::Impossible(None) => Err(Unfilled::Impossible),
            Outcome::GivenUp => Err(Unfilled::GivenUp),
        }
    }
}

/// One grid, in which the words that are given whole keep their families out.
pub fn fill(
    pattern: &Pattern,
    mut candidates: Vec<Candidate>,
    random: &mut Random,
    may_go_on: &dyn Fn(u64) -> bool,
) -> Result<Pattern, Unfilled> {
    let (open, given): (Vec<_>, Vec<_>) = pattern.runs().into_iter().partition(|run| pattern.is_open(run));
    let given = Vec::from_iter(given.into_iter().map(|run| pattern.spelled(run)));
    let is_given = |word: &&Candidate| given.iter().any(|own| own.eq_ignore_ascii_case(&word.letters));
    let taken = Vec::from_iter(candidates.iter().filter(is_given).map(|word| word.family));
    candidates.retain(|word| !taken.contains(&word.family));
    let (letters, lengths) =
        (pattern.squares.iter().filter_map(Square::letter), Vec::from_iter(open.iter().map(Vec::len)));
    Filler::new(&candidates, letters, &lengths)?.fill(pattern, usize::MAX, random, may_go_on)
}

#[cfg(test)]
mod tests;
