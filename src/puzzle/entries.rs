//! A reader's entries, held against the answer.

use crate::board::{Board, Slot};
use crate::words::{Phrase, key, phrase};

/// A message names this many slots at most.
const MOST_NAMED: usize = 12;

pub fn verdict_on(board: &dyn Board, wrong: &[Slot]) -> Phrase {
    if wrong.is_empty() {
        return key!("entries_right").into();
    }
    phrase!("entries_wrong", cells = Phrase::all(wrong.iter().map(|&slot| board.slot_name(slot))))
}

/// For a message.
pub(super) fn some_slots(board: &dyn Board, slots: &[Slot]) -> Phrase {
    let name = |slot: &Slot| {
        let name = board.slot_name(*slot);
        if slot.cell().is_some() { name } else { phrase!("puzzle-line", place = name) }
    };
    let mut names: Vec<_> = slots.iter().map(name).collect();
    if names.len() > MOST_NAMED {
        let more = names.split_off(MOST_NAMED - 1).len();
        names.push(match slots[0].cell() {
            Some(_) => phrase!("puzzle-more_cells", count = more),
            None => phrase!("puzzle-more_lines", count = more),
        });
    }
    Phrase::All(names)
}
