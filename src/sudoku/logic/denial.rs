//! What a thermometer's digits deny the cells that see them.

use super::{Candidate, Grid, Reason, Strike};
use crate::sudoku::Digits;

/// A cell off a thermometer loses a digit if the thermometer cannot rise from bulb to tip without
/// that digit in the cells that this one sees.
pub fn denial(grid: &Grid, out: &mut Vec<Strike>) {
    for (tube, spots) in grid.rules.tubes.iter().enumerate() {
        let on_tube = spots.iter().fold(Digits::NONE, |all, &spot| all | grid.notes(spot));
        for &spot in grid.open().iter().filter(|spot| !spots.contains(spot)) {
            for digit in (grid.candidates(spot) & on_tube).iter() {
                let rise = spots.iter().try_fold(Digits::NONE, |too_low, &next| {
                    let denied = if grid.shape().sees(spot, next) { Digits::only(digit) } else { Digits::NONE };
                    let left = grid.candidates(next) - too_low - denied;
                    (!left.is_empty()).then(|| left.not_above())
                });
                if rise.is_none() {
                    grid.propose(
                        out,
                        spot,
                        Digits::only(digit),
                        Reason::Denial { tube, of: Candidate { spot, digit } },
                    );
                }
            }
        }
    }
}
