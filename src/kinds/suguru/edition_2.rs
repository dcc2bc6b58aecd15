//! Lays regions with their digits one by one, taking up those in the way of a gap, and takes givens away for as long
//! as the level's logic does without them. Frozen.

use std::sync::Arc;

use super::board::Suguru;
use super::patches::Patches;
use crate::board::Level::{Easy, Expert, Hard, Medium};
use crate::board::{Answer, AnyBoard, Catalogue, Edition, Random, Size, Sizes, Style, Target};
use crate::kinds::deduction::{Values, dig};
use crate::kinds::regions::Regions;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::EachWay { shortest: 5, longest: 10 },
    default_side: 8,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |size, _| if size.shorter() >= 6 && size.longer() <= 8 { Expert } else { Hard }.and_below(),
    week: [
        (6, Style::STANDARD, Easy),
        (7, Style::STANDARD, Easy),
        (8, Style::STANDARD, Easy),
        (7, Style::STANDARD, Medium),
        (8, Style::STANDARD, Medium),
        (8, Style::STANDARD, Hard),
        (10, Style::STANDARD, Hard),
    ],
    generate,
};

const ATTEMPTS: usize = 10_000;
/// The sizes to draw from. A region stays smaller where it has no room.
const SIZES: [usize; 8] = [4, 5, 5, 5, 5, 5, 6, 6];
/// Shapes to try at a gap before a neighbour is taken up.
const SHAPES: usize = 6;
/// For each cell, before the grid is begun again.
const TURNS: usize = 30;
/// Of an easy puzzle, in a hundred cells.
const EASY_GIVENS: usize = 34;

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    (0..ATTEMPTS).find_map(|_| {
        let (regions, answer) = Floor::new(size).lay(random)?;
        let mut patches = Patches::new(regions, answer.iter().copied().map(Some).collect());
        // A cell that is a region of its own stays given: it would be no task.
        let alone: Vec<_> =
            patches.regions.all().filter(|cells| cells.len() == 1).map(|cells| cells[0].index(size.width)).collect();
        let mut slots: Vec<_> = (0..size.area()).filter(|slot| !alone.contains(slot)).collect();
        random.shuffle(&mut slots);
        let fewest = if level == Easy { EASY_GIVENS * size.area() / 100 } else { 0 };
        let show = |patches: &mut Patches, slot: usize, is_shown: bool| {
            patches.givens[slot] = is_shown.then_some(answer[slot])
        };
        let is_good = dig(&mut patches, level, slots, fewest, show);
        is_good.then(|| (Arc::new(Suguru { regions: patches.regions, givens: patches.givens }) as AnyBoard, answer))
    })
}

struct Floor {
    size: Size,
    /// For each slot: the slots beside it and around it, its digit or 0, and the first slot of its region.
    beside: Vec<Vec<usize>>,
    around: Vec<Vec<usize>>,
    digits: Answer,
    regions: Vec<usize>,
}

impl Floor {
    fn new(size: Size) -> Self {
        let beside =
            size.cells().map(|cell| size.beside(cell).map(|other| other.index(size.width)).collect()).collect();
        let around =
            size.cells().map(|cell| size.around(cell).map(|other| other.index(size.width)).collect()).collect();
        Self { size, beside, around, digits: vec![0; size.area()], regions: vec![0; size.area()] }
    }

    fn lay(mut self, random: &mut Random) -> Option<(Regions, Answer)> {
        for _ in 0..TURNS * self.size.area() {
            let Some(gap) = self.digits.iter().position(|&digit| digit == 0) else {
                let regions = Regions::named(self.size, &self.regions).ok()?;
                return (10 * self.size.area() >= 42 * regions.count()).then_some((regions, self.digits));
            };
            if !(0..SHAPES).any(|_| self.lay_at(gap, random)) {
                let near = *random.pick(self.around[gap].iter().filter(|&&slot| self.digits[slot] > 0))?;
                let region = self.regions[near];
                (0..self.digits.len())
                    .filter(|&slot| self.regions[slot] == region)
                    .for_each(|slot| self.digits[slot] = 0);
            }
        }
        None
    }

    fn lay_at(&mut self, gap: usize, random: &mut Random) -> bool {
        let mut shape = vec![gap];
        for _ in 1..SIZES[random.below(SIZES.len())] {
            let free = shape
                .iter()
                .flat_map(|&slot| &self.beside[slot])
                .filter(|&slot| self.digits[*slot] == 0 && !shape.contains(slot));
            let next = random.pick(free.copied());
            shape.extend(next);
        }
        // A region of one or two cells is a last resort.
        if shape.len() < 3 && !random.one_in(SHAPES * 3)
            || !self.fill(&shape, Values::between(1, shape.len() as i32), random)
        {
            return false;
        }
        shape.iter().for_each(|&slot| self.regions[slot] = gap);
        true
    }

    /// Shares out the digits among the slots, if they fit.
    fn fill(&mut self, slots: &[usize], digits: Values, random: &mut Random) -> bool {
        let Some((&slot, rest)) = slots.split_first() else { return true };
        let mut free = self.around[slot].iter().fold(digits, |free, &near| free - Values::only(self.digits[near]));
        while let Some(digit) = random.pick(free.iter()) {
            if self.fill(rest, digits - Values::only(digit), random) {
                self.digits[slot] = digit;
                return true;
            }
            free = free - Values::only(digit);
        }
        false
    }
}
