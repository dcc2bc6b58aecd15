//! Puzzles as JSON: one object, JSON Lines, a list or a manifest.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::tubes::Tubes;
use super::{grid, janko};
use crate::input::{Keyword, fold, number};
use crate::problem::{Place, Problem, Problems, Source};
use crate::puzzle::{Board, Kind, Size};
use crate::sudoku;
use crate::thermometers::{self, Fill};

/// Bytes of one puzzle. The largest grid, spread over many lines, is far smaller.
const LONGEST_PUZZLE: usize = 1 << 20;

/// The one object that may be longer, by its list.
#[derive(Deserialize)]
struct Manifest<'a> {
    #[serde(borrow)]
    puzzles: &'a RawValue,
}

/// A JSON object whose values are parsed only when asked for, and still know their place.
pub struct Object<'a> {
    source: &'a Arc<Source>,
    raw: &'a RawValue,
    fields: BTreeMap<String, &'a RawValue>,
}

/// Reads each puzzle in the file with `read`.
pub fn each_puzzle<'a, T>(
    source: &'a Arc<Source>,
    problems: &mut Problems,
    read: impl Fn(&Object<'a>) -> Result<T, Problem>,
) -> Vec<T> {
    let mut found = Vec::new();
    for value in serde_json::Deserializer::from_str(&source.text).into_iter::<&RawValue>() {
        let puzzles = value.map_err(|error| syntax(source, &error)).and_then(|value| unpack(source, value));
        for raw in problems.keep(puzzles).unwrap_or_default() {
            found.extend(problems.keep(Object::new(source, raw).and_then(|object| read(&object))));
            if problems.is_full() {
                break;
            }
        }
        if problems.is_full() || problems.keep(super::within_limit(found.len())).is_none() {
            break;
        }
    }
    found
}

fn syntax(source: &Arc<Source>, error: &serde_json::Error) -> Problem {
    let line_start: usize = source.text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = (line_start + error.column().saturating_sub(1)).min(source.text.trim_end().len());
    let place = Place::new(source, at..at + 1);
    let cause = error.to_string();
    let hint = match place.text() {
        "“" | "”" => "these are curly quotes, as a word processor makes them; use straight ones",
        _ if error.is_eof() => "the file seems to have been cut short",
        _ => "mend the JSON here, or write the file again",
    };
    Problem::new(format!("damaged JSON: {}", cause.split(" at line").next().unwrap_or(&cause))).hint(hint).at(&place)
}

/// The puzzles in one top-level value.
fn unpack<'a>(source: &'a Arc<Source>, value: &'a RawValue) -> Result<Vec<&'a RawValue>, Problem> {
    let list = if value.get().starts_with('[') {
        value
    } else {
        let object = Object::new(source, value)?;
        let Some(&puzzles) = object.fields.get("puzzles") else { return Ok(vec![value]) };
        if object.optional("format", whole)?.is_some_and(|format| format != 1) {
            let problem = Problem::new("this manifest has a format other than 1")
                .hint("upgrade to a newer release of thermobook");
            return Err(problem.at(&object.place("format")));
        }
        puzzles
    };
    let no_list = |_| expected("a list of puzzles").at(&Place::of(source, list.get()));
    // Counting takes no memory.
    super::within_limit(serde_json::from_str::<Vec<IgnoredAny>>(list.get()).map_err(no_list)?.len())?;
    serde_json::from_str(list.get()).map_err(no_list)
}

fn expected(what: &str) -> Problem {
    Problem::new(format!("expected {what} here")).hint("`thermobook generate --kind K --format json` prints an example")
}

pub fn text(value: &Value) -> Result<String, Problem> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
        _ => Err(expected("text or a number")),
    }
}

pub fn whole(value: &Value) -> Result<i64, Problem> {
    value.as_i64().map_or_else(|| Ok(number::whole(&text(value)?, 0..=1_000_000)? as i64), Ok)
}

pub fn each<T>(value: &Value, read: impl FnMut(&Value) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
    value.as_array().ok_or_else(|| expected("a list"))?.iter().map(read).collect()
}

impl<'a> Object<'a> {
    fn new(source: &'a Arc<Source>, raw: &'a RawValue) -> Result<Self, Problem> {
        if raw.get().len() > LONGEST_PUZZLE {
            let list = serde_json::from_str::<Manifest>(raw.get()).map_or(0, |manifest| manifest.puzzles.get().len());
            if raw.get().len() - list > LONGEST_PUZZLE {
                return Err(expected("a puzzle of less than 1 MB").at(&Place::of(source, raw.get())));
            }
        }
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(raw.get())
            .map_err(|_| expected("a puzzle in braces").at(&Place::of(source, raw.get())))?;
        let fields = fields.into_iter().filter(|(_, value)| value.get() != "null");
        Ok(Self {
            source,
            raw,
            fields: fields.map(|(key, value)| (fold(&key).replace("columns", "cols"), value)).collect(),
        })
    }

    /// The place of a key's value, or of the whole object if it has no such key.
    pub fn place(&self, key: &str) -> Place {
        Place::of(self.source, self.fields.get(key).unwrap_or(&self.raw).get())
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Value) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        let parse = |raw: &RawValue| {
            read(&serde_json::from_str(raw.get()).map_err(|_| expected("plain numbers, text and lists"))?)
        };
        self.fields.get(key).copied().map(parse).transpose().map_err(|problem| problem.at(&self.place(key)))
    }

    pub fn required<T>(&self, key: &str, read: impl FnOnce(&Value) -> Result<T, Problem>) -> Result<T, Problem> {
        self.optional(key, read)?
            .ok_or_else(|| expected(&format!("a puzzle with the key \"{key}\"")).at(&self.place(key)))
    }

    pub fn board(&self) -> Result<Board, Problem> {
        match self.optional("kind", |value| Kind::parse(&text(value)?))? {
            Some(Kind::Thermometers) => self.thermometers(),
            None if self.fields.contains_key("rows") => self.thermometers(),
            _ => self.sudoku(),
        }
    }

    fn tubes(&self, size: Size, sudoku: bool) -> Result<Tubes, Problem> {
        let mut tubes = Tubes::new(size, sudoku);
        let cell = |value: &Value| match each(value, whole).as_deref() {
            Ok(&[row, col]) => Ok((row, col)),
            _ => Err(expected("thermometers whose cells are [row, column]")),
        };
        let read = |value: &Value| each(value, |tube| tubes.add(tubes.list.len() + 1, each(tube, cell)?)).map(drop);
        if sudoku { self.optional("thermometers", read).map(drop) } else { self.required("thermometers", read) }?;
        Ok(tubes)
    }

    fn thermometers(&self) -> Result<Board, Problem> {
        let clues = |key: &str, side_key: &str, what: &str| {
            let clues = self.required(key, |value| {
                each(value, |clue| if clue.is_null() { Ok(None) } else { janko::clue(&text(clue)?) })
            })?;
            let side = self.optional(side_key, |value| janko::side(&text(value)?))?;
            let side = side.map_or_else(|| janko::side(&clues.len().to_string()), Ok);
            side.and_then(|side| janko::count_clues(clues, side, what)).map_err(|problem| problem.at(&self.place(key)))
        };
        let (rows, cols) = (clues("rows", "height", "row")?, clues("cols", "width", "column")?);
        let tubes = self.tubes(Size { width: cols.len(), height: rows.len() }, false)?;
        let mark = |value: &Value| {
            let mark = match each(value, whole)?[..] {
                [row, col, 0] => tubes.cell((row, col)).zip(Some(Fill::Air)),
                [row, col, 1] => tubes.cell((row, col)).zip(Some(Fill::Mercury)),
                _ => None,
            };
            mark.ok_or_else(|| expected("cells of the grid as [row, column, 1 for mercury or 0 for air]"))
        };
        let mut revealed = self.optional("revealed", |value| each(value, mark))?.unwrap_or_default();
        revealed.sort();
        revealed.dedup();
        Ok(Board::Thermometers(thermometers::Board { tubes: tubes.list, rows, cols, revealed }))
    }

    fn sudoku(&self) -> Result<Board, Problem> {
        let stated = self.optional("size", |value| grid::size(Size::parse(&text(value)?)?))?;
        let (size, givens) = match stated {
            Some(size) if !self.fields.contains_key("givens") && self.fields.contains_key("thermometers") => {
                (size, vec![0; size.side().pow(2)])
            }
            _ => self.required("givens", |value| givens(value, stated))?,
        };
        let tubes = self.tubes(Size::square(size.side()), true)?.list;
        Ok(Board::Sudoku(sudoku::Board { size, givens, tubes }))
    }
}

/// A sudoku grid: rows as text or as lists of numbers, or all of it as one text.
fn givens(value: &Value, stated: Option<sudoku::Size>) -> Result<(sudoku::Size, Vec<u8>), Problem> {
    let number = |value: &Value| if value.is_null() { Ok(0) } else { Ok(number::whole(&text(value)?, 0..=16)? as u8) };
    let row = |row: &Value| if row.is_array() { each(row, number) } else { grid::digits(&text(row)?) };
    let rows = if value.is_array() { each(value, row)? } else { vec![row(value)?] };
    let digits = rows.concat();
    let size = stated.map_or_else(
        || grid::size(Size::square(if rows.len() == 1 { digits.len().isqrt() } else { rows.len() })),
        Ok,
    )?;
    let side = size.side();
    if let Some(at) = rows.iter().position(|row| rows.len() > 1 && row.len() != side) {
        return Err(grid::wrong_row(at, rows[at].len(), side));
    }
    if digits.len() != side * side {
        return Err(Problem::new(format!(
            "a {side}x{side} sudoku has {} cells, and this has {}",
            side * side,
            digits.len()
        ))
        .hint("check \"size\" and the rows"));
    }
    grid::check_range(&digits, side)?;
    Ok((size, digits))
}
