//! A link that opens a sudoku in SudokuPad.

use serde_json::{Value, json};

use super::{Board, Puzzle};
use crate::basics::Cell;
use crate::problem::Problem;

pub fn sudokupad_link(puzzle: &Puzzle, title: &str, rules: &str) -> Result<String, Problem> {
    let Board::Sudoku(board) = puzzle.board() else {
        return Err(Problem::new(format!("no link exists for {}: SudokuPad cannot play Thermometers", puzzle.id()))
            .hint("use --format svg for a picture, or `thermobook reprint` for a page"));
    };
    let cell = |&digit: &u8| if digit == 0 { json!({}) } else { json!({"value": digit, "given": true}) };
    let grid: Vec<Vec<Value>> =
        board.givens.chunks(board.size.side()).map(|row| row.iter().map(cell).collect()).collect();
    let mut data = json!({
        "size": board.size.side(),
        "title": title,
        "author": "thermobook",
        "ruleset": rules,
        "grid": grid,
        "solution": puzzle.answer(),
    });
    if !board.tubes.is_empty() {
        let line = |tube: &Vec<Cell>| json!({"lines": [tube.iter().map(|cell| cell.to_string().to_uppercase()).collect::<Vec<_>>()]});
        data["thermometer"] = board.tubes.iter().map(line).collect();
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
