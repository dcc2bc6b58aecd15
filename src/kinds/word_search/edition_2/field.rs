//! The grid while words are laid in it.

use crate::board::{Arrange, Bitmap, Cell, Random, Size, Word};
use crate::kinds::vocabulary::{Laid, Rude, Way};
use crate::kinds::word_search::WAYS;
use crate::kinds::word_search::board::GAP;

pub const FREE: char = '\0';
/// Places tried for a word in one way.
const TRIES: usize = 6;

#[derive(Clone)]
pub struct Field {
    pub size: Size,
    rude: &'static Rude,
    /// Row by row.
    pub letters: Vec<char>,
    /// For each cell, a bit for each axis along which a word runs through it.
    axes: Vec<u8>,
    pub words: Vec<Laid>,
}

fn axis(way: Way) -> u8 {
    1 << (WAYS.iter().position(|&known| known == way).unwrap_or(0) % 4)
}

impl Field {
    pub fn new(size: Size, shape: Option<Bitmap>, rude: &'static Rude) -> Self {
        let letter = |at: usize| if shape.as_ref().is_none_or(|shape| shape.ink[at]) { FREE } else { GAP };
        let letters = (0..size.area()).map(letter).collect();
        Self { size, rude, letters, axes: vec![0; size.area()], words: Vec::new() }
    }

    /// The cells that are free.
    pub fn room(&self) -> usize {
        self.letters.iter().filter(|&&letter| letter == FREE).count()
    }

    /// How many words share a cell with another.
    pub fn crossed(&self) -> usize {
        let is_shared = |(cell, _): (Cell, char)| self.axes[cell.index(self.size.width)].count_ones() > 1;
        self.words.iter().filter(|laid| laid.cells().any(is_shared)).count()
    }

    /// The positions from a cell to the edge.
    pub fn line(&self, from: Cell, way: Way) -> impl Iterator<Item = usize> + Clone + use<> {
        let Size { width, height } = self.size;
        let steps = |at: u8, step: i8, side: usize| match step {
            0 => usize::MAX,
            1 => side - usize::from(at),
            _ => usize::from(at) + 1,
        };
        let stride = isize::from(way.0) * width as isize + isize::from(way.1);
        let count = steps(from.row, way.0, height).min(steps(from.col, way.1, width));
        (0..count).map(move |at| from.index(width).wrapping_add_signed(at as isize * stride))
    }

    /// How many letters it would share, if it fits there.
    pub fn crossings(&self, letters: &[char], from: Cell, way: Way, axis: u8) -> Option<usize> {
        let (mut length, mut shared) = (0, 0);
        for (at, &letter) in self.line(from, way).zip(letters) {
            if self.letters[at] != FREE && (self.letters[at] != letter || self.axes[at] & axis != 0) {
                return None;
            }
            length += 1;
            shared += usize::from(self.letters[at] == letter);
        }
        (length == letters.len() && shared < length).then_some(shared)
    }

    /// In the way that is least used so far, of those that have a place for it. Says whether any had.
    pub fn lay(&mut self, word: &Word, ways: &[Way], is_tight: bool, random: &mut Random) -> bool {
        let mut ways = ways.to_vec();
        random.shuffle(&mut ways);
        ways.arrange_by(|&way| self.words.iter().filter(|laid| laid.way == way).count());
        let wants_crossing = is_tight || !random.one_in(3);
        for way in ways {
            let axis = axis(way);
            let place = |from: Cell| Some((from, self.crossings(&word.letters, from, way, axis)?));
            let mut places: Vec<_> = self.size.cells().filter_map(place).collect();
            for _ in 0..TRIES.min(places.len()) {
                let least = if wants_crossing { places.iter().map(|&(_, shared)| shared).max() } else { None };
                let Some(at) = random.pick((0..places.len()).filter(|&at| Some(places[at].1) >= least)) else { break };
                if self.put(Laid { word: word.clone(), from: places.swap_remove(at).0, way }) {
                    return true;
                }
            }
        }
        false
    }

    /// Unless its letters make something with those of others that must not be read.
    fn put(&mut self, laid: Laid) -> bool {
        let cells: Vec<_> = laid.cells().map(|(cell, letter)| (cell.index(self.size.width), letter)).collect();
        let before: Vec<_> = cells.iter().map(|&(at, _)| (at, self.letters[at], self.axes[at])).collect();
        for &(at, letter) in &cells {
            self.letters[at] = letter;
            self.axes[at] |= axis(laid.way);
        }
        let starts: Vec<_> = laid.cells().flat_map(|(cell, _)| WAYS.map(|way| (cell, way))).collect();
        self.words.push(laid);
        let is_clean = starts.into_iter().all(|(cell, way)| self.is_clean_through(cell, way));
        if !is_clean {
            self.words.pop();
            before.into_iter().for_each(|(at, letter, axes)| (self.letters[at], self.axes[at]) = (letter, axes));
        }
        is_clean
    }

    fn is_clean_through(&self, cell: Cell, way: Way) -> bool {
        let behind = self.line(cell, (-way.0, -way.1)).take_while(|&at| ![FREE, GAP].contains(&self.letters[at]));
        let width = self.size.width;
        behind.map(|at| Cell::new(at / width, at % width)).all(|from| self.slip(&self.letters, from, way).is_none())
    }

    /// The length of a rude word, or of a listed one out of its place, that can be read from here.
    pub fn slip(&self, letters: &[char], from: Cell, way: Way) -> Option<usize> {
        let line = self.line(from, way).map(|at| letters[at]);
        let mut start = line.clone();
        let start = [start.next()?, start.next().filter(|&second| second != FREE)?];
        let listed = self.words.iter().map(|laid| &laid.word.letters).filter(|word| word.starts_with(&start));
        let listed = listed.filter(|word| line.clone().take(word.len()).eq(word.iter().copied())).map(Vec::len);
        let is_within_word = |length: usize| {
            let ends = [self.line(from, way).next(), self.line(from, way).nth(length - 1)];
            let has = |laid: &Laid, end: Option<usize>| {
                laid.cells().any(|(cell, _)| Some(cell.index(self.size.width)) == end)
            };
            self.words.iter().any(|laid| axis(laid.way) == axis(way) && ends.iter().all(|&end| has(laid, end)))
        };
        self.rude.lengths(line.clone()).chain(listed).find(|&length| !is_within_word(length))
    }
}
