//! How many puzzles a file may hold.

use crate::problem;
use crate::problem::Problem;

/// All are held in memory, so that none is solved before every mistake is known.
const MOST_PUZZLES: usize = 1_500_000;

pub fn within_limit(puzzles: usize) -> Result<(), Problem> {
    if puzzles <= MOST_PUZZLES {
        return Ok(());
    }
    Err(problem!("import-too_many_puzzles", most = MOST_PUZZLES))
}
