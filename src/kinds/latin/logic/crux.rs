//! The point at which a grid gets hard.

use std::cmp::Reverse;

use super::grid::Grid;
use super::ladder::Rules;
use super::singles::Sight;
use crate::board::{CellMark, Level};

/// Anybody finds this many cells of an easy puzzle.
const OPENING: usize = 3;
/// Near the end there is little to be found only because little is left: the last quarter.
const ENDING: usize = 4;

pub fn crux(rules: &dyn Rules, givens: &[u8]) -> Vec<CellMark> {
    let Ok(mut grid) = Grid::new(rules, givens) else { return Vec::new() };
    let start = grid.open().to_vec();
    let mut entries = Vec::new();
    // Each look, with the number of entries before it.
    let mut looks = Vec::new();
    loop {
        let open = grid.open().to_vec();
        let Ok(Some(look)) = grid.look() else { break };
        looks.push((look, entries.len()));
        entries.extend(open.into_iter().filter_map(|cell| Some(CellMark { cell, value: grid.digit(cell)? })));
    }
    // Where logic gets no further, its last strikes lead to no cell.
    looks.retain(|&(_, filled)| filled < entries.len());
    let hardest = looks.iter().max_by_key(|(look, filled)| {
        let is_midway = *filled >= OPENING && ENDING * look.open >= start.len();
        (is_midway || look.sight > Sight::Strike(Level::Easy), look.sight, Reverse(look.singles), look.open)
    });
    entries.truncate(hardest.map_or(0, |&(_, filled)| filled));
    entries
}
