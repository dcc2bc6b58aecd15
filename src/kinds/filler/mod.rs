//! Fills a dense grid from a list of words, with no word twice and no two of one family.

mod choices;
mod lexicon;
mod pattern;
mod search;

use std::borrow::Cow;

use self::lexicon::Lexicon;
pub use self::lexicon::MOST_LETTERS;
pub use self::pattern::{Pattern, Square};
use self::search::Outcome;
use crate::board::Random;

/// A word that a grid may have.
pub struct Candidate<'a> {
    /// Capitals. Those of ASCII may be small.
    pub letters: Cow<'a, str>,
    /// Words that share it keep out of each other's grid.
    pub family: u32,
    /// Ten more are worth as much as twice the choices for a crossing word.
    pub score: u8,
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
    fn number(&mut self, letter: char) -> u8 {
        if letter.is_ascii_alphabetic() {
            return letter.to_ascii_uppercase() as u8 - b'A';
        }
        let known = self.letters[26..].iter().position(|&known| known == letter).map(|at| 26 + at);
        // One beyond the most is enough to tell.
        let number = known.unwrap_or(self.letters.len().min(MOST_LETTERS));
        self.letters.extend((number == self.letters.len()).then_some(letter));
        number as u8
    }
}

/// A word that is given whole need not be a candidate. `may_go_on` is told the number of dead ends so far.
pub fn fill(
    pattern: &Pattern,
    candidates: &[Candidate],
    random: &mut Random,
    may_go_on: &dyn Fn(u64) -> bool,
) -> Result<Pattern, Unfilled> {
    let is_open = |run: &Vec<usize>| run.iter().any(|&cell| pattern.squares[cell] == Square::Open);
    let (runs, given): (Vec<_>, Vec<_>) = pattern.runs().into_iter().partition(is_open);
    let given = Vec::from_iter(given.into_iter().map(|run| pattern.spelled(run)));
    let is_given = |word: &&Candidate| given.iter().any(|own| own.eq_ignore_ascii_case(&word.letters));
    let taken = Vec::from_iter(candidates.iter().filter(is_given).map(|word| word.family));

    let mut alphabet = Alphabet { letters: ('A'..='Z').collect() };
    let others = candidates.iter().filter(|word| !word.letters.is_ascii()).flat_map(|word| word.letters.chars());
    let standing = |square: &Square| if let Square::Given(letter) = *square { Some(letter) } else { None };
    others.chain(pattern.squares.iter().filter_map(standing)).for_each(|letter| _ = alphabet.number(letter));
    if alphabet.letters.len() > MOST_LETTERS {
        return Err(Unfilled::TooManyLetters);
    }

    let mut is_needed = vec![false; pattern.size.longer() + 1];
    runs.iter().for_each(|run| is_needed[run.len()] = true);
    let (mut lexicon, mut letters) = (Lexicon::new(alphabet.letters.len(), pattern.size.longer()), Vec::new());
    for word in candidates.iter().filter(|word| !taken.contains(&word.family)) {
        letters.clear();
        letters.extend(word.letters.chars().map(|letter| alphabet.number(letter)));
        if is_needed.get(letters.len()) == Some(&true) {
            lexicon.add(&letters, word.family, i16::from(word.score) * 8 / 5);
        }
    }

    let any = u64::MAX >> (MOST_LETTERS - alphabet.letters.len());
    let allowed = pattern.squares.iter().map(|square| standing(square).map_or(any, |own| 1 << alphabet.number(own)));
    match search::fill(&lexicon, &runs, allowed.collect(), random, may_go_on) {
        Outcome::Filled(letters) => {
            let mut filled = pattern.clone();
            for &cell in runs.iter().flatten() {
                filled.squares[cell] = Square::Given(alphabet.letters[usize::from(letters[cell])]);
            }
            Ok(filled)
        }
        Outcome::Impossible(Some(run)) => Err(Unfilled::NoWordFor(runs[run].clone())),
        Outcome::Impossible(None) => Err(Unfilled::Impossible),
        Outcome::GivenUp => Err(Unfilled::GivenUp),
    }
}

#[cfg(test)]
mod tests;
