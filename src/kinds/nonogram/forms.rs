//! A nonogram as JSON, as text and as a game ID of Pattern, and a reader's entries.

use serde_json::{Value, json};

use super::board::{Name, Nonogram};
use super::sweeps::Clues;
use crate::board::{Json, Mark, Notation, Size};
use crate::input::json::{Object, each, text};
use crate::input::lines::without_comments;
use crate::input::{Lines, fold, is_dash, number};
use crate::kinds::game_id::{GameId, damaged};
use crate::kinds::icons;
use crate::kinds::rows::{self, LONGEST_SIDE, Spelling, check_size, check_stated};
use crate::problem;
use crate::problem::Problem;
use crate::words::key;

const ENTRIES: Spelling<Option<u8>> = Spelling {
    cell: |sign| match sign {
        "1" | "#" => Some(Some(1)),
        "0" | "x" | "X" => Some(Some(0)),
        _ => rows::is_blank(sign).then_some(None),
    },
    has_long_cells: false,
    hint: key!("kind-nonogram_entries"),
};

fn runs(text: &str) -> Result<Vec<u8>, Problem> {
    let numbers =
        text.split(|c: char| c.is_whitespace() || ",;.\"".contains(c) || is_dash(c)).filter(|part| !part.is_empty());
    let runs = numbers.map(|part| Ok(number::whole(part, 0..=LONGEST_SIDE)? as u8));
    runs.filter(|run| !matches!(run, Ok(0))).collect()
}

fn checked(rows: Vec<Vec<u8>>, cols: Vec<Vec<u8>>, name: Option<Name>) -> Result<Nonogram, Problem> {
    let clues = Clues { rows, cols };
    let size = check_size(clues.size())?;
    for (at, (runs, cells)) in clues.lines().enumerate() {
        if runs.iter().map(|&run| usize::from(run) + 1).sum::<usize>() > cells.len() + 1 {
            let problem = match at.checked_sub(size.height) {
                None => problem!("kind-row_overfull", number = at + 1, count = cells.len()),
                Some(col) => problem!("kind-column_overfull", number = col + 1, count = cells.len()),
            };
            return Err(problem.hint(key!("kind-check_runs")));
        }
    }
    Ok(Nonogram::new(clues, name))
}

pub fn read_json(object: &Object) -> Result<Nonogram, Problem> {
    let clue = |value: &Value| runs(&if value.is_array() { each(value, text)?.join(" ") } else { text(value)? });
    let lines = |key: &str| object.required(key, |value| each(value, clue));
    let (rows, cols) = (lines("rows")?, lines("cols")?);
    let size = crate::board::Size { width: cols.len(), height: rows.len() };
    let name = object.optional("name", text)?.map(|name| {
        let known = icons::all(crate::board::Edition::LATEST, size).iter().find(|icon| icon.name == name);
        known.map_or(Name::Own(name), Name::BuiltIn)
    });
    let board = checked(rows, cols, name).map_err(|problem| problem.at(&object.place("rows")))?;
    check_stated(object, board.clues.size())?;
    Ok(board)
}

/// The clues under the headings "rows" and "columns", as .non files have them too.
pub fn read_text(lines: &mut Lines) -> Result<Nonogram, Problem> {
    let (mut both, mut side) = ([Vec::new(), Vec::new()], 0);
    while let Some(line) = lines.peek() {
        let folded = fold(&line.replace(|c: char| !c.is_alphabetic(), ""));
        match folded.as_str() {
            "" if both[side].len() <= LONGEST_SIDE => {
                both[side].push(runs(line).map_err(|problem| problem.at(&lines.place(line)))?)
            }
            "rows" if both[0].is_empty() => side = 0,
            "columns" | "cols" if both[1].is_empty() => side = 1,
            "width" | "height" | "x" if both.iter().all(Vec::is_empty) => {}
            // The answer in a .non file, which the proof finds for itself.
            "goal" => {}
            _ => break,
        }
        lines.next();
    }
    if both.iter().any(Vec::is_empty) {
        return Err(problem!("kind-nonogram_lacks_clues"));
    }
    let [rows, cols] = both;
    checked(rows, cols, None)
}

/// Such as `5x5:1.2/3/…`, with the columns first.
pub fn game_id(text: &str) -> Option<Result<Nonogram, Problem>> {
    let GameId { size, description, .. } =
        GameId::parse(text).filter(|id| id.flags.is_empty() && id.description.contains('/'))?;
    if description.contains(',') {
        return Some(Err(problem!("kind-pattern_with_givens")));
    }
    Some(match description.split('/').map(runs).collect::<Result<Vec<_>, _>>() {
        Ok(mut cols) if cols.len().checked_sub(size.width) == Some(size.height) => {
            checked(cols.split_off(size.width), cols, None)
        }
        _ => Err(damaged()),
    })
}

impl Notation for Nonogram {
    fn json(&self) -> Json {
        let Size { width, height } = self.clues.size();
        let name = self.name.as_ref().map(|name| match name {
            Name::BuiltIn(icon) => icon.name,
            Name::Own(name) => name,
        });
        Json::from_iter([
            ("width".into(), width.into()),
            ("height".into(), height.into()),
            ("rows".into(), json!(self.clues.rows)),
            ("cols".into(), json!(self.clues.cols)),
            ("name".into(), name.into()),
        ])
    }

    fn solution(&self, answer: &[u8]) -> Value {
        rows::digits(self.clues.size(), answer).into()
    }

    fn text(&self) -> Vec<String> {
        let clue = |runs: &Vec<u8>| {
            if runs.is_empty() { "0".into() } else { runs.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") }
        };
        let part =
            |heading: &str, lines: &[Vec<u8>]| [heading.into()].into_iter().chain(lines.iter().map(clue)).collect();
        [vec![super::KIND.name.into()], part("rows", &self.clues.rows), part("columns", &self.clues.cols)].concat()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        self.solution_rows(answer).iter().map(|row| row.replace('1', "██").replace('0', ". ")).collect()
    }

    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        ENTRIES.read_marks(&without_comments(rows), self.clues.size())
    }
}
