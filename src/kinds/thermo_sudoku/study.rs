//! The digging experiment: how many givens do six thermometers save?

use serde::Serialize;

use super::edition_1::lay::COMPASS;
use super::{Thermo, order};
use crate::board::{Cell, Random, Solutions};
use crate::kinds::latin::edition_1::fill;
use crate::kinds::latin::logic::{Findings, Grid, Scan};
use crate::kinds::latin::search::Search;
use crate::kinds::latin::{Boxes, Variant};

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
    let (answer, layout) = (0..TRIES).find_map(|_| {
        let answer = fill(&Boxes::NINE, random)?;
        let mut layout = Thermo { boxes: Boxes::NINE, tubes: Vec::new() };
        for length in LENGTHS {
            let tube = (0..TRIES).find_map(|_| rising_walk(&layout, &answer, length, random))?;
            layout.tubes.push(tube);
        }
        Some((answer, layout))
    })?;
    let mut cells: Vec<_> = (0..answer.len()).collect();
    random.shuffle(&mut cells);
    let classic = dig(&Boxes::NINE.search(), answer.clone(), &cells);
    let thermo = dig(&layout.search(), answer, &cells);

    let grid = Grid::new(&layout, &classic).ok()?;
    let mut findings = Findings::unexplained();
    order::window(&layout.tubes, &Scan::new(&grid), &mut findings);
    let strikes = findings.strikes();
    let count = |givens: &[u8]| givens.iter().filter(|&&digit| digit > 0).count();
    Some(Trial {
        classic: count(&classic),
        thermo: count(&thermo),
        saved: count(&classic) as isize - count(&thermo) as isize,
        window_removed: strikes.iter().map(|(_, digits)| digits.len()).sum(),
        window_cells: strikes.len(),
        window_pinned: strikes.iter().filter(|&&(cell, digits)| (grid.candidates(cell) - digits).len() == 1).count(),
    })
}

/// A walk from a random cell, each step to a random neighbour with a higher digit.
fn rising_walk(layout: &Thermo, answer: &[u8], length: usize, random: &mut Random) -> Option<Vec<Cell>> {
    let mut tube = vec![random.pick(Cell::all(SIDE, SIDE).filter(|&cell| layout.is_free(cell)))?];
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
fn dig(search: &Search, mut givens: Vec<u8>, cells: &[usize]) -> Vec<u8> {
    for &cell in cells {
        let digit = std::mem::take(&mut givens[cell]);
        if !matches!(search.solutions(&givens, u64::MAX), Solutions::One(_)) {
            givens[cell] = digit;
        }
    }
    givens
}
