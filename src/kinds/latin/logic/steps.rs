//! The short way through a grid: each strike comes where it is first needed, and none is made
//! that no later step uses.

use super::findings::Deduction;
use super::grid::{Clash, Grid};
use super::ladder::Rules;
use super::lookahead::{self, Find, Wanted};
use super::singles::Single;
use super::thorough;
use crate::board::{CellStep, CellWalk, Goal};
use crate::kinds::latin::Digits;

enum Move {
    Strike(Deduction),
    Write(Single),
}

/// `digits` are those that are written, row by row.
pub fn walk(rules: &dyn Rules, digits: &[u8], goal: Goal) -> CellWalk {
    let (steps, clash) = match (Grid::new(rules, digits), goal) {
        (Err(clash), _) => (Vec::new(), Some(clash)),
        (Ok(grid), Goal::Example(technique)) => (thorough::up_to(grid, technique).unwrap_or_default(), None),
        (Ok(mut grid), _) => {
            let mut moves = Vec::new();
            let clash = advance(&mut grid, goal, &mut moves).err();
            (pruned(&grid, moves, clash), clash)
        }
    };
    CellWalk { steps, printed: 0, clash: clash.map(|clash| clash.message(rules.shape())) }
}

fn advance(grid: &mut Grid, goal: Goal, moves: &mut Vec<Move>) -> Result<(), Clash> {
    while let Some((deductions, find)) = lookahead::next(grid) {
        for deduction in deductions {
            deduction.strikes.iter().for_each(|&(cell, digits)| grid.remove(cell, digits));
            moves.push(Move::Strike(deduction));
        }
        match find {
            Find::Clash(clash) => return Err(clash),
            Find::Cell(single) => {
                moves.push(Move::Write(single));
                grid.place_all([single.mark].into_iter())?;
            }
        }
        if goal == Goal::NextSlot {
            break;
        }
    }
    Ok(())
}

/// Works back from the end, and keeps the strikes that something later rests on.
fn pruned(grid: &Grid, moves: Vec<Move>, clash: Option<Clash>) -> Vec<CellStep> {
    let mut wanted = Wanted::new(&clash.map(|clash| clash.basis(grid.shape)).unwrap_or_default());
    let mut steps = Vec::new();
    for made in moves.into_iter().rev() {
        match made {
            Move::Write(single) => {
                // The digit itself takes these out.
                wanted.0[single.mark.cell] = Digits::NONE;
                for peer in grid.peers(single.mark.cell).iter() {
                    wanted.0[peer] -= Digits::only(single.mark.value);
                }
                wanted.add(&single.basis(grid.shape));
                steps.push(single.step(grid.shape));
            }
            Move::Strike(mut deduction) => {
                deduction.strikes.iter_mut().for_each(|(cell, digits)| *digits = *digits & wanted.0[*cell]);
                deduction.strikes.retain(|(_, digits)| !digits.is_empty());
                if !deduction.strikes.is_empty() {
                    wanted.add(&deduction.basis);
                    steps.push(deduction.step());
                }
            }
        }
    }
    steps.reverse();
    steps
}

/// Whether the step's technique gives it in the position that the earlier ones lead to.
#[cfg(test)]
pub fn follows(rules: &dyn Rules, givens: &[u8], earlier: &[CellStep], step: &CellStep) -> bool {
    let grid = Grid::after(rules, givens, earlier).unwrap();
    let is_same = |other: &CellStep| {
        (other.reason.technique, &other.reason.evidence) == (step.reason.technique, &step.reason.evidence)
            && other.placed == step.placed
            && step.struck.iter().all(|mark| other.struck.contains(mark))
    };
    if !step.placed.is_empty() {
        return super::singles::singles(&grid).unwrap().iter().any(|single| is_same(&single.step(grid.shape)));
    }
    let scan = super::Scan::new(&grid);
    let rungs = super::ladder::LADDER.into_iter().chain([super::ladder::NAMED]).filter(|rung| rung.0 == step.level);
    rungs.flat_map(|rung| scan.explain(rung).deductions).any(|deduction| is_same(&deduction.step()))
}
