//! Reading anybody's puzzles, as other programs and spreadsheets save them.

mod clues;
mod examples;
mod formats;
mod found;
mod limit;
mod manifest;
mod other_rules;
mod samurai;
mod sections;
mod solved;
mod titles;

use std::sync::Arc;

use self::formats::{FORMATS, Format};
use self::limit::within_limit;
use self::titles::Headings;
use crate::board::{AnyBoard, Board, Kind};
use crate::input::lines::Lines;
use crate::problem::{Error, Problem, Problems, Source};

pub use examples::{SAMPLE, Stored};
pub use found::Found;
pub use manifest::{Manifest, manifest};

/// Every puzzle in the file, or all that is wrong with it.
pub fn boards(source: &Arc<Source>) -> Result<Vec<AnyBoard>, Error> {
    Ok(found(source)?.into_iter().map(|found| found.board).collect())
}

/// The same, each with its place and with what the file says of it.
pub fn found(source: &Arc<Source>) -> Result<Vec<Found>, Error> {
    let mut problems = Problems::default();
    let boards = read_all(source, &mut problems);
    if boards.is_empty() && problems.is_empty() {
        let problem = Problem::new(format!("{} holds no puzzle", source.name));
        problems.add(problem.hint("`thermobook solve --help` shows the forms that can be read"));
    }
    problems.finish(Some(boards))
}

/// A classic sudoku's givens under the rules of another kind, if that needs no other clues.
pub fn as_kind(board: &dyn Board, kind: Kind) -> Option<AnyBoard> {
    let puzzle = serde_json::json!({"kind": kind.name(), "givens": board.json().get("givens")});
    formats::json::board_within(&puzzle.to_string()).ok().filter(|board| board.kind() == kind)
}

fn read_all(source: &Arc<Source>, problems: &mut Problems) -> Vec<Found> {
    let mut lines = Lines::new(source);
    for format in FORMATS {
        if let Format::File { is_it, read } = format
            && is_it(&source.text)
        {
            let boards = read(source, problems);
            return joined(boards, problems);
        }
    }
    let mut boards = Vec::new();
    if problems.keep(lines.check_lengths()).is_none() {
        return boards;
    }
    let mut headings = Headings::default();
    while !lines.is_at_end() {
        headings.read_comments(&lines);
        match read_next(&mut lines, &mut boards, !headings.is_open()) {
            Some(read) => headings.put_over(problems.keep(read).unwrap_or_default(), &mut boards),
            None => _ = problems.keep(headings.read(&mut lines)),
        }
        // After a fault in a puzzle of several lines, there is no telling where the next starts.
        let is_lost = !problems.is_empty() && !formats::starts_whole_line(&lines);
        if problems.keep(within_limit(boards.len())).is_none() || problems.is_full() || is_lost {
            break;
        }
    }
    let title = headings.only_title();
    headings.finish(&mut boards);
    let mut boards = joined(boards, problems);
    if let [only] = &mut boards[..] {
        only.tell(&title);
    }
    boards
}

/// Several grids may be one puzzle.
fn joined(boards: Vec<Found>, problems: &mut Problems) -> Vec<Found> {
    if !problems.is_empty() {
        return boards;
    }
    problems.keep(samurai::joined(solved::joined(boards))).unwrap_or_default()
}

/// `None` if the next line is a title.
fn read_next(lines: &mut Lines, earlier: &mut [Found], follows_grid: bool) -> Option<Result<Vec<Found>, Problem>> {
    let place = lines.place(lines.peek()?);
    if let Some(last) = earlier.last_mut()
        && let Some(told) =
            titles::solution(lines, &*last.board).or_else(|| follows_grid.then(|| titles::credit_below(lines))?)
    {
        last.tell(&told);
        return Some(Ok(Vec::new()));
    }
    FORMATS.iter().find_map(|format| match format {
        Format::Lines { starts, read } if starts(lines) => {
            Some(read(lines).map(|boards| boards.into_iter().map(|board| Found::new(board, place.clone())).collect()))
        }
        Format::Telling { starts, read } if starts(lines) => Some(read(lines)),
        _ => None,
    })
}

#[cfg(test)]
mod tests;
