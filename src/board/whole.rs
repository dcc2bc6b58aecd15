//! A board: one puzzle of any kind.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{
    Budget, ExtraRule, Frame, Kind, Level, Listing, Logic, Mark, Notation, Ruling, Signature, Size, Slot, Slots,
    Solutions, View,
};
use crate::canvas::{Drawing, Point};
use crate::words::{Key, Language, Phrase, key};

pub type AnyBoard = Arc<dyn Board>;

/// How a reader fills the slots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    Digits,
    /// Cells are 1 or 0, and these are the words for that. A 0 need not be marked.
    Shade {
        filled: Key,
        empty: Key,
    },
    /// The value of a slot is the number of lines between its ends. A 0 need not be marked.
    Lines,
    /// The value of a cell is its letter's place among those that the grid has.
    Letters,
    /// Links are 1 where the pencil runs along them.
    Trace {
        start: Point,
    },
    /// Links are 1 once they are found, among these letters, row by row. A gap is a space.
    Seek {
        letters: &'a [char],
    },
}

impl Input<'_> {
    /// Whether a reader's value may be the start of the answer's, as a first line is of two. It is neither right nor wrong.
    pub fn is_begun(self, value: u8, answer: u8) -> bool {
        self == Self::Lines && (1..answer).contains(&value)
    }

    pub fn value_name(self, value: u8) -> Phrase {
        match (self, value) {
            (Self::Digits | Self::Letters, _) => value.into(),
            (Self::Shade { empty, .. }, 0) => empty.into(),
            (Self::Shade { filled, .. }, _) => filled.into(),
            (Self::Lines | Self::Trace { .. } | Self::Seek { .. }, 0) => key!("no_line").into(),
            (Self::Lines, 1) | (Self::Trace { .. } | Self::Seek { .. }, _) => key!("one_line").into(),
            (Self::Lines, _) => key!("two_lines").into(),
        }
    }
}

/// What the figure shows by drawing, for a reader who cannot see it.
pub struct Clue {
    /// Those that it is about.
    pub slots: Vec<Slot>,
    pub text: Phrase,
}

impl Clue {
    pub fn on_cells(cells: impl IntoIterator<Item = super::Cell>, text: Phrase) -> Self {
        Self { slots: cells.into_iter().map(Slot::Cell).collect(), text }
    }
}

/// A grid with its clues, from a generator or from outside, that nothing has checked yet.
pub trait Board: Notation + Send + Sync + RefUnwindSafe {
    fn kind(&self) -> Kind;

    fn size(&self) -> Size;

    fn input(&self) -> Input<'_>;

    fn slots(&self) -> Slots;

    /// What a search finds that shares no code with the logic.
    fn solutions(&self, budget: Budget) -> Solutions;

    /// If the kind is solved by deductions.
    fn logic(&self) -> Option<&dyn Logic>;

    /// For a level that no logic decides, such as a maze's or a starter: its effort, if it is what the level promises.
    fn effort_at(&self, level: Level) -> Option<u32> {
        (level != Level::Starter).then_some(0)
    }

    /// For a kind with no logic: what a solver has after a while.
    fn opening(&self) -> Vec<Mark> {
        Vec::new()
    }

    /// The room that its figure takes.
    fn frame(&self) -> Frame {
        (self.kind().frame)(self.size())
    }

    /// The top left corner of the cells is the origin.
    fn draw(&self, view: View, ruling: &Ruling) -> Drawing;

    /// Where a slot lies in the figure, in cells from its top left corner.
    fn ends(&self, slot: Slot) -> [Point; 2] {
        slot.ends()
    }

    /// Where its way begins and ends, in the same measure.
    fn gates(&self) -> Option<[Point; 2]> {
        None
    }

    /// As a reader finds it.
    fn slot_name(&self, slot: Slot) -> Phrase {
        slot.name(self.size())
    }

    /// Slots that share it always have the same value.
    fn tie(&self, _slot: Slot) -> Option<u32> {
        None
    }

    /// Whether its letters only run across, and on from line to line.
    fn is_in_lines(&self) -> bool {
        false
    }

    /// The words that are printed with the puzzle.
    fn listing(&self) -> Option<Listing> {
        None
    }

    /// The name of the built-in topic that its words are of.
    fn topic(&self) -> Option<&str> {
        None
    }

    /// What the key says below it.
    fn remark(&self, _language: Language) -> Option<String> {
        None
    }

    /// Where it has a listing, one for each item of that, or none.
    fn clues(&self) -> Vec<Clue> {
        Vec::new()
    }

    /// What the rules of its kind do not say of it.
    fn extra_rules(&self) -> &'static [ExtraRule] {
        &[]
    }

    /// Notes all that tells this puzzle from another, so that repeats can be found.
    fn signature(&self, signature: &mut Signature);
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
