//! A codeword as the rest of the program sees it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{KIND, figure};
use crate::board::{
    Arrange, Board, Budget, Cell, Clue, Input, Json, Kind, Logic, Mark, Notation, Ruling, Signature, Size, Slot, Slots,
    Solutions, View, Word,
};
use crate::canvas::Drawing;
use crate::input::json::{Object, each, expected, whole};
use crate::kinds::cipher::{Riddle, spelling_list};
use crate::kinds::crisscross::Crisscross;
use crate::kinds::vocabulary::read_rows;
use crate::problem::Problem;
use crate::words::key;

pub struct Codeword {
    pub grid: Crisscross,
    /// That of each number, from 1.
    pub letters: Vec<char>,
}

impl Codeword {
    pub fn read(object: &Object) -> Result<Self, Problem> {
        let solution = read_rows(object, "solution")?;
        let signs = Vec::from_iter(solution.cells.iter().map(|&sign| (sign != '#').then_some(sign)));
        let mut grid = Crisscross::of_letters(solution.size, signs.clone(), |letters| Word {
            text: String::from_iter(&letters),
            letters,
            clue: None,
        });
        let unlike = || expected(key!("kind-code_of_solution"));
        let code = object.required("code", |value| Ok(each(value, |row| each(row, whole))?.concat()))?;
        let letter = |number: i64| *signs.get(code.iter().position(|&own| own == number)?)?;
        let letters = Option::from_iter((1..=grid.alphabet().len() as i64).map(letter)).unwrap_or_default();
        let starters = object.required("starters", |value| {
            let starter = |(number, own): (&String, &Value)| {
                letter(number.parse().ok()?).filter(|letter| *own == letter.to_string())
            };
            value
                .as_object()
                .and_then(|all| all.iter().map(starter).collect::<Option<BTreeSet<_>>>())
                .ok_or_else(unlike)
        })?;
        grid.reveal(&starters);
        let board = Self { grid, letters };
        let is_alike = board.grid.size.cells().map(|cell| board.number_at(cell) as i64).eq(code.iter().copied());
        if is_alike && board.letters.len() == 26 { Ok(board) } else { Err(unlike().at(&object.place("code"))) }
    }

    pub fn number(&self, letter: char) -> usize {
        self.letters.iter().position(|&own| own == letter).map_or(0, |at| at + 1)
    }

    /// 0 for a block.
    pub fn number_at(&self, cell: Cell) -> usize {
        self.grid.letter(cell).map_or(0, |letter| self.number(letter))
    }

    pub fn riddle(&self) -> Riddle<'static> {
        Riddle::new(spelling_list(), self.grid.words.iter().map(|laid| &laid.word.letters[..]))
    }

    fn code(&self) -> Vec<Vec<usize>> {
        let numbers = Vec::from_iter(self.grid.size.cells().map(|cell| self.number_at(cell)));
        numbers.chunks(self.grid.size.width).map(Vec::from).collect()
    }
}

impl Board for Codeword {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.grid.size
    }

    fn input(&self) -> Input<'_> {
        Input::Letters
    }

    fn slots(&self) -> Slots {
        self.grid.slots()
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        if self.grid.is_sound() { self.grid.readings(&self.riddle(), budget) } else { Solutions::None }
    }

    fn logic(&self) -> Option<&dyn Logic> {
        Some(self)
    }

    fn opening(&self) -> Vec<Mark> {
        self.grid.opening()
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
    }

    fn tie(&self, slot: Slot) -> Option<u32> {
        Some(self.number_at(slot.cell()?) as u32)
    }

    fn clues(&self) -> Vec<Clue> {
        self.grid.cells().map(|cell| Clue::on_cells([cell], self.number_at(cell).into())).collect()
    }

    fn signature(&self, signature: &mut Signature) {
        self.grid.signature(signature);
    }
}

impl Notation for Codeword {
    fn json(&self) -> Json {
        let starter = |letter: char| (self.number(letter).to_string(), Value::from(letter.to_string()));
        let mut starters = Vec::from_iter(self.grid.known(&[]));
        starters.arrange_by(|&letter| self.number(letter));
        Json::from_iter([
            ("width".into(), self.grid.size.width.into()),
            ("height".into(), self.grid.size.height.into()),
            ("code".into(), self.code().into()),
            ("starters".into(), starters.into_iter().map(starter).collect()),
            ("solution".into(), self.solution(&self.grid.answer())),
        ])
    }

    fn solution(&self, answer: &[u8]) -> Value {
        self.grid.solution(answer)
    }

    fn text(&self) -> Vec<String> {
        let sign = |number: usize| if number == 0 { "##".into() } else { format!("{number:2}") };
        let rows = self.code().into_iter().map(|row| Vec::from_iter(row.into_iter().map(sign)).join(" "));
        let starters = self.grid.known(&[]).into_iter().map(|letter| format!("{} = {letter}", self.number(letter)));
        rows.chain([Vec::from_iter(starters).join(", ")]).collect()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        crate::kinds::rows::spaced(self.solution_rows(answer))
    }
}
