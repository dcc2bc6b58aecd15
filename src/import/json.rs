//! Puzzles as JSON: one object, JSON Lines, a list or a manifest.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::limit::within_limit;
use crate::input::json::{Object, expected, syntax, text, whole};
use crate::kind::AnyBoard;
use crate::kinds::{self, sudoku, thermo_sudoku, thermometers};
use crate::problem::{Place, Problem, Problems, Source};

/// Bytes of one puzzle. The largest grid, spread over many lines, is far smaller.
const LONGEST_PUZZLE: usize = 1 << 20;

/// The one object that may be longer, by its list.
#[derive(Deserialize)]
struct Manifest<'a> {
    #[serde(borrow)]
    puzzles: &'a RawValue,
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
            found.extend(problems.keep(object(source, raw).and_then(|object| read(&object))));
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

/// The puzzles in one top-level value.
fn unpack<'a>(source: &'a Arc<Source>, value: &'a RawValue) -> Result<Vec<&'a RawValue>, Problem> {
    let list = if value.get().starts_with('[') {
        value
    } else {
        let object = object(source, value)?;
        let Some(puzzles) = object.raw("puzzles") else { return Ok(vec![value]) };
        if object.optional("format", whole)?.is_some_and(|format| format != 1) {
            let problem = Problem::new("this manifest has a format other than 1")
                .hint("upgrade to a newer release of thermobook");
            return Err(problem.at(&object.place("format")));
        }
        puzzles
    };
    let no_list = |_| expected("a list of puzzles").at(&Place::of(source, list.get()));
    // Counting takes no memory.
    within_limit(serde_json::from_str::<Vec<IgnoredAny>>(list.get()).map_err(no_list)?.len())?;
    serde_json::from_str(list.get()).map_err(no_list)
}

fn object<'a>(source: &'a Arc<Source>, raw: &'a RawValue) -> Result<Object<'a>, Problem> {
    if raw.get().len() > LONGEST_PUZZLE {
        let list = serde_json::from_str::<Manifest>(raw.get()).map_or(0, |manifest| manifest.puzzles.get().len());
        if raw.get().len() - list > LONGEST_PUZZLE {
            return Err(expected("a puzzle of less than 1 MB").at(&Place::of(source, raw.get())));
        }
    }
    Object::new(source, raw)
}

pub fn board(object: &Object) -> Result<AnyBoard, Problem> {
    let stated = object.optional("kind", |value| kinds::parse(&text(value)?))?;
    let mut kind = stated.unwrap_or(if object.has("rows") { thermometers::KIND } else { sudoku::KIND });
    // Whichever of these two it is called, it is the one that its thermometers make it.
    if kind == sudoku::KIND || kind == thermo_sudoku::KIND {
        let has_none = object.optional("thermometers", |value| Ok(value.as_array().is_some_and(Vec::is_empty)))?;
        kind = if has_none.unwrap_or(true) { sudoku::KIND } else { thermo_sudoku::KIND };
    }
    kind.read_json(object)
}
