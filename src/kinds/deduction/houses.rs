//! Techniques for any kind with houses: groups of n cells that hold each digit from 1 to n once.

use std::ops::Range;

use super::{Look, Reasoning, Values, Why};
use crate::board::{Cell, Technique};
use crate::words::{Phrase, key, phrase};

pub const HIDDEN_SINGLE: Technique = Technique::new(key!("hidden_single"));
pub const NAKED_SINGLE: Technique = Technique::new(key!("naked_single"));
pub const TAKEN: Technique = Technique::new(key!("taken"));
pub const NAKED_PAIR: Technique = Technique::new(key!("naked_pair"));
pub const HIDDEN_PAIR: Technique = Technique::new(key!("hidden_pair"));

pub const LARGEST_HOUSE: usize = 9;

/// The houses are its units.
pub trait Houses: Reasoning {
    fn house(&self, house: usize) -> &[usize];

    fn house_name(&self, house: usize) -> Phrase;

    fn cell(&self, slot: usize) -> Cell;

    /// The slots that must differ from this one.
    fn peers(&self, slot: usize) -> &[usize];

    fn houses(&self) -> Range<usize> {
        0..self.whole()
    }

    fn cells(&self, slots: &[usize]) -> Vec<Cell> {
        slots.iter().map(|&slot| self.cell(slot)).collect()
    }

    /// A reason that lies in one house.
    fn why(&self, house: usize, reason: Phrase) -> Why {
        Why { place: self.house_name(house), evidence: self.cells(self.house(house)), reason }
    }
}

/// The candidates as a reader sees them, with no pencil marks for digits that are written nearby.
fn at_a_glance(rules: &impl Houses, sheet: &[Values]) -> Vec<Values> {
    let written = |slot: usize| rules.peers(slot).iter().map(|&peer| sheet[peer]).filter(|values| !values.is_open());
    let left = |slot: usize| written(slot).fold(sheet[slot], |left, digit| left - digit);
    (0..sheet.len()).map(|slot| if sheet[slot].is_open() { left(slot) } else { sheet[slot] }).collect()
}

pub fn glance_at_houses(rules: &impl Houses, _: usize, look: &mut Look) {
    let sheet = at_a_glance(rules, look.sheet);
    rules.houses().for_each(|house| only_cell(rules, house, &sheet, look));
}

pub fn glance_at_cells(rules: &impl Houses, _: usize, look: &mut Look) {
    for (slot, left) in at_a_glance(rules, look.sheet).into_iter().enumerate() {
        if left.known().is_some() {
            let cell = rules.cell(slot);
            look.keep([(slot, left)], || Why {
                place: cell.into(),
                evidence: vec![cell],
                reason: phrase!("step_only_digit", cell = cell),
            });
        }
    }
}

pub fn hidden_single(rules: &impl Houses, house: usize, look: &mut Look) {
    only_cell(rules, house, look.sheet, look);
}

fn only_cell(rules: &impl Houses, house: usize, sheet: &[Values], look: &mut Look) {
    let slots = rules.house(house);
    let (mut once, mut twice) = (Values::NONE, Values::NONE);
    for &slot in slots {
        twice = twice | (once & sheet[slot]);
        once = once | sheet[slot];
    }
    let digits = Values::between(1, slots.len() as i32);
    let missing = digits - once;
    if !missing.is_empty() {
        return look.clash(|| phrase!("clash_no_place", unit = rules.house_name(house), digit = missing.lowest()));
    }
    for &slot in slots.iter().filter(|&&slot| look.sheet[slot].is_open()) {
        for digit in (sheet[slot] & (digits - twice)).iter() {
            look.keep([(slot, Values::only(digit))], || {
                rules.why(house, phrase!("step_only_cell", unit = rules.house_name(house), digit = digit))
            });
        }
    }
}

pub fn taken(rules: &impl Houses, house: usize, look: &mut Look) {
    let (sheet, slots) = (look.sheet, rules.house(house));
    let (mut written, mut twins) = (Values::NONE, Values::NONE);
    for &slot in slots {
        let digit = Values(sheet[slot].0 * u16::from(!sheet[slot].is_open()));
        twins = twins | (written & digit);
        written = written | digit;
    }
    let name = || rules.house_name(house);
    if !twins.is_empty() {
        return look.clash(|| phrase!("clash_twice", unit = name(), digit = twins.lowest()));
    }
    let open = slots.iter().filter(|&&slot| sheet[slot].is_open());
    look.keep(open.map(|&slot| (slot, Values::ALL - written)), || {
        rules.why(house, phrase!("step_taken", unit = name(), digits = Phrase::all(written.iter())))
    });
}

/// Each two of the sets that have the same two values and no others: their positions, and those values.
pub fn pairs(sets: &[Values], found: &mut impl FnMut(Values, Values)) {
    for (second, &set) in (0..).zip(sets).filter(|(_, set)| set.is_pair()) {
        for first in (0..second).filter(|&first| sets[usize::from(first)] == set) {
            found(Values::only(first) | Values::only(second), set);
        }
    }
}

/// The positions among the slots that can take the digit.
pub fn places(sheet: &[Values], slots: &[usize], digit: u8) -> Values {
    Values((0..).zip(slots).map(|(at, &slot)| u16::from(sheet[slot].has(digit)) << at).sum())
}

fn chosen(slots: &[usize], positions: Values) -> impl Iterator<Item = usize> {
    positions.iter().map(|at| slots[usize::from(at)])
}

pub fn naked_pair(rules: &impl Houses, house: usize, look: &mut Look) {
    let slots = rules.house(house);
    let sets: [Values; LARGEST_HOUSE] =
        std::array::from_fn(|at| slots.get(at).map_or(Values::NONE, |&slot| look.sheet[slot]));
    pairs(&sets, &mut |group, digits| {
        let others = Values::between(0, slots.len() as i32 - 1) - group;
        look.keep(chosen(slots, others).map(|slot| (slot, Values::ALL - digits)), || {
            let cells = Phrase::all(chosen(slots, group).map(|slot| rules.cell(slot)));
            let digits = Phrase::all(digits.iter());
            rules.why(house, phrase!("step_pair", run = rules.house_name(house), cells = cells, digits = digits))
        });
    });
}

pub fn hidden_pair(rules: &impl Houses, house: usize, look: &mut Look) {
    let slots = rules.house(house);
    let sets: [Values; LARGEST_HOUSE + 1] = std::array::from_fn(|digit| places(look.sheet, slots, digit as u8));
    pairs(&sets, &mut |digits, group| {
        look.keep(chosen(slots, group).map(|slot| (slot, digits)), || {
            let cells = Phrase::all(chosen(slots, group).map(|slot| rules.cell(slot)));
            let digits = Phrase::all(digits.iter());
            rules.why(house, phrase!("step_only_cells", unit = rules.house_name(house), cells = cells, digits = digits))
        });
    });
}
