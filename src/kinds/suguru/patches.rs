//! The regions of a suguru as its techniques see them.

use super::touching;
use crate::board::{Cell, Level, Slot};
use crate::kinds::deduction::houses::{self, Houses};
use crate::kinds::deduction::{Change, Method, Reasoning, Values, in_digits};
use crate::kinds::regions::Regions;
use crate::words::{Phrase, phrase};

/// The units are the regions.
pub struct Patches {
    pub regions: Regions,
    pub givens: Vec<Option<u8>>,
    /// For each region.
    slots: Vec<Vec<usize>>,
    /// For each slot: those that it touches in other regions, and those with the rest of its own.
    pub touched: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
    /// For each slot, its region.
    unit: Vec<[u16; 1]>,
}

impl Patches {
    pub fn new(regions: Regions, givens: Vec<Option<u8>>) -> Self {
        let size = regions.size;
        let slot = |cell: Cell| cell.index(size.width);
        let slots: Vec<Vec<_>> = regions.all().map(|cells| cells.into_iter().map(slot).collect()).collect();
        let (mut touched, mut peers) = (Vec::new(), Vec::new());
        for cell in size.cells() {
            let own = regions.number(cell);
            let near: Vec<_> = size.around(cell).filter(|&other| regions.number(other) != own).map(slot).collect();
            peers.push(slots[own].iter().filter(|&&mate| mate != slot(cell)).chain(&near).copied().collect());
            touched.push(near);
        }
        let unit = regions.numbers.iter().map(|&number| [number.into()]).collect();
        Self { regions, givens, slots, touched, peers, unit }
    }
}

impl Houses for Patches {
    fn house(&self, region: usize) -> &[usize] {
        &self.slots[region]
    }

    fn house_name(&self, region: usize) -> Phrase {
        self.regions.name(region)
    }

    fn cell(&self, slot: usize) -> Cell {
        self.regions.size.numbered(slot)
    }

    fn peers(&self, slot: usize) -> &[usize] {
        &self.peers[slot]
    }
}

impl Reasoning for Patches {
    const LADDER: &'static [Method<Self>] = &[
        Method::anywhere(houses::HIDDEN_SINGLE, Level::Easy, houses::glance_at_houses).shortcut(),
        Method::anywhere(houses::NAKED_SINGLE, Level::Easy, houses::glance_at_cells).shortcut(),
        Method::new(houses::TAKEN, Level::Easy, Self::houses, houses::taken),
        Method::new(houses::TAKEN, Level::Easy, Self::houses, touching::taken_nearby),
        Method::new(houses::HIDDEN_SINGLE, Level::Easy, Self::houses, houses::hidden_single),
        Method::new(touching::SEEN_BY_ALL, Level::Medium, Self::houses, touching::seen_by_all).of_one_digit(),
        Method::new(houses::NAKED_PAIR, Level::Hard, Self::houses, houses::naked_pair),
        Method::new(houses::HIDDEN_PAIR, Level::Hard, Self::houses, houses::hidden_pair),
        Method::anywhere(touching::ACROSS_REGIONS, Level::Hard, touching::across_regions),
        Method::SHORT_WHAT_IF,
        Method::LONG_WHAT_IF,
    ];

    fn start(&self) -> Vec<Values> {
        // A cell that is a region of its own must count as open until a step fills it.
        let all = |region: u8| Values::between(1, self.slots[usize::from(region)].len().max(2) as i32);
        self.givens
            .iter()
            .zip(&self.regions.numbers)
            .map(|(given, &region)| given.map_or(all(region), Values::only))
            .collect()
    }

    fn slot(&self, number: usize) -> Slot {
        self.cell(number).into()
    }

    fn whole(&self) -> usize {
        self.slots.len()
    }

    fn units_of(&self, slot: usize) -> &[u16] {
        &self.unit[slot]
    }

    fn instruction(&self, changes: &[Change]) -> Phrase {
        in_digits(changes)
    }

    fn place_of(&self, slot: usize) -> (Phrase, Vec<Cell>) {
        (self.cell(slot).into(), vec![self.cell(slot)])
    }

    fn dead_end(&self, slot: usize) -> Phrase {
        phrase!("clash_no_digit", cell = self.cell(slot))
    }
}
