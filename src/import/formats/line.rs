//! A sudoku as one word on a line. Collections put a name, a rating or the solution beside it.

use crate::import::clues::Sudoku;
use crate::import::found::{Found, is_telling, our_level};
use crate::import::other_rules::{check_text, lacking, names_thermometers};
use crate::input::lines::Lines;
use crate::kinds::latin::Givens;
use crate::kinds::latin::cell_names::names_cells;
use crate::kinds::latin::read::sides;
use crate::kinds::latin::symbols::{Blanks, Symbol, digits};
use crate::problem;
use crate::problem::Problem;
use crate::puzzle::{Rating, Told};
use crate::words::{Phrase, key};

/// A word of sixteen cells may also be a row, so it counts only beside something else.
const SMALLEST: usize = 16;

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;:|\"'=“”".contains(c)).filter(|word| !word.is_empty())
}

/// The grid that a word is, if it has the length of one and no sign that a grid cannot have.
pub fn cells(word: &str) -> Option<Vec<Symbol>> {
    let count = word.chars().count();
    if !sides().iter().any(|side| side * side == count) {
        return None;
    }
    word.chars().map(|c| Symbol::of_char(c, Blanks::Any)).collect()
}

/// The words that are grids. A checksum or a long name that has the length of one is not.
pub fn grids(line: &str) -> Vec<(&str, Givens)> {
    let grid = |word| {
        let cells = cells(word)?;
        let side = cells.len().isqrt();
        Some((word, Givens { side, digits: digits(&cells, side).ok()? }))
    };
    let mut grids: Vec<_> = words(line).filter_map(grid).collect();
    let largest = grids.iter().map(|(_, givens)| givens.digits.len()).max().unwrap_or(0);
    grids.retain(|(_, givens)| givens.digits.len() == largest);
    // Several small ones, and nothing else, are the rows of a large one.
    let count = words(line).count();
    if largest == SMALLEST && (count == 1 || count == SMALLEST && words(line).all(|word| word.len() == SMALLEST)) {
        grids.clear();
    }
    grids
}

pub fn starts(lines: &Lines) -> bool {
    lines.peek().is_some_and(|line| line.len() > SMALLEST && (!grids(line).is_empty() || with_spaces(line).is_some()))
}

/// A line of exactly 81 places, with a space for each blank.
fn with_spaces(line: &str) -> Option<Vec<Symbol>> {
    let is_one = line.len() == 81 && !line.contains('0') && line.contains("  ");
    line.chars()
        .map(|c| Symbol::of_char(c, Blanks::Only(' ')).filter(|cell| is_one && !matches!(cell, Symbol::Letter(_))))
        .collect()
}

pub fn read(lines: &mut Lines) -> Result<Vec<Found>, Problem> {
    let mut told = Told::default();
    let sudoku = lines.take(key!("import-its_grid"), |line| {
        if let Some(cells) = with_spaces(line).filter(|_| grids(line).is_empty()) {
            return Sudoku::new(Givens::of_rows(&[cells], None)?);
        }
        let grids = grids(line);
        let full = grids.iter().rfind(|(_, givens)| grids.len() > 1 && !givens.digits.contains(&0));
        told.solution = full.map(|&(word, _)| vec![word.into()]);
        told.credit.level = words(line).find_map(our_level).map(Rating::Ours);
        told.credit.title = title(line, &grids);
        let mut sudoku = Sudoku::new(puzzle_among(grids)?)?;
        check_text(line)?;
        if let Some(first) = words(line).find(|word| names_cells(word)) {
            sudoku.add_tubes(&line[first.as_ptr().addr() - line.as_ptr().addr()..])?;
        } else if names_thermometers(line) && line.contains(['[', '(']) {
            return Err(lacking("thermo"));
        }
        Ok(sudoku)
    })?;
    let place = lines.place(lines.last);
    Ok(vec![Found::new(sudoku.finish(lines)?, place).with(&told)])
}

/// The fields beside the grids that are words, and no level, rating or clue.
fn title(line: &str, grids: &[(&str, Givens)]) -> Option<String> {
    if !line.contains(char::is_alphabetic) || names_thermometers(line) || names_cells(line) {
        return None;
    }
    let rest = grids.iter().fold(line.to_string(), |rest, (grid, _)| rest.replace(grid, "\t"));
    let fields = rest.split([',', ';', '|', '\t']).map(|field| field.trim_matches([' ', '"', '\'', ':', '=', '-']));
    let is_words = |field: &&str| {
        let is_plain = field.chars().all(|c| c.is_alphanumeric() || " '’.!?&-".contains(c));
        let has_word = field.split(' ').any(|word| word.len() > 2 && word.chars().all(char::is_alphabetic));
        is_plain && has_word && our_level(field).is_none() && !is_telling(field)
    };
    fields.filter(is_words).map(String::from).reduce(|first, second| format!("{first} · {second}"))
}

/// The one with blanks, since any other is its solution.
pub fn puzzle_among(mut grids: Vec<(&str, Givens)>) -> Result<Givens, Problem> {
    grids.sort_by_key(|(_, givens)| !givens.digits.contains(&0));
    if let [(first, one), (second, other), ..] = &grids[..]
        && other.digits.contains(&0)
        && one.digits != other.digits
    {
        return Err(problem!(
            "import-two_puzzles_in_line",
            first = Phrase::quoted(first),
            second = Phrase::quoted(second)
        ));
    }
    let none = || problem!("import-no_whole_grid");
    grids.into_iter().next().map(|(_, givens)| givens).ok_or_else(none)
}

pub fn rounded() -> Problem {
    problem!("import-rounded_grid")
}
