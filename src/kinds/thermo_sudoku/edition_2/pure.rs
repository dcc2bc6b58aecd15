//! Thermo Sudoku with no givens, in a symmetric layout: change a thermometer and its image, and
//! keep the change if logic gets no less far. Frozen.
//!
//! Few thermometers rise together with their image in any one solution. So the solution is drawn
//! again whenever a change does not fit it.

use super::lay::{Laying, Taken};
use super::symmetry::Symmetry;
use crate::board::{Cell, Level, Random};
use crate::kinds::latin::Boxes;
use crate::kinds::latin::edition_2::fill;
use crate::kinds::latin::logic::{Grid, finishes};
use crate::kinds::thermo_sudoku::Thermo;
use crate::kinds::thermo_sudoku::edition_1::Made;
use crate::kinds::thermo_sudoku::edition_1::lay::COMPASS;

/// Changes tried on one layout, for each cell of the grid.
const CHANGES: usize = 10;
/// Layouts that logic finishes are trimmed, which is slow. If this many come out too easy, so will the next.
const TRIMS: usize = 6;
/// A first layout that leaves more wrong candidates than this is seldom mended, and a new one is cheap.
const MOST_LEFT: usize = 400;
/// Logic above medium is tried only once so few wrong candidates are left.
const FEW_LEFT: usize = 250;

struct Setter {
    /// With one motion.
    symmetry: Symmetry,
    level: Level,
    blank: Vec<u8>,
}

pub fn attempt(boxes: Boxes, level: Level, random: &mut Random) -> Option<Made> {
    let side = boxes.side();
    let symmetry = Symmetry::draw(boxes, random).simplest();
    let setter = Setter { symmetry, level, blank: vec![0; side * side] };
    let (lengths, cover, most) = if side == 6 { (3..=5, 12..=18, 24) } else { (5..=8, 26..=40, 58) };
    let mut layout = Laying { symmetry, is_curved: true, lengths, cover }.lay(random)?;
    let mut answer = fill(&layout, random)?;
    let mut open = setter.undecided(&layout).filter(|left| left.len() <= MOST_LEFT)?;
    let mut trims = 0;
    for _ in 0..CHANGES * side * side {
        let through = random.pick(open.iter().copied()).or_else(|| random.pick(boxes.size().cells()))?;
        let Some(next) = setter.changed(&layout, through, &answer, random).filter(|next| next.covered() <= most) else {
            continue;
        };
        let Some(left) = setter.undecided(&next).filter(|left| left.len() <= open.len()) else { continue };
        if !next.tubes.iter().all(|tube| tube.is_sorted_by(|a, b| answer[a.index(side)] < answer[b.index(side)])) {
            let Some(other) = fill(&next, random) else { continue };
            answer = other;
        }
        (layout, open) = (next, left);
        if open.is_empty() {
            layout = setter.trimmed(layout, random);
            if !finishes(&layout, &setter.blank, level.below()?) {
                return Some(Made { thermo: layout, givens: setter.blank, answer });
            }
            trims += 1;
            if trims == TRIMS {
                return None;
            }
        }
    }
    None
}

impl Setter {
    fn twin(&self, cell: Cell) -> Cell {
        self.symmetry.moved(self.symmetry.motions[0], cell)
    }

    /// Each cell in reading order, once for every wrong candidate that logic leaves in it. Nothing
    /// if logic breaks.
    fn undecided(&self, layout: &Thermo) -> Option<Vec<Cell>> {
        let left = |grid: &Grid| {
            let repeated = |cell: Cell| std::iter::repeat_n(cell, grid.candidates(cell).len() - 1);
            layout.boxes.size().cells().flat_map(repeated).collect::<Vec<_>>()
        };
        let mut grid = Grid::unwritten(layout, &self.blank);
        grid.settle(Level::Medium).ok()?;
        if left(&grid).len() < FEW_LEFT {
            grid.settle(self.level).ok()?;
        }
        Some(left(&grid))
    }

    /// With another end for a thermometer at or beside the cell, or a new one from there.
    fn changed(&self, layout: &Thermo, through: Cell, answer: &[u8], random: &mut Random) -> Option<Thermo> {
        let side = layout.boxes.side();
        let near = if random.one_in(2) { through.step(COMPASS[random.below(8)], side, side)? } else { through };
        let tube_at = |cell: Cell| layout.tubes.iter().find(|tube| tube.contains(&cell));
        let mut next = layout.clone();
        let mut tube = vec![through];
        if let Some(old) = tube_at(through).or(tube_at(near)) {
            next.tubes.retain(|tube| !tube.contains(&old[0]) && !tube.contains(&self.twin(old[0])));
            if !random.one_in(4) {
                tube = if random.one_in(2) { old.iter().rev().copied().collect() } else { old.clone() };
                tube.truncate(old.len() - random.below(old.len().min(3)));
            }
        }
        self.lengthen(&mut tube, &next, random)?;
        for mut image in self.symmetry.images(tube) {
            // Mostly the way round that the solution suggests.
            let falls = answer[image[0].index(side)] > answer[image[image.len() - 1].index(side)];
            if falls != random.one_in(6) {
                image.reverse();
            }
            next.tubes.push(image);
        }
        Taken::default().with_tubes(&next.tubes).map(|_| next)
    }

    /// By a few cells, with no sharp turn.
    fn lengthen(&self, tube: &mut Vec<Cell>, layout: &Thermo, random: &mut Random) -> Option<()> {
        let side = layout.boxes.side();
        let mut taken = Taken::default().with_tubes(&layout.tubes)?.with_tubes(std::slice::from_ref(tube))?;
        for _ in 0..random.within(if tube.len() == 1 { 1..=4 } else { 0..=2 }) {
            let end = tube[tube.len() - 1];
            let (down, right) = tube.len().checked_sub(2).map_or((0, 0), |before| tube[before].towards(end));
            let gentle = COMPASS.into_iter().filter(|step| step.0 * down + step.1 * right >= 0);
            let ways =
                gentle.filter_map(|step| end.step(step, side, side)).filter(|&to| !tube.contains(&self.twin(to)));
            let Some(to) = random.pick(ways.filter(|&to| taken.with_step(end, to).is_some())) else { break };
            taken = taken.with_step(end, to)?;
            tube.push(to);
        }
        (2..=side).contains(&tube.len()).then_some(())
    }

    /// Takes cells off the ends while the level's logic still finishes.
    fn trimmed(&self, mut layout: Thermo, random: &mut Random) -> Thermo {
        let mut groups = self.symmetry.groups();
        random.shuffle(&mut groups);
        for group in groups.iter().chain(&groups) {
            let mut next = layout.clone();
            for tube in &mut next.tubes {
                let ends = [tube[0], tube[tube.len() - 1]];
                tube.retain(|cell| !ends.contains(cell) || !group.contains(cell));
            }
            next.tubes.retain(|tube| tube.len() > 1);
            if next.covered() < layout.covered() && finishes(&next, &self.blank, self.level) {
                layout = next;
            }
        }
        layout
    }
}
