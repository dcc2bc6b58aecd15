//! What a setter's file says of a puzzle, beside its grid.

use super::entries::some_slots;
use super::own::Credit;
use crate::board::{Board, Slot};
use crate::words::{Phrase, key, phrase};

/// A stated solution with this many cells too few or too many has a typo. Any other is something
/// else, such as a checksum.
const MISCOUNTED: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Told {
    pub credit: Credit,
    /// Its rows.
    pub solution: Option<Vec<String>>,
    /// Prose that may hold a rule.
    pub unread: Option<String>,
}

/// How a stated solution is not the true one.
pub enum Misstated {
    Slots(Vec<Slot>),
    Length,
}

impl Told {
    /// With `wider` for what this leaves open.
    pub fn or(self, wider: &Self) -> Self {
        let unread =
            [wider.unread.clone(), self.unread].into_iter().flatten().reduce(|first, second| first + "\n" + &second);
        Self { credit: self.credit.or(&wider.credit), solution: self.solution.or(wider.solution.clone()), unread }
    }

    pub fn misstated(&self, board: &dyn Board, answer: &[u8]) -> Option<Misstated> {
        let rows: Vec<_> = self.solution.as_ref()?.iter().map(String::as_str).collect();
        let Ok(marks) = board.read_entries(&rows) else {
            // A kind may take no entries, and its solution still be stated as we write it.
            if rows.join(" ").split_whitespace().eq(board.solution_rows(answer).join(" ").split_whitespace()) {
                return None;
            }
            let count = |rows: &[&str], is_it: fn(char) -> bool| rows.concat().matches(is_it).count();
            let digits = count(&rows, |c| c.is_ascii_digit());
            let wanted = board.solution_rows(answer).concat().matches(char::is_alphanumeric).count();
            return (count(&rows, char::is_alphabetic) == 0 && digits.abs_diff(wanted) <= MISCOUNTED)
                .then_some(Misstated::Length);
        };
        Some(board.slots().wrong(answer, &marks)).filter(|slots| !slots.is_empty()).map(Misstated::Slots)
    }
}

impl Misstated {
    /// It follows "the stated solution".
    pub fn cause(&self, board: &dyn Board) -> Phrase {
        match self {
            Self::Slots(slots) => phrase!("puzzle-differs", places = some_slots(board, slots)),
            Self::Length => key!("puzzle-miscounted").into(),
        }
    }
}
