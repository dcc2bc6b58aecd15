//! A crossword as the rest of the program sees it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::KIND;
use crate::board::{
    Arrange, Board, Budget, Cell, Clue, Group, Input, Json, Kind, Listing, Logic, Mark, Notation, Ruling, Signature,
    Size, Slots, Solutions, View,
};
use crate::canvas::{Align, Drawing, Face, TextStyle};
use crate::input::is_dash;
use crate::kinds::crisscross::{ACROSS, Crisscross, DOWN};
use crate::kinds::rows;
use crate::kinds::vocabulary::{Laid, Way};
use crate::words::{Key, Phrase, key};

// As shares of a cell.
const NUMBER: f64 = 0.27;
const FROM_CORNER: f64 = 0.07;

const GROUPS: [(Key, Way); 2] = [(key!("across"), ACROSS), (key!("down"), DOWN)];

pub struct Crossword(pub Crisscross);

/// With the letters in each of its words, as in "It barks (3,4)".
fn clue(laid: &Laid) -> String {
    let (word, mut lengths) = (&laid.word, String::new());
    let count = |part: &str| part.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_uppercase).count();
    let parts = word.text.split_inclusive(|c: char| c == ' ' || is_dash(c)).filter(|part| count(part) > 0);
    if parts.clone().map(count).sum::<usize>() == word.letters.len() {
        parts
            .for_each(|part| lengths += &format!("{}{}", count(part), if part.ends_with(is_dash) { '-' } else { ',' }));
        lengths.pop();
    } else {
        lengths = word.letters.len().to_string();
    }
    let text = word.clue.as_deref().unwrap_or_default();
    // The setter may have counted already.
    let is_counted = text.strip_suffix(')').is_some_and(|text| text.ends_with(|c: char| c.is_ascii_digit()));
    if is_counted { text.into() } else { format!("{text}\u{a0}({lengths})") }
}

impl Crossword {
    fn starts(&self) -> BTreeSet<Cell> {
        self.0.words.iter().map(|laid| laid.from).collect()
    }

    fn number(&self, laid: &Laid) -> usize {
        self.starts().range(..=laid.from).count()
    }

    /// In the order of their numbers.
    fn words(&self, way: Way) -> Vec<&Laid> {
        let mut words: Vec<_> = self.0.words.iter().filter(|laid| laid.way == way).collect();
        words.arrange_by(|laid| laid.from);
        words
    }

    fn numbered_clues(&self, way: Way) -> Vec<[String; 2]> {
        self.words(way).into_iter().map(|laid| [self.number(laid).to_string(), clue(laid)]).collect()
    }
}

impl Board for Crossword {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.0.size
    }

    /// Only its setter can tell.
    fn effort_at(&self, _: crate::board::Level) -> Option<u32> {
        Some(0)
    }

    fn input(&self) -> Input<'_> {
        Input::Letters
    }

    fn slots(&self) -> Slots {
        self.0.slots()
    }

    /// That a clue has only its word for an answer is for the setter to say.
    fn solutions(&self, _: Budget) -> Solutions {
        let has_clues = self.0.words.iter().all(|laid| laid.word.clue.is_some());
        if has_clues && self.0.is_sound() { Solutions::One(self.0.answer()) } else { Solutions::None }
    }

    fn logic(&self) -> Option<&dyn Logic> {
        None
    }

    fn opening(&self) -> Vec<Mark> {
        self.0.opening()
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        let mut drawing = self.0.draw(view, ruling);
        let style = TextStyle::new(Face::Digits, (NUMBER * ruling.cell).max(ruling.pen.smallest_note));
        for (number, cell) in (1_usize..).zip(self.starts()).filter(|_| !matches!(view, View::Answer(_))) {
            let (corner, gap) = (ruling.square(cell).corner(), FROM_CORNER * ruling.cell + ruling.pen.line);
            let text = ruling.pen.fonts.text(&number.to_string(), style);
            drawing.text(text.placed(Align::Left, corner.x + gap, corner.y + gap + style.cap_height()));
        }
        drawing
    }

    fn listing(&self) -> Option<Listing> {
        Some(Listing::Clues(
            GROUPS.map(|(key, way)| Group { heading: Some(key.into()), items: self.numbered_clues(way) }).into(),
        ))
    }

    fn clues(&self) -> Vec<Clue> {
        let of_word = |heading: Key, laid: &Laid| {
            let text = Phrase::Spaced(vec![
                self.number(laid).into(),
                heading.into(),
                Phrase::Text(format!("– {}", clue(laid))),
            ]);
            Clue::on_cells(laid.cells().map(|(cell, _)| cell), text)
        };
        let words = GROUPS.into_iter().flat_map(|(key, way)| self.words(way).into_iter().map(move |laid| (key, laid)));
        words.map(|(heading, laid)| of_word(heading, laid)).collect()
    }

    fn signature(&self, signature: &mut Signature) {
        self.0.signature(signature);
    }
}

impl Notation for Crossword {
    fn json(&self) -> Json {
        self.0.json(self.0.words.iter().map(|laid| {
            let mut json = laid.json();
            json.extend([("clue".into(), laid.word.clue.clone().into()), ("number".into(), self.number(laid).into())]);
            json
        }))
    }

    fn brief(&self) -> Json {
        self.0.brief()
    }

    fn solution(&self, answer: &[u8]) -> Value {
        self.0.solution(answer)
    }

    fn text(&self) -> Vec<String> {
        let lines = |way: Way, name: &'static str| {
            self.numbered_clues(way).into_iter().map(move |[number, clue]| format!("{number} {name}: {clue}"))
        };
        rows::spaced(self.0.givens()).into_iter().chain(lines(ACROSS, "across")).chain(lines(DOWN, "down")).collect()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        rows::spaced(self.solution_rows(answer))
    }
}
