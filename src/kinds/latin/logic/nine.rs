//! The sweep of a 9x9 sudoku, in vectors of eight. Units of one sort are tallied side by side, a
//! lane each, and the ninth row, column and box share a vector.

use std::array::from_fn;

use wide::i16x8;

use super::sweep::kept;
use crate::board::Broken;
use crate::kinds::latin::{Digits, PerCell};

const ALL: i16 = 0x1ff;

/// The digits that occur in each of eight units.
#[derive(Clone, Copy)]
struct Tallies {
    once: i16x8,
    twice: i16x8,
    /// In cells that have no other.
    taken: i16x8,
    taken_twice: i16x8,
}

#[inline(always)]
fn singles(cells: i16x8) -> i16x8 {
    cells & (cells & (cells - i16x8::ONE)).simd_eq(i16x8::ZERO)
}

/// As `kept`. Each of a cell's units has several places for the digits in `twice`.
#[inline(always)]
fn all_kept(before: i16x8, taken: i16x8, twice: i16x8) -> i16x8 {
    let left = before & !taken | singles(before);
    let hidden = left & !twice;
    hidden & -hidden | left & hidden.simd_eq(i16x8::ZERO)
}

impl Tallies {
    #[inline(always)]
    fn of(cells: i16x8) -> Self {
        Self { once: cells, twice: i16x8::ZERO, taken: singles(cells), taken_twice: i16x8::ZERO }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self {
            once: self.once | other.once,
            twice: self.twice | other.twice | self.once & other.once,
            taken: self.taken | other.taken,
            taken_twice: self.taken_twice | other.taken_twice | self.taken & other.taken,
        }
    }

    #[inline(always)]
    fn of_nine(eight: &[i16x8; 8], ninth: i16x8) -> Self {
        eight.iter().fold(Self::of(ninth), |tallies, &cells| tallies.and(Self::of(cells)))
    }

    /// Not 0 where a digit is taken twice or has no place.
    #[inline(always)]
    fn faults(self) -> i16x8 {
        self.taken_twice | self.once ^ i16x8::splat(ALL)
    }

    /// `taken` and `twice` of these units, and of the one in a lane of `last`.
    #[inline(always)]
    fn with_ninth(self, last: Self, lane: usize) -> [[i16; 9]; 2] {
        let joined = |eight: i16x8, last: i16x8| {
            from_fn(|unit| if unit < 8 { eight.as_array()[unit] } else { last.as_array()[lane] })
        };
        [joined(self.taken, last.taken), joined(self.twice, last.twice)]
    }
}

pub fn sweep_nine(cells: &mut PerCell<Digits>) -> Result<bool, Broken> {
    let grid = cells.rows_mut();
    let at = |row: usize, col: usize| grid[row][col].0 as i16;
    let eight_from = |row: usize, first: usize| i16x8::from_array(from_fn(|col| at(row, first + col)));
    let across: [i16x8; 9] = from_fn(|row| eight_from(row, 0));
    let upper: [i16x8; 8] = from_fn(|row| across[row]);
    let east = i16x8::from_array(from_fn(|row| at(row, 8)));

    let columns = Tallies::of_nine(&upper, across[8]);
    let rows = Tallies::of_nine(&i16x8::transpose(upper), east);
    let row_of_boxes = |row: usize| {
        let [a, b, c, ..] = i16x8::transpose(from_fn(|number| eight_from(number / 3 * 3 + row, number % 3 * 3)));
        Tallies::of(a).and(Tallies::of(b)).and(Tallies::of(c))
    };
    let boxes = row_of_boxes(0).and(row_of_boxes(1)).and(row_of_boxes(2));
    // The lanes that are left over get a unit with no fault.
    let of_last = |cell: usize| {
        let digit = 1 << cell;
        i16x8::from_array([at(8, cell), at(cell, 8), at(6 + cell / 3, 6 + cell % 3), digit, digit, digit, digit, digit])
    };
    let last = Tallies::of_nine(&from_fn(of_last), of_last(8));
    let faults = columns.faults() | rows.faults() | boxes.faults() | last.faults();
    let [row_taken, row_twice] = rows.with_ninth(last, 0);
    let [[.., east_taken], [.., east_twice]] = columns.with_ninth(last, 1);
    let [box_taken, box_twice] = boxes.with_ninth(last, 2);

    let down_east = |boxes: &[i16; 9]| i16x8::from_array(from_fn(|row| boxes[row / 3 * 3 + 2]));
    let taken = rows.taken | i16x8::splat(east_taken) | down_east(&box_taken);
    let after = all_kept(east, taken, rows.twice & i16x8::splat(east_twice) & down_east(&box_twice));
    let mut changed = east ^ after;
    for (row, digits) in grid.iter_mut().zip(after.to_array()) {
        row[8].0 = digits as u16;
    }
    for band in 0..3 {
        let along = |boxes: &[i16; 9]| i16x8::from_array(from_fn(|col| boxes[3 * band + col / 3]));
        let (taken, twice) = (columns.taken | along(&box_taken), columns.twice & along(&box_twice));
        for row in 3 * band..3 * band + 3 {
            let after =
                all_kept(across[row], taken | i16x8::splat(row_taken[row]), twice & i16x8::splat(row_twice[row]));
            changed |= after ^ across[row];
            for (cell, digits) in grid[row].iter_mut().zip(after.to_array()) {
                cell.0 = digits as u16;
            }
        }
    }
    let corner = grid[8][8].0;
    let (taken, twice) = (row_taken[8] | east_taken | box_taken[8], row_twice[8] & east_twice & box_twice[8]);
    grid[8][8].0 = kept(corner, taken as u16, !twice as u16);
    if faults == i16x8::ZERO { Ok(changed != i16x8::ZERO || corner != grid[8][8].0) } else { Err(Broken) }
}
