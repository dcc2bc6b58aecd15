//! A solve as it stands, and the ways to fit some stars into some cells.

use std::ops::Range;

use super::cells::{Cells, LARGEST_SIDE};
use super::sky::{CROSS, STAR, Sky, all_become};
use crate::kinds::deduction::{Look, Values};
use crate::words::{Phrase, key, phrase};

pub struct Position<'a> {
    sky: &'a Sky,
    pub open: Cells,
    /// The stars that each unit lacks.
    missing: [i16; 3 * LARGEST_SIDE],
}

/// What all ways have in common.
#[derive(Clone, Copy)]
struct Common {
    stars: Cells,
    crosses: Cells,
}

impl<'a> Position<'a> {
    pub fn new(sky: &'a Sky, sheet: &[Values]) -> Self {
        let mut missing = [sky.stars as i16; 3 * LARGEST_SIDE];
        for slot in Cells::where_is(sheet, STAR).iter() {
            sky.through[slot].iter().for_each(|&unit| missing[usize::from(unit)] -= 1);
        }
        Self { sky, open: Cells::where_is(sheet, STAR | CROSS), missing }
    }

    pub fn missing(&self, unit: usize) -> usize {
        self.missing[unit].max(0) as usize
    }

    pub fn open_in(&self, unit: usize) -> Cells {
        self.sky.units[unit] & self.open
    }

    /// The open cells of some lines, and the stars that they lack.
    pub fn band(&self, lines: &Range<usize>) -> (Cells, usize) {
        lines.clone().fold((Cells::default(), 0), |(cells, missing), line| {
            (cells | self.open_in(line), missing + self.missing(line))
        })
    }

    /// How many stars fit into the cells without touching, up to `most`.
    pub fn room(&self, mut cells: Cells, most: usize) -> usize {
        let mut room = 0;
        while room < most
            && let Some(slot) = cells.pop()
        {
            room = room.max(1 + self.room(cells - self.sky.around[slot], most - 1));
        }
        room
    }

    /// Given that the cells hold at least so many stars. Nothing if they cannot.
    fn common(&mut self, cells: Cells, count: usize) -> Option<Common> {
        let mut common = None;
        self.place(cells, count, Common { stars: Cells::default(), crosses: Cells::default() }, &mut common);
        common
    }

    fn place(&mut self, mut cells: Cells, count: usize, way: Common, common: &mut Option<Common>) {
        if count == 0 {
            let all = common.unwrap_or(Common { stars: self.open, crosses: self.open });
            *common = Some(Common { stars: all.stars & way.stars, crosses: all.crosses & (way.crosses - way.stars) });
            return;
        }
        while common.is_none_or(|all| !(all.stars | all.crosses).is_empty())
            && let Some(slot) = cells.pop()
        {
            let (units, mut crosses) = (self.sky.through[slot].map(usize::from), way.crosses | self.sky.around[slot]);
            for unit in units {
                self.missing[unit] -= 1;
                if self.missing[unit] == 0 {
                    crosses = crosses | self.sky.units[unit];
                }
            }
            self.place(cells - crosses, count - 1, Common { stars: way.stars.with(slot), crosses }, common);
            units.iter().for_each(|&unit| self.missing[unit] += 1);
        }
    }

    /// Marks what follows if the cells hold at least so many stars. `why` gives the place, and says why they do.
    pub fn fit(&mut self, cells: Cells, count: usize, look: &mut Look, why: impl Fn() -> (Phrase, Phrase)) {
        let Some(Common { stars, crosses }) = self.common(cells, count) else {
            return look.clash(|| phrase!("clash_few_stars", unit = why().0));
        };
        for (found, values, reason) in
            [(stars, STAR, key!("step_ways_use")), (crosses, CROSS, key!("step_ways_rule_out"))]
        {
            if !found.is_empty() {
                look.keep(all_become(found, values), || {
                    let (place, cause) = why();
                    self.sky.why(place, cells, Phrase::sentences([cause, reason.into()]))
                });
            }
        }
    }
}
