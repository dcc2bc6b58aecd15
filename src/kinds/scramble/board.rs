//! A scramble as the rest of the program sees it: a row of cells for each word.

use super::anagrams::{rivals, sorted};
use super::edition_3::LONG;
use super::{KIND, figure};
use crate::board::{
    Board, Budget, Cell, Clue, Frame, Input, Kind, Level, Logic, Mark, Ruling, Signature, Size, Slots, Solutions, View,
    Word, distinct,
};
use crate::canvas::Drawing;
use crate::kinds::cipher::List;
use crate::kinds::crisscross::Crisscross;
use crate::kinds::told;
use crate::words::{Phrase, key};

pub struct Mixed {
    pub word: Word,
    pub mixed: Vec<char>,
    /// Whether its first letter is printed.
    pub has_first: bool,
}

pub struct Last {
    pub word: Word,
    /// For each of its letters, a word and a letter of that.
    pub from: Vec<[usize; 2]>,
}

pub struct Scramble {
    pub words: Vec<Mixed>,
    pub last: Option<Last>,
    pub topic: Option<String>,
    pub list: List,
    pub grid: Crisscross,
}

/// Those of its letters, with a gap where its text has a space.
pub fn cells(word: &Word, row: usize) -> Vec<Cell> {
    let signs = word.text.chars().filter(|&sign| sign.is_alphabetic() || sign == ' ');
    let columns = Vec::from_iter((0..).zip(signs).filter(|&(_, sign)| sign != ' ').map(|(col, _)| col));
    let columns = if columns.len() == word.letters.len() { columns } else { (0..word.letters.len()).collect() };
    columns.into_iter().map(|col| Cell::new(row, col)).collect()
}

impl Scramble {
    pub fn new(words: Vec<Mixed>, last: Option<Last>, topic: Option<String>, list: List) -> Self {
        let rows =
            (0..).zip(words.iter().map(|own| &own.word)).chain(last.iter().map(|last| (words.len() + 1, &last.word)));
        let placed =
            Vec::from_iter(rows.flat_map(|(row, word)| cells(word, row).into_iter().zip(word.letters.iter().copied())));
        let width = placed.iter().map(|(cell, _)| usize::from(cell.col) + 1).fold(figure::LEAST_WIDTH, usize::max);
        let size = Size { width, height: words.len() + 2 * usize::from(last.is_some()) };
        let mut letters = vec![None; size.area()];
        placed.into_iter().for_each(|(cell, letter)| letters[cell.index(width)] = Some(letter));
        let mut grid =
            Crisscross::of_letters(size, letters, |letters| Word { text: String::new(), letters, clue: None });
        grid.starters =
            (0..words.len()).filter(|&row| words[row].has_first).map(|row| cells(&words[row].word, row)[0]).collect();
        Self { words, last, topic, list, grid }
    }

    pub fn ringed(&self) -> Vec<Cell> {
        self.last.iter().flat_map(|last| &last.from).map(|&[row, at]| cells(&self.words[row].word, row)[at]).collect()
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.words
            .iter()
            .map(|own| &own.word)
            .chain(self.last.iter().map(|last| &last.word))
            .map(|word| word.text.as_str())
    }

    fn is_sound(&self) -> bool {
        let spells = |last: &Last| {
            let letters = last.from.iter().map(|&[row, at]| self.words[row].word.letters[at]);
            letters.eq(last.word.letters.iter().copied()) && distinct(&last.from).len() == last.from.len()
        };
        self.words.iter().all(|own| sorted(&own.mixed) == sorted(&own.word.letters))
            && self.last.as_ref().is_none_or(spells)
    }
}

impl Board for Scramble {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.grid.size
    }

    fn input(&self) -> Input<'_> {
        Input::Letters
    }

    fn is_in_lines(&self) -> bool {
        true
    }

    fn slots(&self) -> Slots {
        self.grid.slots()
    }

    fn solutions(&self, _: Budget) -> Solutions {
        if !self.is_sound() {
            return Solutions::None;
        }
        let words = self.words.iter().map(|own| (&own.word, own.has_first)).zip(0..);
        for ((word, has_first), row) in
            words.chain(self.last.iter().map(|last| ((&last.word, false), self.words.len() + 1)))
        {
            let mut rivals = self.list.words().into_iter().flat_map(|list| rivals(&word.letters, list));
            if let Some(rival) = rivals.find(|rival| !has_first || rival[0] == word.letters[0]) {
                let mut letters = Vec::from_iter(self.size().cells().map(|cell| self.grid.letter(cell)));
                cells(word, row)
                    .into_iter()
                    .zip(rival)
                    .for_each(|(cell, letter)| letters[cell.index(self.size().width)] = Some(letter));
                return Solutions::Several(self.grid.answer(), self.grid.answer_with(&letters));
            }
        }
        Solutions::One(self.grid.answer())
    }

    fn logic(&self) -> Option<&dyn Logic> {
        None
    }

    /// The letters that are left to the reader.
    fn effort_at(&self, level: Level) -> Option<u32> {
        let is_right = |own: &Mixed| {
            let is_needed = || self.list.words().is_none_or(|list| !rivals(&own.word.letters, list).is_empty());
            let is_due = level == Level::Easy || level == Level::Medium && own.word.letters.len() >= LONG;
            if own.has_first { is_due || is_needed() } else { !is_due }
        };
        self.words.iter().all(is_right).then(|| self.slots().open().count() as u32)
    }

    fn opening(&self) -> Vec<Mark> {
        let marks = View::Answer(&self.grid.answer()).marks(self);
        marks.into_iter().filter(|mark| mark.value > 0 && mark.slot.cell().is_some_and(|cell| cell.row < 3)).collect()
    }

    fn frame(&self) -> Frame {
        figure::frame(self.size(), self.texts().count(), self.texts().map(told::cells_for).max().unwrap_or(0))
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
    }

    fn topic(&self) -> Option<&str> {
        self.topic.as_deref()
    }

    fn clues(&self) -> Vec<Clue> {
        let spaced =
            |letters: &[char]| Phrase::Spaced(letters.iter().map(|letter| letter.to_string().into()).collect());
        let mixed =
            self.words.iter().enumerate().map(|(row, own)| Clue::on_cells(cells(&own.word, row), spaced(&own.mixed)));
        let last = self
            .last
            .iter()
            .map(|last| Clue::on_cells(cells(&last.word, self.words.len() + 1), key!("from_the_rings").into()));
        mixed
            .chain(last)
            .chain(self.ringed().into_iter().map(|cell| Clue::on_cells([cell], key!("ringed").into())))
            .collect()
    }

    /// The same words in other mixes are another sheet for a class.
    fn signature(&self, signature: &mut Signature) {
        signature.as_it_stands(String::from_iter(self.words.iter().flat_map(|own| &own.mixed)).bytes());
    }
}
