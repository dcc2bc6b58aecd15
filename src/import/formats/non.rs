//! The .non files of nonograms: lines of a key and its value, and a line for each clue below `rows` and `columns`.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::import::found::{Found, note};
use crate::import::limit::within_limit;
use crate::input::number;
use crate::kinds::{nonogram, rows::LONGEST_SIDE};
use crate::problem;
use crate::problem::{Place, Problem, Problems, Source};
use crate::puzzle::Told;

/// Between the puzzles of a pack.
const BETWEEN: &str = "\n====";

/// In lower case, with its value. A clue has none.
fn key(line: &str) -> Option<(String, &str)> {
    let line = Some(line.trim()).filter(|line| line.starts_with(char::is_alphabetic))?;
    let (key, value) = line.split_once([' ', '\t', ':']).unwrap_or((line, ""));
    Some((key.to_lowercase(), value.trim_start_matches([':', '=', ' ']).trim()))
}

pub fn is_it(text: &str) -> bool {
    let has = |wanted: &str| text.lines().take(1000).filter_map(key).any(|(key, _)| key == wanted);
    // A line with the kind's name starts our own form, of which a file may mix several kinds.
    ["width", "height", "rows", "columns"].into_iter().all(has) && !has(nonogram::KIND.name)
}

pub fn read(source: &Arc<Source>, problems: &mut Problems) -> Vec<Found> {
    let mut found = Vec::new();
    let mut texts: Vec<&str> = Vec::new();
    for part in source.text.split(BETWEEN).filter(|part| part.contains(char::is_alphabetic)) {
        texts.extend(one_by_one(part));
    }
    for text in texts {
        let place = Place::of(source, text.trim_start_matches(['=', '\n']));
        found.extend(problems.keep(puzzle(source, text, &place).map_err(|problem| problem.at(&place))));
        if problems.is_full() || problems.keep(within_limit(found.len())).is_none() {
            break;
        }
    }
    found
}

/// Where files are joined end to end, a key that comes again starts the next.
fn one_by_one(text: &str) -> Vec<&str> {
    let (mut texts, mut keys, mut start, mut end) = (Vec::new(), Vec::new(), 0, 0);
    for line in text.split_inclusive('\n') {
        if let Some((key, _)) = key(line).filter(|(key, _)| {
            ["catalogue", "title", "by", "width", "height", "rows", "columns"].contains(&key.as_str())
        }) {
            let is_whole = ["rows", "columns"].iter().all(|part| keys.iter().any(|known| known == part));
            if is_whole && keys.contains(&key) {
                texts.push(&text[start..end]);
                (start, keys) = (end, Vec::new());
            }
            keys.push(key);
        }
        end += line.len();
    }
    texts.push(&text[start..]);
    texts
}

fn puzzle(source: &Arc<Source>, text: &str, place: &Place) -> Result<Found, Problem> {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with(['#', '='])).collect();
    let find = |wanted: &str| lines.iter().position(|line| key(line).is_some_and(|(key, _)| key == wanted));
    let value = |wanted: &str| Some(key(lines[find(wanted)?])?.1.trim_matches('"'));
    let is_coloured = |line: &&&str| key(line).is_none() && line.contains(char::is_alphabetic);
    if let Some(line) = lines.iter().find(is_coloured) {
        return Err(problem!("import-nonogram_in_colour").at(&Place::of(source, line)));
    }
    let clues = |heading: &str, side: &str| {
        let lacking = || problem!("import-nonogram_lacks_key", side = side, heading = heading);
        let (count, at) = value(side).zip(find(heading)).ok_or_else(lacking)?;
        let count = number::whole(count, 1..=LONGEST_SIDE)?;
        let below = lines[at + 1..].iter().take_while(|line| key(line).is_none());
        clues(below.map(|line| line.trim()).collect(), count).ok_or_else(|| {
            problem!("import-nonogram_miscounted", side = side, count = count, heading = heading)
                .at(&Place::of(source, lines[at]))
        })
    };
    let (rows, cols) = (clues("rows", "height")?, clues("columns", "width")?);
    let board =
        super::json::board_within(&json!({"kind": nonogram::KIND.name, "rows": rows, "cols": cols}).to_string());
    let board = board.map_err(|problem| Problem { place: None, ..problem })?;

    let mut told = Told::default();
    for key in ["title", "by"] {
        note(&mut told, key, &Value::from(value(key).map(html_escape::decode_html_entities)));
    }
    let cells = |goal: &str| Vec::from_iter(goal.chars().map(|cell| if cell == '0' { '0' } else { '1' }));
    told.solution = value("goal").map(|goal| cells(goal).chunks(cols.len()).map(String::from_iter).collect());
    Ok(Found::new(board, place.clone()).with(&told))
}

/// An empty line is an empty row or column, unless there are enough without it.
fn clues(mut lines: Vec<&str>, count: usize) -> Option<Vec<&str>> {
    if lines.iter().filter(|line| !line.is_empty()).count() == count {
        lines.retain(|line| !line.is_empty());
    }
    while lines.len() > count && lines.pop_if(|last| last.is_empty()).is_some() {}
    (lines.len() == count).then_some(lines)
}
