//! Reading anybody's puzzles, as other programs and spreadsheets save them.

mod clues;
mod examples;
mod foreign;
mod formats;
mod found;
mod limit;
mod manifest;
mod other_rules;
pub mod puz;
mod samurai;
mod sections;
mod solved;
mod stars;
mod titles;
pub mod word_lists;

use std::path::Path;
use std::sync::Arc;

use self::formats::{FORMATS, Format, OF_ANY_KIND};
use self::limit::within_limit;
use self::stars::Stray;
use self::titles::Headings;
use crate::board::{AnyBoard, Kind};
use crate::input::lines::Lines;
use crate::input::{Files, Limit};
use crate::kinds;
use crate::problem;
use crate::problem::{Error, Problem, Problems, Remedy, Source};
use crate::words::Phrase;

pub use examples::Stored;
pub use found::Found;
pub use manifest::{Manifest, manifest};

/// The text of a file of puzzles.
pub fn source(name: &str, bytes: Vec<u8>) -> Result<Arc<Source>, Problem> {
    let Some(file) = puz::find(&bytes) else { return crate::input::decode(name, bytes) };
    let ipuz = puz::as_ipuz(file).map_err(|problem| problem.within(name))?;
    Ok(Source::new(name, format!("{ipuz:#}")))
}

/// The same from its path.
pub fn open(files: &dyn Files, path: &Path) -> Result<Arc<Source>, Problem> {
    source(&path.display().to_string(), files.bytes(path, Limit::PUZZLES)?)
}

/// Every puzzle in the file, or all that is wrong with it.
pub fn boards(source: &Arc<Source>) -> Result<Vec<AnyBoard>, Error> {
    Ok(found(source, &[])?.into_iter().map(|found| found.board).collect())
}

/// What stands for the puzzles of a file that has IDs, without rebuilding any: those, and its other lines with digits.
pub fn unbuilt(source: &Arc<Source>) -> Option<Vec<String>> {
    let mut lines = Lines::new(source);
    let lines = Vec::from_iter(std::iter::from_fn(|| lines.next()).map(|line| (formats::id::in_line(line), line)));
    lines.iter().any(|(id, _)| id.is_some()).then(|| {
        let lines = lines.into_iter().filter(|(_, line)| line.contains(|sign: char| sign.is_ascii_digit()));
        lines.map(|(id, line)| id.map_or_else(|| line.into(), |id| id.to_uppercase())).collect()
    })
}

/// As `boards`, each with its place and with what the file says of it. `named` are the kinds that
/// the user expects, which decide where a form leaves doubt.
pub fn found(source: &Arc<Source>, named: &[Kind]) -> Result<Vec<Found>, Error> {
    let mut problems = Problems::default();
    foreign::check(source)?;
    let boards = read_all(source, named, &mut problems);
    if let Some(problem) =
        foreign::by_ending(&source.name).filter(|_| boards.is_empty() || !problems.is_empty() || !named.is_empty())
    {
        return Err(problem.into());
    }
    if boards.is_empty() && problems.is_empty() {
        problems.add(problem!("import-no_puzzle", file = &source.name).hint(Remedy::UseKnownForm));
    }
    problems.finish(Some(boards))
}

/// The board, if it is of one of the named kinds, or none is named. Digits alone do not say which
/// rules they are under, so a classic sudoku takes those of a kind that needs no other clues.
pub fn of_kind(board: AnyBoard, named: &[Kind]) -> Result<AnyBoard, Problem> {
    let name = board.kind().name;
    let other = match named {
        _ if named.is_empty() || named.contains(&board.kind()) => return Ok(board),
        &[kind] if board.kind() == kinds::sudoku::KIND && kind.readers.text.without_name().is_none() => {
            let puzzle = serde_json::json!({"kind": kind.name, "givens": board.json().get("givens")});
            formats::json::board_within(&puzzle.to_string()).ok().filter(|board| board.kind() == kind)
        }
        _ => None,
    };
    other.ok_or_else(|| {
        problem!("import-other_kind", kind = name, named = Phrase::any(named.iter().map(|kind| kind.name)))
    })
}

fn read_all(source: &Arc<Source>, named: &[Kind], problems: &mut Problems) -> Vec<Found> {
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
    let mut strays = Vec::new();
    while !lines.is_at_end() {
        headings.read_comments(&lines);
        match read_next(&mut lines, &mut boards, !headings.is_open(), named) {
            Some(read) => headings.put_over(problems.keep(read).unwrap_or_default(), &mut boards),
            None => {
                strays.extend(Stray::next(&lines, boards.len()));
                problems.keep(headings.read(&mut lines));
            }
        }
        // After a fault in a puzzle of several lines, there is no telling where the next starts.
        let is_lost = !problems.is_empty() && !formats::starts_whole_line(&lines);
        if problems.keep(within_limit(boards.len())).is_none() || problems.is_full() || is_lost {
            break;
        }
    }
    if problems.is_empty() {
        problems.keep(strays.iter().try_for_each(|stray| stray.check(&boards)));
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
fn read_next(
    lines: &mut Lines,
    earlier: &mut [Found],
    follows_grid: bool,
    named: &[Kind],
) -> Option<Result<Vec<Found>, Problem>> {
    let place = lines.place(lines.peek()?);
    if let Some(last) = earlier.last_mut()
        && let Some(told) =
            titles::solution(lines, &*last.board).or_else(|| follows_grid.then(|| titles::credit_below(lines))?)
    {
        last.tell(&told);
        return Some(Ok(Vec::new()));
    }
    let one = |board: Result<AnyBoard, Problem>| {
        Ok(vec![Found::new(board.map_err(|problem| problem.at(&place))?, place.clone())])
    };
    if let Some(board) = formats::game_id::board(place.text(), named) {
        lines.next();
        return Some(one(board));
    }
    let plain = if let [kind] = named { kind.readers.text.without_name() } else { None };
    let formats = if plain.is_some() { &OF_ANY_KIND[..] } else { &FORMATS };
    let read = formats.iter().find_map(|format| match format {
        Format::Lines { starts, read } if starts(lines) => {
            Some(read(lines).map(|boards| boards.into_iter().map(|board| Found::new(board, place.clone())).collect()))
        }
        Format::Telling { starts, read } if starts(lines) => Some(read(lines)),
        _ => None,
    });
    let (None, Some(plain)) = (&read, plain) else { return read };
    if !titles::is_title(place.text()) {
        return Some(one(plain(lines)));
    }
    // A kind's own form may start with words, as in "stars: 2".
    let mut ahead = lines.clone();
    match plain(&mut ahead) {
        Ok(board) => {
            *lines = ahead;
            Some(one(Ok(board)))
        }
        Err(problem) if titles::is_setting(place.text()) => {
            lines.next();
            let setting = problem!("import-stray_rule");
            Some(one(Err(if ahead.last.as_ptr() > lines.last.as_ptr() && problem.place.is_some() {
                problem
            } else {
                setting
            })))
        }
        Err(_) => None,
    }
}

#[cfg(test)]
mod tests;
