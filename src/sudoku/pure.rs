//! The recipe for Thermo Sudoku without givens: swap thermometers in and out of a fixed solution
//! until logic finishes, then trim them. Frozen with edition 1.

use super::lay::{COMPASS, Layout, lay};
use super::logic::{Grid, Rules, finishes};
use super::{Board, Size, fill};
use crate::basics::{Answer, Cell, Level, Random};

/// Swaps tried on one solution grid.
const SWAPS: usize = 400;
/// Orders of trimming tried on one layout.
const TRIMS: usize = 4;

pub fn attempt(size: Size, level: Level, random: &mut Random) -> Option<(Board, Answer)> {
    let (side, blank) = (size.side(), vec![0; size.side().pow(2)]);
    // A random grid has few long rising lines, so some are laid before the digits are drawn.
    let (lengths, cover, most) = if size == Size::Six { (4..=5, 9..=14, 22) } else { (5..=8, 26..=36, 52) };
    let mut layout = lay(size, true, lengths, cover, random)?;
    let answer = fill::fill(&Rules::new(size, &layout.tubes), random)?;

    let mut open = undecided(size, &layout);
    for _ in 0..SWAPS {
        let Some(through) = random.pick(open.iter().copied()) else { break };
        let mut next = layout.clone();
        next.tubes.retain(|tube| !tube.contains(&through));
        if random.one_in(3) {
            let near = through.step(COMPASS[random.below(8)], side, side);
            next.tubes.retain(|tube| near.is_none_or(|near| !tube.contains(&near)));
        }
        let tube = rising_line(&next, &answer, side, through, random);
        next.tubes.extend((tube.len() > 1).then_some(tube));
        let left = undecided(size, &next);
        if left.len() <= open.len() {
            (layout, open) = (next, left);
        }
    }
    if !open.is_empty() {
        return None;
    }
    (0..TRIMS).find_map(|_| {
        let tubes = trim(size, layout.tubes.clone(), level, random);
        let fits = tubes.iter().map(Vec::len).sum::<usize>() <= most
            && !finishes(&Rules::new(size, &tubes), &blank, level.below()?);
        fits.then(|| (Board { size, givens: blank.clone(), tubes }, answer.clone()))
    })
}

/// Each cell once for every wrong candidate that medium logic leaves in it.
fn undecided(size: Size, layout: &Layout) -> Vec<Cell> {
    let rules = Rules::new(size, &layout.tubes);
    let mut grid = Grid::unwritten(&rules, &vec![0; size.side().pow(2)]);
    // The layout fits a solution, so logic cannot break on it.
    let _ = grid.settle(Level::Medium);
    grid.open().iter().flat_map(|&spot| std::iter::repeat_n(spot.cell(), grid.candidates(spot).len() - 1)).collect()
}

/// A thermometer through a free cell, grown towards its bulb and then towards its tip in small
/// steps of the digits, with no sharp turn.
fn rising_line(layout: &Layout, answer: &[u8], side: usize, through: Cell, random: &mut Random) -> Vec<Cell> {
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

/// Takes cells off the ends, short thermometers first, while the level's logic still finishes.
fn trim(size: Size, mut tubes: Vec<Vec<Cell>>, level: Level, random: &mut Random) -> Vec<Vec<Cell>> {
    let blank = vec![0; size.side().pow(2)];
    let mut ends: Vec<_> = (0..tubes.len()).flat_map(|tube| [(tube, false), (tube, true)]).collect();
    random.shuffle(&mut ends);
    ends.sort_by_key(|&(tube, _)| tubes[tube].len().min(4));
    for (tube, at_tip) in ends {
        while tubes[tube].len() > 1 {
            let at = if at_tip { tubes[tube].len() - 1 } else { 0 };
            let cell = tubes[tube].remove(at);
            if !finishes(&Rules::new(size, &tubes), &blank, level) {
                tubes[tube].insert(at, cell);
                break;
            }
        }
    }
    tubes.retain(|tube| tube.len() > 1);
    tubes
}
