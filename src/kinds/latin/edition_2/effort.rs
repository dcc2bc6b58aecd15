//! The effort of a grid of digits. Frozen, since `ramp` and `effort` choose puzzles by it.
//!
//! People spend their time searching: longer the emptier the grid is, the less there is to find,
//! and the better that hides.

use crate::board::Level;
use crate::kinds::latin::logic::{Look, Sight};

/// Keeps the cost of a round finite where there is no single to find.
const FEWEST_FINDS: u64 = 6;
/// Costs are added up in these parts of a whole.
const PARTS: u64 = 100;

fn weight(sight: Sight) -> u64 {
    match sight {
        Sight::HiddenInBlock => 2,
        Sight::HiddenInLine => 5,
        Sight::Naked | Sight::Strike(Level::Starter | Level::Easy) => 14,
        Sight::Strike(Level::Medium) => 16,
        Sight::Strike(Level::Hard) => 24,
        Sight::Strike(Level::Expert) => 36,
    }
}

/// The square root of the rounds' costs, which keeps the numbers of large grids short.
pub fn effort(looks: &[Look]) -> u32 {
    let cost = |look: &Look| {
        let (open, singles) = (look.open as u64, look.singles as u64);
        weight(look.sight) * open * open * PARTS / (singles + FEWEST_FINDS)
    };
    looks.iter().map(cost).sum::<u64>().div_ceil(PARTS).isqrt() as u32
}
