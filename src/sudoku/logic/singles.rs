//! Naked and hidden singles, with their evidence.

use super::{Candidate, Clash, Grid, Reason};
use crate::sudoku::Digits;
use crate::sudoku::shape::PerUnit;

/// Every single in the grid, in reading order.
pub fn singles(grid: &Grid) -> Result<Vec<(Reason, Candidate)>, Clash> {
    let shape = grid.shape();
    if let Some(&spot) = shape.spots.iter().find(|&&spot| grid.candidates[spot].is_empty()) {
        return Err(Clash::NoDigit(spot));
    }
    let (mut once, mut twice) = (PerUnit([Digits::NONE; 64]), PerUnit([Digits::NONE; 64]));
    for &spot in &shape.spots {
        for unit in shape.units_of[spot] {
            twice[unit] |= once[unit] & grid.candidates[spot];
            once[unit] |= grid.candidates[spot];
        }
    }
    if let Some(&unit) = shape.units.iter().find(|&&unit| once[unit] != shape.digits) {
        return Err(Clash::NoPlace { unit, digit: (shape.digits - once[unit]).lowest() });
    }
    let mut found = Vec::new();
    for &spot in grid.open() {
        let digits = grid.candidates[spot];
        if !digits.has_several() {
            found.push((Reason::NakedSingle, Candidate { spot, digit: digits.lowest() }));
        }
        for unit in shape.units_of[spot] {
            found.extend(
                (digits - twice[unit]).iter().map(|digit| (Reason::HiddenSingle { unit }, Candidate { spot, digit })),
            );
        }
    }
    Ok(found)
}
