//! Pointing and claiming: a digit locked where a box and a line meet.

use super::{Grid, Reason, Strike};
use crate::sudoku::shape::PerUnit;
use crate::sudoku::{Digits, Unit};

pub fn locked(grid: &Grid, out: &mut Vec<Strike>) {
    let shape = grid.shape();
    let (high, wide) = shape.size.box_shape();
    for (family, length) in [(Unit::ROW, wide), (Unit::COLUMN, high)] {
        // A segment is the part of a line in one box. For lines and boxes alike, note the digits
        // that occur in one of their segments, and in more than one.
        let mut segments = [(Unit::default(), Unit::default(), Digits::NONE); 64];
        let (mut once, mut spread) = (PerUnit([Digits::NONE; 64]), PerUnit([Digits::NONE; 64]));
        let mut count = 0;
        for line in (0..shape.side).map(|number| Unit::new(family, number)) {
            for spots in shape.members(line).chunks(length) {
                let digits = spots.iter().fold(Digits::NONE, |all, &spot| all | grid.notes(spot));
                let block = shape.units_of[spots[0]][Unit::BOX];
                for unit in [line, block] {
                    spread[unit] |= once[unit] & digits;
                    once[unit] |= digits;
                }
                segments[count] = (line, block, digits);
                count += 1;
            }
        }
        for &(line, block, digits) in &segments[..count] {
            for (inside, across) in [(block, line), (line, block)] {
                for digit in ((digits & spread[across]) - spread[inside]).iter() {
                    for &spot in shape.members(across).iter().filter(|&&spot| !shape.units_of[spot].contains(&inside)) {
                        grid.propose(out, spot, Digits::only(digit), Reason::Locked { digit, inside, across });
                    }
                }
            }
        }
    }
}
