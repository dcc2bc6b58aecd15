//! The JSON of f-puzzles, which SudokuPad's links also hold.

use serde_json::Value;

use crate::board::AnyBoard;
use crate::import::clues::Sudoku;
use crate::import::other_rules::{is_empty, lacking, lacking_described};
use crate::input::fold;
use crate::input::json::{Object, each, parse, whole};
use crate::kinds;
use crate::kinds::latin::Givens;
use crate::kinds::latin::symbols::Symbol;
use crate::problem::Problem;
use crate::words::phrase;

/// Any other key with a list or a switch that is set is a rule.
const NO_RULES: [&str; 5] = ["disabledlogic", "truecandidatesoptions", "highlightconflicts", "metadata", "settings"];

pub fn is_it(object: &Object) -> bool {
    let opens_cells = |text: &str| text.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).starts_with('{');
    object.raw("grid").is_some_and(|grid| opens_cells(grid.get()))
}

pub fn board(object: &Object) -> Result<AnyBoard, Problem> {
    let givens = object.required("grid", grid)?;
    let claims = kinds::ALL.iter().filter_map(|kind| (kind.readers.f_puzzles)(object, &givens.digits).transpose());
    let at_grid = |problem: Problem| problem.at(&object.place("grid"));
    let board = match &claims.collect::<Result<Vec<_>, _>>().map_err(at_grid)?[..] {
        [] => Sudoku::new(givens).and_then(Sudoku::board).map_err(at_grid)?,
        [only] => only.clone(),
        [first, second, ..] => {
            let both = phrase!("import-two_kinds", first = first.kind().name, second = second.kind().name);
            return Err(at_grid(lacking_described(both)));
        }
    };
    for (key, raw) in object.unread().filter(|(key, _)| !NO_RULES.contains(&fold(key).as_str())) {
        let value = parse(raw.value)?;
        if !is_empty(&value) && !value.is_string() && !value.is_number() {
            return Err(lacking(key).at(&raw.place));
        }
    }
    Ok(board)
}

fn grid(grid: &Value) -> Result<Givens, Problem> {
    Givens::of_rows(&each(grid, |row| each(row, given))?, None)
}

/// A value that is not marked as given is one that the player wrote.
fn given(cell: &Value) -> Result<Symbol, Problem> {
    if cell.get("givenPencilMarks").is_some_and(|marks| !is_empty(marks)) {
        return Err(lacking("givenPencilMarks"));
    }
    match cell.get("value") {
        Some(value) if cell["given"] == true => Ok(Symbol::Number(whole(value)?.clamp(0, 99) as u8)),
        _ => Ok(Symbol::Blank),
    }
}
