//! What a kind writes: its techniques, and what they tell.

use std::ops::Range;

use super::{Change, Values};
use crate::board::{Cell, Level, Slot, Technique};
use crate::words::Phrase;

/// A puzzle, laid out for its techniques. Slots go by their numbers. A unit is a part of the puzzle
/// that a technique looks at in one go, such as a line; the kind numbers them as it likes.
pub trait Reasoning: Sized + 'static {
    /// From the easiest. More knowledge must never keep a level from reaching what it reached with less,
    /// so that a level does not depend on the order of work.
    const LADDER: &'static [Method<Self>];

    /// What each slot can take at first. Any entries after the board's slots are known, and for the kind's own use.
    fn start(&self) -> Vec<Values>;

    /// For generators, whose clues have an answer: just where the level gets, if the kind has a quick way there.
    /// The level is easy or medium.
    fn settled(&self, _: Level) -> Option<Vec<Values>> {
        None
    }

    fn slot(&self, number: usize) -> Slot;

    /// The number after the last unit. It stands for the whole puzzle.
    fn whole(&self) -> usize;

    /// Those in which a change of this slot can lead to something, but for the whole.
    fn units_of(&self, slot: usize) -> &[u16];

    /// The place in `Board::clues` of the clue that a unit is, if it is one.
    fn clue_of(&self, _unit: usize) -> Option<usize> {
        None
    }

    /// "write 5 in r1c2".
    fn instruction(&self, changes: &[Change]) -> Phrase;

    /// Where a slot is, and the cells that show it.
    fn place_of(&self, slot: usize) -> (Phrase, Vec<Cell>);

    /// Why the slot can take no value.
    fn dead_end(&self, slot: usize) -> Phrase;
}

pub struct Method<R> {
    pub technique: Technique,
    pub level: Level,
    pub units: fn(&R) -> Range<usize>,
    pub find: fn(&R, usize, &mut Look),
    /// It finds nothing that the others of its level do not, and is there because it is easier to see.
    pub is_shortcut: bool,
    /// Of the candidates at its evidence, only one digit matters to it.
    pub is_of_one_digit: bool,
    /// It reads the clues and not the sheet, so one look at a unit is enough.
    pub is_of_clues: bool,
}

impl<R: Reasoning> Method<R> {
    pub const fn new(
        technique: Technique,
        level: Level,
        units: fn(&R) -> Range<usize>,
        find: fn(&R, usize, &mut Look),
    ) -> Self {
        Self { technique, level, units, find, is_shortcut: false, is_of_one_digit: false, is_of_clues: false }
    }

    /// One that looks at the whole puzzle.
    pub const fn anywhere(technique: Technique, level: Level, find: fn(&R, usize, &mut Look)) -> Self {
        Self::new(technique, level, |rules| rules.whole()..rules.whole() + 1, find)
    }

    pub const fn shortcut(self) -> Self {
        Self { is_shortcut: true, ..self }
    }

    pub const fn of_clues(self) -> Self {
        Self { is_of_clues: true, ..self }
    }

    pub const fn of_one_digit(self) -> Self {
        Self { is_of_one_digit: true, ..self }
    }
}

/// Why a deduction holds.
pub struct Why {
    pub place: Phrase,
    /// The cells that it rests on.
    pub evidence: Vec<Cell>,
    /// In whole sentences, which do not say what to write.
    pub reason: Phrase,
}

/// What one look has found. Each deduction leaves some slots fewer values.
#[derive(Clone, Default)]
pub(super) struct Finds {
    /// Slots, with what they keep.
    pub keeps: Vec<(usize, Values)>,
    /// Where in those each deduction ends.
    pub ends: Vec<usize>,
    pub is_broken: bool,
}

impl Finds {
    pub fn clear(&mut self) {
        self.keeps.clear();
        self.ends.clear();
        self.is_broken = false;
    }

    pub fn each(&self) -> impl Iterator<Item = &[(usize, Values)]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.keeps[start..end])
    }
}

/// The words for one of them.
#[derive(Default)]
pub(super) struct Telling {
    /// Its position among the deductions of the look.
    pub wanted: usize,
    pub why: Option<Why>,
    pub clash: Option<Phrase>,
}

/// A technique's view of the puzzle. Nothing changes while it looks, and no words are made unless they are wanted.
pub struct Look<'a> {
    pub sheet: &'a [Values],
    pub(super) finds: &'a mut Finds,
    pub(super) telling: Option<&'a mut Telling>,
    /// Whether one deduction is enough, for a technique that is slow.
    pub(super) wants_one: bool,
}

impl Look<'_> {
    /// These slots can keep no other values. It counts as a deduction only if that is news.
    #[inline]
    pub fn keep(&mut self, keeps: impl IntoIterator<Item = (usize, Values)>, why: impl FnOnce() -> Why) {
        let before = self.finds.keeps.len();
        for (slot, values) in keeps {
            if !(self.sheet[slot] - values).is_empty() {
                self.finds.keeps.push((slot, values));
            }
        }
        if self.finds.keeps.len() > before {
            if let Some(telling) = self.telling.as_mut().filter(|telling| telling.wanted == self.finds.ends.len()) {
                telling.why = Some(why());
            }
            self.finds.ends.push(self.finds.keeps.len());
        }
    }

    /// The rules cannot be met. `cause` is a clause, as in "row 3 has no place left for 5".
    pub fn clash(&mut self, cause: impl FnOnce() -> Phrase) {
        if let Some(telling) = self.telling.as_mut().filter(|telling| telling.clash.is_none()) {
            telling.clash = Some(cause());
        }
        self.finds.is_broken = true;
    }
}
