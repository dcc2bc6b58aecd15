//! A word search as the rest of the program sees it, and its proof.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{KIND, WAYS, figure, ways};
use crate::board::{
    Board, Budget, Cell, Clue, ExtraRule, Group, Holding, Input, Json, Kind, Level, Listing, Logic, Mark, Notation,
    Ruling, Signature, Size, Slot, Slots, Solutions, View,
};
use crate::canvas::Drawing;
use crate::input::json::{Object, text};
use crate::kinds::rows;
use crate::kinds::vocabulary::{Laid, read_rows};
use crate::problem::Problem;
use crate::words::{Language, Phrase, key};

/// Where a shape leaves out a cell.
pub const GAP: char = ' ';

pub struct WordSearch {
    pub size: Size,
    /// Row by row.
    pub letters: Vec<char>,
    pub words: Vec<Laid>,
    pub topic: Option<String>,
    pub message: Option<String>,
}

impl WordSearch {
    pub fn read(object: &Object) -> Result<Self, Problem> {
        let grid = read_rows(object, "letters")?;
        Ok(Self {
            size: grid.size,
            letters: grid.cells,
            words: Laid::read_all(object, grid.size, crate::kinds::vocabulary::MOST_WORDS)?,
            topic: object.optional("topic", text)?,
            message: object.optional("message", text)?,
        })
    }

    pub fn letter(&self, cell: Cell) -> char {
        self.letters[cell.index(self.size.width)]
    }

    pub fn cells_of_words(&self) -> BTreeSet<Cell> {
        self.words.iter().flat_map(Laid::cells).map(|(cell, _)| cell).collect()
    }

    /// Wherever the letters can be read, but for within a longer word. Where no word runs backwards,
    /// "saw" is no second "was" either.
    fn places(&self, letters: &[char]) -> BTreeSet<BTreeSet<Cell>> {
        let Size { width, height } = self.size;
        let mut places = BTreeSet::new();
        for from in self.size.cells().filter(|&cell| self.letter(cell) == letters[0]) {
            for way in WAYS {
                let line = std::iter::successors(Some(from), |cell| cell.step(way, width, height)).take(letters.len());
                if line.clone().map(|cell| self.letter(cell)).eq(letters.iter().copied()) {
                    places.insert(line.collect::<BTreeSet<_>>());
                }
            }
        }
        let all_run_forwards = self.words.iter().all(|laid| ways(Level::Medium).contains(&laid.way));
        let is_within = |place: &BTreeSet<Cell>, other: &Laid| {
            (other.word.letters.len() > letters.len() || all_run_forwards && other.word.letters != letters)
                && other.cells().filter(|(cell, _)| place.contains(cell)).count() == letters.len()
        };
        places.retain(|place| !self.words.iter().any(|other| is_within(place, other)));
        places
    }
}

impl Board for WordSearch {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.size
    }

    fn input(&self) -> Input<'_> {
        Input::Seek { letters: &self.letters }
    }

    fn slots(&self) -> Slots {
        let slot = |laid: &Laid| (Slot::Link([laid.from, laid.to()]), Holding::Open { lowest: 0, highest: 1 });
        Slots::new(self.words.iter().map(slot).collect())
    }

    fn solutions(&self, _: Budget) -> Solutions {
        let answer = vec![1; self.words.len()];
        let mut other = answer.clone();
        for (laid, is_only) in self.words.iter().zip(&mut other) {
            let places = self.places(&laid.word.letters);
            if laid.cells().any(|(cell, letter)| self.letter(cell) != letter)
                || !places.contains(&laid.cells().map(|(cell, _)| cell).collect())
            {
                return Solutions::None;
            }
            *is_only = u8::from(places.len() == 1);
        }
        if other == answer { Solutions::One(answer) } else { Solutions::Several(answer, other) }
    }

    fn logic(&self) -> Option<&dyn Logic> {
        None
    }

    /// A word counts for as many ways as must be tried before its own.
    fn effort_at(&self, level: Level) -> Option<u32> {
        let tries = |laid: &Laid| Some(1 + ways(level).iter().position(|&way| way == laid.way)? as u32);
        self.words.iter().map(tries).sum()
    }

    fn opening(&self) -> Vec<Mark> {
        self.slots().open().step_by(2).map(|slot| Mark { slot, value: 1 }).collect()
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
    }

    fn topic(&self) -> Option<&str> {
        self.topic.as_deref()
    }

    fn listing(&self) -> Option<Listing> {
        Some(Listing::Words(vec![Group::of_words(None, self.words.iter().map(|laid| &laid.word.text))]))
    }

    fn clues(&self) -> Vec<Clue> {
        let clue = |laid: &Laid| Clue {
            slots: vec![Slot::Link([laid.from, laid.to()])],
            text: Phrase::Text(laid.word.text.clone()),
        };
        self.words.iter().map(clue).collect()
    }

    fn remark(&self, _: Language) -> Option<String> {
        self.message.clone()
    }

    fn extra_rules(&self) -> &'static [ExtraRule] {
        const MESSAGE: ExtraRule = ExtraRule { text: key!("rules_message"), for_some: key!("rules_message_some") };
        if self.message.is_some() { &[MESSAGE] } else { &[] }
    }

    fn signature(&self, signature: &mut Signature) {
        self.size.cells().for_each(|cell| signature.clue(cell, self.letter(cell) as u16));
    }
}

impl Notation for WordSearch {
    fn json(&self) -> Json {
        let mut json = Json::from_iter([
            ("width".into(), self.size.width.into()),
            ("height".into(), self.size.height.into()),
            ("topic".into(), self.topic.clone().into()),
            ("letters".into(), rows::write(self.size, |cell| self.letter(cell)).into()),
            ("words".into(), self.words.iter().map(Laid::json).collect()),
        ]);
        json.extend(self.message.clone().map(|message| ("message".into(), message.into())));
        json
    }

    fn brief(&self) -> Json {
        Json::from_iter([
            ("letters".into(), rows::write(self.size, |cell| self.letter(cell)).into()),
            ("words".into(), self.words.iter().map(Laid::brief).collect()),
            ("message".into(), self.message.clone().into()),
        ])
    }

    fn solution(&self, _: &[u8]) -> Value {
        let used = self.cells_of_words();
        let is_shown = |cell: Cell| used.contains(&cell) || self.letter(cell) == GAP;
        rows::write(self.size, |cell| if is_shown(cell) { self.letter(cell) } else { '.' }).into()
    }

    fn text(&self) -> Vec<String> {
        let words: Vec<_> = self.words.iter().map(|laid| laid.word.text.as_str()).collect();
        let mut lines = rows::spaced(rows::write(self.size, |cell| self.letter(cell)));
        lines.push(words.join(", "));
        lines
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        rows::spaced(self.solution_rows(answer))
    }
}
