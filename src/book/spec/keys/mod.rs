//! Every key of a spec, in one table. The reader takes its lists of keys from it, `schema` the JSON Schema, and the
//! next volume what to change.

pub mod limits;
mod schema;
mod table;

pub use schema::schema;
pub use table::{ANSWERS, BOOK, COVER, DAY, DECOR, FONT, PAGE, PUZZLE, SECTION};

use crate::board::Takes;
use crate::input::fold;
use crate::words::Key;

/// The keys of one TOML table, in the order in which a hint lists them.
pub struct KeyTable {
    keys: &'static [SpecKey],
    /// It must have one of these, if there are any.
    needs: &'static [&'static str],
}

pub struct SpecKey {
    pub name: &'static str,
    holds: Holds,
    description: &'static str,
    /// A kind must take one of these to have a use for it, if there are any.
    takes: &'static [Takes],
    /// What the next volume does with it.
    pub change: Option<Change>,
    /// What the publisher of the next volume must see to, if the spec has it.
    pub note: Option<Key>,
}

/// The values that an editor offers. The reader forgives more.
enum Holds {
    Switch,
    /// Of at most so many characters.
    Text(usize),
    /// Text that the reader makes sense of: a date, a colour, a path.
    Word,
    /// From the least to the most.
    Number(usize, usize),
    AnyNumber,
    Choice(fn() -> Vec<&'static str>),
    Edition,
    GridSize,
    /// One value, or a list with so many at least and at most.
    List(&'static Holds, usize, usize),
    Either(&'static [Holds]),
    Table(&'static KeyTable),
    /// As `Table`, under this name among the schema's definitions.
    Named(&'static str, &'static KeyTable),
    Labels,
    Weekdays,
    Clues,
    Categories,
}

/// For a list with no limit.
const ANY: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Remove,
    SwitchOff,
    /// If it names a file, it must lead there from the new spec.
    Path,
    /// As `Path`, unless a template of that name is built in.
    TemplatePath,
    FirstDay,
    LastDay,
    PuzzleNumber,
}

impl SpecKey {
    const fn takes(mut self, takes: &'static [Takes]) -> Self {
        self.takes = takes;
        self
    }

    const fn next(mut self, change: Change) -> Self {
        self.change = Some(change);
        self
    }

    const fn note(mut self, note: Key) -> Self {
        self.note = Some(note);
        self
    }

    /// The keys of the tables that it can hold.
    pub fn table(&self) -> Option<&'static KeyTable> {
        self.holds.table()
    }
}

impl Holds {
    fn table(&self) -> Option<&'static KeyTable> {
        match self {
            Self::Table(table) | Self::Named(_, table) => Some(table),
            Self::List(item, ..) => item.table(),
            Self::Either(choices) => choices.iter().find_map(Self::table),
            _ => None,
        }
    }
}

impl KeyTable {
    pub fn names(&self) -> Vec<&'static str> {
        self.keys.iter().map(|key| key.name).collect()
    }

    /// However it is typed.
    pub fn find(&self, typed: &str) -> Option<&'static SpecKey> {
        let typed = fold(typed);
        self.keys.iter().find(|key| fold(key.name) == typed)
    }
}

/// The keys of a section that name words and pictures, each with what a kind must take to have a use for it.
pub fn material_keys() -> impl Iterator<Item = (&'static str, &'static [Takes])> {
    SECTION.keys.iter().filter(|key| !key.takes.is_empty()).map(|key| (key.name, key.takes))
}
