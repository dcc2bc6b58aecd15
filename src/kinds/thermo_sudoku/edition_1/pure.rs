//! The recipe for Thermo Sudoku without givens: swap thermometers in and out of a fixed solution
//! until logic finishes, then trim them. Frozen.

use super::Made;
use super::lay::{COMPASS, lay};
use crate::board::{Arrange, Cell, Level, Random};
use crate::kinds::latin::Boxes;
use crate::kinds::latin::edition_1::fill;
use crate::kinds::latin::logic::{Grid, finishes};
use crate::kinds::thermo_sudoku::Thermo;

/// Swaps tried on one solution grid.
const SWAPS: usize = 400;
/// Orders of trimming tried on one layout.
const TRIMS: usize = 4;

pub fn attempt(boxes: Boxes, level: Level, random: &mut Random) -> Option<Made> {
    let side = boxes.side();
    let blank = vec![0; side * side];
    // A random grid has few long rising lines, so some are laid before the digits are drawn.
    let (lengths, cover, most) = if side == 6 { (4..=5, 9..=14, 22) } else { (5..=8, 26..=36, 52) };
    let mut layout = lay(boxes, true, lengths, cover, random)?;
    let answer = fill(&layout, random)?;

    let mut open = undecided(&layout, &blank);
    for _ in 0..SWAPS {
        let Some(through) = random.pick(open.iter().copied()) else { break };
        let mut next = layout.clone();
        next.tubes.retain(|tube| !tube.contains(&through));
        if random.one_in(3) {
            let near = through.step(COMPASS[random.below(8)], side, side);
            next.tubes.retain(|tube| near.is_none_or(|near| !tube.contains(&near)));
        }
        let tube = rising_line(&next, &answer, side, through, random);
        if tube.len() > 1 {
            next.tubes.push(tube);
        }
        let left = undecided(&next, &blank);
        if left.len() <= open.len() {
            layout = next;
            open = left;
        }
    }
    if !open.is_empty() {
        return None;
    }
    for _ in 0..TRIMS {
        let thermo = trim(layout.clone(), &blank, level, random);
        if thermo.covered() <= most && !finishes(&thermo, &blank, level.below()?) {
            return Some(Made { thermo, givens: blank, answer });
        }
    }
    None
}

/// Each cell in reading order, once for every wrong candidate that medium logic leaves in it.
fn undecided(layout: &Thermo, blank: &[u8]) -> Vec<Cell> {
    let mut grid = Grid::unwritten(layout, blank);
    // The layout fits a solution, so logic cannot break on it.
    let _ = grid.settle(Level::Medium);
    layout.boxes.size().cells().flat_map(|cell| std::iter::repeat_n(cell, grid.candidates(cell).len() - 1)).collect()
}

/// A thermometer through a free cell, grown towards its bulb and then towards its tip in small
/// steps of the digits, with no sharp turn.
fn rising_line(layout: &Thermo, answer: &[u8], side: usize, through: Cell, random: &mut Random) -> Vec<Cell> {
    let digit = |cell: Cell| i32::from(answer[cell.index(side)]);
    let mut tube = vec![through];
    for sign in [-1, 1] {
        tube.reverse();
        loop {
            let end = tube[tube.len() - 1];
            let (down, right) = tube.len().checked_sub(2).map_or((0, 0), |before| tube[before].towards(end));
            let gentle = COMPASS.into_iter().filter(|step| step.0 * down + step.1 * right >= 0);
            let ways = gentle.filter_map(|step| end.step(step, side, side));
            let ways: Vec<_> =
                ways.filter(|&next| (digit(next) - digit(end)) * sign > 0 && layout.can_extend(&tube, next)).collect();
            let two = [random.pick(ways.iter()), random.pick(ways.iter())];
            let Some(&next) = two.into_iter().flatten().min_by_key(|&&next| digit(next) * sign) else { break };
            tube.push(next);
        }
    }
    tube
}

#[derive(Clone, Copy)]
enum End {
    Bulb,
    Tip,
}

/// Takes cells off the ends, short thermometers first, while the level's logic still finishes.
fn trim(mut layout: Thermo, blank: &[u8], level: Level, random: &mut Random) -> Thermo {
    let mut ends: Vec<_> = (0..layout.tubes.len()).flat_map(|tube| [(tube, End::Bulb), (tube, End::Tip)]).collect();
    random.shuffle(&mut ends);
    ends.arrange_by(|&(tube, _)| layout.tubes[tube].len().min(4));
    for (tube, end) in ends {
        while layout.tubes[tube].len() > 1 {
            let at = match end {
                End::Bulb => 0,
                End::Tip => layout.tubes[tube].len() - 1,
            };
            let cell = layout.tubes[tube].remove(at);
            if !finishes(&layout, blank, level) {
                layout.tubes[tube].insert(at, cell);
                break;
            }
        }
    }
    layout.tubes.retain(|tube| tube.len() > 1);
    layout
}
