//! Reading anybody's puzzles, from JSON or from the plain forms that people paste.

mod grid;
mod janko;
mod json;
mod manifest;
mod plain;
mod tubes;

use std::sync::Arc;

pub use manifest::{Claim, manifest};

use super::Board;
use crate::problem::{Error, Problem, Problems, Source};

/// All are held in memory, so that none is solved before every mistake is known.
const MOST_PUZZLES: usize = 1_500_000;

fn within_limit(puzzles: usize) -> Result<(), Problem> {
    if puzzles <= MOST_PUZZLES {
        return Ok(());
    }
    Err(Problem::new(format!("the file holds more than {MOST_PUZZLES} puzzles")).hint("split it"))
}

/// Every puzzle in the file, or all that is wrong with it.
pub fn boards(source: &Arc<Source>) -> Result<Vec<Board>, Error> {
    let mut problems = Problems::default();
    let boards = if source.text.trim_start().starts_with(['{', '[']) {
        json::each_puzzle(source, &mut problems, json::Object::board)
    } else {
        plain::boards(source, &mut problems)
    };
    if boards.is_empty() && problems.is_empty() {
        problems.add(
            Problem::new(format!("{} holds no puzzle", source.name))
                .hint("`thermobook solve --help` shows the forms that can be read"),
        );
    }
    problems.finish(Some(boards))
}
