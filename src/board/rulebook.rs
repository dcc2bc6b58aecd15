//! A kind of puzzle: its names, rules and generators, and how its files are read.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{AnyBoard, Catalogue, Course, Edition, Emblem, Frame, Gallery, Maker, Pen, Size, Sizes, Style, Takes};
use crate::input::Lines;
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Key, Phrase};

pub type Kind = &'static Rulebook;

pub type TextReader = fn(&mut Lines) -> Result<AnyBoard, Problem>;

pub struct Rulebook {
    /// In specs, flags and JSON.
    pub name: &'static str,
    /// Other spellings that plainly mean it.
    pub aliases: &'static [&'static str],
    /// In IDs, for ever: the first character of a short one, or the two after the Z of a long one.
    pub code: &'static str,
    /// On the page.
    pub label: Key,
    /// The words by which files name its rules, folded.
    pub rule_words: &'static [&'static str],
    /// One for each edition that has the kind, oldest first.
    pub catalogues: &'static [Catalogue],
    /// For a kind that is made from words or pictures.
    pub maker: Option<&'static Maker>,
    /// The room that a figure takes.
    pub frame: fn(Size) -> Frame,
    /// From the side of the grids, or words that stand for any.
    pub rules: fn(Phrase) -> Phrase,
    /// For a kind with logic.
    pub course: Option<&'static Course>,
    /// From its width, and how far the book has come.
    pub emblem: fn(f64, f64, &Pen) -> Emblem,
    pub readers: Readers,
}

type Read<T> = Result<T, Problem>;

/// The forms in which a kind is read.
pub struct Readers {
    /// The counterpart of `Notation::json`.
    pub json: fn(&Object) -> Read<AnyBoard>,
    /// The counterpart of `Notation::text`.
    pub text: TextForm,
    /// Nothing if the text does not have the form of a game ID of this kind, in Simon Tatham's collection.
    pub game_id: fn(&str) -> Option<Read<AnyBoard>>,
    /// From an object of f-puzzles and its givens. Nothing if it has none of the kind's rules.
    pub f_puzzles: fn(&Object, &[u8]) -> Read<Option<AnyBoard>>,
}

impl Readers {
    pub const fn of_json(json: fn(&Object) -> Read<AnyBoard>) -> Self {
        Self { json, text: TextForm::None, game_id: |_| None, f_puzzles: |_, _| Ok(None) }
    }
}

#[derive(Clone, Copy)]
pub enum TextForm {
    None,
    /// It starts with the kind's name, since its grid could be a sudoku's.
    Named(TextReader),
    /// Once the user has named the kind, it needs no name.
    Plain(TextReader),
}

impl TextForm {
    pub fn after_name(self) -> Option<TextReader> {
        if let Self::Named(read) = self { Some(read) } else { self.without_name() }
    }

    pub fn without_name(self) -> Option<TextReader> {
        if let Self::Plain(read) = self { Some(read) } else { None }
    }
}

/// A sentence that only some puzzles of a kind need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExtraRule {
    pub text: Key,
    /// Above puzzles of which not all need it.
    pub for_some: Key,
}

impl ExtraRule {
    /// For one that is true of any puzzle of the kind.
    pub const fn plain(text: Key) -> Self {
        Self { text, for_some: text }
    }
}

impl Rulebook {
    pub fn takes(&self, material: Takes) -> bool {
        self.maker.is_some_and(|maker| maker.takes.contains(&material))
    }

    pub fn gallery(&self) -> Option<&'static Gallery> {
        self.maker?.gallery.as_ref()
    }

    /// Whether a smaller grid holds the same words or picture, and is no other puzzle than was asked for.
    pub fn can_shrink(&self) -> bool {
        self.maker.is_some() && !self.takes(Takes::Layout) && self.is_sized_in_cells()
    }

    /// A scramble, a cryptogram or a logic grid: its words are the puzzle, and they stand in no grid.
    pub fn is_brain_game(&self) -> bool {
        self.takes(Takes::Dictionary) || self.takes(Takes::Categories)
    }

    /// If not, a size counts dots, words or items.
    pub fn is_sized_in_cells(&self) -> bool {
        !self.takes(Takes::Counting) && !self.is_brain_game()
    }

    /// Whether its grids are filled from a bank of answers, in this style or else in its usual one.
    pub fn fills(&self, style: Option<Style>) -> bool {
        self.takes(Takes::Answers) || self.takes(Takes::Words) && style.is_some_and(|style| style.0.is_dense)
    }

    pub fn has_hints(&self) -> bool {
        self.course.is_some() || self.maker.is_some_and(|maker| maker.has_hints)
    }

    /// Whether it rests on built-in words that only edition 3 has, and only in English.
    pub fn is_english(&self, style: Option<Style>) -> bool {
        self.fills(style) || self.is_brain_game()
    }

    /// The edition whose packs it takes its words and pictures from.
    pub fn packs(&self, asked: Edition, style: Option<Style>) -> Edition {
        asked.max(if self.is_english(style) { Edition::Three } else { Edition::FIRST_WITH_PACKS })
    }

    /// As a spec has it, if it means anything.
    pub fn size_name(&self, size: Size) -> Option<String> {
        match self.catalogues[0].sizes {
            Sizes::Unsized => None,
            Sizes::Counts { .. } => Some(size.width.to_string()),
            _ if self.takes(Takes::Counting) => Some(size.width.to_string()),
            _ => Some(size.to_string()),
        }
    }

    /// Where its stories for children are a style.
    pub fn style_for_children(&self) -> Option<Style> {
        self.catalogues[0].styles.iter().copied().find(|style| style.name() == "children")
    }

    pub fn free_form(&self) -> Option<&'static Catalogue> {
        self.maker?.free_form
    }

    /// The latest up to that edition. A kind that is newer comes from the first edition that has it.
    pub fn catalogue(&self, edition: Edition) -> &'static Catalogue {
        self.catalogues.iter().rfind(|catalogue| catalogue.edition <= edition).unwrap_or(&self.catalogues[0])
    }
}

impl PartialEq for Rulebook {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for Rulebook {}

impl Hash for Rulebook {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.code.hash(hasher);
    }
}

impl fmt::Debug for Rulebook {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
