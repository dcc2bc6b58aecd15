//! Cuts a solution into cages, and steers them to a level: a few neighbouring cages are cut afresh,
//! and the change is kept if the puzzle is no further from the level. Frozen.

mod tiling;

use std::sync::Arc;

pub use tiling::Tiling;

use super::{Cage, Prepared};
use crate::board::{Arrange, Cell, Level, Random};
use crate::kinds::latin::logic::{Grid, Rules};
use crate::kinds::latin::square::neighbours;

/// Cuts tried for a first layout, and changes tried on it.
const CUTS: usize = 200;
const CHANGES: usize = 600;

/// What a kind decides of its cages.
pub trait Setter {
    fn tiling(&self) -> &Tiling<'_>;

    /// The cage of these cells, with a clue that is true of the solution.
    fn cage(&self, cells: Vec<Cell>, random: &mut Random) -> Prepared;

    fn looks_good(&self, cages: &[Prepared]) -> bool;

    fn logic(&self, cages: Vec<Prepared>) -> impl Rules;
}

/// How far a layout is from its level. The least is best, and the default is right.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// The wrong candidates that the level's logic leaves.
    undecided: usize,
    /// Each lower level must leave enough cells open. This many are missing in all.
    too_easy: usize,
}

/// Also the cells that the level's logic leaves open, in reading order.
fn judge(rules: &dyn Rules, level: Level) -> (Distance, Vec<Cell>) {
    let cells = &rules.shape().cells;
    let mut grid = Grid::unwritten(rules, &vec![0; cells.len()]);
    let open =
        |grid: &Grid| cells.iter().copied().filter(|&cell| grid.candidates(cell).has_several()).collect::<Vec<_>>();
    // The layout fits a solution, so logic cannot break on it.
    let mut too_easy = 0;
    for lower in Level::ALL.into_iter().filter(|&lower| lower < level) {
        let _ = grid.settle(lower);
        // Chains come into their own only once most cells are filled.
        let wanted = cells.len() / if lower == Level::Hard { 8 } else { 4 };
        too_easy += wanted.saturating_sub(open(&grid).len());
    }
    let _ = grid.settle(level);
    let open = open(&grid);
    (Distance { undecided: open.iter().map(|&cell| grid.candidates(cell).len() - 1).sum(), too_easy }, open)
}

/// `kept` and fresh cages over the `free` cells.
fn with_fresh(
    setter: &impl Setter,
    mut kept: Vec<Prepared>,
    free: &[Cell],
    random: &mut Random,
) -> Option<Vec<Prepared>> {
    for cells in setter.tiling().cut(free, random)? {
        kept.push(setter.cage(cells, random));
    }
    setter.looks_good(&kept).then_some(kept)
}

/// Cuts afresh the cages of a cell and of one or two cells beside that cage.
fn changed(setter: &impl Setter, cages: &[Prepared], cell: Cell, random: &mut Random) -> Option<Vec<Prepared>> {
    let tiling = setter.tiling();
    let cells_with = |cell: Cell| cages.iter().map(|cage| &cage.cage.cells).find(|cells| cells.contains(&cell));
    let mut free = cells_with(cell)?.clone();
    for _ in 0..random.within(1..=2) {
        let beside = free.iter().flat_map(|&cell| neighbours(cell, tiling.side)).filter(|cell| !free.contains(cell));
        free.extend(cells_with(random.pick(beside)?)?);
    }
    if tiling.is_symmetric {
        free.extend(tiling.turned(&free));
    }
    free.arrange();
    free.dedup();
    let mut kept = cages.to_vec();
    kept.retain(|cage| !free.contains(&cage.cage.cells[0]));
    let next = with_fresh(setter, kept, &free, random)?;
    next.iter()
        .rev()
        .take_while(|new| free.contains(&new.cage.cells[0]))
        .any(|new| cages.iter().all(|old| old.cage != new.cage))
        .then_some(next)
}

/// Cages of exactly the level, in reading order.
pub fn steer(setter: &impl Setter, level: Level, random: &mut Random) -> Option<Vec<Cage>> {
    let side = setter.tiling().side;
    let all: Vec<_> = Cell::all(side, side).collect();
    let mut cages = (0..CUTS).find_map(|_| with_fresh(setter, Vec::new(), &all, random))?;
    let (mut distance, mut open) = judge(&setter.logic(cages.clone()), level);
    for _ in 0..CHANGES {
        if distance == Distance::default() {
            let mut cages: Vec<_> = cages.into_iter().map(|cage| Arc::unwrap_or_clone(cage.cage)).collect();
            cages.arrange_by(|cage| cage.cells[0]);
            return Some(cages);
        }
        let cell = *random.pick(if open.is_empty() { all.iter() } else { open.iter() })?;
        let Some(next) = changed(setter, &cages, cell, random) else { continue };
        let (next_distance, next_open) = judge(&setter.logic(next.clone()), level);
        if next_distance <= distance {
            (cages, distance, open) = (next, next_distance, next_open);
        }
    }
    None
}
