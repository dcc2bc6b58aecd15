//! A quick proof for a grid whose every rule is about one row or one column.
//!
//! Each line keeps the values that some whole way to fill it has, and hands its losses to the lines that cross it.
//! When none changes any more, a cell with the fewest values is tried with each. That is exhaustive, but learns
//! nothing from its dead ends, so after a few it leaves the puzzle to the SAT solver.

use crate::board::{Answer, Size, Solutions, bits};

/// For each cell of a line in turn, a bit for each value that it may have.
pub type Line = u64;

/// Values tried.
const BUDGET: usize = 400;

pub struct Lines<'a> {
    pub size: Size,
    /// The lowest value of a cell, and how many there are.
    pub lowest: u8,
    pub values: usize,
    /// Of a row or a column by its number, rows first: the values that it keeps. None if it cannot be filled.
    pub keep: &'a dyn Fn(usize, Line) -> Line,
    /// Whether the lines, full or not, break no other rule yet.
    pub is_right: &'a dyn Fn(&[Line]) -> bool,
}

/// For `keep`, from all the ways to fill a line.
pub fn keep_among(ways: &[Line], line: Line) -> Line {
    ways.iter().fold(0, |kept, &way| if way & !line == 0 { kept | way } else { kept })
}

impl Lines<'_> {
    /// Nothing if the grid is too large, or too hard. `given` has a value for some cells, row by row.
    pub fn solutions(&self, given: &[Option<u8>]) -> Option<Solutions> {
        let Size { width, height } = self.size;
        if self.size.longer() * self.values > Line::BITS as usize {
            return None;
        }
        let full = |cells: usize| Line::MAX >> (Line::BITS as usize - cells * self.values);
        let mut lines = [vec![full(width); height], vec![full(height); width]].concat();
        for (at, value) in given.iter().enumerate().filter_map(|(at, &value)| Some((at, value?))) {
            self.write(&mut lines, at / width, at % width, usize::from(value - self.lowest));
        }
        let (mut found, mut budget) = (Vec::new(), BUDGET);
        self.search(lines, u64::MAX >> (64 - width - height), &mut found, &mut budget)?;
        Some(Solutions::of(found, false))
    }

    fn cell(&self, line: Line, at: usize) -> Line {
        line >> (at * self.values) & ((1 << self.values) - 1)
    }

    fn write(&self, lines: &mut [Line], row: usize, col: usize, value: usize) {
        let others: Line = ((1 << self.values) - 1) ^ 1 << value;
        lines[row] &= !(others << (col * self.values));
        lines[self.size.height + col] &= !(others << (row * self.values));
    }

    /// `waiting` has a bit for each line that has changed. Says whether all can still be filled.
    fn settle(&self, lines: &mut [Line], mut waiting: u64) -> bool {
        let height = self.size.height;
        while waiting != 0 {
            for number in bits(waiting) {
                waiting &= !(1 << number);
                let kept = (self.keep)(number, lines[number]);
                if kept == 0 {
                    return false;
                }
                let (first_crossing, own) = if number < height { (height, number) } else { (0, number - height) };
                for lost in bits(std::mem::replace(&mut lines[number], kept) & !kept) {
                    let crossing = first_crossing + lost / self.values;
                    lines[crossing] &= !(1 << (own * self.values + lost % self.values));
                    waiting |= 1 << crossing;
                }
            }
        }
        true
    }

    /// Nothing once the budget is spent.
    fn search(&self, mut lines: Vec<Line>, waiting: u64, found: &mut Vec<Answer>, budget: &mut usize) -> Option<()> {
        if !self.settle(&mut lines, waiting) || !(self.is_right)(&lines) {
            return Some(());
        }
        let Size { width, height } = self.size;
        let cells = (0..height).flat_map(|row| (0..width).map(move |col| (row, col)));
        let values = |(row, col): (usize, usize)| self.cell(lines[row], col);
        let open = cells.clone().filter(|&cell| !values(cell).is_power_of_two());
        let Some((row, col)) = open.min_by_key(|&cell| values(cell).count_ones()) else {
            let answer = cells.map(|cell| self.lowest + values(cell).trailing_zeros() as u8);
            found.push(answer.collect());
            return Some(());
        };
        for value in bits(values((row, col))) {
            if found.len() == 2 {
                break;
            }
            *budget = budget.checked_sub(1)?;
            let mut tried = lines.clone();
            self.write(&mut tried, row, col, value);
            self.search(tried, 1 << row | 1 << (height + col), found, budget)?;
        }
        Some(())
    }
}
