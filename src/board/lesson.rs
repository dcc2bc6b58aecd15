//! What a book teaches about a kind. Only puzzles are stored: every figure and sentence of an
//! example comes from the solver's own steps, so it cannot be wrong.

use super::{Edition, Level, Technique};
use crate::words::Key;

pub struct Course {
    /// A line for each technique: its name, and puzzles from the smallest
    /// up, each as one word that `solve` reads. A puzzle's first step of the technique is the example.
    pub examples: &'static str,
    /// What to know before the first technique. What kinds share of it is printed once.
    pub primer: &'static [Key],
    /// What a reader must know to follow the hints.
    pub hint_note: Option<Key>,
    /// In the order of attack.
    pub lessons: &'static [Lesson],
    /// For a kind in which different digits make sums: the highest, in a grid of a side.
    pub highest_summed: Option<fn(usize) -> usize>,
    /// How much of the solve looks best on a cover, in fifths.
    pub fifths_on_cover: usize,
    /// The first edition whose levels are those of the lessons.
    pub since: Edition,
    /// A technique that our own puzzles below expert need only up to this shorter side.
    pub for_small_grids: Option<(Technique, usize)>,
}

impl Course {
    pub const PLAIN: Self = Self {
        examples: "",
        primer: &[],
        hint_note: None,
        lessons: &[],
        highest_summed: None,
        fifths_on_cover: 0,
        since: Edition::One,
        for_small_grids: None,
    };

    /// The player prints no lessons, and is spared their examples.
    pub const fn for_books(examples: &'static str) -> &'static str {
        if cfg!(feature = "books") { examples } else { "" }
    }

    /// Up to which the lessons must go for a puzzle. Above easy, one of an earlier edition may need any.
    pub fn level_for(&self, level: Level, edition: Edition) -> Level {
        if edition < self.since && level > Level::Easy { Level::Expert } else { level }
    }
}

/// The cells whose candidates an example shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notes {
    None,
    /// Those that the step rests on, or strikes from.
    Involved,
    All,
}

#[derive(Clone, Copy)]
pub struct Lesson {
    pub technique: Technique,
    /// The lowest level that needs it.
    pub level: Level,
    pub text: Key,
    pub notes: Notes,
}

impl Lesson {
    /// Its example shows no pencil marks.
    pub const fn plain(technique: Technique, level: Level, text: Key) -> Self {
        Self { technique, level, text, notes: Notes::None }
    }

    pub const fn with_notes(technique: Technique, level: Level, text: Key) -> Self {
        Self { technique, level, text, notes: Notes::Involved }
    }
}
