//! A crossword as the rest of the program sees it.

use super::{Extras, KIND};
use crate::board::{
    Arrange, Board, Budget, Clue, Frame, Group, Input, Kind, Level, Listing, Logic, Mark, Ruling, Signature, Size,
    Slots, Solutions, Style, View,
};
use crate::canvas::{Colour, Drawing};
use crate::input::is_dash;
use crate::kinds::crisscross::{ACROSS, Crisscross, DOWN, number_in};
use crate::kinds::dense::{BRITISH, Grades};
use crate::kinds::vocabulary::{Laid, Way};
use crate::words::{Key, Language, Phrase, key};

pub const GROUPS: [(Key, Way); 2] = [(key!("across"), ACROSS), (key!("down"), DOWN)];

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// Only the cells of its words are drawn.
    Free,
    Ours(Style),
    /// With blocks, by no rule of ours, and with its clues as they were written.
    Setters,
}

pub struct Crossword {
    pub grid: Crisscross,
    pub look: Look,
    pub grades: Grades,
    pub topic: Option<String>,
    pub extras: Extras,
}

/// The letters in each of its words, as in "3,4".
fn lengths(laid: &Laid) -> String {
    let (word, mut lengths) = (&laid.word, String::new());
    let count = |part: &str| part.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_uppercase).count();
    let parts = word.text.split_inclusive(|c: char| c == ' ' || is_dash(c)).filter(|part| count(part) > 0);
    if parts.clone().map(count).sum::<usize>() != word.letters.len() {
        return word.letters.len().to_string();
    }
    parts.for_each(|part| lengths += &format!("{}{}", count(part), if part.ends_with(is_dash) { '-' } else { ',' }));
    lengths.pop();
    lengths
}

impl Crossword {
    pub fn new(grid: Crisscross, look: Look) -> Self {
        Self { grid, look, grades: Grades::default(), topic: None, extras: Extras::default() }
    }

    /// As it is printed. An American one has lengths only for a phrase, which nothing else would show.
    fn clue(&self, laid: &Laid) -> String {
        let text = laid.word.clue.as_deref().unwrap_or_default();
        // The setter may have counted already. A year is no count.
        let digits = text.strip_suffix(')').map(|text| text.chars().rev().take_while(char::is_ascii_digit).count());
        let is_counted = matches!(digits, Some(1 | 2));
        let has_lengths = match self.look {
            Look::Free | Look::Ours(BRITISH) => true,
            Look::Ours(_) => laid.word.text.contains(' '),
            Look::Setters => false,
        };
        if has_lengths && !is_counted { format!("{text}\u{a0}({})", lengths(laid)) } else { text.into() }
    }

    /// In the order of their numbers.
    fn words(&self, way: Way) -> Vec<(usize, &Laid)> {
        let mut words = Vec::from_iter(self.grid.numbered().filter(|(_, laid)| laid.way == way));
        words.arrange_by(|&(number, _)| number);
        words
    }

    pub fn numbered_clues(&self, way: Way) -> Vec<[String; 2]> {
        self.words(way).into_iter().map(|(number, laid)| [number.to_string(), self.clue(laid)]).collect()
    }
}

impl Board for Crossword {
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

    /// That a clue has only its word for an answer is for the setter to say.
    fn solutions(&self, _: Budget) -> Solutions {
        let has_clues = self.grid.words.iter().all(|laid| laid.word.clue.is_some());
        let is_sound = if self.look == Look::Setters { self.grid.spells_its_words() } else { self.grid.is_sound() };
        if has_clues && is_sound { Solutions::One(self.grid.answer()) } else { Solutions::None }
    }

    fn logic(&self) -> Option<&dyn Logic> {
        None
    }

    fn opening(&self) -> Vec<Mark> {
        self.grid.opening()
    }

    fn frame(&self) -> Frame {
        if self.look == Look::Free {
            (KIND.frame)(self.size())
        } else {
            Frame::with_many_words(self.size()).with_numbers()
        }
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        let mut drawing = Drawing::default();
        self.extras.draw(&mut drawing, ruling);
        if self.look == Look::Free {
            drawing.add(self.grid.draw(view, ruling));
        } else {
            self.grid.draw_blocks(&mut drawing, Colour::BLACK, ruling);
            self.grid.write_but_for(&|cell| self.extras.rebus.contains_key(cell), &mut drawing, view, ruling);
            if matches!(view, View::Answer(_)) {
                self.extras.write_rebus(&mut drawing, ruling);
            }
        }
        for (number, cell) in (1_usize..).zip(self.grid.starts()).filter(|_| !matches!(view, View::Answer(_))) {
            drawing.text(number_in(cell, number, ruling));
        }
        drawing
    }

    fn listing(&self) -> Option<Listing> {
        let prose = |text: &Option<String>| text.as_ref().map(|text| Group::of_words(None, [text].into_iter()));
        let clues = GROUPS.map(|(key, way)| Group { heading: Some(key.into()), items: self.numbered_clues(way) });
        Some(Listing::Clues(
            prose(&self.extras.preamble).into_iter().chain(clues).chain(prose(&self.extras.copyright)).collect(),
        ))
    }

    fn topic(&self) -> Option<&str> {
        self.topic.as_deref()
    }

    /// A cell of the key may be too small for a rebus, so a word through each is written out.
    fn remark(&self, _: Language) -> Option<String> {
        let (mut left, mut words) = (self.extras.rebus.clone(), Vec::new());
        for (number, laid) in [ACROSS, DOWN].into_iter().flat_map(|way| self.words(way)) {
            if laid.cells().filter(|(cell, _)| left.remove(cell).is_some()).count() > 0 {
                let sign = |(cell, letter): (_, char)| {
                    self.extras.rebus.get(&cell).map_or(letter.into(), |own| format!("[{own}]"))
                };
                words.push(format!("{number}\u{a0}{}", String::from_iter(laid.cells().map(sign))));
            }
        }
        Some(words.join(", ")).filter(|text| !text.is_empty())
    }

    fn clues(&self) -> Vec<Clue> {
        let of_word = |heading: Key, (number, laid): (usize, &Laid)| {
            let text =
                Phrase::Spaced(vec![number.into(), heading.into(), Phrase::Text(format!("– {}", self.clue(laid)))]);
            Clue::on_cells(laid.cells().map(|(cell, _)| cell), text)
        };
        let words = GROUPS.into_iter().flat_map(|(key, way)| self.words(way).into_iter().map(move |word| (key, word)));
        let prose = |text: &Option<String>| text.clone().map(|text| Clue::on_cells([], Phrase::Text(text)));
        let clues = words.map(|(heading, word)| of_word(heading, word));
        prose(&self.extras.preamble).into_iter().chain(clues).chain(prose(&self.extras.copyright)).collect()
    }

    fn signature(&self, signature: &mut Signature) {
        self.grid.signature(signature);
    }
}
