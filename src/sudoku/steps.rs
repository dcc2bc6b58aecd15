//! The logical solve, one step at a time, in the order in which a person attacks a grid.

use super::logic::{Candidate, Clash, Grid, LADDER, Reason, Rules, Strike, Technique, order, singles};
use super::shape::Shape;
use super::{Board, Digits, Spot, Unit};
use crate::basics::{Cell, Level, bits};

/// The named cases of order come before singles, and plain order after them.
const FIRST: [Technique; 3] = [order::window, order::wall, order::ordered_sets];

#[derive(Clone, Debug)]
pub struct Step {
    pub reason: Reason,
    pub level: Level,
    pub placed: Option<Candidate>,
    /// What the step strikes. A placed digit also leaves the cells that see it, unlisted.
    pub removed: Vec<(Spot, Digits)>,
    /// How many deductions of this technique were there to be found.
    pub choices: usize,
}

/// The steps that logic can take, and the contradiction that ends them, if any. With
/// `singles_first`, every step but the first writes a digit whenever one can be written.
pub fn solve(board: &Board, singles_first: bool) -> (Vec<Step>, Option<Clash>) {
    let rules = Rules::new(board.size, &board.tubes);
    let mut steps: Vec<Step> = Vec::new();
    let mut run = || {
        let mut grid = Grid::new(&rules, &board.givens)?;
        while let Some(step) = next(&grid, steps.last(), singles_first)? {
            apply(&mut grid, &step)?;
            steps.push(step);
        }
        Ok(())
    };
    let clash = run().err();
    (steps, clash)
}

fn apply(grid: &mut Grid, step: &Step) -> Result<(), Clash> {
    step.removed.iter().for_each(|&(spot, digits)| grid.remove(spot, digits));
    grid.place_all(step.placed.into_iter())
}

fn next(grid: &Grid, last: Option<&Step>, singles_first: bool) -> Result<Option<Step>, Clash> {
    let singles = singles(grid)?;
    // The digit that the last step has just pinned comes first; then what is quickest to see.
    let pinned = |reason: Reason, spot: Spot| {
        reason == Reason::NakedSingle && last.is_some_and(|last| last.removed.iter().any(|&(struck, _)| struck == spot))
    };
    let rank = |&&(reason, Candidate { spot, .. }): &&(Reason, Candidate)| match reason {
        _ if pinned(reason, spot) => 0,
        Reason::HiddenSingle { unit } if unit.family() == Unit::BOX => 1,
        Reason::HiddenSingle { .. } => 2,
        _ => 3,
    };
    let best = singles.iter().min_by_key(rank);
    let single = best.map(|&(reason, placed)| Step {
        reason,
        level: Level::Easy,
        placed: Some(placed),
        removed: Vec::new(),
        choices: singles.chunk_by(|a, b| a.1 == b.1).count(),
    });
    if best.is_some_and(|best| rank(&best) == 0 || singles_first && last.is_some()) {
        return Ok(single);
    }
    let named = FIRST.iter().find_map(|&technique| strike_step(grid, Level::Easy, technique));
    let rest = || {
        [(Level::Easy, order::order as Technique)]
            .iter()
            .chain(&LADDER)
            .find_map(|&(level, technique)| strike_step(grid, level, technique))
    };
    Ok(named.or(single).or_else(rest))
}

/// The first deduction of a technique, with all that it strikes.
fn strike_step(grid: &Grid, level: Level, technique: Technique) -> Option<Step> {
    let mut strikes: Vec<Strike> = Vec::new();
    technique(grid, &mut strikes);
    let reason = strikes.first()?.reason;
    let removed = strikes.iter().filter(|strike| strike.reason == reason).map(|strike| (strike.spot, strike.digits));
    let choices = strikes.chunk_by(|a, b| a.reason == b.reason).count();
    Some(Step { reason, level, placed: None, removed: removed.collect(), choices })
}

/// After these steps, each cell's candidates and whether its digit is written, row by row.
pub fn position(board: &Board, steps: &[Step]) -> Option<Vec<(Digits, bool)>> {
    let rules = Rules::new(board.size, &board.tubes);
    let mut grid = Grid::new(&rules, &board.givens).ok()?;
    steps.iter().try_for_each(|step| apply(&mut grid, step)).ok()?;
    Some(rules.shape.spots.iter().map(|&spot| (grid.candidates(spot), grid.digit(spot).is_some())).collect())
}

impl Step {
    /// The cells that the reason rests on.
    pub fn evidence(&self, board: &Board) -> Vec<Cell> {
        let shape = Shape::of(board.size);
        let seated = |unit: Unit, seats: u16| bits(seats).map(move |seat| shape.members(unit)[seat]);
        let spots: Vec<Spot> = match self.reason {
            Reason::NakedSingle => self.placed.iter().map(|placed| placed.spot).collect(),
            Reason::HiddenSingle { unit } => shape.members(unit).to_vec(),
            Reason::Window { tube } => return board.tubes[tube].clone(),
            Reason::Wall { at, .. } => vec![at.spot],
            Reason::OrderedSets { low, high, .. }
            | Reason::OrderAbove { low, high, .. }
            | Reason::OrderBelow { low, high, .. } => vec![low, high],
            Reason::Locked { inside, across, .. } => {
                shape.members(inside).iter().copied().filter(|spot| shape.members(across).contains(spot)).collect()
            }
            Reason::NakedSet { unit, seats, .. } | Reason::HiddenSet { unit, seats, .. } => {
                seated(unit, seats).collect()
            }
            Reason::Fish { family, base, cover, .. } => {
                bits(base).flat_map(|line| seated(Unit::new(family, line), cover)).collect()
            }
            Reason::Wing { pivot, wings, .. } => vec![pivot, wings[0].spot, wings[1].spot],
            Reason::Denial { tube, seats, .. } => bits(seats).map(|at| board.tubes[tube][at].into()).collect(),
            Reason::Chain(chain) => {
                chain.pairs().iter().flat_map(|pair| pair.ends).map(|candidate| candidate.spot).collect()
            }
        };
        let mut cells: Vec<_> = spots.into_iter().map(Spot::cell).collect();
        cells.dedup();
        cells
    }
}
