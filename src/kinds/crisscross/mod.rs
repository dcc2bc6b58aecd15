//! Words that cross in one piece, with nothing else in the grid: what all grids of letters to write in have.

mod figure;
mod frozen {
    pub mod weave;
}

use self::frozen::weave;
pub use figure::{beside_number, number_in};
pub use weave::{SIZES, Weaver, sizes};

use std::collections::BTreeSet;

use serde_json::Value;

use super::rows;
use super::vocabulary::{Laid, Way, read_rows};
use crate::board::{Answer, Arrange, Cell, Holding, Json, Mark, Signature, Size, Slots, Word, distinct, flood};
use crate::input::json::Object;
use crate::problem;
use crate::problem::Problem;

pub const ACROSS: Way = (0, 1);
pub const DOWN: Way = (1, 0);

pub struct Crisscross {
    pub size: Size,
    /// Row by row.
    letters: Vec<Option<char>>,
    pub words: Vec<Laid>,
    /// The cells whose letters are printed.
    pub starters: BTreeSet<Cell>,
}

impl Crisscross {
    pub fn new(size: Size, words: Vec<Laid>) -> Self {
        let mut letters = vec![None; size.area()];
        words.iter().flat_map(Laid::cells).for_each(|(cell, letter)| letters[cell.index(size.width)] = Some(letter));
        Self { size, letters, words, starters: BTreeSet::new() }
    }

    /// From its letters, row by row. Its words are in the order of their first cells.
    pub fn of_letters(size: Size, letters: Vec<Option<char>>, word: impl Fn(Vec<char>) -> Word) -> Self {
        let mut grid = Self { size, letters, words: Vec::new(), starters: BTreeSet::new() };
        let laid = |run: Vec<Cell>| Laid {
            word: word(run.iter().filter_map(|&cell| grid.letter(cell)).collect()),
            from: run[0],
            way: run[0].towards(run[1]),
        };
        grid.words = grid.runs().into_iter().map(laid).collect();
        grid
    }

    /// It may have so many words.
    pub fn read(object: &Object, most: usize) -> Result<Self, Problem> {
        let givens = read_rows(object, "givens")?;
        let mut grid = Self::new(givens.size, Laid::read_all(object, givens.size, most)?);
        grid.starters =
            grid.size.cells().zip(&givens.cells).filter(|(_, sign)| sign.is_alphabetic()).map(|pair| pair.0).collect();
        if !grid.size.cells().map(|cell| grid.given(cell)).eq(givens.cells) {
            return Err(problem!("kind-grid_unlike_words").at(&object.place("givens")));
        }
        Ok(grid)
    }

    pub fn letter(&self, cell: Cell) -> Option<char> {
        self.letters[cell.index(self.size.width)]
    }

    /// Those that have a letter.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.size.cells().filter(|&cell| self.letter(cell).is_some())
    }

    fn given(&self, cell: Cell) -> char {
        self.letter(cell).map_or('#', |letter| if self.starters.contains(&cell) { letter } else { '.' })
    }

    fn beside(&self, cell: Cell, way: Way) -> Option<Cell> {
        cell.step(way, self.size.width, self.size.height).filter(|&next| self.letter(next).is_some())
    }

    /// Of two cells or more, as a reader sees them.
    pub fn runs(&self) -> Vec<Vec<Cell>> {
        let starts = self.cells().flat_map(|cell| [(cell, ACROSS), (cell, DOWN)]);
        let starts = starts.filter(|&(cell, way)| self.beside(cell, (-way.0, -way.1)).is_none());
        let runs =
            starts.map(|(cell, way)| std::iter::successors(Some(cell), |&cell| self.beside(cell, way)).collect());
        runs.filter(|run: &Vec<Cell>| run.len() > 1).collect()
    }

    /// Whether its runs are just its words.
    pub fn spells_its_words(&self) -> bool {
        let run_of = |run: Vec<Cell>| run.into_iter().map(|cell| (cell, self.letter(cell))).collect::<Vec<_>>();
        let mut runs: Vec<_> = self.runs().into_iter().map(run_of).collect();
        let word_of = |laid: &Laid| laid.cells().map(|(cell, letter)| (cell, Some(letter))).collect::<Vec<_>>();
        let mut words: Vec<_> = self.words.iter().map(word_of).collect();
        runs.arrange();
        words.arrange();
        runs == words
    }

    /// Whether they also make one piece.
    pub fn is_sound(&self) -> bool {
        let mut reached = BTreeSet::new();
        let neighbours =
            |cell| [ACROSS, DOWN, (0, -1), (-1, 0)].into_iter().filter_map(move |way| self.beside(cell, way));
        if let Some(first) = self.cells().next() {
            flood(first, |cell| reached.insert(cell).then(|| neighbours(cell)));
        }
        self.spells_its_words() && reached.len() == self.cells().count()
    }

    /// The cells at which words start, in the order of their numbers.
    pub fn starts(&self) -> Vec<Cell> {
        distinct(self.words.iter().map(|laid| laid.from))
    }

    /// Each word with its number.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Laid)> {
        let starts = self.starts();
        self.words.iter().map(move |laid| (starts.partition_point(|&start| start <= laid.from), laid))
    }

    pub fn crossings(&self) -> usize {
        self.words.iter().map(|laid| laid.word.letters.len()).sum::<usize>() - self.cells().count()
    }

    /// A letter's value is its place in this, from 1.
    pub fn alphabet(&self) -> Vec<char> {
        distinct(self.letters.iter().flatten().copied())
    }

    /// With these letters, row by row.
    pub fn answer_with(&self, letters: &[Option<char>]) -> Answer {
        let alphabet = self.alphabet();
        let value = |letter: char| alphabet.binary_search(&letter).map_or(0, |at| at + 1) as u8;
        letters.iter().map(|letter| letter.map_or(0, value)).collect()
    }

    pub fn answer(&self) -> Answer {
        self.answer_with(&self.letters)
    }

    /// Every second word.
    pub fn opening(&self) -> Vec<Mark> {
        let cells: BTreeSet<_> = self.words.iter().step_by(2).flat_map(Laid::cells).map(|(cell, _)| cell).collect();
        let answer = self.answer();
        cells
            .difference(&self.starters)
            .map(|&cell| Mark { slot: cell.into(), value: answer[cell.index(self.size.width)] })
            .collect()
    }

    pub fn slots(&self) -> Slots {
        let open = Holding::Open { lowest: 1, highest: self.alphabet().len() as u8 };
        Slots::of_cells(self.size, |cell| match self.given(cell) {
            '#' => Holding::Absent,
            '.' => open,
            _ => Holding::Printed,
        })
    }

    pub fn signature(&self, signature: &mut Signature) {
        self.size.cells().for_each(|cell| signature.clue(cell, self.letter(cell).map_or(0, |letter| letter as u16)));
    }

    pub fn givens(&self) -> Vec<String> {
        rows::write(self.size, |cell| self.given(cell))
    }

    /// `words` are as the kind writes them.
    pub fn json(&self, words: impl Iterator<Item = Json>) -> Json {
        let mut json = rows::json(self.size, self.givens());
        json.insert("words".into(), words.collect());
        json
    }

    pub fn brief(&self) -> Json {
        Json::from_iter([
            ("givens".into(), self.givens().into()),
            ("words".into(), self.words.iter().map(Laid::brief).collect()),
        ])
    }

    pub fn solution(&self, answer: &[u8]) -> Value {
        let alphabet = self.alphabet();
        let letter = |cell: Cell| alphabet.get(usize::from(answer[cell.index(self.size.width)]).wrapping_sub(1));
        rows::write(self.size, |cell| letter(cell).copied().unwrap_or('#')).into()
    }
}
