//! Tries the word that leaves the most choices, in the run that is the most trouble. It starts again from time to
//! time, knowing better where the trouble is. All is in whole numbers, so a seed gives the same on every machine.

use super::choices::{Choices, Moment, Stuck, bits};
use super::lexicon::MOST_LETTERS;
use crate::board::Random;

/// Dead ends before it first starts again. Each time it goes on for a tenth longer, so it ends.
const FIRST_PATIENCE: u64 = 100;
/// What a cell weighs at first, and what a dead end adds to those that caused it.
const WEIGHT: u64 = 256;
/// After so many dead ends, a twentieth of what they added is forgotten.
const MEMORY: u64 = 100;
/// How much more the run counts that was tried last.
const STAYING: u64 = 3;
/// In sixteenths of a doubling.
const CHANCE: usize = 8;

#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// The letter of each cell. One that is in no run has any.
    Filled(Vec<u8>),
    /// With a run that the given letters and its crossings alone leave no word, if there is one.
    Impossible(Option<usize>),
    GivenUp,
}

/// `may_go_on` is told the number of dead ends.
pub fn fill(mut choices: Choices, random: &mut Random, may_go_on: &dyn Fn(u64) -> bool) -> Outcome {
    let weights = vec![WEIGHT; choices.letters.len()];
    if let Err(Stuck(run)) = choices.settle() {
        return Outcome::Impossible(Some(run));
    }
    let mut search = Search { choices, weights, tried: Vec::new(), dead_ends: 0 };
    let (mut patience, mut until, mut last) = (FIRST_PATIENCE, FIRST_PATIENCE, None);
    while let Some(run) = search.next_run(last) {
        let word = search.best_word(run, random);
        if !search.try_word(run, word) {
            return Outcome::Impossible(None);
        }
        if !may_go_on(search.dead_ends) {
            return Outcome::GivenUp;
        }
        last = Some(run);
        if search.dead_ends >= until {
            search.start_again();
            patience += patience / 10;
            until = search.dead_ends + patience;
        }
    }
    Outcome::Filled(search.choices.letters.iter().map(|letters| letters.trailing_zeros() as u8).collect())
}

struct Search<'a> {
    choices: Choices<'a>,
    /// Of each cell.
    weights: Vec<u64>,
    /// Each run and its word, after the moment before it.
    tried: Vec<(Moment, usize, usize)>,
    dead_ends: u64,
}

/// In sixteenths.
pub fn doublings(count: u32) -> i32 {
    let whole = count.max(1).ilog2();
    (16 * whole + (count << 4 >> whole & 15)) as i32
}

impl Search<'_> {
    /// Those of its places whose letter is open and matters to another run, each with that run and its place there.
    fn open_crossings(&self, run: usize) -> impl Iterator<Item = (usize, (usize, usize))> {
        let run = &self.choices.runs[run];
        let is_open = |&place: &usize| !self.choices.letters[run.cells[place]].is_power_of_two();
        (0..run.cells.len()).filter(is_open).filter_map(|place| Some((place, run.crossings[place]?)))
    }

    /// The one with the fewest words for its weight.
    fn next_run(&self, last: Option<usize>) -> Option<usize> {
        let weighed = |run: usize| {
            let cells = self.choices.runs[run].cells;
            let weight = 1 + self.open_crossings(run).map(|(place, _)| self.weights[cells[place]]).sum::<u64>();
            (run, u64::from(self.choices.count(run)), if last == Some(run) { STAYING * weight } else { weight })
        };
        let open = (0..self.choices.runs.len()).filter(|&run| self.choices.count(run) > 1);
        open.map(weighed).min_by(|one, other| (one.1 * other.2).cmp(&(other.1 * one.2))).map(|(run, ..)| run)
    }

    fn best_word(&self, run: usize, random: &mut Random) -> usize {
        let (cells, shelf) = (self.choices.runs[run].cells, self.choices.runs[run].shelf);
        let mut worths = vec![[0; MOST_LETTERS]; cells.len()];
        for (place, (other, its_place)) in self.open_crossings(run) {
            let counts = self.choices.tally(other, its_place);
            for letter in bits(self.choices.letters[cells[place]]) {
                worths[place][letter] = doublings(counts[letter]) + random.below(CHANCE) as i32;
            }
        }
        let worth = |&word: &usize| {
            let letters = shelf.word(word).iter().zip(&worths).map(|(&letter, worths)| worths[usize::from(letter)]);
            letters.sum::<i32>() + i32::from(shelf.bonuses[word])
        };
        // Of those that are as good, the seed decides.
        let salt = random.below(u32::MAX as usize) as u32 | 1;
        let best = self.choices.words(run).max_by_key(|word| (worth(word), (*word as u32 + 1).wrapping_mul(salt)));
        best.expect("an open run has words")
    }

    /// If that is a dead end, the word is struck, and so on backwards. Says whether any way is left.
    fn try_word(&mut self, run: usize, word: usize) -> bool {
        self.tried.push((self.choices.now(), run, word));
        let mut outcome = self.choices.decide(run, word, true);
        while let Err(Stuck(stuck)) = outcome {
            self.blame(stuck);
            let Some((moment, run, word)) = self.tried.pop() else { return false };
            self.choices.go_back(moment);
            outcome = self.choices.decide(run, word, false);
        }
        true
    }

    fn blame(&mut self, run: usize) {
        let (cells, causes) = (self.choices.runs[run].cells, &self.choices.causes);
        causes.iter().for_each(|&place| self.weights[cells[place]] += WEIGHT / causes.len() as u64);
        self.dead_ends += 1;
        if self.dead_ends.is_multiple_of(MEMORY) {
            self.weights.iter_mut().for_each(|weight| *weight -= (*weight - WEIGHT) / 20);
        }
    }

    fn start_again(&mut self) {
        if let Some(&(first, ..)) = self.tried.first() {
            self.choices.go_back(first);
        }
        self.tried.clear();
    }
}
