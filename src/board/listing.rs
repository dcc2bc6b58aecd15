//! Words that are printed with a grid. Layout sets them below it or beside it.

use crate::words::Phrase;

#[derive(Clone, Debug)]
pub enum Listing {
    /// Each on one line.
    Words(Vec<Group>),
    /// Sentences, after their labels.
    Clues(Vec<Group>),
    /// For a puzzle that is not made yet: at most so many lines, of these words and their headings.
    SomeOf { words: Vec<&'static str>, lines: usize, has_headings: bool },
    /// In the middle, below an answer.
    Remark(String),
}

#[derive(Clone, Debug)]
pub struct Group {
    pub heading: Option<Phrase>,
    /// Each after its label, which may be empty.
    pub items: Vec<[String; 2]>,
}

impl Group {
    pub fn of_words<'a>(heading: Option<Phrase>, words: impl Iterator<Item = &'a String>) -> Self {
        Self { heading, items: words.map(|word| [String::new(), word.clone()]).collect() }
    }
}
