//! What a step does, in words.

use super::Values;
use crate::board::Slot;
use crate::words::{Phrase, key, phrase};

#[derive(Clone, Copy)]
pub struct Change {
    pub slot: Slot,
    pub before: Values,
    pub after: Values,
}

/// For cells with digits. It names what stays or what goes, whichever is less.
pub fn in_digits(changes: &[Change]) -> Phrase {
    #[derive(PartialEq)]
    enum Deed {
        Write(u8),
        Keep(Values),
        Strike(Values),
    }
    let mut groups: Vec<(Deed, Vec<Phrase>)> = Vec::new();
    for &Change { slot, before, after } in changes {
        let deed = match after.known() {
            Some(digit) => Deed::Write(digit),
            None if after.len() < (before - after).len() => Deed::Keep(after),
            None => Deed::Strike(before - after),
        };
        let cell = slot.cell().map(Phrase::from);
        match groups.iter_mut().find(|(other, _)| *other == deed) {
            Some((_, cells)) => cells.extend(cell),
            None => groups.push((deed, cell.into_iter().collect())),
        }
    }
    let part = |(deed, cells): (Deed, Vec<Phrase>)| match deed {
        Deed::Write(digit) => phrase!("do_write", digit = digit, cell = Phrase::All(cells)),
        Deed::Keep(digits) => phrase!("do_keep", digits = Phrase::all(digits.iter()), cells = Phrase::All(cells)),
        Deed::Strike(digits) => phrase!("do_strike", digits = Phrase::all(digits.iter()), cells = Phrase::All(cells)),
    };
    Phrase::Joined(key!("do_separator"), groups.into_iter().map(part).collect())
}
