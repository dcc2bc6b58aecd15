//! How far a solver must look ahead, which is a word-fit's level. Frozen with edition 2.
//!
//! A word is written when it is the only one for a place, or has only one place. When none is, the
//! solver looks one word ahead: a word is ruled out where no other could cross it. Each further look
//! before the next word is written goes one word deeper. Easy needs no look. Hard needs two in a row,
//! or one when every open place has three words or more to try.

use crate::board::{Grade, Level};
use crate::kinds::crisscross::Crisscross;

/// A bit for each word.
type Words = u128;

pub struct Foresight {
    pub grade: Grade,
    /// If not, it counts as hard.
    pub finishes: bool,
}

fn each(mut words: Words) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let word = (words != 0).then(|| words.trailing_zeros() as usize)?;
        words &= words - 1;
        Some(word)
    })
}

/// Places go by the number of the word that belongs there.
struct Sheet<'a> {
    words: Vec<&'a [char]>,
    /// For each place, the words that it can still take.
    fitting: Vec<Words>,
    /// A place and a position in it, and then the same of the place that crosses there. Each comes both ways.
    crossings: Vec<[usize; 4]>,
    written: Words,
}

impl<'a> Sheet<'a> {
    fn new(grid: &'a Crisscross) -> Self {
        let words: Vec<_> = grid.words.iter().map(|laid| &laid.word.letters[..]).collect();
        let (mut fitting, mut crossings, mut first) = (Vec::new(), Vec::new(), vec![None; grid.size.area()]);
        for (place, laid) in grid.words.iter().enumerate() {
            let agrees = |word: &[char]| {
                laid.cells().zip(word).all(|((cell, own), &letter)| own == letter || !grid.starters.contains(&cell))
            };
            let fit = (0..words.len()).filter(|&word| words[word].len() == words[place].len() && agrees(words[word]));
            fitting.push(fit.map(|word| 1 << word).sum());
            for (at, (cell, _)) in laid.cells().enumerate() {
                if let Some([other, there]) = first[cell.index(grid.size.width)].replace([place, at]) {
                    crossings.extend([[place, at, other, there], [other, there, place, at]]);
                }
            }
        }
        Self { words, fitting, crossings, written: 0 }
    }

    /// Rules out what no word of a crossing place agrees with, if that place is among `seen`.
    fn look(&mut self, seen: Words) -> bool {
        let before = self.fitting.clone();
        for &[place, at, other, there] in self.crossings.iter().filter(|crossing| seen >> crossing[2] & 1 == 1) {
            let is_crossed = |word: usize| {
                each(before[other] & !(1 << word)).any(|next| self.words[next][there] == self.words[word][at])
            };
            self.fitting[place] &=
                each(before[place]).filter(|&word| is_crossed(word)).map(|word| 1 << word).sum::<Words>();
        }
        self.fitting != before
    }

    /// Says whether any word could be.
    fn write(&mut self) -> bool {
        let is_certain = |&place: &usize| {
            self.fitting[place].count_ones() == 1
                || self.fitting.iter().filter(|&&words| words >> place & 1 == 1).count() == 1
        };
        let new = (0..self.words.len()).filter(is_certain).map(|place| 1 << place).sum::<Words>() & !self.written;
        self.written |= new;
        for (place, words) in self.fitting.iter_mut().enumerate() {
            *words &= if self.written >> place & 1 == 1 { 1 << place } else { !self.written };
        }
        self.look(new);
        new != 0
    }
}

pub fn grade(grid: &Crisscross) -> Foresight {
    let mut sheet = Sheet::new(grid);
    let (mut depth, mut level, mut effort) = (0, Level::Easy, 0);
    let finishes = loop {
        if sheet.written.count_ones() as usize == sheet.words.len() {
            break true;
        }
        effort += 1;
        if sheet.write() {
            depth = 0;
            continue;
        }
        let fewest = sheet.fitting.iter().map(|words| words.count_ones()).filter(|&count| count > 1).min().unwrap_or(0);
        depth += 1;
        effort += 3 * depth * fewest;
        level = level.max(if depth > 1 || fewest > 2 { Level::Hard } else { Level::Medium });
        if !sheet.look(Words::MAX) {
            level = Level::Hard;
            break false;
        }
    };
    Foresight { grade: Grade { level, effort }, finishes }
}
