//! The rows, columns and regions of a star battle, as its techniques see them.

use std::ops::Range;
use std::sync::Arc;

use super::cells::Cells;
use super::{bands, counts, ways};
use crate::board::{Cell, Level, Size, Slot, column_name, row_name};
use crate::kinds::deduction::{Change, Method, Reasoning, Values, Why};
use crate::words::{Phrase, key, phrase};

pub const CROSS: Values = Values::only(0);
pub const STAR: Values = Values::only(1);

/// The units are the rows, the columns and the regions, in that order.
#[derive(Clone)]
pub struct Sky {
    pub side: usize,
    /// In each unit.
    pub stars: usize,
    pub units: Vec<Cells>,
    /// For each slot: its row, column and region, and the cells that it touches.
    pub through: Vec<[u16; 3]>,
    pub around: Arc<[Cells]>,
}

pub fn all_become(cells: Cells, values: Values) -> impl Iterator<Item = (usize, Values)> {
    cells.iter().map(move |slot| (slot, values))
}

impl Sky {
    /// `regions` has a number under `side` for each cell.
    pub fn new(side: usize, stars: usize, regions: &[u8]) -> Self {
        let size = Size::square(side);
        let units_of = |(slot, &region): (usize, &u8)| {
            [slot / side, side + slot % side, 2 * side + usize::from(region)].map(|unit| unit as u16)
        };
        let through: Vec<_> = regions.iter().enumerate().map(units_of).collect();
        let mut units = vec![Cells::default(); 3 * side];
        for (slot, own) in through.iter().enumerate() {
            own.iter().map(|&unit| usize::from(unit)).for_each(|unit| units[unit] = units[unit].with(slot));
        }
        let around = size.cells().map(|cell| size.around(cell).map(|other| other.index(side)).collect()).collect();
        Self { side, stars, units, through, around }
    }

    fn rows(&self) -> Range<usize> {
        0..self.side
    }

    pub fn regions(&self) -> Range<usize> {
        2 * self.side..3 * self.side
    }

    pub fn all(&self) -> Range<usize> {
        0..self.whole()
    }

    pub fn cell(&self, slot: usize) -> Cell {
        Size::square(self.side).numbered(slot)
    }

    pub fn name(&self, unit: usize) -> Phrase {
        match unit / self.side {
            0 => row_name(unit),
            1 => column_name(unit - self.side),
            _ => phrase!("region_at", cell = self.cell(self.units[unit].iter().next().unwrap_or(0))),
        }
    }

    /// Of neighbouring rows or columns.
    pub fn band_name(&self, lines: &Range<usize>) -> Phrase {
        let (first, last) = (lines.start % self.side + 1, (lines.end - 1) % self.side + 1);
        match (lines.len(), lines.start < self.side) {
            (1, _) => self.name(lines.start),
            (_, true) => phrase!("rows", first = first, last = last),
            (_, false) => phrase!("columns", first = first, last = last),
        }
    }

    pub fn why(&self, place: Phrase, evidence: Cells, reason: Phrase) -> Why {
        Why { place, evidence: evidence.iter().map(|slot| self.cell(slot)).collect(), reason }
    }
}

impl Reasoning for Sky {
    const LADDER: &'static [Method<Self>] = &[
        Method::new(counts::AROUND_A_STAR, Level::Easy, Self::rows, counts::around_a_star),
        Method::new(counts::LAST_PLACES, Level::Easy, Self::all, counts::last_places),
        Method::anywhere(bands::IN_ONE_LINE, Level::Easy, |sky, _, look| bands::in_lines(sky, 1..2, look)),
        Method::anywhere(ways::TIGHT_SPOT, Level::Easy, ways::tight_spot),
        Method::anywhere(bands::IN_TWO_LINES, Level::Medium, |sky, _, look| bands::in_lines(sky, 2..3, look)),
        Method::anywhere(ways::ROOM_FOR_STARS, Level::Medium, ways::room_for_stars),
        Method::anywhere(bands::IN_MORE_LINES, Level::Hard, |sky, _, look| bands::in_lines(sky, 3..sky.side, look)),
        Method::anywhere(ways::BLOCKS, Level::Hard, ways::blocks),
        Method::anywhere(bands::SHARES, Level::Hard, bands::shares),
        Method::SHORT_WHAT_IF,
        Method::LONG_WHAT_IF,
    ];

    fn start(&self) -> Vec<Values> {
        vec![CROSS | STAR; self.through.len()]
    }

    fn slot(&self, number: usize) -> Slot {
        self.cell(number).into()
    }

    fn whole(&self) -> usize {
        self.units.len()
    }

    fn units_of(&self, slot: usize) -> &[u16] {
        &self.through[slot]
    }

    fn instruction(&self, changes: &[Change]) -> Phrase {
        let with = |values: Values| {
            let cells: Vec<_> = changes
                .iter()
                .filter(|change| change.after == values)
                .filter_map(|change| change.slot.cell())
                .collect();
            (!cells.is_empty()).then(|| Phrase::all(cells))
        };
        let stars = with(STAR).map(|cells| phrase!("do_star", cells = cells));
        let crosses = with(CROSS).map(|cells| phrase!("do_cross_out", cells = cells));
        Phrase::Joined(key!("do_separator"), stars.into_iter().chain(crosses).collect())
    }

    fn place_of(&self, slot: usize) -> (Phrase, Vec<Cell>) {
        (self.cell(slot).into(), vec![self.cell(slot)])
    }

    fn dead_end(&self, slot: usize) -> Phrase {
        phrase!("clash_star", cell = self.cell(slot))
    }
}
