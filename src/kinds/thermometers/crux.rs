//! The point at which a Thermometers puzzle gets hard.

use super::logic::comparing::Reach;
use super::logic::rounds;
use super::steps::{Solve, Solver};
use super::wiring::Wiring;
use super::{TubeGrid, edition_3};
use crate::board::{CellMark, Level};

/// Anybody finds this many cells of an easy puzzle, and its last quarter.
const OPENING: usize = 3;
const ENDING: usize = 4;

/// Where the first step of its level is taken; in an easy puzzle, where least is to be found.
pub fn crux(board: &TubeGrid) -> Vec<CellMark> {
    let wiring = Wiring::new(board.width(), board.height(), &board.tubes);
    let mut solver = Solver::new(board, &wiring);
    let mut steps = Vec::new();
    let is_sound = solver.start(&[], &mut Solve::default()).is_ok();
    let start = solver.state.clone();
    match edition_3::level(&start).unwrap_or(Level::Expert) {
        level if level > Level::Easy => {
            let _ = solver.state.settle(Level::Easy);
            for reach in Reach::ALL {
                if reach.level() < level {
                    let _ = solver.state.settle_by(reach);
                } else if reach.level() == level && !solver.state.comparisons(reach).is_empty() {
                    break;
                }
            }
            // Where logic does not finish a puzzle, it may get no further from here either.
            if level == Level::Expert && solver.state.refuted(rounds(level)).is_empty() {
                solver.state = start.clone();
            }
        }
        _ => {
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
