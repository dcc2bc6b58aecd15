//! Where each cell sits in the bit masks of the logic solver.
//!
//! Cells are numbered along the thermometers, bulb first; such a number is a *slot*. Within a
//! line's mask the cells keep that order, whatever their order on the page:
//!
//! ```text
//! row on the page   b1 a2 a1 b2 c4     (thermometer, position)
//! bits, low first   a1 a2 b1 b2 c4
//! links              0  1  0  1  0     (continues the thermometer of the bit before)
//! ```
//!
//! So "the third open cell of a thermometer in this line" is two shifts, for all at once.

use std::ops::Range;

use super::LARGEST_SIDE;
use crate::basics::Cell;

pub const MOST_LINES: usize = 2 * LARGEST_SIDE;

#[derive(Clone, Copy)]
pub struct Slot {
    pub cell: Cell,
    pub tube: u16,
    /// Its row and its column, each as (line, bit).
    pub seats: [(u8, u8); 2],
}

#[derive(Clone, Copy, Default)]
pub struct LineWiring {
    pub cells: u8,
    /// The most cells that one thermometer has here. A line with that much slack forces nothing.
    pub longest: i8,
    pub links: u32,
    pub slots: [u16; LARGEST_SIDE],
}

pub struct Wiring {
    pub slots: Vec<Slot>,
    pub tubes: Vec<Range<usize>>,
    /// Rows, then columns.
    pub lines: Vec<LineWiring>,
}

impl Wiring {
    pub fn new(width: usize, height: usize, tubes: &[Vec<Cell>]) -> Self {
        let mut lines = vec![LineWiring::default(); width + height];
        let mut slots = Vec::with_capacity(width * height);
        let mut ranges = Vec::with_capacity(tubes.len());
        for (tube, cells) in tubes.iter().enumerate() {
            let start = slots.len();
            for &cell in cells {
                let seats = [cell.row, height as u8 + cell.col].map(|number| {
                    let line = &mut lines[usize::from(number)];
                    let bit = usize::from(line.cells);
                    let before = line.slots[..bit].iter().rev().take_while(|&&slot| usize::from(slot) >= start).count();
                    line.links |= u32::from(before > 0) << bit;
                    line.longest = line.longest.max(before as i8 + 1);
                    line.slots[bit] = slots.len() as u16;
                    line.cells += 1;
                    (number, bit as u8)
                });
                slots.push(Slot { cell, tube: tube as u16, seats });
            }
            ranges.push(start..slots.len());
        }
        Self { slots, tubes: ranges, lines }
    }

    pub fn slot_of(&self, cell: Cell) -> Option<usize> {
        let row = &self.lines[usize::from(cell.row)];
        let mut slots = row.slots[..usize::from(row.cells)].iter().map(|&slot| usize::from(slot));
        slots.find(|&slot| self.slots[slot].cell == cell)
    }

    /// Moves a thermometer's bulb to its other end.
    pub fn turn(&mut self, tube: usize) {
        let range = self.tubes[tube].clone();
        let mut next_bit = [0; MOST_LINES];
        for (line, bit) in self.slots[range.clone()].iter().rev().flat_map(|slot| slot.seats) {
            next_bit[usize::from(line)] = bit;
        }
        self.slots[range.clone()].reverse();
        for slot in range {
            for (line, bit) in &mut self.slots[slot].seats {
                *bit = next_bit[usize::from(*line)];
                next_bit[usize::from(*line)] += 1;
                self.lines[usize::from(*line)].slots[usize::from(*bit)] = slot as u16;
            }
        }
    }
}
