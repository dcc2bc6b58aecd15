//! Where each cell sits in the bit masks of the logic solver.
//!
//! Cells are numbered along the thermometers, bulb first; a cell so numbered is a *segment*. Within a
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
use crate::board::Cell;

pub const MOST_LINES: usize = 2 * LARGEST_SIDE;

#[derive(Clone, Copy)]
pub struct Segment {
    pub cell: Cell,
    pub tube: u16,
    /// Its row and its column, each as (line, bit).
    pub bits: [(u8, u8); 2],
}

#[derive(Clone, Copy, Default)]
pub struct LineWiring {
    pub cells: u8,
    /// The most cells that one thermometer has here. A line with that much slack forces nothing.
    pub longest: i8,
    pub links: u32,
    pub segments: [u16; LARGEST_SIDE],
}

pub struct Wiring {
    pub segments: Vec<Segment>,
    pub tubes: Vec<Range<usize>>,
    /// Rows, then columns.
    pub lines: Vec<LineWiring>,
    height: usize,
}

impl Wiring {
    pub fn new(width: usize, height: usize, tubes: &[Vec<Cell>]) -> Self {
        let mut lines = vec![LineWiring::default(); width + height];
        let mut segments = Vec::with_capacity(width * height);
        let mut ranges = Vec::with_capacity(tubes.len());
        for (tube, cells) in tubes.iter().enumerate() {
            let start = segments.len();
            for &cell in cells {
                let bits = [cell.row, height as u8 + cell.col].map(|number| {
                    let line = &mut lines[usize::from(number)];
                    let bit = usize::from(line.cells);
                    let before =
                        line.segments[..bit].iter().rev().take_while(|&&segment| usize::from(segment) >= start).count();
                    line.links |= u32::from(before > 0) << bit;
                    line.longest = line.longest.max(before as i8 + 1);
                    line.segments[bit] = segments.len() as u16;
                    line.cells += 1;
                    (number, bit as u8)
                });
                segments.push(Segment { cell, tube: tube as u16, bits });
            }
            ranges.push(start..segments.len());
        }
        Self { segments, tubes: ranges, lines, height }
    }

    /// The lines on either side of one, as bits.
    pub fn neighbours(&self, line: usize) -> u64 {
        let has_earlier = line != 0 && line != self.height;
        let has_later = line + 1 != self.height && line + 1 != self.lines.len();
        (u64::from(has_earlier) << line >> 1) | (u64::from(has_later) << line << 1)
    }

    /// The columns for a row, and the rows for a column, as bits.
    pub fn crossing(&self, line: usize) -> u64 {
        let rows = (1 << self.height) - 1;
        if line < self.height { !rows } else { rows }
    }

    pub fn segment_of(&self, cell: Cell) -> Option<usize> {
        let row = &self.lines[usize::from(cell.row)];
        let mut segments = row.segments[..usize::from(row.cells)].iter().map(|&segment| usize::from(segment));
        segments.find(|&segment| self.segments[segment].cell == cell)
    }

    /// Moves a thermometer's bulb to its other end.
    pub fn turn(&mut self, tube: usize) {
        let range = self.tubes[tube].clone();
        let mut next_bit = [0; MOST_LINES];
        for (line, bit) in self.segments[range.clone()].iter().rev().flat_map(|segment| segment.bits) {
            next_bit[usize::from(line)] = bit;
        }
        self.segments[range.clone()].reverse();
        for segment in range {
            for (line, bit) in &mut self.segments[segment].bits {
                *bit = next_bit[usize::from(*line)];
                next_bit[usize::from(*line)] += 1;
                self.lines[usize::from(*line)].segments[usize::from(*bit)] = segment as u16;
            }
        }
    }
}
