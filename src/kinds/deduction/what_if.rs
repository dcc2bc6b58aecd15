//! Trying a value to see it fail. Up to hard, no puzzle needs it.

use super::moves::{Aim, Outcome, shortened};
use super::{Change, Look, Method, Reasoning, Solver, Values, Why};
use crate::board::{Arrange, Level, Technique};
use crate::words::{Phrase, key, phrase};

pub const WHAT_IF: Technique = Technique::new(key!("what_if"));

/// How far to follow a value: with the methods of this level, through so many rounds of consequences.
type Reach = (Level, usize);

const SHORT: [Reach; 3] = [(Level::Easy, 2), (Level::Easy, 3), (Level::Easy, 4)];
const LONG: [Reach; 3] = [(Level::Medium, 4), (Level::Medium, 12), (Level::Hard, 40)];
/// With more values left than this, a grid is as good as empty, and long what-ifs would take minutes.
const MOST_TRIED: usize = 2500;

impl<R: Reasoning> Method<R> {
    /// A ladder ends with these two. Generators use only the first.
    pub const SHORT_WHAT_IF: Self = Self::anywhere(WHAT_IF, Level::Expert, |rules, _, look| find(rules, look, &SHORT));
    pub const LONG_WHAT_IF: Self = Self::anywhere(WHAT_IF, Level::Expert, |rules, _, look| {
        if look.sheet.iter().filter(|values| values.is_open()).map(|values| values.len()).sum::<usize>() <= MOST_TRIED {
            find(rules, look, &LONG);
        }
    });
}

/// The values that fail within the first reach in which any does.
fn find<R: Reasoning>(rules: &R, look: &mut Look, reaches: &[Reach]) {
    let sheet = look.sheet;
    let mut start = Solver::at(rules, sheet.to_vec());
    // The other methods have found nothing here, and so need look only at what a value changes.
    let _ = start.sweep(reaches[reaches.len() - 1].0, None);
    let mut trial = start.clone();
    for &(level, rounds) in reaches {
        for slot in (0..sheet.len()).filter(|&slot| sheet[slot].is_open()) {
            for value in sheet[slot].iter().map(Values::only) {
                trial.return_to(&start);
                let mut outcome = trial.narrow(slot, value).map(|()| true);
                for _ in 0..rounds {
                    if outcome != Ok(true) {
                        break;
                    }
                    outcome = trial.sweep(level, None);
                }
                if outcome.is_err() {
                    look.keep([(slot, Values::ALL - value)], || why(&start, sheet, slot, value, level));
                    if look.wants_one {
                        return;
                    }
                }
            }
        }
        if !look.finds.keeps.is_empty() {
            return;
        }
    }
}

fn why<R: Reasoning>(start: &Solver<R>, sheet: &[Values], slot: usize, value: Values, level: Level) -> Why {
    let rules = start.rules;
    let mut trial = start.clone();
    let mut moves = Vec::new();
    if trial.narrow(slot, value).is_ok() {
        while trial.sweep(level, Some(&mut moves)) == Ok(true) {}
    }
    let supposed = Change { slot: rules.slot(slot), before: sheet[slot], after: value };
    let mut sheet = sheet.to_vec();
    sheet[slot] = value;

    let (place, mut evidence) = rules.place_of(slot);
    let mut sentences = vec![phrase!("step_suppose", result = rules.instruction(&[supposed]))];
    let mut clash = None;
    for one in shortened(rules, &sheet, moves, Aim::Clash) {
        match one.make(rules, &mut sheet, true) {
            Outcome::Changes(changes, Some(why)) => {
                let (result, technique) = (rules.instruction(&changes), R::LADDER[one.method].technique.label);
                sentences.push(phrase!("step_then", place = why.place, result = result, technique = technique));
                evidence.extend(why.evidence);
            }
            Outcome::Clash(cause) => {
                clash = cause;
                break;
            }
            Outcome::Nothing | Outcome::Changes(_, None) => {}
        }
    }
    sentences.push(phrase!("hint_clash", clash = clash.unwrap_or(key!("clash_rules").into())));
    evidence.arrange();
    evidence.dedup();
    Why { place, evidence, reason: Phrase::sentences(sentences) }
}
