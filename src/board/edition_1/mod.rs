//! The effort of edition 1. Frozen.

use super::{Grade, Level};

/// The grade of a solve in rounds, from the level of each round.
pub fn grade(rounds: &[Level]) -> Grade {
    let weight = |level: &Level| match level {
        Level::Starter | Level::Easy => 1,
        Level::Medium => 5,
        Level::Hard => 12,
        Level::Expert => 25,
    };
    Grade { level: rounds.iter().copied().max().unwrap_or(Level::Easy), effort: rounds.iter().map(weight).sum() }
}
