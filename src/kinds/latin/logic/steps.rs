//! The short way through a grid: each strike comes where it is first needed, and none is made
//! that no later step uses.

use super::findings::{self, Deduction};
use super::grid::{Clash, Grid};
use super::ladder::Rules;
use super::lookahead::{self, Find, Wanted};
use super::singles::Single;
use super::thorough;
use crate::board::{CellMark, CellStep, CellWalk, Goal};
use crate::kinds::latin::Digits;

enum Move {
    Strike(Deduction),
    Write(Single),
}

/// `digits` are those that are written, row by row.
pub fn walk(rules: &dyn Rules, digits: &[u8], goal: Goal) -> CellWalk {
    let (steps, clash) = match (Grid::new(rules, digits), goal) {
        (Err(clash), _) => (Vec::new(), Some(clash)),
        (Ok(mut grid), Goal::Example(technique, level)) => {
            let mut steps = thorough::up_to(grid.clone(), technique, level).unwrap_or_default();
            if let [earlier @ .., last] = &mut steps[..]
                && earlier.iter().all(|step| grid.take(step).is_ok())
            {
                write_what_is_left(&grid, last);
            }
            (steps, None)
        }
        (Ok(mut grid), _) => {
            let (start, mut moves) = (grid.clone(), Vec::new());
            let clash = advance(&mut grid, goal, &mut moves).err();
            let steps = pruned(&grid, moves, clash);
            (if goal == Goal::NextSlot && clash.is_none() { up_to_a_digit(start, steps) } else { steps }, clash)
        }
    };
    CellWalk { steps, printed: 0, clash: clash.map(|clash| clash.message(rules.shape())) }
}

/// Where its strikes leave a cell one digit, the step writes that.
fn write_what_is_left(grid: &Grid, step: &mut CellStep) {
    for marks in std::mem::take(&mut step.struck).chunk_by(|a, b| a.cell == b.cell) {
        let cell = marks[0].cell;
        let left = marks.iter().fold(grid.candidates(cell), |left, mark| left - Digits::only(mark.value));
        if left.len() == 1 {
            step.placed.push(CellMark { cell, value: left.lowest() });
            step.basis
                .get_or_insert_default()
                .extend(findings::marks(&[(cell, grid.shape.digits - grid.candidates(cell))]));
        } else {
            step.struck.extend(marks);
        }
    }
}

/// It ends with the first step that leaves a cell one digit, and has only the steps that this needs.
fn up_to_a_digit(mut grid: Grid, mut steps: Vec<CellStep>) -> Vec<CellStep> {
    let fills = |step: &mut CellStep| {
        write_what_is_left(&grid, step);
        !step.placed.is_empty() || grid.take(step).is_err()
    };
    let Some(last) = steps.iter_mut().position(fills) else { return steps };
    steps.truncate(last + 1);
    steps[last].struck.clear();
    let mut wanted = Vec::new();
    for step in steps.iter_mut().rev() {
        step.struck.retain(|mark| wanted.contains(mark));
        wanted.extend(step.basis.iter().flatten().filter(|_| !step.placed.is_empty() || !step.struck.is_empty()));
    }
    steps.retain(|step| !step.placed.is_empty() || !step.struck.is_empty());
    steps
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

/// Whether the step's technique gives it in this position.
#[cfg(test)]
pub fn follows(grid: &Grid, step: &CellStep) -> bool {
    let is_like = |other: &CellStep| {
        (other.reason.technique, &other.reason.evidence) == (step.reason.technique, &step.reason.evidence)
    };
    let singles = super::singles::singles(grid).unwrap().into_iter().map(|single| single.step(grid.shape));
    if singles.filter(is_like).any(|single| single.placed == step.placed) {
        return true;
    }
    let others = |mark: &CellMark| (mark.cell, grid.candidates(mark.cell) - Digits::only(mark.value));
    let gone = [step.struck.clone(), findings::marks(&Vec::from_iter(step.placed.iter().map(others)))].concat();
    let scan = super::Scan::new(grid);
    let rungs = super::ladder::LADDER.into_iter().chain([super::ladder::NAMED]).filter(|rung| rung.0 == step.level);
    let mut found = rungs.flat_map(|rung| scan.explain(rung).deductions).map(Deduction::step);
    found.any(|other| is_like(&other) && gone.iter().all(|mark| other.struck.contains(mark)))
}
