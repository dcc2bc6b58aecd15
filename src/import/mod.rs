//! Reading anybody's puzzles, from JSON or from the plain forms that people paste.

mod grid;
mod janko;
mod json;
mod limit;
mod lines;
mod manifest;
mod plain;

use std::sync::Arc;

pub use manifest::manifest;

use crate::kind::AnyBoard;
use crate::problem::{Error, Problem, Problems, Source};

/// Every puzzle in the file, or all that is wrong with it.
pub fn boards(source: &Arc<Source>) -> Result<Vec<AnyBoard>, Error> {
    let mut problems = Problems::default();
    let boards = if source.text.trim_start().starts_with(['{', '[']) {
        json::each_puzzle(source, &mut problems, json::board)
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

/// The puzzle of a text that is compiled in.
pub fn built_in(text: &str) -> Option<AnyBoard> {
    boards(&Source::new("lesson", text)).ok()?.pop()
}

#[cfg(test)]
mod tests;
