//! The manifest: every puzzle of a PDF, and where it is printed.

use serde_json::{Value, json};

use super::{Deal, Dealt};
use crate::board::{Json, Mark};
use crate::canvas::Rect;
use crate::layout::{Entry, Extract, Showing};
use crate::puzzle::{Fingerprint, Hint, MarkWriter, Stage};

fn rounded(cells: Rect) -> [f64; 4] {
    [cells.x, cells.y, cells.width, cells.height].map(|value| (value * 100.0).round() / 100.0)
}

fn json(puzzle: &Dealt, deal: &Deal) -> Json {
    let mut json = puzzle.json();
    if !deal.redrawn.is_empty() && deal.redrawn.contains(&Fingerprint::of(puzzle.proved().board())) {
        json.insert("redrawn".into(), true.into());
    }
    json
}

/// One puzzle a line, so that two manifests can be compared with `diff`.
pub fn write(extract: &Extract, entries: &[Entry], deal: &Deal, hints: &[Vec<Hint>]) -> String {
    let first = extract.design().number(0);
    let numbered = if first == 1 { String::new() } else { format!(r#""first_number":{first},"#) };
    let mut text = format!(r#"{{"format":1,"pages":{},{numbered}"puzzles":["#, extract.page_count());
    for (at, (entry, puzzle)) in entries.iter().zip(&deal.puzzles).enumerate() {
        let grid = extract.position(at, Showing::Puzzle);
        let answer = extract.position(at, Showing::Answer);
        if grid.is_none() && answer.is_none() {
            continue;
        }
        let mut line = json!({
            "number": first + at,
            "date": entry.date.map(|date| date.to_string()),
            "page": grid.map(|(page, _)| page + 1),
            "box": grid.map(|(_, cells)| rounded(cells)),
            "answer_page": answer.map(|(page, _)| page + 1),
            "answer_box": answer.map(|(_, cells)| rounded(cells)),
        });
        if let Value::Object(keys) = &mut line {
            keys.extend(json(puzzle, deal));
        }
        if entry.id.is_none() && extract.design().play_url.is_some() {
            line["link"] = extract.design().link(entry).into();
        }
        if let Some(hints) = hints.get(at) {
            let marks = |marks: &[Mark]| MarkWriter::new(puzzle.proved().board()).keys(marks, None);
            let hint = |hint: &Hint| {
                let mut keys = Json::from_iter([("text".into(), hint.text.clone().into())]);
                keys.extend(marks(&hint.placed));
                keys.insert("at".into(), if hint.stage == Stage::Start { "start" } else { "crux" }.into());
                for (key, known) in marks(&hint.known) {
                    keys.insert(if key == "placed" { "known".into() } else { format!("known_{key}") }, known);
                }
                keys
            };
            line["hints"] = hints.iter().map(hint).collect();
        }
        text += if text.ends_with('[') { "\n" } else { ",\n" };
        text += &line.to_string();
    }
    let aside = deal.put_aside.iter().chain(&deal.passed_over);
    let lines: Vec<_> = aside.map(|puzzle| Value::Object(json(puzzle, deal)).to_string()).collect();
    if !lines.is_empty() {
        text += &format!("\n],\"put_aside\":[\n{}", lines.join(",\n"));
    }
    text + "\n]}\n"
}
