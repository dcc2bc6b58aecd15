//! A puzzle's slots as facts that are true or false, and the search for its solutions.

use batsat::{Callbacks, ClauseKind, Solver, SolverInterface, SolverOpts, lbool};

use super::Fact;
use super::joining::Link;
use crate::board::{Answer, Budget, Holding, Slot, Slots, Solutions};

/// Dead ends, which take some seconds.
const BUDGET: u64 = 200_000;
/// What an answer that falls into pieces, or has twins, counts for.
const COST_OF_PIECES: u64 = 100;

/// The work that is left.
pub(super) struct Allowance(u64);

impl Callbacks for Allowance {
    fn on_new_clause(&mut self, _: &[Fact], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.0 = self.0.saturating_sub(1);
        }
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}

pub struct Model {
    pub(super) solver: Solver<Allowance>,
    slots: Slots,
    /// For each slot, its values with the fact that it holds each.
    values: Vec<Vec<(u8, Fact)>>,
    always: Fact,
    /// Those that must make one piece.
    pub(super) links: Vec<Link>,
    /// Groups of lists, of which no two in a group may be equal.
    pub(super) differing: Vec<Vec<Vec<Fact>>>,
    clause: Vec<Fact>,
}

impl Model {
    /// Each open slot holds one of its values. `printed` gives the value of any other.
    pub fn new(slots: Slots, printed: impl Fn(Slot) -> u8) -> Self {
        let mut solver = Solver::new(SolverOpts::default(), Allowance(u64::MAX));
        let always = Fact::new(solver.new_var_default(), true);
        let listed = slots.all().to_vec();
        let mut model = Self {
            solver,
            slots,
            values: Vec::new(),
            always,
            links: Vec::new(),
            differing: Vec::new(),
            clause: Vec::new(),
        };
        model.solver.add_clause_reuse(&mut vec![always]);
        for (slot, holding) in listed {
            let values = match holding {
                Holding::Open { lowest, highest } if lowest + 1 == highest => {
                    let is_higher = model.fact();
                    vec![(lowest, !is_higher), (highest, is_higher)]
                }
                Holding::Open { lowest, highest } => {
                    let facts: Vec<_> = (lowest..=highest).map(|_| model.fact()).collect();
                    model.exactly(1, &facts);
                    (lowest..=highest).zip(facts).collect()
                }
                Holding::Printed => vec![(printed(slot), always)],
                Holding::Absent => vec![(0, always)],
            };
            model.values.push(values);
        }
        model
    }

    /// A new one, about which nothing is said yet.
    pub fn fact(&mut self) -> Fact {
        Fact::new(self.solver.new_var_default(), true)
    }

    /// One that is true.
    pub fn always(&self) -> Fact {
        self.always
    }

    /// That the slot holds the value. It is false of a slot that the board lacks.
    pub fn holds(&self, slot: impl Into<Slot>, value: u8) -> Fact {
        let values = self.slots.number(slot.into()).map_or(&[][..], |number| &self.values[number]);
        values.iter().find(|&&(known, _)| known == value).map_or(!self.always, |&(_, fact)| fact)
    }

    /// The same for each of the slots.
    pub fn each_holds<S: Into<Slot>>(&self, slots: impl IntoIterator<Item = S>, value: u8) -> Vec<Fact> {
        slots.into_iter().map(|slot| self.holds(slot, value)).collect()
    }

    /// At least one of them is true.
    pub fn any(&mut self, facts: impl IntoIterator<Item = Fact>) {
        self.clause.clear();
        for fact in facts.into_iter().filter(|&fact| fact != !self.always) {
            if fact == self.always {
                return;
            }
            self.clause.push(fact);
        }
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// If `cause` is true, so is one of the others.
    pub fn implies(&mut self, cause: Fact, one_of: impl IntoIterator<Item = Fact>) {
        self.any([!cause].into_iter().chain(one_of));
    }

    /// A fact that is true just if one of these is.
    pub fn some(&mut self, facts: &[Fact]) -> Fact {
        let some = self.fact();
        self.implies(some, facts.iter().copied());
        facts.iter().for_each(|&fact| self.implies(fact, [some]));
        some
    }

    pub(super) fn is_true(&self, fact: Fact) -> bool {
        self.solver.value_lit(fact) == lbool::TRUE
    }

    pub fn solutions(mut self, budget: Budget) -> Solutions {
        *self.solver.cb_mut() = Allowance(budget.work(BUDGET));
        let mut found = Vec::new();
        while found.len() < 2 {
            let verdict = self.solver.solve_limited(&[]);
            if verdict != lbool::TRUE {
                return Solutions::of(found, verdict == lbool::UNDEF);
            }
            let held = |values: &Vec<(u8, Fact)>| values.iter().copied().find(|&(_, fact)| self.is_true(fact));
            let (answer, facts): (Answer, Vec<_>) = self.values.iter().filter_map(held).unzip();
            if self.forbid_pieces() || self.forbid_twins() {
                let left = &mut self.solver.cb_mut().0;
                *left = left.saturating_sub(COST_OF_PIECES);
                if *left == 0 {
                    return Solutions::of(found, true);
                }
            } else {
                found.push(answer);
                self.any(facts.into_iter().map(|fact| !fact));
            }
        }
        Solutions::of(found, false)
    }
}
