//! The way through a puzzle, step by step.

use super::moves::{Aim, Move, Outcome, shortened};
use super::{Change, Reasoning, Solver, Values, Why};
use crate::board::{Cell, Goal, Level, Mark, Reason, Step, Walk};
use crate::canvas::Point;
use crate::words::{Phrase, phrase};

pub fn walk<R: Reasoning>(mut solver: Solver<R>, goal: Goal) -> Walk {
    let rules = solver.rules;
    let mut walk = Walk { steps: Vec::new(), printed: 0, clash: None };
    let mut last = Point::default();
    loop {
        let moves = match goal {
            Goal::Example(..) => next_move(&mut solver, last).into_iter().collect(),
            Goal::End | Goal::NextSlot => to_next_slot(&mut solver, last),
        };
        let before = walk.steps.len();
        for one in &moves {
            match one.make(rules, &mut solver.sheet().to_vec(), true) {
                Outcome::Changes(changes, Some(why)) => {
                    take(&mut solver, one, &changes);
                    last = changes.first().map_or(last, |change| middle(change.slot.ends()));
                    walk.steps.push(step(rules, one, &changes, why));
                }
                Outcome::Clash(cause) => return Walk { clash: cause, ..walk },
                Outcome::Nothing | Outcome::Changes(_, None) => {}
            }
        }
        let is_there = match goal {
            Goal::End => false,
            Goal::NextSlot => true,
            Goal::Example(technique, _) => walk.steps.last().is_some_and(|step| step.reason.technique == technique),
        };
        if is_there || walk.steps.len() == before {
            return walk;
        }
    }
}

fn middle([from, to]: [Point; 2]) -> Point {
    from.between(to)
}

/// The changes may reach slots that the move did not when it was found.
fn take<R: Reasoning>(solver: &mut Solver<R>, one: &Move, changes: &[Change]) {
    let rules = solver.rules;
    let planned = one.keeps.iter().map(|&(slot, _)| slot);
    for change in changes {
        let slot = planned.clone().chain(0..solver.sheet().len()).find(|&slot| rules.slot(slot) == change.slot);
        // A change leaves a value, so this cannot fail.
        let _ = slot.map(|slot| solver.narrow(slot, change.after));
    }
}

/// Of the easiest method: a clash, or else one that fills a slot, as near as can be to where the pencil is.
fn next_move<R: Reasoning>(solver: &mut Solver<R>, last: Point) -> Option<Move> {
    let moves = solver.moves();
    let rank = |one: &Move| {
        let way = one.keeps.first().map(|&(slot, _)| middle(solver.rules.slot(slot).ends()) - last);
        (way.is_some(), !fills(solver.sheet(), one), way.map(|way| (4.0 * way.dot(way)) as u32))
    };
    moves.into_iter().min_by_key(rank)
}

fn fills(sheet: &[Values], one: &Move) -> bool {
    one.keeps.iter().any(|&(slot, keep)| !(sheet[slot] & keep).is_open())
}

/// The pencil marks that the next slot rests on, and the move that fills it; or those that lead to a clash.
fn to_next_slot<R: Reasoning>(solver: &mut Solver<R>, last: Point) -> Vec<Move> {
    let Some(mut next) = next_move(solver, last) else { return Vec::new() };
    let mut scratch = solver.clone();
    let mut moves = Vec::new();
    let aim = loop {
        let is_filling = fills(scratch.sheet(), &next);
        let is_clash =
            next.keeps.is_empty() || next.keeps.iter().any(|&(slot, keep)| scratch.narrow(slot, keep).is_err());
        moves.push(next);
        if is_clash || is_filling {
            break if is_clash { Aim::Clash } else { Aim::Fill };
        }
        let Some(another) = next_move(&mut scratch, last) else { return Vec::new() };
        next = another;
    };
    // A what-if is too slow to be made again and again, and may rest on any mark.
    if moves.iter().any(|one| R::LADDER[one.method].level == Level::Expert) {
        return moves;
    }
    shortened(solver.rules, solver.sheet(), moves, aim)
}

fn step<R: Reasoning>(rules: &R, one: &Move, changes: &[Change], why: Why) -> Step {
    let method = &R::LADDER[one.method];
    let (mut placed, mut struck) = (Vec::new(), Vec::new());
    for &Change { slot, before, after } in changes {
        match after.known() {
            Some(value) => placed.push(Mark { slot, value }),
            None => struck.extend((before - after).iter().map(|value| Mark { slot, value })),
        }
    }
    let Why { place, evidence, reason } = why;
    let basis = method.is_of_one_digit.then(|| basis_of_digit(&evidence, changes));
    let nudge = (!placed.is_empty()).then(|| reason.clone());
    let message = Phrase::sentences([reason, phrase!("step_so", result = rules.instruction(changes))]);
    Step {
        level: method.level,
        placed,
        struck,
        reason: Reason { technique: method.technique, evidence, place, message },
        clues: Vec::from_iter(rules.clue_of(one.unit)),
        nudge,
        basis,
    }
}

/// Of a step that strikes one digit: that digit at its evidence, and all others where it leaves just one.
fn basis_of_digit(evidence: &[Cell], changes: &[Change]) -> Vec<Mark> {
    let gone = changes.iter().fold(Values::NONE, |gone, change| gone | (change.before - change.after));
    let filled = changes.iter().filter(|change| !change.after.is_open()).map(|change| (change.slot, Values::ALL));
    let slots = evidence.iter().map(|&cell| (cell.into(), gone)).chain(filled);
    slots.flat_map(|(slot, values)| values.iter().map(move |value| Mark { slot, value })).collect()
}
