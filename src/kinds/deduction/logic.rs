//! A board's logic, from its techniques.

use super::walk::walk;
use super::{Change, Reasoning, Solver, Values};
use crate::board::{Answer, Board, Edition, Goal, Grade, Input, Level, Logic, Mark, Position, Walk};
use crate::words::Phrase;

/// Anybody finds this many slots of an easy puzzle, and its last quarter.
const OPENING: usize = 3;
const ENDING: usize = 4;

pub trait Deduced: Board {
    type Rules: Reasoning;

    /// Their tables are large, so a board does not keep them.
    fn rules(&self) -> Self::Rules;

    /// Why its clues cannot agree, where that shows in their totals. No search would find that in time.
    fn wrong_totals(&self) -> Option<Phrase> {
        None
    }

    /// By the hardest technique that it needs, unless the kind has another measure.
    fn graded(&self) -> Option<(Grade, Answer)> {
        let rules = self.rules();
        let mut solver = Solver::new(&rules);
        let grade = solver.grade()?;
        Some((grade, solver.sheet().iter().take(self.slots().all().len()).map(|values| values.lowest()).collect()))
    }
}

fn sheet_after(board: &impl Deduced, mut sheet: Vec<Values>, placed: &[Mark], struck: &[Mark]) -> Vec<Values> {
    let slots = board.slots();
    for (slot, value) in placed.iter().filter_map(|mark| Some((slots.number(mark.slot)?, mark.value))) {
        sheet[slot] = Values::only(value);
    }
    for (slot, value) in struck.iter().filter_map(|mark| Some((slots.number(mark.slot)?, mark.value))) {
        sheet[slot] = sheet[slot] - Values::only(value);
    }
    sheet
}

/// The position midway at which the next round fills fewest slots.
fn leanest<R: Reasoning>(mut solver: Solver<R>) -> Solver<R> {
    let all = solver.open();
    let (mut best, mut least) = (solver.clone(), usize::MAX);
    let mut position = solver.clone();
    while ENDING * position.open() >= all && matches!(solver.round(Solver::<R>::methods(Level::Easy)), Ok(Some(_))) {
        let filled = position.open() - solver.open();
        if filled > 0 {
            if position.open() + OPENING <= all && filled < least {
                (best, least) = (position, filled);
            }
            position = solver.clone();
        }
    }
    best
}

impl<B: Deduced> Logic for B {
    fn grade(&self, _: Edition) -> Option<(Grade, Answer)> {
        self.graded()
    }

    fn walk(&self, entries: &[Mark], goal: Goal) -> Walk {
        if let Some(clash) = self.wrong_totals() {
            return Walk { steps: Vec::new(), printed: 0, clash: Some(clash) };
        }
        let rules = self.rules();
        walk(Solver::at(&rules, sheet_after(self, rules.start(), entries, &[])), goal)
    }

    fn candidates(&self, position: &Position) -> Vec<Mark> {
        let rules = self.rules();
        let sheet = sheet_after(self, rules.start(), &position.placed, &position.struck);
        let open = (0..sheet.len()).filter(|&slot| sheet[slot].is_open() && self.input() == Input::Digits);
        open.flat_map(|number| {
            let slot = rules.slot(number);
            sheet[number].iter().map(move |value| Mark { slot, value })
        })
        .collect()
    }

    fn strikes(&self, position: &Position, struck: &[Mark]) -> Phrase {
        let rules = self.rules();
        let before = sheet_after(self, rules.start(), &position.placed, &position.struck);
        let after = sheet_after(self, before.clone(), &[], struck);
        let change = |slot: usize| Change { slot: rules.slot(slot), before: before[slot], after: after[slot] };
        rules.instruction(&Vec::from_iter((0..before.len()).filter(|&slot| before[slot] != after[slot]).map(change)))
    }

    fn crux(&self) -> Vec<Mark> {
        let rules = self.rules();
        let (start, mut solver) = (rules.start(), Solver::new(&rules));
        match solver.clone().grade().map(|grade| grade.level.below()) {
            Some(Some(below)) => _ = solver.settle(below),
            Some(None) => solver = leanest(solver),
            None => {}
        }
        let entry = |slot: usize| Some(Mark { slot: rules.slot(slot), value: solver.sheet()[slot].known()? });
        (0..start.len()).filter(|&slot| start[slot].is_open()).filter_map(entry).collect()
    }

    fn instruction(&self, Mark { slot, value }: Mark) -> Phrase {
        self.rules().instruction(&[Change { slot, before: Values::ALL, after: Values::only(value) }])
    }

    #[cfg(test)]
    fn follows(&self, position: &Position, step: &crate::board::Step) -> bool {
        let rules = self.rules();
        let sheet = sheet_after(self, rules.start(), &position.placed, &position.struck);
        let wanted = sheet_after(self, sheet.clone(), &step.placed, &step.struck);
        let mut finds = super::look::Finds::default();
        for method in B::Rules::LADDER.iter().filter(|method| method.technique == step.reason.technique) {
            for unit in (method.units)(&rules) {
                (method.find)(
                    &rules,
                    unit,
                    &mut super::Look { sheet: &sheet, finds: &mut finds, telling: None, wants_one: true },
                );
            }
        }
        let mut found = sheet;
        finds.keeps.iter().for_each(|&(slot, keep)| found[slot] = found[slot] & keep);
        found.iter().zip(wanted).all(|(&found, wanted)| (found - wanted).is_empty())
    }
}
