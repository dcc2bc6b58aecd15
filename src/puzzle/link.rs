//! A link that opens a sudoku in SudokuPad.

use serde_json::{Value, json};

use super::Puzzle;
use crate::board::{Cell, Holding, Json, Kind};
use crate::kinds::{diagonal, jigsaw, killer, sudoku, thermo_sudoku};
use crate::problem;
use crate::problem::Problem;
use crate::words::Words;

/// From our JSON of a puzzle, adds its rules to that of f-puzzles.
type Writer = fn(&Json, &mut Value);

/// The kinds that f-puzzles can say.
static WRITERS: [(Kind, Writer); 5] = [
    (sudoku::KIND, |_, _| {}),
    (thermo_sudoku::KIND, |ours, theirs| {
        theirs["thermometer"] = items(&ours["thermometers"]).map(|tube| json!({"lines": [cell_names(tube)]})).collect();
    }),
    (killer::KIND, |ours, theirs| {
        let cage = |cage: &Value| json!({"cells": cell_names(&cage["cells"]), "value": cage["target"].to_string()});
        theirs["killercage"] = items(&ours["cages"]).map(cage).collect();
    }),
    (jigsaw::KIND, |ours, theirs| {
        for (row, names) in items(&ours["regions"]).filter_map(Value::as_str).enumerate() {
            for (col, name) in names.bytes().enumerate() {
                theirs["grid"][row][col]["region"] = (name - b'A').into();
            }
        }
    }),
    (diagonal::KIND, |_, theirs| {
        theirs["diagonal+"] = true.into();
        theirs["diagonal-"] = true.into();
    }),
];

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn cell_names(cells: &Value) -> Vec<String> {
    let cells: Vec<(u8, u8)> = serde_json::from_value(cells.clone()).unwrap_or_default();
    cells.into_iter().map(|(row, col)| Cell { row, col }.to_string().to_uppercase()).collect()
}

pub fn sudokupad_link(puzzle: &Puzzle, words: &Words) -> Result<String, Problem> {
    let (id, board) = (puzzle.id(), puzzle.board());
    let (kind, side) = (board.kind(), board.size().width);
    let Some((_, write)) = WRITERS.iter().find(|&&(known, _)| known == kind) else {
        return Err(problem!("puzzle-no_sudokupad_link", id = id.to_string(), kind = kind.label));
    };
    let mut cells = Vec::new();
    for (&(_, holding), digit) in board.slots().all().iter().zip(puzzle.answer()) {
        cells.push(if holding == Holding::Printed { json!({"value": digit, "given": true}) } else { json!({}) });
    }
    let mut data = json!({
        "size": side,
        "title": format!("{}, {} ({id})", words.get(kind.label), words.get(id.recipe.target().level.label())),
        "author": "thermobook",
        "ruleset": words.say(&super::rules(board)),
        "grid": Vec::from_iter(cells.chunks(side)),
    });
    // SudokuPad reads one character for each cell of the solution.
    if side <= 9 {
        data["solution"] = puzzle.answer().into();
    }
    write(&board.json(), &mut data);
    Ok(format!("https://sudokupad.app/?puzzleid=fpuzzles{}", pack(&data.to_string())))
}

fn pack(json: &str) -> String {
    // lz-str pads further than base 64 asks, and than the JavaScript original does.
    let packed = lz_str::compress_to_base64(json);
    let packed = packed.trim_end_matches('=');
    let padding = "%3D".repeat(packed.len().next_multiple_of(4) - packed.len());
    packed.replace('+', "%2B").replace('/', "%2F") + &padding
}

#[cfg(test)]
mod tests {
    #[test]
    fn packs_as_the_javascript_library_does() {
        assert_eq!(super::pack(r#"{"size":9}"#), "N4IgzglgXgpiBcBOAvkA");
    }
}
