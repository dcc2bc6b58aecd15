//! What a kind of puzzle, and a board of that kind, must be able to do.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::cell::Cell;
use super::step::{Goal, Step};
use super::{
    Answer, Budget, Catalogue, Course, Edition, Frame, Grade, Mark, Ruling, Signature, Size, Solutions, View, Walk,
};
use crate::canvas::Drawing;
use crate::input::Lines;
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Key, Phrase};

pub type Kind = &'static dyn Rulebook;
pub type AnyBoard = Arc<dyn Board>;
pub type Json = serde_json::Map<String, serde_json::Value>;

pub type TextReader = fn(&mut Lines) -> Result<AnyBoard, Problem>;

pub struct Names {
    /// In specs, flags and JSON.
    pub name: &'static str,
    /// Other spellings that plainly mean it.
    pub aliases: &'static [&'static str],
    /// The first character of its IDs, for ever.
    pub letter: u8,
    /// On the page.
    pub label: Key,
    /// The words by which files name its rules, folded.
    pub rule_words: &'static [&'static str],
}

/// What the page must allow for in one puzzle, beyond its kind and its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Oddities {
    /// Whether some cells are done for the reader.
    pub has_starters: bool,
    /// A sentence that the kind's rules lack.
    pub rule: Option<Key>,
    /// In characters, if a cage has a longer one than `Frame::USUAL_LABEL`.
    pub longest_label: Option<usize>,
}

pub trait Rulebook: Sync + RefUnwindSafe {
    fn names(&self) -> Names;

    /// One for each edition that has the kind, oldest first.
    fn catalogues(&self) -> &'static [Catalogue];

    /// The room that a figure takes.
    fn frame(&self, size: Size) -> Frame;

    /// `side` is the side of the grids, or words that stand for any.
    fn rules(&self, side: Phrase) -> Phrase;

    fn course(&self) -> &'static Course;

    /// The counterpart of `Board::json`.
    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem>;

    /// The counterpart of `Board::text`, for a kind whose text starts with its name.
    fn text_reader(&self) -> Option<TextReader> {
        None
    }

    /// The counterpart of `Board::f_puzzles`. Nothing if the object has none of the kind's rules.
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

    /// A kind that is newer than the edition comes from the first edition that has it.
    pub fn catalogue(&self, edition: Edition) -> &'static Catalogue {
        let catalogues = self.catalogues();
        catalogues.iter().find(|catalogue| catalogue.edition == edition).unwrap_or(&catalogues[0])
    }
}

impl PartialEq for dyn Rulebook {
    fn eq(&self, other: &Self) -> bool {
        self.names().letter == other.names().letter
    }
}

impl Eq for dyn Rulebook {}

impl Hash for dyn Rulebook {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.names().letter.hash(hasher);
    }
}

impl fmt::Debug for dyn Rulebook {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A grid with its clues, from a generator or from outside, that nothing has checked yet.
pub trait Board: Send + Sync + RefUnwindSafe {
    fn kind(&self) -> Kind;

    fn size(&self) -> Size;

    /// What the exhaustive solver finds. It shares no deduction code with the logic solver.
    fn solutions(&self, budget: Budget) -> Solutions;

    /// What the logic solver finds, if it finishes. Editions differ in their effort.
    fn grade(&self, edition: Edition) -> Option<(Grade, Answer)>;

    /// The steps on from what a reader has filled in.
    fn walk(&self, entries: &[Mark], goal: Goal) -> Walk;

    /// The cells that the page leaves to the reader, row by row.
    fn blanks(&self) -> Vec<Cell>;

    /// The pencil marks of the open cells after these steps, if the kind has any.
    fn candidates(&self, _steps: &[Step]) -> Vec<Mark> {
        Vec::new()
    }

    /// What a reader has filled in when the first step of its level is needed; in an easy puzzle,
    /// when least is to be found.
    fn crux(&self) -> Vec<Mark>;

    /// What a reader has filled in, from its rows as they were typed.
    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem>;

    /// Whether the step's technique gives it, with nothing known but the clues and `earlier`.
    #[cfg(test)]
    fn follows(&self, earlier: &[Step], step: &Step) -> bool;

    /// "write 5 in r1c2", for what a step places and strikes.
    fn instruction(&self, placed: &[Mark], struck: &[Mark]) -> Phrase;

    /// What a cell with this value holds, for messages.
    fn value_name(&self, value: u8) -> String;

    /// The top left corner of the cells is the origin.
    fn draw(&self, view: View, ruling: &Ruling) -> Drawing;

    /// Notes all that tells this puzzle from another, so that repeats can be found.
    fn signature(&self, signature: &mut Signature);

    /// The keys that hold the grid and its clues.
    fn json(&self) -> Json;

    /// Values for the cells as JSON has them: a string for each row, a character for each cell.
    fn rows(&self, values: &[u8]) -> Vec<String>;

    /// Lines that `solve` reads back. Those that start with `#` are for the eye.
    fn text(&self) -> Vec<String>;

    /// Values for the cells, laid out for the eye.
    fn text_rows(&self, values: &[u8]) -> Vec<String>;

    /// As one line that `solve` reads back, if the kind has such a form.
    fn line(&self) -> Option<String> {
        None
    }

    fn oddities(&self) -> Oddities;

    /// The keys that hold the puzzle in the format of f-puzzles, if that can say it.
    fn f_puzzles(&self) -> Option<Json> {
        None
    }
}

impl dyn Board + '_ {
    pub fn frame(&self) -> Frame {
        self.kind().frame(self.size()).with_longest_label(self.oddities().longest_label)
    }
}

impl PartialEq for dyn Board {
    fn eq(&self, other: &Self) -> bool {
        self.kind() == other.kind() && self.json() == other.json()
    }
}

impl Eq for dyn Board {}

impl fmt::Debug for dyn Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text().join("\n"))
    }
}
