//! A kind of puzzle: its names, rules and generators, and how its files are read.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::RefUnwindSafe;

use super::{AnyBoard, Catalogue, Course, Edition, Emblem, Frame, Gallery, Listing, Maker, Pen, Size, Takes, Target};
use crate::input::Lines;
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Key, Language, Phrase};

pub type Kind = &'static dyn Rulebook;

pub type TextReader = fn(&mut Lines) -> Result<AnyBoard, Problem>;

pub struct Names {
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

pub trait Rulebook: Sync + RefUnwindSafe {
    fn names(&self) -> Names;

    /// One for each edition that has the kind, oldest first.
    fn catalogues(&self) -> &'static [Catalogue];

    /// For a kind that is made from words or pictures.
    fn maker(&self) -> Option<&'static Maker> {
        None
    }

    /// The room that a figure takes.
    fn frame(&self, size: Size) -> Frame;

    /// What `Board::listing` will take at the most, and what `Board::remark` will be.
    fn listing(&self, _target: Target) -> Option<Listing> {
        None
    }

    fn remark(&self, _target: Target, _language: Language) -> Option<String> {
        None
    }

    /// `side` is the side of the grids, or words that stand for any.
    fn rules(&self, side: Phrase) -> Phrase;

    /// For a kind with logic.
    fn course(&self) -> Option<&'static Course>;

    /// For a kind in which different digits make sums: the highest, in a grid of this side.
    fn highest_summed(&self, _side: usize) -> Option<usize> {
        None
    }

    /// `share` is how far the book has come.
    fn emblem(&self, width: f64, share: f64, pen: &Pen) -> Emblem {
        Emblem::digits(width, share, pen)
    }

    /// The counterpart of `Notation::json`.
    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem>;

    /// The counterpart of `Notation::text`, for a kind whose text starts with its name.
    fn text_reader(&self) -> Option<TextReader> {
        self.plain_reader()
    }

    /// The same for a kind whose grids are no sudoku's. Once the user has named it, its text needs no name.
    fn plain_reader(&self) -> Option<TextReader> {
        None
    }

    /// Nothing if the text does not have the form of a game ID of this kind, in Simon Tatham's collection.
    fn read_game_id(&self, _text: &str) -> Option<Result<AnyBoard, Problem>> {
        None
    }

    /// The counterpart of `Notation::f_puzzles`. Nothing if the object has none of the kind's rules.
    fn read_f_puzzles(&self, _object: &Object, _givens: &[u8]) -> Result<Option<AnyBoard>, Problem> {
        Ok(None)
    }
}

impl dyn Rulebook {
    pub fn name(&self) -> &'static str {
        self.names().name
    }

    pub fn label(&self) -> Key {
        self.names().label
    }

    pub fn takes(&self, material: Takes) -> bool {
        self.maker().is_some_and(|maker| maker.takes.contains(&material))
    }

    pub fn gallery(&self) -> Option<&'static Gallery> {
        self.maker()?.gallery.as_ref()
    }

    /// Whether a smaller grid holds the same words or picture, and is no other puzzle than was asked for.
    pub fn can_shrink(&self) -> bool {
        self.maker().is_some() && !self.takes(Takes::Layout)
    }

    /// If not, it is made from the user's material alone.
    pub fn has_ids(&self) -> bool {
        !self.takes(Takes::Clues)
    }

    /// The latest up to that edition. A kind that is newer comes from the first edition that has it.
    pub fn catalogue(&self, edition: Edition) -> &'static Catalogue {
        let catalogues = self.catalogues();
        catalogues.iter().rfind(|catalogue| catalogue.edition <= edition).unwrap_or(&catalogues[0])
    }
}

impl PartialEq for dyn Rulebook {
    fn eq(&self, other: &Self) -> bool {
        self.names().code == other.names().code
    }
}

impl Eq for dyn Rulebook {}

impl Hash for dyn Rulebook {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.names().code.hash(hasher);
    }
}

impl fmt::Debug for dyn Rulebook {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
