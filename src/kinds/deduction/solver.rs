//! Deductions at speed and without words: for generators, levels and what-ifs.
//!
//! It is propagation with a worklist. A slot that loses a value wakes its units, and each method looks only at
//! the units that have woken since its last look.

use super::look::Finds;
use super::moves::Move;
use super::{Look, Reasoning, Values};
use crate::board::{Broken, Grade, Level, bits, edition_1};

pub struct Solver<'a, R> {
    pub rules: &'a R,
    pub(super) progress: Progress,
    finds: Finds,
}

/// How far a solver has got. It stays true if the puzzle gains clues.
#[derive(Clone)]
pub(super) struct Progress {
    sheet: Vec<Values>,
    open: usize,
    /// For each method, a bit for each unit that has changed since the method last found nothing there.
    waiting: Vec<u64>,
    /// The same for all methods, not yet handed out to them.
    fresh: Vec<u64>,
}

impl<R> Clone for Solver<'_, R> {
    fn clone(&self) -> Self {
        Self { rules: self.rules, progress: self.progress.clone(), finds: Finds::default() }
    }
}

impl<'a, R: Reasoning> Solver<'a, R> {
    pub fn new(rules: &'a R) -> Self {
        Self::at(rules, rules.start())
    }

    pub fn at(rules: &'a R, sheet: Vec<Values>) -> Self {
        let words = rules.whole() / 64 + 1;
        let open = sheet.iter().filter(|values| values.is_open()).count();
        let waiting = vec![u64::MAX; words * R::LADDER.len()];
        Self { rules, progress: Progress { sheet, open, waiting, fresh: vec![0; words] }, finds: Finds::default() }
    }

    /// Somewhere on the way that the level goes. The clues must have an answer.
    pub(super) fn ahead(rules: &'a R, level: Level) -> Self {
        let level = level.min(Level::Medium);
        let Some(sheet) = rules.settled(level) else { return Self::new(rules) };
        let mut solver = Self::at(rules, sheet);
        solver.progress.waiting[..Self::methods(level) * solver.progress.fresh.len()].fill(0);
        solver
    }

    /// Goes on from what was found with fewer clues. The new ones speak of these slots.
    pub(super) fn resume(rules: &'a R, progress: Progress, slots: impl Iterator<Item = usize>) -> Self {
        let (mut solver, start) = (Self { rules, progress, finds: Finds::default() }, rules.start());
        for slot in slots {
            // The clues all fit one answer.
            let _ = solver.narrow(slot, start[slot]);
            solver.wake(slot);
        }
        let Progress { waiting, fresh, .. } = &mut solver.progress;
        let each = waiting.chunks_exact_mut(fresh.len()).zip(R::LADDER);
        each.filter(|(_, method)| method.is_of_clues).for_each(|(waiting, _)| waiting.fill(u64::MAX));
        solver
    }

    pub fn sheet(&self) -> &[Values] {
        &self.progress.sheet
    }

    /// How many slots are not known yet.
    pub fn open(&self) -> usize {
        self.progress.open
    }

    /// Goes back to another solver's position, in the memory that it has.
    pub(super) fn return_to(&mut self, other: &Self) {
        let (own, other) = (&mut self.progress, &other.progress);
        own.sheet.copy_from_slice(&other.sheet);
        own.waiting.copy_from_slice(&other.waiting);
        own.fresh.copy_from_slice(&other.fresh);
        own.open = other.open;
    }

    #[inline]
    pub fn narrow(&mut self, slot: usize, keep: Values) -> Result<(), Broken> {
        let Progress { sheet, open, .. } = &mut self.progress;
        let (before, after) = (sheet[slot], sheet[slot] & keep);
        if after.is_empty() {
            return Err(Broken);
        }
        if after != before {
            sheet[slot] = after;
            *open -= usize::from(!after.is_open());
            self.wake(slot);
        }
        Ok(())
    }

    #[inline]
    fn wake(&mut self, slot: usize) {
        let fresh = &mut self.progress.fresh[..];
        let mut wake = |unit: usize| fresh[unit / 64] |= 1 << (unit % 64);
        self.rules.units_of(slot).iter().for_each(|&unit| wake(unit.into()));
        wake(self.rules.whole());
    }

    fn hand_out(&mut self) {
        let Progress { waiting, fresh, .. } = &mut self.progress;
        let words = fresh.len();
        for (word, fresh) in fresh.iter_mut().map(std::mem::take).enumerate() {
            for method in (0..R::LADDER.len()).filter(|&method| !R::LADDER[method].is_of_clues) {
                waiting[method * words + word] |= fresh;
            }
        }
    }

    /// The method looks at each unit that has changed, and `seen` gets all that is found so far. It says
    /// whether the unit must be looked at again.
    fn look(&mut self, method: usize, wants_one: bool, mut seen: impl FnMut(usize, &mut Finds) -> bool) {
        let Self { rules, progress: Progress { sheet, waiting, fresh, .. }, finds } = self;
        let (units, find) = ((R::LADDER[method].units)(rules), R::LADDER[method].find);
        for word in units.start / 64..units.end.div_ceil(64) {
            let waiting = &mut waiting[method * fresh.len() + word];
            let from = u64::MAX << units.start.saturating_sub(64 * word);
            let until = u64::MAX >> (64 * (word + 1)).saturating_sub(units.end);
            for bit in bits(std::mem::take(waiting) & from & until) {
                find(rules, 64 * word + bit, &mut Look { sheet, finds, telling: None, wants_one });
                *waiting |= u64::from(seen(64 * word + bit, finds)) << bit;
            }
        }
    }

    /// Says whether there was anything to take.
    fn take_finds(&mut self) -> Result<bool, Broken> {
        let count = self.finds.keeps.len();
        let taken = (0..count).try_for_each(|at| self.narrow(self.finds.keeps[at].0, self.finds.keeps[at].1));
        let outcome = if self.finds.is_broken { Err(Broken) } else { taken.map(|()| count > 0) };
        self.finds.clear();
        outcome
    }

    /// All that the first of so many methods finds which finds anything. Gives its level.
    pub fn round(&mut self, methods: usize) -> Result<Option<Level>, Broken> {
        self.hand_out();
        for method in (0..methods).filter(|&method| !R::LADDER[method].is_shortcut) {
            // What-ifs are slow, and a full grid needs none.
            if R::LADDER[method].level == Level::Expert && self.open() == 0 {
                break;
            }
            self.look(method, false, |_, _| false);
            if (self.finds.is_broken || !self.finds.keeps.is_empty()) && self.take_finds()? {
                return Ok(Some(R::LADDER[method].level));
            }
        }
        Ok(None)
    }

    /// How many methods a level has.
    pub fn methods(level: Level) -> usize {
        R::LADDER.iter().take_while(|method| method.level <= level).count()
    }

    /// As far as the level gets.
    pub fn settle(&mut self, level: Level) -> Result<(), Broken> {
        let methods = Self::methods(level);
        while self.round(methods)?.is_some() {}
        Ok(())
    }

    /// Whether so many methods get to a position of which `is_enough` holds.
    pub fn reaches(&mut self, methods: usize, is_enough: impl Fn(&Self) -> bool) -> bool {
        while !is_enough(self) {
            if !matches!(self.round(methods), Ok(Some(_))) {
                return false;
            }
        }
        true
    }

    pub fn finishes(&mut self, level: Level) -> bool {
        self.reaches(Self::methods(level), |solver| solver.open() == 0)
    }

    /// The highest level of any round, and an effort from the levels of all.
    pub fn grade(&mut self) -> Option<Grade> {
        let mut rounds = Vec::new();
        while let Some(level) = self.round(R::LADDER.len()).ok()? {
            rounds.push(level);
        }
        (self.open() == 0).then(|| edition_1::grade(&rounds))
    }

    /// What all methods of the level find at once: one round of consequences. `log` gets each deduction.
    pub(super) fn sweep(&mut self, level: Level, mut log: Option<&mut Vec<Move>>) -> Result<bool, Broken> {
        self.hand_out();
        for method in (0..Self::methods(level)).filter(|&method| !R::LADDER[method].is_shortcut) {
            let (mut logged, mut was_broken) = (self.finds.ends.len(), self.finds.is_broken);
            self.look(method, false, |unit, finds| {
                if let Some(log) = &mut log {
                    log.extend(finds.each().skip(logged).map(|keeps| Move { method, unit, keeps: keeps.into() }));
                    log.extend((finds.is_broken && !was_broken).then(|| Move { method, unit, keeps: Vec::new() }));
                    (logged, was_broken) = (finds.ends.len(), finds.is_broken);
                }
                false
            });
        }
        self.take_finds()
    }

    /// The deductions of the first method that has any, of which none is taken. One with no slots is a clash.
    pub(super) fn moves(&mut self) -> Vec<Move> {
        self.hand_out();
        let mut moves = Vec::new();
        for method in 0..R::LADDER.len() {
            self.look(method, true, |unit, finds| {
                let has_any = finds.is_broken || !finds.keeps.is_empty();
                if finds.is_broken {
                    moves.push(Move { method, unit, keeps: Vec::new() });
                } else {
                    moves.extend(finds.each().map(|keeps| Move { method, unit, keeps: keeps.into() }));
                }
                finds.clear();
                has_any
            });
            if !moves.is_empty() {
                break;
            }
        }
        moves
    }
}
