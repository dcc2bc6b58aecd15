//! Lays thermometers in a symmetric pattern that does not tangle. Frozen.

use std::ops::RangeInclusive;

use super::symmetry::{Motion, Symmetry};
use crate::board::{Cell, Random, distinct};
use crate::kinds::latin::Cells;
use crate::kinds::thermo_sudoku::Thermo;
use crate::kinds::thermo_sudoku::edition_1::lay::COMPASS;

/// The headings that a thermometer starts in: diagonals a third as often.
const STARTS: [usize; 16] = [0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6, 6, 6, 7];
/// Turns, in eighths, after a step along the grid and after a diagonal one. None is sharp.
const TURNS: [&[usize]; 2] = [&[0, 0, 0, 0, 0, 0, 2, 2, 6, 6, 1, 7], &[0, 0, 0, 1, 1, 7, 7]];
const TRIES: usize = 150;

pub struct Laying {
    pub symmetry: Symmetry,
    pub is_curved: bool,
    pub lengths: RangeInclusive<usize>,
    /// In cells.
    pub cover: RangeInclusive<usize>,
}

/// The cells that thermometers lie on, and those that must stay clear beside their diagonal steps.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    on: Cells,
    beside: Cells,
}

impl Taken {
    pub fn is_free(&self, cell: Cell) -> bool {
        !self.on.has(cell) && !self.beside.has(cell)
    }

    /// Nothing if the step is not free.
    pub fn with_step(mut self, from: Cell, to: Cell) -> Option<Self> {
        if from.row != to.row && from.col != to.col {
            for cell in [Cell { row: from.row, col: to.col }, Cell { row: to.row, col: from.col }] {
                if self.on.has(cell) {
                    return None;
                }
                self.beside.insert(cell);
            }
        }
        let is_free = self.is_free(to);
        self.on.insert(to);
        is_free.then_some(self)
    }

    pub fn with_tubes(self, tubes: &[Vec<Cell>]) -> Option<Self> {
        let steps = tubes.iter().flat_map(|tube| tube[..1].iter().chain(tube).zip(tube));
        steps.into_iter().try_fold(self, |taken, (&from, &to)| taken.with_step(from, to))
    }
}

fn has_sharp_turn(tube: &[Cell]) -> bool {
    tube.windows(3).any(|three| {
        let (first, second) = (three[0].towards(three[1]), three[1].towards(three[2]));
        first.0 * second.0 + first.1 * second.1 < 0
    })
}

impl Laying {
    pub fn lay(&self, random: &mut Random) -> Option<Thermo> {
        let wanted = random.within(self.cover.clone());
        // Otherwise the images of a bulb are bulbs.
        let are_images_turned = random.one_in(3);
        let mut layout = Thermo { boxes: self.symmetry.boxes, tubes: Vec::new() };
        let mut taken = Taken::default();
        let mut length = random.within(self.lengths.clone());
        let mut wants_own_image = random.one_in(2);
        for attempt in 1..=TRIES {
            if layout.covered() + self.lengths.start() > wanted {
                break;
            }
            let tube = if wants_own_image {
                self.own_image(taken, length, random)
            } else {
                self.lonely_cell(&layout, random).and_then(|start| self.walk(taken, start, length, random))
            };
            let mut tubes = tube.map(|tube| self.symmetry.images(tube)).unwrap_or_default();
            let fits = !tubes.is_empty() && layout.covered() + tubes.len() * tubes[0].len() <= *self.cover.end();
            let next = taken.with_tubes(&tubes).filter(|_| fits);
            if let Some(next) = next {
                taken = next;
                let is_turned = random.one_in(2);
                for (at, tube) in tubes.iter_mut().enumerate() {
                    if is_turned != (are_images_turned && at % 2 == 1) {
                        tube.reverse();
                    }
                }
                layout.tubes.append(&mut tubes);
            }
            // Long ones fail more often; giving each length several tries keeps them in the mix.
            if next.is_some() || attempt % 8 == 0 {
                length = random.within(self.lengths.clone());
                wants_own_image = random.one_in(4);
            }
        }
        self.looks_good(&layout).then_some(layout)
    }

    /// Of a few cells, the one farthest from every thermometer.
    fn lonely_cell(&self, layout: &Thermo, random: &mut Random) -> Option<Cell> {
        let side = layout.boxes.side();
        let distance = |a: &Cell, b: &Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
        let drawn: [Cell; 3] = std::array::from_fn(|_| Cell::new(random.below(side), random.below(side)));
        drawn.into_iter().max_by_key(|cell| layout.tubes.iter().flatten().map(|other| distance(cell, other)).min())
    }

    fn walk(&self, taken: Taken, start: Cell, length: usize, random: &mut Random) -> Option<Vec<Cell>> {
        let side = self.symmetry.boxes.side();
        let mut taken = taken.with_step(start, start)?;
        let mut tube = vec![start];
        let mut heading = random.pick(STARTS.into_iter())?;
        while tube.len() < length {
            let end = tube[tube.len() - 1];
            let step = |heading: usize| {
                let next = end.step(COMPASS[heading], side, side)?;
                Some((next, taken.with_step(end, next)?))
            };
            let turns = if self.is_curved && tube.len() > 1 { TURNS[heading % 2] } else { &[0] };
            let is_open: [bool; 8] =
                std::array::from_fn(|turn| turns.contains(&turn) && step((heading + turn) % 8).is_some());
            heading = (heading + random.pick(turns.iter().filter(|&&turn| is_open[turn]))?) % 8;
            let next;
            (next, taken) = step(heading)?;
            tube.push(next);
        }
        Some(tube)
    }

    /// A thermometer across an axis or through the centre, whose halves are each other's images.
    fn own_image(&self, taken: Taken, length: usize, random: &mut Random) -> Option<Vec<Cell>> {
        let symmetry = self.symmetry;
        let motion = *random
            .pick(symmetry.motions.iter().filter(|motion| ![Motion::LeftTurn, Motion::RightTurn].contains(motion)))?;
        let is_near_its_image = |cell: &Cell| {
            let (down, right) = cell.towards(symmetry.moved(motion, *cell));
            down.abs() <= 1 && right.abs() <= 1 && taken.is_free(*cell)
        };
        let start = random.pick(symmetry.boxes.size().cells().filter(is_near_its_image))?;
        let half = self.walk(taken, start, length.div_ceil(2).max(2), random)?;
        let mut tube: Vec<_> =
            half.iter().rev().map(|&cell| symmetry.moved(motion, cell)).chain(half.iter().copied()).collect();
        tube.dedup();
        let is_in_style = !has_sharp_turn(&tube) && (self.is_curved || !Cell::is_bent(&tube));
        (is_in_style && self.lengths.contains(&tube.len())).then_some(tube)
    }

    /// Thermometers of varied length, in three quarters of the boxes or more.
    fn looks_good(&self, layout: &Thermo) -> bool {
        let Thermo { boxes, tubes } = layout;
        let bent = tubes.iter().filter(|tube| Cell::is_bent(tube)).count();
        let is_varied = boxes.side() < 8 || tubes.iter().any(|tube| tube.len() != tubes[0].len());
        let reached = distinct(tubes.iter().flatten().map(|&cell| boxes.number_of(cell)));
        let is_spread = 4 * reached.len() >= 3 * boxes.side();
        self.cover.contains(&layout.covered()) && is_varied && is_spread && (!self.is_curved || 2 * bent >= tubes.len())
    }
}
