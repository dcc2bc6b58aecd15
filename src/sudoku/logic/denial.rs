//! What a thermometer's digits deny the cells that see them.

use super::{Candidate, Grid, Reason, Strike};
use crate::sudoku::{Digits, Spot};

/// A cell on a thermometer loses a digit if that digit, with those that it would fix along the
/// thermometer, denies some cell beside it every candidate.
pub fn denial(grid: &Grid, out: &mut Vec<Strike>) {
    for (tube, spots) in grid.rules.tubes.iter().enumerate() {
        for (position, &spot) in spots.iter().enumerate() {
            for digit in grid.notes(spot).iter() {
                let fixed = fixed_by(grid, spots, position, digit);
                for &victim in grid.open().iter().filter(|other| fixed.len() > 1 && !spots.contains(other)) {
                    let digits = grid.candidates(victim);
                    let denying =
                        fixed.iter().filter(|&&(at, digit)| digits.has(digit) && grid.shape().sees(victim, spots[at]));
                    let (seats, denied) = denying.fold((0, Digits::NONE), |(seats, denied), &(at, digit)| {
                        (seats | 1 << at, denied | Digits::only(digit))
                    });
                    if denied == digits {
                        let reason = Reason::Denial { tube, of: Candidate { spot, digit }, seats, victim, digits };
                        grid.propose(out, spot, Digits::only(digit), reason);
                    }
                }
            }
        }
    }
}

/// The open cells of a thermometer that order leaves one digit once `position` holds `digit`,
/// each as (position, digit).
fn fixed_by(grid: &Grid, spots: &[Spot], position: usize, digit: u8) -> Vec<(usize, u8)> {
    let mut fixed = vec![(position, digit)];
    let mut follow = |positions: &mut dyn Iterator<Item = usize>, ruled_out: fn(Digits) -> Digits| {
        let mut last = Digits::only(digit);
        for at in positions {
            last = grid.candidates(spots[at]) - ruled_out(last);
            fixed.extend((last.len() == 1 && grid.digit(spots[at]).is_none()).then(|| (at, last.lowest())));
        }
    };
    follow(&mut (0..position).rev(), Digits::not_below);
    follow(&mut (position + 1..spots.len().min(16)), Digits::not_above);
    fixed
}
