//! Grows a criss-cross from one word, always by the word and place that cross most. Frozen with edition 2.

mod tighten;

use crate::board::{Arrange, Cell, Material, Random, Size, Sizes, Word, distinct};
use crate::kinds::crisscross::{ACROSS, Crisscross, DOWN};
use crate::kinds::vocabulary::{Laid, named};
use crate::problem;
use crate::problem::Problem;

const SHORTEST: usize = 9;
const LONGEST: usize = 25;
pub const SIZES: Sizes = Sizes::EachWay { shortest: SHORTEST, longest: LONGEST };

/// The side of the sheet, on which a grid can grow from the middle to any side.
const SIDE: usize = 128;
/// From one cell of the sheet to the next, across and down.
const STEPS: [usize; 2] = [1, SIDE];
// What a place is worth.
const PER_CROSSING: usize = 40;
const PER_LETTER: usize = 2;
const PER_NEW_LINE: usize = 2;
const BY_CHANCE: usize = 16;
/// Words times attempts, for the user's list.
const PATIENCE: usize = 3000;

/// From one that the words fill to two fifths.
pub fn sizes(material: &Material) -> Vec<Size> {
    let Some(list) = &material.words else { return Vec::new() };
    let lengths = list.words.iter().map(|word| word.letters.len());
    let side = (2 * lengths.clone().sum::<usize>()).isqrt().max(lengths.max().unwrap_or(0));
    (side.clamp(SHORTEST, LONGEST)..=LONGEST).map(Size::square).collect()
}

pub struct Weaver<'a> {
    size: Size,
    words: &'a [&'a Word],
    /// Each letter by its number, from 1.
    spelt: Vec<Vec<u16>>,
    sheet: Vec<u16>,
    /// For each cell, a bit for each direction in which a word runs through it.
    directions: Vec<u8>,
    /// For each letter, its cells.
    cells_of: Vec<Vec<usize>>,
    /// The first and the last column that is used, and then the same of the rows.
    bounds: [[usize; 2]; 2],
}

#[derive(Clone, Copy)]
struct Place {
    word: usize,
    start: usize,
    direction: usize,
}

/// The words that have a place, in the order in which they got it, and those that have none.
#[derive(Clone)]
struct Draft {
    places: Vec<Place>,
    left: Vec<usize>,
}

impl<'a> Weaver<'a> {
    pub fn new(size: Size, words: &'a [&'a Word]) -> Self {
        let alphabet = distinct(words.iter().flat_map(|word| &word.letters));
        let number = |letter: &char| alphabet.binary_search(&letter).map_or(0, |at| at as u16 + 1);
        Self {
            size,
            words,
            spelt: words.iter().map(|word| word.letters.iter().map(number).collect()).collect(),
            sheet: vec![0; SIDE * SIDE],
            directions: vec![0; SIDE * SIDE],
            cells_of: vec![Vec::new(); alphabet.len() + 1],
            bounds: [[SIDE / 2; 2]; 2],
        }
    }

    fn clear(&mut self) {
        for at in self.cells_of.iter_mut().flat_map(std::mem::take) {
            (self.sheet[at], self.directions[at]) = (0, 0);
        }
        self.bounds = [[SIDE / 2; 2]; 2];
    }

    /// Adds to what is on the sheet, from `next` on, until there are `most` or no other word has a place.
    fn grow(&mut self, draft: &mut Draft, mut next: Option<Place>, most: usize, random: &mut Random) {
        while let Some(place) = next {
            self.put(place);
            draft.left.retain(|&word| word != place.word);
            draft.places.push(place);
            next = if draft.places.len() < most { self.best(&draft.left, random) } else { None };
        }
    }

    fn draft(&mut self, most: usize, random: &mut Random) -> Draft {
        self.clear();
        let (mut draft, first) =
            (Draft { places: Vec::new(), left: (0..self.words.len()).collect() }, self.first(random));
        self.grow(&mut draft, first, most, random);
        draft
    }

    /// Of the draft that is on the sheet.
    fn finish(&self, Draft { mut places, left }: Draft) -> (Crisscross, Vec<&'a Word>) {
        places.arrange_by(|place| place.word);
        let laid = places.into_iter().map(|place| self.laid(place)).collect();
        (Crisscross::new(self.size, laid), left.into_iter().map(|word| self.words[word]).collect())
    }

    /// Up to so many of the words, and those that are left.
    pub fn weave(&mut self, most: usize, random: &mut Random) -> (Crisscross, Vec<&'a Word>) {
        let draft = self.draft(most, random);
        self.finish(draft)
    }

    /// Hands grids of all the words to `take`, until that has had enough. The error names words that found no place.
    pub fn weave_all(
        &mut self,
        is_tight: bool,
        random: &mut Random,
        mut take: impl FnMut(Crisscross, &mut Random) -> bool,
    ) -> Result<(), Problem> {
        self.check_shared_letters()?;
        let (mut fewest, mut changes) = (self.words.to_vec(), tighten::PATIENCE / self.words.len());
        for _ in 0..(PATIENCE / self.words.len()).min(PATIENCE / 10) {
            let draft = self.draft(usize::MAX, random);
            let draft = if is_tight { self.tightened(draft, &mut changes, random) } else { draft };
            let (grid, left) = self.finish(draft);
            let is_whole = left.is_empty();
            if left.len() < fewest.len() {
                fewest = left;
            }
            if is_whole && take(grid, random) || is_tight && changes == 0 {
                break;
            }
        }
        if fewest.is_empty() {
            return Ok(());
        }
        Err(problem!("material-cannot_cross", size = self.size, words = named(fewest)).about("words"))
    }

    fn check_shared_letters(&self) -> Result<(), Problem> {
        if let [only] = self.words {
            return Err(problem!("material-only_word", word = named([*only])).about("words"));
        }
        let shares =
            |one: &Word, other: &Word| one != other && one.letters.iter().any(|letter| other.letters.contains(letter));
        let alone: Vec<_> =
            self.words.iter().copied().filter(|one| !self.words.iter().any(|other| shares(one, other))).collect();
        if alone.is_empty() {
            return Ok(());
        }
        Err(problem!("material-no_shared_letter", words = named(alone)).about("words"))
    }

    fn sides(&self) -> [usize; 2] {
        [self.size.width, self.size.height]
    }

    /// The longest of three.
    fn first(&self, random: &mut Random) -> Option<Place> {
        let direction = random.below(2);
        let fitting = (0..self.words.len()).filter(|&word| self.spelt[word].len() <= self.sides()[direction]);
        let word = (0..3).filter_map(|_| random.pick(fitting.clone())).max_by_key(|&word| self.spelt[word].len())?;
        Some(Place { word, start: SIDE / 2 * (SIDE + 1), direction })
    }

    fn best(&self, left: &[usize], random: &mut Random) -> Option<Place> {
        let mut best = (0, None);
        for &word in left.iter().filter(|&&word| self.spelt[word].len() <= self.size.longer()) {
            for (offset, &letter) in self.spelt[word].iter().enumerate() {
                for &cell in self.cells_of[usize::from(letter)].iter().filter(|&&cell| self.directions[cell] != 0b11) {
                    let direction = usize::from(self.directions[cell] & 1);
                    let place = Place { word, start: cell - offset * STEPS[direction], direction };
                    let Some(worth) = self.worth(place).filter(|worth| worth + BY_CHANCE > best.0) else { continue };
                    let worth = worth + random.below(BY_CHANCE);
                    if worth > best.0 {
                        best = (worth, Some(place));
                    }
                }
            }
        }
        best.1
    }

    /// With the word, along its direction.
    fn bounds_with(&self, Place { word, start, direction }: Place) -> [usize; 2] {
        let ([first, last], from) = (self.bounds[direction], start / STEPS[direction] % SIDE);
        [first.min(from), last.max(from + self.spelt[word].len() - 1)]
    }

    /// Nothing if it would leave the grid, or make a run that is no word.
    fn worth(&self, place: Place) -> Option<usize> {
        let Place { word, start, direction } = place;
        let (letters, along, aside) = (&self.spelt[word], STEPS[direction], STEPS[1 - direction]);
        let [first, last] = self.bounds_with(place);
        if last - first >= self.sides()[direction]
            || self.sheet[start - along] | self.sheet[start + letters.len() * along] != 0
        {
            return None;
        }
        let mut crossings = 0;
        for (at, &letter) in (start..).step_by(along).zip(letters) {
            match self.sheet[at] {
                0 if self.sheet[at - aside] | self.sheet[at + aside] == 0 => {}
                there if there == letter && self.directions[at] >> direction & 1 == 0 => crossings += 1,
                _ => return None,
            }
        }
        let grown = last - first - (self.bounds[direction][1] - self.bounds[direction][0]);
        Some(PER_CROSSING * crossings + PER_LETTER * letters.len() + PER_NEW_LINE * LONGEST.saturating_sub(grown))
    }

    fn put(&mut self, place: Place) {
        self.bounds[place.direction] = self.bounds_with(place);
        for (at, &letter) in (place.start..).step_by(STEPS[place.direction]).zip(&self.spelt[place.word]) {
            if self.sheet[at] == 0 {
                self.cells_of[usize::from(letter)].push(at);
            }
            self.sheet[at] = letter;
            self.directions[at] |= 1 << place.direction;
        }
    }

    /// With all words together in the middle of the grid.
    fn laid(&self, Place { word, start, direction }: Place) -> Laid {
        let [col, row] = [0, 1].map(|axis| {
            let [first, last] = self.bounds[axis];
            start / STEPS[axis] % SIDE - first + (self.sides()[axis] - 1 - (last - first)) / 2
        });
        Laid { word: self.words[word].clone(), from: Cell::new(row, col), way: [ACROSS, DOWN][direction] }
    }
}
