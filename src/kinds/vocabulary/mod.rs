//! What the kinds with words share: letters, topics, rude words, and a word's place in a grid.

mod laid;
mod rude;
mod topics;
mod frozen {
    pub mod choice;
    pub mod letters;
}

pub use self::frozen::choice::{Pool, Readership};
use self::frozen::letters;
pub use laid::{Laid, Way, read_rows};
pub use letters::{Spelling, filler, letters, word};
pub use rude::Rude;
pub use topics::{Topic, collection_title};

use crate::board::{Cell, Ruling, Word};
use crate::canvas::{Colour, Face, Text, TextStyle};
use crate::words::{Phrase, phrase};

/// In one list.
pub const MOST_WORDS: usize = 100;
/// How many words a message names.
const NAMED: usize = 8;

/// For messages.
pub fn named<'a>(words: impl IntoIterator<Item = &'a Word>) -> Phrase {
    let mut names: Vec<_> = words.into_iter().map(|word| Phrase::quoted(&word.text)).collect();
    if names.len() > NAMED + 1 {
        let more = names.split_off(NAMED).len();
        names.push(phrase!("material-more_words", count = more));
    }
    Phrase::All(names)
}

/// In the middle of its cell.
pub fn letter_in(cell: Cell, letter: char, face: Face, colour: Colour, ruling: &Ruling) -> Text {
    let style = TextStyle::new(face, ruling.digit_size()).coloured(colour);
    ruling.pen.fonts.text(letter.encode_utf8(&mut [0; 4]), style).centred(ruling.centre(cell))
}
