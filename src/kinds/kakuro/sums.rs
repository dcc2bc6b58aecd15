//! What follows from the sets of digits that give a sum.

use super::runs::{DIGITS, Rest, Runs, ways};
use crate::board::{Technique, distinct};
use crate::kinds::deduction::{Look, Values, Why};
use crate::words::{Phrase, key, phrase};

pub const LAST_CELL: Technique = Technique::new(key!("last_cell"));
pub const CROSSING: Technique = Technique::new(key!("crossing"));
pub const SUM_DIGITS: Technique = Technique::new(key!("sum_digits"));
pub const ONLY_PLACE: Technique = Technique::new(key!("only_place"));

/// More sets than this are not listed.
pub const MOST_LISTED: usize = 3;

/// Which digits a run can still take, in words.
fn can_take(runs: &Runs, run: usize, rest: &Rest) -> Phrase {
    let name = runs.runs[run].name();
    let digits = rest.digits();
    let is_begun = !rest.used.is_empty();
    match rest.sets().count() {
        1..=MOST_LISTED if is_begun => phrase!("step_rest_ways", run = name, ways = ways(rest.sets())),
        1..=MOST_LISTED => phrase!("step_run_ways", run = name, ways = ways(rest.sets())),
        _ if digits.len() <= 5 => phrase!("step_run_only", run = name, digits = Phrase::all(digits.iter())),
        _ => phrase!("step_run_lacks", run = name, digits = Phrase::any((DIGITS - digits).iter())),
    }
}

pub fn last_cell(runs: &Runs, run: usize, look: &mut Look) {
    let rest = runs.rest(run, look.sheet);
    if let (&[slot], Some(digit)) = (rest.open(), rest.sets().next()) {
        look.keep([(slot, digit)], || Why {
            place: runs.runs[run].name(),
            evidence: runs.runs[run].cells.clone(),
            reason: phrase!("step_last_cell", run = runs.runs[run].name()),
        });
    }
}

/// A cell's two runs have only one digit in common.
pub fn crossing(runs: &Runs, run: usize, look: &mut Look) {
    let rest = runs.rest(run, look.sheet);
    for &slot in rest.open() {
        let other = runs.crossing(run, slot);
        let other_rest = runs.rest(other, look.sheet);
        let shared = rest.digits() & other_rest.digits();
        if shared.known().is_some() {
            look.keep([(slot, shared)], || {
                let both = [can_take(runs, run, &rest), can_take(runs, other, &other_rest)];
                let evidence = distinct([&runs.runs[run].cells[..], &runs.runs[other].cells].concat());
                let reason = Phrase::sentences(both.into_iter().chain([key!("step_crossing").into()]));
                Why { place: runs.runs[run].name(), evidence, reason }
            });
        }
    }
}

pub fn sum_digits(runs: &Runs, run: usize, look: &mut Look) {
    let rest = runs.rest(run, look.sheet);
    let digits = rest.digits();
    let name = || runs.runs[run].name();
    if rest.has_twins {
        return look.clash(|| phrase!("clash_run_twice", run = name()));
    }
    if if rest.open().is_empty() { rest.sum.is_some_and(|sum| sum != 0) } else { digits.is_empty() } {
        return look.clash(|| phrase!("clash_run", run = name()));
    }
    look.keep(rest.open().iter().map(|&slot| (slot, digits)), || Why {
        place: name(),
        evidence: runs.runs[run].cells.clone(),
        reason: can_take(runs, run, &rest),
    });
}

/// A digit that is in every set has only one cell left.
pub fn only_place(runs: &Runs, run: usize, look: &mut Look) {
    let sheet = look.sheet;
    let rest = runs.rest(run, sheet);
    let needed = rest.sets().reduce(|all, set| all & set).unwrap_or(Values::NONE);
    for digit in needed.iter() {
        let mut places = rest.open().iter().filter(|&&slot| sheet[slot].has(digit));
        match (places.next(), places.next()) {
            (None, _) => look.clash(|| phrase!("clash_no_place", unit = runs.runs[run].name(), digit = digit)),
            (Some(&slot), None) => look.keep([(slot, Values::only(digit))], || {
                runs.why_alone(run, phrase!("step_only_place", run = runs.runs[run].name(), digit = digit))
            }),
            _ => {}
        }
    }
}
