//! What follows from the candidates of a run's cells.

use super::runs::{Rest, Runs, ways};
use super::sums::MOST_LISTED;
use crate::board::Technique;
use crate::kinds::deduction::{Look, Values};
use crate::words::{Phrase, key, phrase};

pub const PARTNERS: Technique = Technique::new(key!("partners"));
pub const LEAST_AND_MOST: Technique = Technique::new(key!("least_and_most"));
pub const PAIR: Technique = Technique::new(key!("pair"));
pub const FILLINGS: Technique = Technique::new(key!("fillings"));

/// With two cells left, each candidate needs its partner in the other.
pub fn partners(runs: &Runs, run: usize, look: &mut Look) {
    let sheet = look.sheet;
    let rest = runs.rest(run, sheet);
    let (&[first, second], Some(sum @ 0..=17)) = (rest.open(), rest.sum) else { return };
    let partners_of = |slot: usize| Values((u32::from(sheet[slot].0).reverse_bits() >> (31 - sum)) as u16);
    look.keep([(first, partners_of(second)), (second, partners_of(first))], || {
        runs.why(run, &rest, phrase!("step_partners", cells = runs.cells(rest.open()), sum = sum as usize))
    });
}

pub fn least_and_most(runs: &Runs, run: usize, look: &mut Look) {
    let sheet = look.sheet;
    let rest = runs.rest(run, sheet);
    let Some(sum) = rest.sum.filter(|_| rest.open().len() > 2) else { return };
    let total = |end: fn(Values) -> u8| rest.open().iter().map(|&slot| i32::from(end(sheet[slot]))).sum::<i32>();
    let (all_least, all_most) = (total(Values::lowest), total(Values::highest));
    for &slot in rest.open() {
        let (least, most) = (all_least - i32::from(sheet[slot].lowest()), all_most - i32::from(sheet[slot].highest()));
        let (name, cell) = (|| runs.runs[run].name(), || runs.cell(slot));
        look.keep([(slot, Values::between(0, sum - least))], || {
            runs.why(run, &rest, phrase!("step_least", run = name(), cell = cell(), sum = least as usize))
        });
        look.keep([(slot, Values::between(sum - most, 9))], || {
            runs.why(run, &rest, phrase!("step_most", run = name(), cell = cell(), sum = most as usize))
        });
    }
}

/// Two cells with the same two candidates use them up.
pub fn pair(runs: &Runs, run: usize, look: &mut Look) {
    let (sheet, slots) = (look.sheet, &runs.slots[run]);
    for (at, &first) in slots.iter().enumerate().filter(|&(_, &slot)| sheet[slot].is_pair()) {
        let digits = sheet[first];
        let Some(&second) = slots[at + 1..].iter().find(|&&slot| sheet[slot] == digits) else { continue };
        let others = slots.iter().filter(|&&slot| slot != first && slot != second);
        look.keep(others.map(|&slot| (slot, Values::ALL - digits)), || {
            let (cells, digits) = (runs.cells(&[first, second]), Phrase::all(digits.iter()));
            runs.why_alone(run, phrase!("step_pair", run = runs.runs[run].name(), cells = cells, digits = digits))
        });
    }
}

/// Tries every way to fill the open cells of a run, in their order.
struct Filler<'a> {
    sheet: &'a [Values],
    rest: &'a Rest,
    digits: Values,
    /// For each set of digits in the first cells, whether the rest can be filled.
    leads_on: [Option<bool>; 512],
    /// For each cell, the digits that some way has there.
    kept: [Values; 9],
}

impl Filler<'_> {
    fn fill(&mut self, at: usize, used: Values, sum: i32) -> bool {
        let Some(&slot) = self.rest.open().get(at) else { return self.rest.sum.is_none_or(|wanted| wanted == sum) };
        let mut has_way = false;
        for digit in ((self.sheet[slot] & self.digits) - used).iter() {
            let next = used | Values::only(digit);
            let number = usize::from(next.0 >> 1);
            let leads_on = match self.leads_on[number] {
                Some(known) => known,
                None => self.fill(at + 1, next, sum + i32::from(digit)),
            };
            self.leads_on[number] = Some(leads_on);
            if leads_on {
                self.kept[at] = self.kept[at] | Values::only(digit);
                has_way = true;
            }
        }
        has_way
    }
}

pub fn fillings(runs: &Runs, run: usize, look: &mut Look) {
    let rest = runs.rest(run, look.sheet);
    let digits = rest.digits();
    // Cells that can all take any digit of the sum can take it in any order.
    if rest.open().len() < 3 || rest.open().iter().all(|&slot| look.sheet[slot] == digits) {
        return;
    }
    let mut filler = Filler { sheet: look.sheet, rest: &rest, digits, leads_on: [None; 512], kept: [Values::NONE; 9] };
    let name = || runs.runs[run].name();
    if !filler.fill(0, Values::NONE, 0) {
        return look.clash(|| phrase!("clash_run", run = name()));
    }
    look.keep(rest.open().iter().copied().zip(filler.kept), || {
        let sets = rest.sets().filter(|set| filler.leads_on[usize::from(set.0 >> 1)] == Some(true));
        let reason = match sets.clone().count() {
            1..=MOST_LISTED => phrase!("step_fillings", run = name(), ways = ways(sets)),
            _ => phrase!("step_fillings_many", run = name()),
        };
        runs.why(run, &rest, reason)
    });
}
