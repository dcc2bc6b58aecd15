//! A cryptogram as the rest of the program sees it. Each line has a row of cells to write in, and one for its code.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::edition_3::commonest_given;
use super::{KIND, figure};
use crate::board::{
    Arrange, Board, Budget, Cell, Clue, Dictionary, Frame, Input, Kind, Level, Logic, Mark, Ruling, Signature, Size,
    Slot, Slots, Solutions, View, Word,
};
use crate::canvas::Drawing;
use crate::input::is_dash;
use crate::kinds::cipher::{List, Riddle};
use crate::kinds::crisscross::Crisscross;
use crate::problem;
use crate::problem::Problem;
use crate::words::Phrase;

/// In cells.
pub const WIDTH: usize = 18;
const MOST_LINES: usize = 24;
const APOSTROPHES: [char; 2] = ['\'', '’'];

pub struct Cryptogram {
    pub text: String,
    /// With its accents, if `text` has lost any.
    pub typed: Option<String>,
    /// The sign of each letter.
    pub code: BTreeMap<char, char>,
    pub topic: Option<String>,
    pub list: List,
    pub grid: Crisscross,
    /// Its digits and punctuation, which are printed as they are.
    pub signs: Vec<(Cell, char)>,
    /// Those with no apostrophe, since the spelling list has none of the others.
    pub words: Vec<Vec<char>>,
}

/// They break between words. Only one that no line holds breaks after a dash.
fn lines(text: &str) -> Result<Vec<Vec<char>>, Problem> {
    let mut lines: Vec<Vec<char>> = Vec::new();
    for word in text.split_whitespace() {
        let is_long = word.chars().count() > WIDTH;
        for (at, piece) in word.split_inclusive(|sign| is_long && is_dash(sign)).enumerate() {
            let (piece, gap) = (Vec::from_iter(piece.chars()), (at == 0).then_some(' '));
            match lines.last_mut() {
                _ if piece.len() > WIDTH => {
                    return Err(problem!("material-too_long_for_line", word = Phrase::quoted(word), most = WIDTH));
                }
                Some(line) if line.len() + gap.iter().len() + piece.len() <= WIDTH => {
                    line.extend(gap.into_iter().chain(piece))
                }
                _ => lines.push(piece),
            }
        }
    }
    if (1..=MOST_LINES).contains(&lines.len()) {
        Ok(lines)
    } else {
        Err(problem!("material-lines_of_cryptogram", most = MOST_LINES, width = WIDTH))
    }
}

impl Cryptogram {
    pub fn new(text: String, code: BTreeMap<char, char>, list: List) -> Result<Self, Problem> {
        let capitals = text.to_uppercase();
        let lines = lines(&capitals)?;
        let size = Size { width: WIDTH, height: 2 * lines.len() };
        let at = |cell: Cell| {
            lines[usize::from(cell.row) / 2].get(usize::from(cell.col)).copied().filter(|_| cell.row.is_multiple_of(2))
        };
        let letters = size.cells().map(|cell| at(cell).filter(|sign| sign.is_alphabetic())).collect();
        let grid = Crisscross::of_letters(size, letters, |letters| Word { text: String::new(), letters, clue: None });
        let signs = size
            .cells()
            .filter_map(|cell| Some((cell, at(cell).filter(|sign| !sign.is_alphabetic() && *sign != ' ')?)))
            .collect();
        let words = capitals.split(|sign: char| !sign.is_alphabetic() && !APOSTROPHES.contains(&sign));
        let words = words
            .filter(|word| !word.is_empty() && !word.contains(APOSTROPHES))
            .map(|word| word.chars().collect())
            .collect();
        Ok(Self { text, typed: None, code, topic: None, list, grid, signs, words })
    }

    pub fn in_key(&self) -> &str {
        self.typed.as_ref().unwrap_or(&self.text)
    }

    pub fn riddle<'a>(&self, list: &'a Dictionary) -> Riddle<'a> {
        Riddle::new(list, self.words.iter().map(Vec::as_slice))
    }

    /// Its letters, from the commonest.
    pub fn by_frequency(&self) -> Vec<char> {
        let (mut letters, all) =
            (self.grid.alphabet(), Vec::from_iter(self.grid.cells().filter_map(|cell| self.grid.letter(cell))));
        letters.arrange_by(|letter| Reverse(all.iter().filter(|&own| own == letter).count()));
        letters
    }

    pub fn level(&self) -> Level {
        let known = self.grid.known(&[]);
        let given = self.by_frequency().iter().take_while(|letter| known.contains(letter)).count();
        Level::ALL.into_iter().find(|&level| given >= commonest_given(level)).unwrap_or(Level::Hard)
    }

    pub fn sign(&self, letter: char) -> char {
        self.code.get(&letter).copied().unwrap_or(letter)
    }
}

impl Board for Cryptogram {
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

    fn solutions(&self, budget: Budget) -> Solutions {
        self.list
            .words()
            .map_or_else(|| Solutions::One(self.grid.answer()), |list| self.grid.readings(&self.riddle(list), budget))
    }

    fn logic(&self) -> Option<&dyn Logic> {
        Some(self)
    }

    fn opening(&self) -> Vec<Mark> {
        self.grid.opening()
    }

    fn frame(&self) -> Frame {
        figure::frame(self.grid.size.height / 2, self.in_key())
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
    }

    fn tie(&self, slot: Slot) -> Option<u32> {
        Some(self.sign(self.grid.letter(slot.cell()?)?).into())
    }

    fn topic(&self) -> Option<&str> {
        self.topic.as_deref()
    }

    fn clues(&self) -> Vec<Clue> {
        let clue = |cell: Cell| Some(Clue::on_cells([cell], self.sign(self.grid.letter(cell)?).to_string().into()));
        self.grid.cells().filter_map(clue).collect()
    }

    /// The same sentence in another code is another sheet for a class.
    fn signature(&self, signature: &mut Signature) {
        signature.as_it_stands(self.cipher().bytes());
    }
}
