//! An arrowword as the rest of the program sees it.

use serde_json::{Value, json};

use super::{KIND, figure};
use crate::board::{
    Board, Budget, Cell, Clue, Input, Json, Kind, Level, Logic, Mark, Notation, Ruling, Signature, Size, Slots,
    Solutions, View, distinct,
};
use crate::canvas::Drawing;
use crate::input::json::{Object, text};
use crate::kinds::crisscross::{ACROSS, Crisscross};
use crate::kinds::dense::Grades;
use crate::kinds::rows;
use crate::kinds::vocabulary::Laid;
use crate::problem::Problem;
use crate::words::Phrase;

/// No grid of 17x17 has more.
const MOST_WORDS: usize = 200;

pub struct Arrowword {
    pub grid: Crisscross,
    pub grades: Grades,
    pub topic: Option<String>,
}

impl Arrowword {
    pub fn read(object: &Object) -> Result<Self, Problem> {
        Ok(Self {
            grid: Crisscross::read(object, MOST_WORDS)?,
            grades: Grades::read(object)?,
            topic: object.optional("topic", text)?,
        })
    }

    /// The block before a word; or, for one that starts at the border, that beside its first letter.
    pub fn home(&self, laid: &Laid) -> Option<Cell> {
        let (Size { width, height }, (down, right)) = (self.grid.size, laid.way);
        let cell = laid.from.step((-down, -right), width, height).or(laid.from.step((-right, -down), width, height));
        cell.filter(|&cell| self.grid.letter(cell).is_none())
    }
}

impl Board for Arrowword {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.grid.size
    }

    fn effort_at(&self, level: Level) -> Option<u32> {
        self.grades.effort_at(level)
    }

    fn input(&self) -> Input<'_> {
        Input::Letters
    }

    fn slots(&self) -> Slots {
        self.grid.slots()
    }

    /// Each word has a clue, and an arrow of its own.
    fn solutions(&self, _: Budget) -> Solutions {
        let arrows =
            self.grid.words.iter().filter_map(|laid| laid.word.clue.as_ref().and(Some((self.home(laid)?, laid.from))));
        if distinct(arrows).len() == self.grid.words.len() && self.grid.is_sound() {
            Solutions::One(self.grid.answer())
        } else {
            Solutions::None
        }
    }

    fn logic(&self) -> Option<&dyn Logic> {
        None
    }

    fn opening(&self) -> Vec<Mark> {
        self.grid.opening()
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
    }

    fn topic(&self) -> Option<&str> {
        self.topic.as_deref()
    }

    fn clues(&self) -> Vec<Clue> {
        let clue = |laid: &Laid| {
            Clue::on_cells(laid.cells().map(|(cell, _)| cell), Phrase::Text(laid.word.clue.clone().unwrap_or_default()))
        };
        self.grid.words.iter().map(clue).collect()
    }

    fn signature(&self, signature: &mut Signature) {
        self.grid.signature(signature);
    }
}

impl Notation for Arrowword {
    fn json(&self) -> Json {
        let mut json = self.grid.json(self.grid.words.iter().enumerate().map(|(at, laid)| {
            let (mut json, home) = (laid.json(), self.home(laid).map(|cell| json!([cell.row, cell.col])));
            json.extend([("clue".into(), laid.word.clue.clone().into()), ("at".into(), home.into())]);
            self.grades.write(at, &mut json);
            json
        }));
        json.extend(self.topic.clone().map(|topic| ("topic".into(), topic.into())));
        json
    }

    fn brief(&self) -> Json {
        self.grid.brief()
    }

    fn solution(&self, answer: &[u8]) -> Value {
        self.grid.solution(answer)
    }

    fn text(&self) -> Vec<String> {
        let line = |laid: &Laid| {
            let way = if laid.way == ACROSS { "across" } else { "down" };
            format!("{} {way}: {}", laid.from, laid.word.clue.as_deref().unwrap_or_default())
        };
        rows::spaced(self.grid.givens()).into_iter().chain(self.grid.words.iter().map(line)).collect()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        rows::spaced(self.solution_rows(answer))
    }
}
