//! Reading anybody's puzzles, as other programs and spreadsheets save them.

mod clues;
mod examples;
mod formats;
mod limit;
mod manifest;
mod other_rules;
pub mod pictures;
mod sections;
mod titles;

use std::sync::Arc;

use self::formats::{FORMATS, Format};
use self::limit::within_limit;
use crate::input::lines::Lines;
use crate::kind::AnyBoard;
use crate::problem::{Error, Located, Problem, Problems, Source};

pub use examples::{SAMPLE, Stored};
pub use manifest::{Manifest, manifest};

/// Every puzzle in the file, or all that is wrong with it.
pub fn boards(source: &Arc<Source>) -> Result<Vec<AnyBoard>, Error> {
    Ok(located(source)?.into_iter().map(|board| board.value).collect())
}

/// The same, each with the place where it starts.
pub fn located(source: &Arc<Source>) -> Result<Vec<Located<AnyBoard>>, Error> {
    let mut problems = Problems::default();
    let boards = read_all(source, &mut problems);
    if boards.is_empty() && problems.is_empty() {
        let problem = Problem::new(format!("{} holds no puzzle", source.name));
        problems.add(problem.hint("`thermobook solve --help` shows the forms that can be read"));
    }
    problems.finish(Some(boards))
}

fn read_all(source: &Arc<Source>, problems: &mut Problems) -> Vec<Located<AnyBoard>> {
    let mut lines = Lines::new(source);
    for format in FORMATS {
        if let Format::File { is_it, read } = format
            && is_it(&source.text)
        {
            return read(source, problems);
        }
    }
    let mut boards = Vec::new();
    if problems.keep(lines.check_lengths()).is_none() {
        return boards;
    }
    while !lines.is_at_end() {
        match read_next(&mut lines) {
            Some(read) => boards.extend(problems.keep(read).unwrap_or_default()),
            None => _ = problems.keep(titles::skip(&mut lines)),
        }
        // After a fault in a puzzle of several lines, there is no telling where the next starts.
        let is_lost = !problems.is_empty() && !formats::starts_whole_line(&lines);
        if problems.keep(within_limit(boards.len())).is_none() || problems.is_full() || is_lost {
            break;
        }
    }
    boards
}

/// `None` if the next line is a title.
fn read_next(lines: &mut Lines) -> Option<Result<Vec<Located<AnyBoard>>, Problem>> {
    let place = lines.place(lines.peek()?);
    let here =
        |boards: Vec<AnyBoard>| boards.into_iter().map(|value| Located { value, place: place.clone() }).collect();
    FORMATS.iter().find_map(|format| match format {
        Format::Lines { starts, read } if starts(lines) => Some(read(lines).map(here)),
        Format::Several { starts, read } if starts(lines) => Some(read(lines)),
        _ => None,
    })
}

#[cfg(test)]
mod tests;
