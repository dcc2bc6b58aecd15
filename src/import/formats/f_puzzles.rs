//! The JSON of f-puzzles, which SudokuPad's links also hold.

use serde_json::Value;

use crate::import::clues::Sudoku;
use crate::import::other_rules::{Read, check_variant, is_empty, lacking};
use crate::input::fold;
use crate::input::json::{Object, each, expected, parse, text, whole};
use crate::kind::{AnyBoard, Cell};
use crate::kinds::latin::Givens;
use crate::kinds::latin::symbols::Symbol;
use crate::problem::Problem;

/// Any other key with a list or a switch that is set is a rule.
const NO_RULES: [&str; 6] =
    ["solution", "disabledlogic", "truecandidatesoptions", "highlightconflicts", "metadata", "settings"];

pub fn is_it(object: &Object) -> bool {
    object
        .raw("grid")
        .is_some_and(|grid| grid.get().trim_start_matches(|c: char| c == '[' || c.is_whitespace()).starts_with('{'))
}

pub fn board(object: &Object) -> Result<AnyBoard, Problem> {
    let mut sudoku =
        Sudoku::new(object.required("grid", grid)?).map_err(|problem| problem.at(&object.place("grid")))?;
    object.optional("thermometer", |list| {
        each(list, |thermometer| {
            let lines = thermometer.get("lines").ok_or_else(|| expected("thermometers with \"lines\""))?;
            each(lines, |line| sudoku.add_tubes(&each(line, text)?.join(" ")))
        })
    })?;
    let read = if sudoku.tubes.list.is_empty() { Read::Without } else { Read::WithThermometers };
    for (key, raw) in object.unread().filter(|(key, _)| !NO_RULES.contains(&fold(key).as_str())) {
        let value = parse(raw.value)?;
        if !is_empty(&value) && !value.is_string() && !value.is_number() {
            return Err(lacking(key).at(&raw.place));
        }
    }
    // Some rules have no key, and are only told.
    object.optional("ruleset", |rules| check_variant(rules, read))?;
    sudoku.board()
}

fn grid(grid: &Value) -> Result<Givens, Problem> {
    let rows = each(grid, |row| each(row, given))?;
    let givens = Givens::of_rows(&rows, None)?;
    let boxes = givens.boxes()?;
    let cells = grid.as_array().into_iter().flatten().filter_map(Value::as_array).flatten();
    for (cell, keys) in Cell::all(givens.side, givens.side).zip(cells) {
        if keys.get("region").is_some_and(|region| region.as_u64() != Some(boxes.number_of(cell) as u64)) {
            return Err(lacking("region"));
        }
        if keys.get("givenPencilMarks").is_some_and(|marks| !is_empty(marks)) {
            return Err(lacking("givenPencilMarks"));
        }
    }
    Ok(givens)
}

/// A value that is not marked as given is one that the player wrote.
fn given(cell: &Value) -> Result<Symbol, Problem> {
    match cell.get("value") {
        Some(value) if cell["given"] == true => Ok(Symbol::Number(whole(value)?.clamp(0, 99) as u8)),
        _ => Ok(Symbol::Blank),
    }
}
