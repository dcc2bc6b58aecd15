//! The point at which a Thermometers puzzle gets hard.

use super::TubeGrid;
use super::logic::{grade, rounds};
use super::steps::{Solve, Solver};
use super::wiring::Wiring;
use crate::board::{CellMark, Level};

/// Anybody finds this many cells of an easy puzzle, and its last quarter.
const OPENING: usize = 3;
const ENDING: usize = 4;

/// Where the levels below its own get no further; in an easy puzzle, where least is to be found.
pub fn crux(board: &TubeGrid) -> Vec<CellMark> {
    let wiring = Wiring::new(board.width(), board.height(), &board.tubes);
    let mut solver = Solver::new(board, &wiring);
    let mut steps = Vec::new();
    let is_sound = solver.start(&[], &mut Solve::default()).is_ok();
    let start = solver.state.clone();
    match grade(board).map_or(Some(Level::Easy), |(grade, _)| grade.level.below()) {
        Some(below) => {
            let _ = solver.state.settle(below);
            // Where logic does not finish a puzzle, it may get no further from here either.
            if solver.state.refuted(rounds(Level::Expert)).is_empty() {
                solver.state = start.clone();
            }
        }
        None => {
            let mut positions = Vec::new();
            while is_sound && ENDING * solver.state.open_cells() >= start.open_cells() {
                let finds = solver.finds();
                let is_opening = solver.state.open_cells() + OPENING > start.open_cells();
                let ease = (is_opening, finds.iter().any(|find| solver.settles(find)), finds.len());
                positions.push((ease, solver.state.clone()));
                if !matches!(solver.count_step(&mut steps), Ok(true)) {
                    break;
                }
            }
            solver.state =
                positions.into_iter().min_by_key(|&(ease, _)| ease).map_or(start.clone(), |(_, state)| state);
        }
    }
    let entry = |at: usize| Some(CellMark { cell: wiring.segments[at].cell, value: solver.state.get(at)? as u8 });
    (0..wiring.segments.len()).filter(|&at| start.get(at).is_none()).filter_map(entry).collect()
}
