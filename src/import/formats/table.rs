//! A table with a header and a puzzle in each row, in any column.

use serde_json::Value;

use super::{jigsaw, line};
use crate::board::{AnyBoard, Kind};
use crate::import::clues::Sudoku;
use crate::import::found::{Found, is_telling, note};
use crate::import::limit::within_limit;
use crate::import::other_rules::{check_entry, names_thermometers};
use crate::import::titles::is_title;
use crate::input::fold;
use crate::input::lines::{Lines, is_bare};
use crate::kinds;
use crate::kinds::latin::Givens;
use crate::kinds::latin::cell_names::names_cells;
use crate::kinds::latin::read::{GIVENS_KEYS, sides};
use crate::kinds::latin::symbols::{Blanks, symbols};
use crate::problem::{Place, Problem};
use crate::puzzle::Told;

const SEPARATORS: [u8; 5] = [b'\t', b';', b',', b'|', b':'];

/// The separator that the header has most of, if the row under it has it too.
fn separator(header: &str, row: &str) -> Option<u8> {
    let count = |separator: &u8| header.bytes().filter(|byte| byte == separator).count();
    SEPARATORS
        .into_iter()
        .filter(|separator| count(separator) > 0 && row.as_bytes().contains(separator))
        .max_by_key(count)
}

pub fn starts(lines: &Lines) -> bool {
    let mut ahead = lines.ahead();
    let (Some(header), Some(row)) = (ahead.next(), ahead.next()) else { return false };
    let Some(separator) = separator(header, row) else { return false };
    let names: Vec<_> = header.split(char::from(separator)).map(|name| name.trim_matches([' ', '"'])).collect();
    let named = names.iter().filter(|name| name.contains(char::is_alphabetic) && name.len() > 1).count();
    let names_puzzles = names.iter().any(|name| names_givens(name));
    cell_columns(&names).is_some()
        || names_puzzles && (named > 1 || !line::grids(row).is_empty()) && !is_title(row)
        || named > 1 && !line::grids(row).is_empty()
}

/// The columns of a table that has one for each cell, in the order of the cells. They are named "r1c1" and
/// so on, or are all but those that tell of the puzzle.
fn cell_columns(names: &[&str]) -> Option<Vec<usize>> {
    let cell = |name: &str| {
        let (row, col) = name
            .to_lowercase()
            .strip_prefix('r')?
            .split_once('c')
            .map(|(row, col)| (row.parse::<u8>(), col.parse::<u8>()))?;
        Some((row.ok()?, col.ok()?))
    };
    let mut columns: Vec<_> = (0..names.len()).filter(|&at| cell(names[at]).is_some()).collect();
    columns.sort_by_key(|&at| cell(names[at]));
    if columns.is_empty() && names.iter().any(|name| is_telling(name)) {
        columns.extend(
            (0..names.len()).filter(|&at| !is_telling(names[at]) && !["id", "no"].contains(&fold(names[at]).as_str())),
        );
    }
    sides().iter().any(|side| side * side == columns.len()).then_some(columns)
}

/// With the cells joined into one last field, `puzzle`.
fn joined_cells(names: &csv::StringRecord, row: &csv::StringRecord, cells: &[usize]) -> [csv::StringRecord; 2] {
    let grid: Vec<_> = cells.iter().map(|&at| row.get(at).filter(|cell| !cell.is_empty()).unwrap_or(".")).collect();
    let others = || (0..names.len()).filter(|at| !cells.contains(at));
    [(names, "puzzle"), (row, &grid.join(" "))]
        .map(|(record, last)| others().map(|at| record.get(at).unwrap_or("")).chain([last]).collect())
}

fn names_givens(name: &str) -> bool {
    let name = fold(name);
    GIVENS_KEYS.iter().chain(&["puzzles", "sudoku"]).any(|key| *key == name)
}

pub fn read(lines: &mut Lines) -> Result<Vec<Found>, Problem> {
    let mut ahead = lines.ahead();
    let separator = separator(ahead.next().unwrap_or_default(), ahead.next().unwrap_or_default()).unwrap_or(b',');
    let text = lines.take_rest();
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).comment(Some(b'#')).trim(csv::Trim::All);
    let mut header: Option<csv::StringRecord> = None;
    let (mut cells, mut boards) = (None, Vec::new());
    // Text in memory cannot fail to be read.
    for row in reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok) {
        let names = header.get_or_insert_with(|| row.clone());
        let joined = row.iter().collect::<Vec<_>>().join("\t");
        let is_note = row.iter().filter(|field| !field.is_empty()).count() <= 2 && is_title(&joined);
        if *names == row || is_bare(&joined) || is_note {
            continue;
        }
        let start = row.position().map_or(0, |position| position.byte() as usize);
        let place = Place::of(lines.source, text[start..].trim_start().lines().next().unwrap_or(text));
        let cells = cells.get_or_insert_with(|| cell_columns(&Vec::from_iter(names.iter())));
        let whole = cells.as_ref().map(|cells| joined_cells(names, &row, cells));
        let (names, row) = whole.as_ref().map_or((&*names, &row), |[names, row]| (names, row));
        let (board, own) = board(names, row).map_err(|problem| problem.at(&place))?;
        let mut told = Told::default();
        names.iter().zip(row).for_each(|(name, field)| _ = note(&mut told, name, &field.into()));
        boards.push(Found::new(board, place).with(&told.or(&own)));
        within_limit(boards.len())?;
    }
    Ok(boards)
}

fn board(names: &csv::StringRecord, row: &csv::StringRecord) -> Result<(AnyBoard, Told), Problem> {
    let columns = || names.iter().chain(std::iter::repeat("")).zip(row).filter(|(_, field)| !field.is_empty());
    if let Some((_, json)) = columns().find(|(name, field)| names_givens(name) && field.starts_with('{')) {
        return super::json::told_within(json);
    }
    if let Some((givens, regions)) = jigsaw::among(&row.iter().collect::<Vec<_>>()) {
        check_columns(columns().filter(|&(_, field)| field != regions), kinds::jigsaw::KIND)?;
        return Ok((jigsaw::board(givens, regions)?, Told::default()));
    }
    let mut sudoku = Sudoku::new(givens(columns())?)?;
    let mut kind = kinds::sudoku::KIND;
    let mut others = Vec::new();
    for (name, field) in columns() {
        if names_cells(field) && (names_thermometers(name) || name.is_empty()) {
            sudoku.add_tubes(field)?;
            kind = kinds::thermo_sudoku::KIND;
        } else {
            others.push((name, field));
        }
    }
    check_columns(others.into_iter(), kind)?;
    Ok((sudoku.board()?, Told::default()))
}

fn check_columns<'a>(columns: impl Iterator<Item = (&'a str, &'a str)>, kind: Kind) -> Result<(), Problem> {
    for (name, field) in columns.filter(|(name, _)| !is_telling(name)) {
        let value = match serde_json::from_str(field) {
            Ok(value @ (Value::Array(_) | Value::Object(_))) => value,
            _ => Value::from(field),
        };
        check_entry(name, &value, kind)?;
    }
    Ok(())
}

fn givens<'a>(columns: impl Iterator<Item = (&'a str, &'a str)>) -> Result<Givens, Problem> {
    let (named, others): (Vec<_>, Vec<_>) = columns.partition(|(name, _)| names_givens(name));
    let is_solution = |name: &str| ["solution", "answer"].iter().any(|word| fold(name).contains(word));
    let others: Vec<_> = others.into_iter().filter(|(name, _)| !is_solution(name)).collect();
    let mut mistake = None;
    for (group, is_named) in [(&named, true), (&others, false)] {
        let mut grids = Vec::new();
        for &(_, field) in group {
            // Spreadsheets keep a number as text with ="..." or an apostrophe, which are decoration.
            let has_other_blanks = field.contains(|c| c == '0' || Blanks::Usual.has(c));
            let cells = symbols(field, if has_other_blanks { Blanks::Usual } else { Blanks::Any });
            match cells.and_then(|cells| Givens::of_rows(&[cells], None)) {
                _ if field.to_uppercase().contains("E+") && field.starts_with(char::is_numeric) => {
                    mistake = Some(line::rounded())
                }
                Ok(givens) if givens.boxes().is_ok() => grids.push((field, givens)),
                Err(problem) if field.len() > 30 && is_named => return Err(problem),
                _ => {}
            }
        }
        if !grids.is_empty() {
            return line::puzzle_among(grids);
        }
    }
    mistake.map_or_else(|| line::puzzle_among(Vec::new()), Err)
}
