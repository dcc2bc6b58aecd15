//! A Thermometers grid as JSON, and the checks on its sides and clues in any form.

use serde_json::{Value, json};

use super::{Fill, LARGEST_SIDE, TubeGrid};
use crate::board::{Cell, Json, Size, distinct};
use crate::input::json::{Object, each, expected, text, whole};
use crate::input::{is_dash, number};
use crate::kinds::tubes::{self, Routing, Tubes};
use crate::problem;
use crate::problem::{Message, Problem};
use crate::words::{Key, Phrase, key, phrase};

pub(super) fn write(grid: &TubeGrid) -> Json {
    let revealed = grid.revealed.iter().map(|&(cell, fill)| json!([cell.row, cell.col, fill as u8]));
    Json::from_iter([
        ("width".into(), grid.width().into()),
        ("height".into(), grid.height().into()),
        ("thermometers".into(), tubes::json(&grid.tubes)),
        ("rows".into(), json!(grid.rows)),
        ("cols".into(), json!(grid.cols)),
        ("revealed".into(), revealed.collect()),
    ])
}

pub(super) fn read(object: &Object) -> Result<TubeGrid, Problem> {
    let rows = clues(object, "rows", "height", key!("kind-row"))?;
    let cols = clues(object, "cols", "width", key!("kind-column"))?;
    let size = Size { width: cols.len(), height: rows.len() };
    let mut tubes = Tubes::new(size, Routing::Tiled);
    object.required("thermometers", |value| tubes.add_json(value))?;
    let revealed = object.optional("revealed", |value| each(value, |mark| revealed_cell(mark, size)))?;
    let revealed = distinct(revealed.unwrap_or_default());
    Ok(TubeGrid { tubes: tubes.list, rows, cols, revealed })
}

fn clues(object: &Object, key: &str, side_key: &str, what: Key) -> Result<Vec<Option<u8>>, Problem> {
    let one = |value: &Value| if value.is_null() { Ok(None) } else { clue(&text(value)?) };
    let clues = object.required(key, |value| each(value, one))?;
    let side = match object.optional(side_key, |value| side(&text(value)?))? {
        Some(stated) => Ok(stated),
        None => side(&clues.len().to_string()),
    };
    side.and_then(|side| count_clues(clues, side, what)).map_err(|problem| problem.at(&object.place(key)))
}

fn revealed_cell(value: &Value, size: Size) -> Result<(Cell, Fill), Problem> {
    if let [row, col, fill @ 0..=1] = each(value, whole)?[..]
        && let Some(cell) = size.cell(row, col)
    {
        return Ok((cell, Fill::of(fill as u8)));
    }
    Err(expected(key!("kind-revealed_cells")))
}

pub fn side(text: &str) -> Result<usize, Problem> {
    number::whole(text, 1..=LARGEST_SIDE).map_err(|problem| problem.hint(phrase!("kind-sides", most = LARGEST_SIDE)))
}

pub fn is_blank(token: &str) -> bool {
    token.chars().all(|c| is_dash(c) || ".?_".contains(c))
}

pub fn clue(token: &str) -> Result<Option<u8>, Problem> {
    if is_blank(token) {
        return Ok(None);
    }
    let count = number::whole(token, 0..=99).map_err(|problem| problem.hint(key!("kind-thermometers_clue")))?;
    Ok(Some(count as u8))
}

pub fn count_clues(clues: Vec<Option<u8>>, side: usize, what: impl Into<Message>) -> Result<Vec<Option<u8>>, Problem> {
    if clues.len() == side {
        return Ok(clues);
    }
    Err(problem!("kind-clues_miscounted", what = Phrase::from(what.into()), count = clues.len(), wanted = side))
}
