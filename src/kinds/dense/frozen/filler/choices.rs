//! The words that each run of cells may still have, and the letters that each cell may. Whatever one loses is passed on
//! until every word agrees with some word of each run that it crosses.

use std::ops::Range;

use super::lexicon::{BLOCK, Lexicon, MOST_LETTERS, Shelf};

/// With no more words than this, a block is read word by word.
const FEW: u32 = 5;

/// Some words of a block. A list has no empty one.
#[derive(Clone, Copy)]
struct Part {
    block: u32,
    words: u64,
}

/// A run in one state of the search.
#[derive(Clone)]
struct List {
    parts: Range<usize>,
    count: u32,
}

pub struct Run<'a> {
    pub cells: &'a [usize],
    /// At each place: the other run of that cell, and its place there.
    pub crossings: Vec<Option<(usize, usize)>>,
    pub shelf: &'a Shelf,
    list: List,
    /// At each place, the letters that its cell has lost and that its list still has.
    lost: Vec<u64>,
    is_waiting: bool,
}

/// To go back to.
#[derive(Clone, Copy)]
pub struct Moment {
    parts: usize,
    lists: usize,
    letters: usize,
}

/// The run that has no word left.
pub struct Stuck(pub usize);

pub struct Choices<'a> {
    pub runs: Vec<Run<'a>>,
    /// Of each cell.
    pub letters: Vec<u64>,
    /// How many rationed words there may be.
    ration: usize,
    /// A list is never changed: a shorter one is written behind all others.
    parts: Vec<Part>,
    earlier_lists: Vec<(usize, List)>,
    earlier_letters: Vec<(usize, u64)>,
    waiting: Vec<usize>,
    unseen: Vec<u64>,
    /// Of the last run that was stuck, the places at which it had just lost letters.
    pub causes: Vec<usize>,
}

pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        bit
    })
}

impl<'a> Choices<'a> {
    /// `letters` are those that each cell may have. Nothing is passed on before `settle`.
    pub fn new(lexicon: &'a Lexicon, runs: &'a [Vec<usize>], letters: Vec<u64>, ration: usize) -> Self {
        let mut through = vec![Vec::new(); letters.len()];
        for (run, cells) in runs.iter().enumerate() {
            cells.iter().enumerate().for_each(|(place, &cell)| through[cell].push((run, place)));
        }
        let (mut parts, all) = (Vec::new(), u64::MAX >> (MOST_LETTERS - lexicon.alphabet));
        let run = |(run, cells): (usize, &'a Vec<usize>)| {
            let (shelf, start) = (lexicon.shelf(cells.len()), parts.len());
            parts.extend((0..shelf.count().div_ceil(BLOCK)).map(|block| {
                let missing = BLOCK.saturating_sub(shelf.count() - block * BLOCK);
                Part { block: block as u32, words: u64::MAX >> missing }
            }));
            Run {
                cells,
                crossings: cells.iter().map(|&cell| through[cell].iter().copied().find(|own| own.0 != run)).collect(),
                shelf,
                list: List { parts: start..parts.len(), count: shelf.count() as u32 },
                lost: cells.iter().map(|&cell| all & !letters[cell]).collect(),
                is_waiting: true,
            }
        };
        let runs = Vec::from_iter(runs.iter().enumerate().map(run));
        Self {
            waiting: (0..runs.len()).collect(),
            runs,
            letters,
            ration,
            parts,
            earlier_lists: Vec::new(),
            earlier_letters: Vec::new(),
            unseen: Vec::new(),
            causes: Vec::new(),
        }
    }

    pub fn count(&self, run: usize) -> u32 {
        self.runs[run].list.count
    }

    /// By their numbers on its shelf.
    pub fn words(&self, run: usize) -> impl Iterator<Item = usize> {
        let parts = &self.parts[self.runs[run].list.parts.clone()];
        parts.iter().flat_map(|part| bits(part.words).map(|bit| part.block as usize * BLOCK + bit))
    }

    /// How many of its words have each letter at a place.
    pub fn tally(&self, run: usize, place: usize) -> [u32; MOST_LETTERS] {
        let Run { cells, shelf, list, .. } = &self.runs[run];
        let mut counts = [0; MOST_LETTERS];
        for &Part { block, words } in &self.parts[list.parts.clone()] {
            if words.count_ones() <= 2 * FEW {
                bits(words).for_each(|bit| counts[usize::from(shelf.word(block as usize * BLOCK + bit)[place])] += 1);
            } else {
                let sets = shelf.sets(block, place);
                bits(self.letters[cells[place]])
                    .for_each(|letter| counts[letter] += (words & sets[letter]).count_ones());
            }
        }
        counts
    }

    pub fn now(&self) -> Moment {
        Moment { parts: self.parts.len(), lists: self.earlier_lists.len(), letters: self.earlier_letters.len() }
    }

    pub fn go_back(&mut self, moment: Moment) {
        self.parts.truncate(moment.parts);
        self.earlier_lists.drain(moment.lists..).rev().for_each(|(run, list)| self.runs[run].list = list);
        self.earlier_letters.drain(moment.letters..).rev().for_each(|(cell, letters)| self.letters[cell] = letters);
        for run in self.waiting.drain(..) {
            self.runs[run].lost.fill(0);
            self.runs[run].is_waiting = false;
        }
    }

    /// Keeps just this word of a run, or all but it.
    pub fn decide(&mut self, run: usize, word: usize, is_kept: bool) -> Result<(), Stuck> {
        let (own, bit) = ((word / BLOCK) as u32, 1 << (word % BLOCK));
        self.causes.clear();
        let flip = if is_kept { 0 } else { u64::MAX };
        self.narrow(run, |block| if block == own { bit ^ flip } else { flip });
        self.pass_on(run)?;
        self.settle()
    }

    pub fn settle(&mut self) -> Result<(), Stuck> {
        // Short lists are read quickly, and are the first to run out.
        while let Some(at) = (0..self.waiting.len()).min_by_key(|&at| self.count(self.waiting[at])) {
            let run = self.waiting.swap_remove(at);
            self.sift(run);
            self.pass_on(run)?;
        }
        Ok(())
    }

    fn narrow(&mut self, run: usize, kept: impl Fn(u32) -> u64) {
        let (old, start, mut count) = (self.runs[run].list.clone(), self.parts.len(), 0);
        self.parts.extend_from_within(old.parts.clone());
        let (parts, mut length) = (&mut self.parts[start..], 0);
        for at in 0..parts.len() {
            let Part { block, words } = parts[at];
            let words = words & kept(block);
            parts[length] = Part { block, words };
            length += usize::from(words != 0);
            count += words.count_ones();
        }
        self.parts.truncate(start + length);
        self.runs[run].list = List { parts: start..start + length, count };
        self.earlier_lists.push((run, old));
    }

    /// Drops the words with a letter that their cell has lost.
    fn sift(&mut self, run: usize) {
        self.runs[run].is_waiting = false;
        self.causes.clear();
        for place in 0..self.runs[run].cells.len() {
            let lost = std::mem::take(&mut self.runs[run].lost[place]);
            if lost == 0 {
                continue;
            }
            let (shelf, left) = (self.runs[run].shelf, self.letters[self.runs[run].cells[place]]);
            let (letters, flip) = if left.count_ones() <= lost.count_ones() { (left, 0) } else { (lost, u64::MAX) };
            self.causes.push(place);
            self.narrow(run, |block| {
                let sets = shelf.sets(block, place);
                bits(letters).fold(0, |all, letter| all | sets[letter]) ^ flip
            });
        }
    }

    /// Takes from its cells the letters that none of its words has there.
    fn pass_on(&mut self, run: usize) -> Result<(), Stuck> {
        let Run { cells, shelf, ref list, .. } = self.runs[run];
        if list.count == 0 || list.count == 1 && (self.has_kin(run) || self.is_beyond_ration(run)) {
            return Err(Stuck(run));
        }
        let mut unseen = std::mem::take(&mut self.unseen);
        unseen.clear();
        unseen.extend(cells.iter().map(|&cell| self.letters[cell]));
        for &Part { block, words } in &self.parts[list.parts.clone()] {
            if words.count_ones() <= FEW {
                for word in bits(words).map(|bit| shelf.word(block as usize * BLOCK + bit)) {
                    unseen.iter_mut().zip(word).for_each(|(letters, letter)| *letters &= !(1 << letter));
                }
                continue;
            }
            for (place, letters) in unseen.iter_mut().enumerate().filter(|(_, letters)| **letters != 0) {
                let sets = shelf.sets(block, place);
                *letters = bits(*letters).fold(0, |left, letter| left | u64::from(sets[letter] & words == 0) << letter);
            }
        }
        unseen
            .iter()
            .enumerate()
            .filter(|&(_, &lost)| lost != 0)
            .for_each(|(place, &lost)| self.take(run, place, lost));
        self.unseen = unseen;
        Ok(())
    }

    /// From a cell, and so from the run that crosses this one there.
    fn take(&mut self, run: usize, place: usize, lost: u64) {
        let cell = self.runs[run].cells[place];
        self.earlier_letters.push((cell, self.letters[cell]));
        self.letters[cell] &= !lost;
        let Some((other, place)) = self.runs[run].crossings[place] else { return };
        self.runs[other].lost[place] |= lost;
        if !std::mem::replace(&mut self.runs[other].is_waiting, true) {
            self.waiting.push(other);
        }
    }

    fn is_beyond_ration(&self, run: usize) -> bool {
        let is_rationed = |run: usize| self.words(run).all(|word| self.runs[run].shelf.are_rationed[word]);
        let taken = || (0..self.runs.len()).filter(|&run| self.count(run) == 1 && is_rationed(run)).count();
        is_rationed(run) && taken() > self.ration
    }

    /// Whether another run is down to a word of the same family as this one's.
    fn has_kin(&self, run: usize) -> bool {
        let family = |run: usize| self.words(run).next().map(|word| self.runs[run].shelf.families[word]);
        let own = family(run);
        (0..self.runs.len()).any(|other| other != run && self.count(other) == 1 && family(other) == own)
    }
}
