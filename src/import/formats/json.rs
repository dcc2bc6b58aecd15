//! Puzzles as JSON: an object, a matrix, JSON Lines, a list or a manifest.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::f_puzzles;
use crate::board::AnyBoard;
use crate::import::clues::Sudoku;
use crate::import::found::{Found, is_telling, note};
use crate::import::limit::within_limit;
use crate::import::other_rules::{check_text, check_unread};
use crate::input::fold;
use crate::input::json::{Object, expected, parse, syntax, text, whole};
use crate::input::lines::Lines;
use crate::kinds::latin::Givens;
use crate::kinds::latin::read::{GIVENS_KEYS, is_cell};
use crate::kinds::{self, sudoku, thermo_sudoku, thermometers};
use crate::problem;
use crate::problem::{Place, Problem, Problems, Source};
use crate::puzzle::Told;
use crate::words::key;

/// Bytes of one puzzle. The largest grid, spread over many lines, is far smaller.
const LONGEST_PUZZLE: usize = 1 << 20;

/// The one object that may be longer, by its lists.
#[derive(Deserialize)]
struct Manifest<'a> {
    #[serde(borrow)]
    puzzles: &'a RawValue,
    put_aside: Option<&'a RawValue>,
}

/// Rows in brackets, as programs print them, are text unless they make one JSON value.
pub fn is_it(text: &str) -> bool {
    let text = text.trim_start();
    let first = || serde_json::Deserializer::from_str(text).into_iter::<&RawValue>().next().and_then(Result::ok);
    let is_row = |list: &RawValue| {
        list.get().len() < 100 && list.get().len() < text.trim_end().len() && !list.get()[1..].contains(['[', '{', '"'])
    };
    match text.bytes().next() {
        Some(b'{') => text.contains(['"', '“', '\'', ':']) || text.len() < 16,
        Some(b'[') => text[1..].trim_start().starts_with(['{', '"']) || first().is_some_and(|list| !is_row(list)),
        _ => false,
    }
}

pub fn read(source: &Arc<Source>, problems: &mut Problems) -> Vec<Found> {
    each_puzzle(source, problems, |raw, shared| Ok(found(source, raw)?.with(shared)))
}

/// JSON among other text, such as below a comment or a title.
pub fn starts(lines: &Lines) -> bool {
    let is_opening = |line: &str| line.trim_start().starts_with(['{', '[']);
    lines.peek().is_some_and(is_opening) && is_it(lines.clone().take_rest())
}

pub fn read_one(lines: &mut Lines) -> Result<Vec<Found>, Problem> {
    let source = lines.source;
    let rest = lines.take_rest();
    let value = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest));
    let value = value.map_err(|_| expected(key!("import-whole_json")).at(&lines.place(lines.last)))?;
    lines.resume_after(value.get());
    let (puzzles, shared) = unpack(source, value)?;
    puzzles.into_iter().map(|raw| Ok(found(source, raw)?.with(&shared))).collect()
}

fn found(source: &Arc<Source>, raw: &RawValue) -> Result<Found, Problem> {
    let place = Place::of(source, raw.get());
    if raw.get().starts_with('{') {
        let (board, told) = board(&object(source, raw)?)?;
        return Ok(Found::new(board, place).with(&told));
    }
    let matrix = small(raw).and_then(parse).and_then(|value| Givens::of_json(&value, None));
    let board = matrix.and_then(|givens| Sudoku::new(givens)?.board()).map_err(|problem| problem.at(&place))?;
    Ok(Found::new(board, place))
}

/// What the keys say of the puzzle, also in a table of their own. They then count as read.
fn told(object: &Object) -> Told {
    let mut told = Told::default();
    for (key, raw) in object.unread().collect::<Vec<_>>() {
        let is_table = ["metadata", "meta", "info"].contains(&fold(key).as_str());
        let Some(value) =
            (is_table || is_telling(key) || raw.value.get().starts_with('"')).then(|| parse(raw.value).ok()).flatten()
        else {
            continue;
        };
        match value.as_object() {
            Some(table) if is_table => table.iter().for_each(|(key, value)| _ = note(&mut told, key, value)),
            _ if note(&mut told, key, &value) => object.pass_over(&fold(key)),
            _ => {}
        }
    }
    told
}

/// Reads each puzzle in the file with `read`, which also gets what its collection says of all.
pub fn each_puzzle<'a, T>(
    source: &'a Arc<Source>,
    problems: &mut Problems,
    mut read: impl FnMut(&'a RawValue, &Told) -> Result<T, Problem>,
) -> Vec<T> {
    let mut found = Vec::new();
    for value in serde_json::Deserializer::from_str(&source.text).into_iter::<&RawValue>() {
        let puzzles = value.map_err(|error| syntax(source, &error)).and_then(|value| unpack(source, value));
        let (puzzles, shared) = problems.keep(puzzles).unwrap_or_default();
        for raw in puzzles {
            found.extend(problems.keep(read(raw, &shared)));
            if problems.is_full() {
                break;
            }
        }
        if problems.is_full() || problems.keep(within_limit(found.len())).is_none() {
            break;
        }
    }
    found
}

/// Whether a list is one grid, of cells or of rows, and not a list of puzzles.
fn is_matrix(list: &RawValue) -> bool {
    let Ok(Value::Array(items)) = small(list).and_then(parse) else { return false };
    let is_row = |item: &Value| match item {
        Value::Array(cells) => cells.len() <= 21 && cells.iter().all(is_cell),
        // Sixteen low digits are a whole grid.
        Value::String(row) => {
            row.len() < 36
                && (row.len() != 16
                    || items.len() == 16 && list.get().contains(|c: char| c.is_ascii_alphanumeric() && c > '4'))
        }
        _ => false,
    };
    !items.is_empty() && (items.iter().all(is_cell) || items.iter().all(is_row))
}

/// The puzzles in one top-level value.
fn unpack<'a>(source: &'a Arc<Source>, value: &'a RawValue) -> Result<(Vec<&'a RawValue>, Told), Problem> {
    let mut shared = Told::default();
    let list = if value.get().starts_with('[') {
        if is_matrix(value) {
            return Ok((vec![value], shared));
        }
        value
    } else {
        let object = object(source, value)?;
        let Some(puzzles) = object.raw("puzzles") else { return Ok((vec![value], shared)) };
        if object.optional("format", whole)?.is_some_and(|format| format != 1) {
            return Err(problem!("import-later_manifest").at(&object.place("format")));
        }
        // A rule may be stated once for a whole collection.
        object.pass_over("puzzles");
        object.pass_over("putaside");
        shared = Told { solution: None, ..told(&object) };
        shared.credit.title = None;
        check_unread(&object, thermo_sudoku::KIND)?;
        puzzles
    };
    let no_list = |_| expected(key!("import-list_of_puzzles")).at(&Place::of(source, list.get()));
    // Counting takes no memory.
    within_limit(serde_json::from_str::<Vec<IgnoredAny>>(list.get()).map_err(no_list)?.len())?;
    Ok((serde_json::from_str(list.get()).map_err(no_list)?, shared))
}

fn small(raw: &RawValue) -> Result<&RawValue, Problem> {
    if raw.get().len() <= LONGEST_PUZZLE { Ok(raw) } else { Err(expected(key!("import-smaller_puzzle"))) }
}

pub fn object<'a>(source: &'a Arc<Source>, raw: &'a RawValue) -> Result<Object<'a>, Problem> {
    if raw.get().len() > LONGEST_PUZZLE {
        let lists = |of: Manifest| of.puzzles.get().len() + of.put_aside.map_or(0, |list| list.get().len());
        let list = serde_json::from_str::<Manifest>(raw.get()).map_or(0, lists);
        if raw.get().len() - list > LONGEST_PUZZLE {
            return Err(expected(key!("import-smaller_puzzle")).at(&Place::of(source, raw.get())));
        }
    }
    Object::new(source, raw)
}

/// For JSON that lies inside something else. A place in it would mean nothing to whoever has that.
pub fn told_within(text: &str) -> Result<(AnyBoard, Told), Problem> {
    let source = Source::new("a puzzle", text);
    let raw = serde_json::from_str(&source.text).map_err(|_| expected(key!("import-whole_json")))?;
    object(&source, raw).and_then(|object| board(&object)).map_err(|problem| Problem { place: None, ..problem })
}

/// The same for JSON that a reader has put together itself.
pub fn board_within(text: &str) -> Result<AnyBoard, Problem> {
    Ok(told_within(text)?.0)
}

pub fn board(object: &Object) -> Result<(AnyBoard, Told), Problem> {
    let told = told(object);
    Ok((if f_puzzles::is_it(object) { f_puzzles::board(object)? } else { plain_board(object)? }, told))
}

fn plain_board(object: &Object) -> Result<AnyBoard, Problem> {
    let stated = object.optional("kind", |value| {
        let name = text(value)?;
        kinds::parse(&name).map_err(|unknown| check_text(&name).err().unwrap_or(unknown))
    })?;
    let has_givens = GIVENS_KEYS.iter().any(|key| object.has(key));
    let mut kind = stated.unwrap_or(if object.has("rows") && !has_givens { thermometers::KIND } else { sudoku::KIND });
    // Whichever of these two it is called, it is the one that its thermometers make it.
    if kind == sudoku::KIND || kind == thermo_sudoku::KIND {
        let has_none = object.optional("thermometers", |value| Ok(value.as_array().is_some_and(Vec::is_empty)))?;
        kind = if has_none.unwrap_or(true) { sudoku::KIND } else { thermo_sudoku::KIND };
    }
    let board = (kind.readers.json)(object);
    // A rule under a key that we lack explains more than the key that is then missing.
    if board.is_ok() || !has_givens && !object.has("rows") {
        check_unread(object, kind)?;
    }
    board
}
