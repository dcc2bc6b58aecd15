//! K things with only K places between them: naked and hidden pairs and triples, the X-wing
//! and the swordfish.

use super::{Grid, Reason, Strike};
use crate::basics::bits;
use crate::sudoku::{Digits, Unit};

fn at_most<const K: usize>(mask: u16) -> bool {
    (0..K).fold(mask, |mask, _| mask & mask.wrapping_sub(1)) == 0
}

/// Calls `found(chosen, union)` for every K masks of two bits or more that have K bits in all.
fn tight_sets<const K: usize>(masks: &[u16], mut found: impl FnMut(u16, u16)) {
    let small = |mask: u16| u16::from(!at_most::<1>(mask) & at_most::<K>(mask));
    let usable = masks.iter().enumerate().fold(0, |usable, (at, &mask)| usable | small(mask) << at);
    if usable.count_ones() < K as u32 {
        return;
    }
    let after = |at: usize| bits(usable & (0xfffe << at));
    for a in bits(usable) {
        for b in after(a).filter(|&b| at_most::<K>(masks[a] | masks[b])) {
            let (chosen, union) = (1 << a | 1 << b, masks[a] | masks[b]);
            if K == 2 {
                found(chosen, union);
                continue;
            }
            for c in after(b).filter(|&c| at_most::<K>(union | masks[c])) {
                found(chosen | 1 << c, union | masks[c]);
            }
        }
    }
}

pub fn subsets<const K: usize>(grid: &Grid, out: &mut Vec<Strike>) {
    let (shape, places) = (grid.shape(), grid.places());
    for &unit in &shape.units {
        let spots = shape.members(unit);
        let mut notes = [0; 16];
        notes.iter_mut().zip(spots).for_each(|(note, &spot)| *note = grid.notes(spot).0);
        if at_most::<K>(notes.iter().fold(0, |all, note| all | note)) {
            continue;
        }
        tight_sets::<K>(&notes, |seats, digits| {
            let others =
                Digits(digits).iter().fold(0, |all, digit| all | places[unit][usize::from(digit - 1)]) & !seats;
            let reason = Reason::NakedSet { unit, seats, digits: Digits(digits) };
            bits(others).for_each(|seat| grid.propose(out, spots[seat], Digits(digits), reason));
        });
        tight_sets::<K>(&places[unit], |digits, seats| {
            let reason = Reason::HiddenSet { unit, seats, digits: Digits(digits) };
            bits(seats).for_each(|seat| grid.propose(out, spots[seat], Digits(!digits), reason));
        });
    }
}

pub fn fish<const K: usize>(grid: &Grid, out: &mut Vec<Strike>) {
    let (shape, places) = (grid.shape(), grid.places());
    for family in [Unit::ROW, Unit::COLUMN] {
        for digit in shape.digits.iter() {
            let lines: [u16; 16] = std::array::from_fn(|line| places[Unit::new(family, line)][usize::from(digit - 1)]);
            tight_sets::<K>(&lines, |base, cover| {
                for line in (0..shape.side).filter(|line| base >> line & 1 == 0) {
                    for seat in bits(lines[line] & cover) {
                        let spot = shape.members(Unit::new(family, line))[seat];
                        grid.propose(out, spot, Digits::only(digit), Reason::Fish { digit, family, base, cover });
                    }
                }
            });
        }
    }
}
