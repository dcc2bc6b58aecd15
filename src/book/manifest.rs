//! The manifest: every puzzle of a PDF, and where it is printed.

use serde::Serialize;

use crate::canvas::Rect;
use crate::layout::{Extract, Slot};
use crate::puzzle::{Puzzle, PuzzleJson};

#[derive(Serialize)]
struct Entry<'a> {
    number: usize,
    date: Option<String>,
    page: Option<usize>,
    #[serde(rename = "box")]
    cells: Option<[f64; 4]>,
    answer_page: Option<usize>,
    answer_box: Option<[f64; 4]>,
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
}

/// One puzzle a line, so that two manifests can be compared with `diff`.
pub fn write(extract: &Extract, slots: &[Slot], puzzles: &[Puzzle]) -> String {
    let rounded = |(page, cells): (usize, Rect)| {
        (page + 1, [cells.x, cells.y, cells.width, cells.height].map(|value| (value * 100.0).round() / 100.0))
    };
    let mut text = format!(r#"{{"format":1,"pages":{},"puzzles":["#, extract.page_count());
    for (at, (slot, puzzle)) in slots.iter().zip(puzzles).enumerate() {
        let [(page, cells), (answer_page, answer_box)] =
            [false, true].map(|answer| extract.position(at, answer).map(rounded).unzip());
        if page.is_some() || answer_page.is_some() {
            let date = slot.date.map(|date| date.to_string());
            let entry = Entry { number: at + 1, date, page, cells, answer_page, answer_box, puzzle: puzzle.into() };
            text += if text.ends_with('[') { "\n" } else { ",\n" };
            text += &serde_json::to_string(&entry).expect("strings and numbers always serialise");
        }
    }
    text + "\n]}\n"
}
