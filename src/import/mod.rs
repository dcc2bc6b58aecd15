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

pub use examples::{SAMPLE, Stored};
pub use manifest::{Manifest, manifest};

use self::formats::{FORMATS, Format, Reader};
use self::limit::within_limit;
use crate::input::lines::Lines;
use crate::kind::AnyBoard;
use crate::problem::{Error, Problem, Problems, Source};

/// Every puzzle in the file, or all that is wrong with it.
pub fn boards(source: &Arc<Source>) -> Result<Vec<AnyBoard>, Error> {
    let mut problems = Problems::default();
    let boards = read_all(source, &mut problems);
    if boards.is_empty() && problems.is_empty() {
        let problem = Problem::new(format!("{} holds no puzzle", source.name));
        problems.add(problem.hint("`thermobook solve --help` shows the forms that can be read"));
    }
    problems.finish(Some(boards))
}

fn read_all(source: &Arc<Source>, problems: &mut Problems) -> Vec<AnyBoard> {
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
        match next_format(&lines) {
            Some(read) => boards.extend(problems.keep(read(&mut lines)).unwrap_or_default()),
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
fn next_format(lines: &Lines) -> Option<Reader> {
    FORMATS.iter().find_map(|format| match format {
        Format::Lines { starts, read } if starts(lines) => Some(*read),
        _ => None,
    })
}

#[cfg(test)]
mod tests;
