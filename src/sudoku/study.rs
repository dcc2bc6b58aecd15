//! The digging experiment: how many givens do six thermometers save?

use serde::Serialize;

use super::lay::{COMPASS, Layout};
use super::logic::{Grid, Rules, order};
use super::{Board, Size, exhaustive, fill};
use crate::basics::{Cell, Random, Solutions};

const SIZE: Size = Size::Nine;
const SIDE: usize = 9;
const LENGTHS: [usize; 6] = [5, 4, 3, 3, 2, 2];
const TRIES: usize = 10_000;

#[derive(Serialize)]
pub struct Trial {
    /// Givens left without the thermometers.
    pub classic: usize,
    /// Givens left with them.
    pub thermo: usize,
    pub saved: isize,
    /// Candidates of the classic result that the window rule alone removes.
    pub window_removed: usize,
    /// Cells that lose any.
    pub window_cells: usize,
    /// Cells that it leaves one digit.
    pub window_pinned: usize,
}

pub fn trial(random: &mut Random) -> Option<Trial> {
    let (answer, tubes) = (0..TRIES).find_map(|_| {
        let answer = fill::fill(&Rules::new(SIZE, &[]), random)?;
        let mut layout = Layout::new(SIZE);
        for length in LENGTHS {
            let tube = (0..TRIES).find_map(|_| rising_walk(&layout, &answer, length, random))?;
            layout.tubes.push(tube);
        }
        Some((answer, layout.tubes))
    })?;
    let mut cells: Vec<_> = (0..answer.len()).collect();
    random.shuffle(&mut cells);
    let full = Board { size: SIZE, givens: answer, tubes };
    let (classic, thermo) = (dig(full.without_tubes(), &cells), dig(full.clone(), &cells));

    let rules = Rules::new(SIZE, &full.tubes);
    let grid = Grid::new(&rules, &classic.givens).ok()?;
    let mut strikes = Vec::new();
    order::window(&grid, &mut strikes);
    Some(Trial {
        classic: classic.count_givens(),
        thermo: thermo.count_givens(),
        saved: classic.count_givens() as isize - thermo.count_givens() as isize,
        window_removed: strikes.iter().map(|strike| strike.digits.len()).sum(),
        window_cells: strikes.len(),
        window_pinned: strikes
            .iter()
            .filter(|strike| (grid.candidates(strike.spot) - strike.digits).len() == 1)
            .count(),
    })
}

/// A walk from a random cell, each step to a random neighbour with a higher digit.
fn rising_walk(layout: &Layout, answer: &[u8], length: usize, random: &mut Random) -> Option<Vec<Cell>> {
    let mut tube = vec![random.pick(SIZE.cells().filter(|&cell| layout.is_free(cell)))?];
    while tube.len() < length {
        let end = tube[tube.len() - 1];
        let ways = COMPASS.into_iter().filter_map(|step| end.step(step, SIDE, SIDE));
        let next =
            random.pick(ways.filter(|&next| {
                answer[next.index(SIDE)] > answer[end.index(SIDE)] && layout.can_extend(&tube, next)
            }))?;
        tube.push(next);
    }
    Some(tube)
}

/// Removes each given in turn, and leaves it out if the solution stays unique.
fn dig(mut board: Board, cells: &[usize]) -> Board {
    for &cell in cells {
        let digit = std::mem::take(&mut board.givens[cell]);
        if !matches!(exhaustive::solutions(&board, u64::MAX), Solutions::One(_)) {
            board.givens[cell] = digit;
        }
    }
    board
}
