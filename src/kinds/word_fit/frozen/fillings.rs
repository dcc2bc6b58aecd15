//! Tries every way to put the words into the runs. It shares nothing with the levels' reasoning.
//!
//! Each run has a set of the words that agree with its letters so far, and the run with the fewest is filled
//! next. Its own word is tried first, since a second filling is mostly near the first. Which starters a list
//! gets rests on how many words are tried to prove that there is none, so the order of the runs is frozen.

use crate::board::{Answer, Cell, Solutions, distinct};
use crate::kinds::crisscross::Crisscross;

/// A bit for each word.
type Words = u128;

/// Where another run crosses one: the position in the one, the other run, and the position in that.
type Crossing = [usize; 3];

pub struct Search<'a> {
    grid: &'a Crisscross,
    runs: Vec<Vec<Cell>>,
    crossings: Vec<Vec<Crossing>>,
    /// For each run, the word that the grid has there.
    own: Vec<Words>,
    /// Each word's letters, by their numbers.
    spelt: Vec<Vec<usize>>,
    /// For each position and letter, the words that have it there.
    having: Vec<Vec<Words>>,
    /// For each run, the words that agree with it.
    fitting: Vec<Words>,
    /// The runs that have no word yet, and the word of each other.
    open: Vec<usize>,
    written: Vec<usize>,
    /// What `fitting` had before.
    trail: Vec<(usize, Words)>,
    found: Vec<Answer>,
    /// How many more words may be tried.
    pub work: u64,
}

impl<'a> Search<'a> {
    pub fn new(grid: &'a Crisscross, work: u64) -> Self {
        let words: Vec<_> = grid.words.iter().map(|laid| &laid.word.letters).collect();
        let alphabet = distinct(words.iter().flat_map(|word| word.iter().copied()));
        let number = |letter: &char| alphabet.binary_search(letter).unwrap_or(0);
        let spelt: Vec<Vec<_>> = words.iter().map(|word| word.iter().map(number).collect()).collect();
        let mut having = vec![vec![0; alphabet.len()]; grid.size.longer()];
        let mut of_length = vec![0; grid.size.longer() + 1];
        for (word, letters) in spelt.iter().enumerate() {
            of_length[letters.len()] |= 1 << word;
            letters.iter().enumerate().for_each(|(at, &letter)| having[at][letter] |= 1 << word);
        }
        let runs = grid.runs();
        let mut fitting: Vec<Words> = runs.iter().map(|run| of_length[run.len()]).collect();
        let (mut crossings, mut first) = (vec![Vec::new(); runs.len()], vec![None; grid.size.area()]);
        for (run, (at, cell)) in
            runs.iter().enumerate().flat_map(|(run, cells)| cells.iter().enumerate().map(move |pair| (run, pair)))
        {
            if let Some(letter) = grid.letter(*cell).filter(|_| grid.starters.contains(cell)) {
                fitting[run] &= having[at][number(&letter)];
            }
            if let Some([other, there]) = first[cell.index(grid.size.width)].replace([run, at]) {
                crossings[run].push([at, other, there]);
                crossings[other].push([there, run, at]);
            }
        }
        let own =
            |run: &Vec<Cell>| grid.words.iter().position(|laid| laid.from == run[0] && laid.to() == run[run.len() - 1]);
        let own = runs.iter().map(|run| own(run).map_or(0, |word| 1 << word)).collect();
        let (open, written) = ((0..runs.len()).collect(), vec![0; runs.len()]);
        Self {
            grid,
            runs,
            crossings,
            spelt,
            having,
            fitting,
            open,
            written,
            trail: Vec::new(),
            found: Vec::new(),
            own,
            work,
        }
    }

    /// First rules out the words that no filling has in a run, which spares a proof most of its search.
    pub fn narrowed(mut self) -> Self {
        loop {
            let before = self.fitting.clone();
            for (run, &fitting) in before.iter().enumerate() {
                for &[at, other, there] in &self.crossings[run] {
                    let partners =
                        |word: usize| before[other] & self.having[there][self.spelt[word][at]] & !(1 << word);
                    let lonely = (0..self.spelt.len()).filter(|&word| fitting >> word & 1 == 1 && partners(word) == 0);
                    self.fitting[run] &= !lonely.map(|word| 1 << word).sum::<Words>();
                }
                // Every word is used once.
                let others = || before.iter().enumerate().filter(|&(other, _)| other != run).map(|(_, &words)| words);
                let nowhere_else = others().fold(fitting, |left, words| left & !words);
                self.fitting[run] &= if nowhere_else == 0 { Words::MAX } else { nowhere_else };
                others().filter(|words| words.count_ones() == 1).for_each(|taken| self.fitting[run] &= !taken);
            }
            if self.fitting == before {
                return self;
            }
        }
    }

    pub fn solutions(&mut self) -> Solutions {
        self.fill(Words::MAX);
        Solutions::of(std::mem::take(&mut self.found), self.work == 0)
    }

    fn answer(&self) -> Answer {
        let mut letters = vec![None; self.grid.size.area()];
        for (run, &word) in self.runs.iter().zip(&self.written) {
            for (cell, &letter) in run.iter().zip(&self.grid.words[word].word.letters) {
                letters[cell.index(self.grid.size.width)] = Some(letter);
            }
        }
        self.grid.answer_with(&letters)
    }

    fn fill(&mut self, unused: Words) {
        let mut tightest = None;
        for (at, &run) in self.open.iter().enumerate() {
            let count = (self.fitting[run] & unused).count_ones();
            if count == 0 {
                return;
            }
            if tightest.is_none_or(|(_, fewest)| count < fewest) {
                tightest = Some((at, count));
            }
        }
        let Some((tightest, _)) = tightest else { return self.found.push(self.answer()) };
        let (run, before) = (self.open.remove(tightest), self.trail.len());
        self.trail.extend(self.crossings[run].iter().map(|&[_, other, _]| (other, self.fitting[other])));
        let mut choices = self.fitting[run] & unused;
        while choices != 0 && self.work > 0 && self.found.len() < 2 {
            let word = if choices & self.own[run] == 0 { choices } else { self.own[run] }.trailing_zeros() as usize;
            choices &= !(1 << word);
            self.work -= 1;
            self.written[run] = word;
            for (&[at, other, there], &(_, fitted)) in self.crossings[run].iter().zip(&self.trail[before..]) {
                self.fitting[other] = fitted & self.having[there][self.spelt[word][at]];
            }
            self.fill(unused & !(1 << word));
        }
        for (other, fitted) in self.trail.drain(before..) {
            self.fitting[other] = fitted;
        }
        self.open.insert(tightest, run);
    }
}
