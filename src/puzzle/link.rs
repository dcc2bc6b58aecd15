//! A link that opens a sudoku in SudokuPad.

use serde_json::json;

use super::Puzzle;
use crate::problem;
use crate::problem::Problem;
use crate::words::Words;

pub fn sudokupad_link(puzzle: &Puzzle, words: &Words) -> Result<String, Problem> {
    let id = puzzle.id();
    let description = id.recipe.description();
    let kind = words.get(description.kind.label());
    let Some(mut keys) = puzzle.board().f_puzzles() else {
        return Err(problem!("puzzle-no_sudokupad_link", id = id.to_string(), kind = description.kind.label()));
    };
    let side = description.size.width;
    let mut data = json!({
        "size": side,
        "title": format!("{kind}, {} ({id})", words.get(id.recipe.target().level.label())),
        "author": "thermobook",
        "ruleset": words.say(&super::rules(puzzle.board())),
        "grid": keys.shift_remove("grid"),
        "solution": puzzle.answer(),
    });
    // SudokuPad reads one character for each cell of the solution.
    if side > 9
        && let Some(data) = data.as_object_mut()
    {
        data.shift_remove("solution");
    }
    for (key, value) in keys {
        data[key] = value;
    }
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
