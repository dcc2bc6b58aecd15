//! A word-fit as the rest of the program sees it.

use serde_json::Value;

use super::foresight::grade;
use super::{KIND, fillings};
use crate::board::{
    Arrange, Board, Budget, Frame, Group, Input, Json, Kind, Level, Listing, Logic, Mark, Notation, Ruling, Signature,
    Size, Slots, Solutions, View, Word,
};
use crate::canvas::{Colour, Drawing};
use crate::kinds::crisscross::Crisscross;
use crate::kinds::dense::AMERICAN;
use crate::kinds::rows;
use crate::kinds::vocabulary::Laid;
use crate::words::phrase;

/// Words tried, which take a second.
const BUDGET: u64 = 5_000_000;

pub struct WordFit {
    pub grid: Crisscross,
    pub topic: Option<String>,
    /// Whether it is an American grid.
    pub is_dense: bool,
}

impl WordFit {
    fn with_style(&self, mut json: Json) -> Json {
        json.extend(self.is_dense.then(|| ("style".into(), AMERICAN.name().into())));
        json
    }

    fn by_length(&self) -> Vec<&Word> {
        let mut words: Vec<_> = self.grid.words.iter().map(|laid| &laid.word).collect();
        words.arrange_by(|word| (word.letters.len(), &word.letters));
        words
    }
}

impl Board for WordFit {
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
        if self.grid.is_sound() {
            fillings::Search::new(&self.grid, budget.work(BUDGET)).narrowed().solutions()
        } else {
            Solutions::None
        }
    }

    fn logic(&self) -> Option<&dyn Logic> {
        None
    }

    fn effort_at(&self, level: Level) -> Option<u32> {
        let grade = grade(&self.grid).grade;
        (grade.level == level).then_some(grade.effort)
    }

    fn opening(&self) -> Vec<Mark> {
        self.grid.opening()
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        if !self.is_dense {
            return self.grid.draw(view, ruling);
        }
        let mut drawing = Drawing::default();
        self.grid.draw_blocks(&mut drawing, Colour::BLACK, ruling);
        self.grid.write(&mut drawing, view, ruling);
        drawing
    }

    fn frame(&self) -> Frame {
        if self.is_dense { Frame::with_many_words(self.size()) } else { (KIND.frame)(self.size()) }
    }

    fn topic(&self) -> Option<&str> {
        self.topic.as_deref()
    }

    fn listing(&self) -> Option<Listing> {
        let group = |words: &[&Word]| {
            let heading = phrase!("letter_count", count = words[0].letters.len());
            Group::of_words(Some(heading), words.iter().map(|word| &word.text))
        };
        Some(Listing::Words(self.by_length().chunk_by(|a, b| a.letters.len() == b.letters.len()).map(group).collect()))
    }

    fn signature(&self, signature: &mut Signature) {
        self.grid.signature(signature);
    }
}

impl Notation for WordFit {
    fn json(&self) -> Json {
        let word = |(number, laid): (usize, &Laid)| {
            let mut json = laid.json();
            json.extend(self.is_dense.then(|| ("number".into(), number.into())));
            json
        };
        let mut json = self.grid.json(self.grid.numbered().map(word));
        json.insert("topic".into(), self.topic.clone().into());
        self.with_style(json)
    }

    fn brief(&self) -> Json {
        self.with_style(self.grid.brief())
    }

    fn solution(&self, answer: &[u8]) -> Value {
        self.grid.solution(answer)
    }

    fn text(&self) -> Vec<String> {
        let words: Vec<_> = self.by_length().iter().map(|word| word.text.as_str()).collect();
        [rows::spaced(self.grid.givens()), vec![words.join(", ")]].concat()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        rows::spaced(self.solution_rows(answer))
    }
}
