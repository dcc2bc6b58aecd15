//! A binary puzzle as JSON, as text and as a game ID of Unruly, and a reader's digits.

use std::sync::Arc;

use serde_json::Value;

use super::lines::Binary;
use crate::board::{AnyBoard, Json, Mark, Notation};
use crate::input::Lines;
use crate::input::json::Object;
use crate::kinds::game_id::{GameId, damaged};
use crate::kinds::rows::{self, Grid, Spelling};
use crate::problem;
use crate::problem::Problem;
use crate::words::key;

const DIGITS: Spelling<Option<u8>> = Spelling {
    cell: |sign| match sign {
        "0" | "o" | "O" => Some(Some(0)),
        "1" => Some(Some(1)),
        _ => rows::is_blank(sign).then_some(None),
    },
    has_long_cells: false,
    hint: key!("kind-binary_signs"),
};

fn checked(Grid { size, cells }: Grid<Option<u8>>) -> Result<AnyBoard, Problem> {
    if size.width % 2 + size.height % 2 > 0 {
        return Err(problem!("kind-binary_odd_side", size = size).hint(DIGITS.hint));
    }
    Ok(Arc::new(Binary::new(size, cells)))
}

pub fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    checked(DIGITS.read_json(object, "givens")?).map_err(|problem| problem.at(&object.place("givens")))
}

pub fn read_text(lines: &mut Lines) -> Result<AnyBoard, Problem> {
    checked(DIGITS.read(lines)?)
}

/// Such as `6x6u:aBd…`. A letter passes over so many cells, from a for none, and then gives a 0, or as a capital a 1.
pub fn game_id(text: &str) -> Option<Result<AnyBoard, Problem>> {
    let GameId { size, flags, description } = GameId::parse(text)?;
    let is_in_letters = description.chars().all(|sign| sign.is_ascii_alphabetic());
    if flags.is_empty() && is_in_letters && description.contains(char::is_uppercase) {
        return Some(Err(problem!("kind-unruly_equal_lines")));
    }
    let read = || {
        let count = rows::check_size(size)?.area();
        let mut cells = Vec::new();
        for sign in description.bytes().take(count + 2).filter(|_| is_in_letters) {
            cells.extend(vec![None; usize::from(sign.to_ascii_lowercase() - b'a')]);
            cells.extend((!sign.eq_ignore_ascii_case(&b'z')).then_some(Some(sign.is_ascii_uppercase().into())));
        }
        // The last letter leads to just beyond the grid.
        cells.pop();
        if cells.len() == count { checked(Grid { size, cells }) } else { Err(damaged()) }
    };
    flags.starts_with('u').then(read)
}

impl Notation for Binary {
    fn json(&self) -> Json {
        rows::json(self.size, rows::digits(self.size, &self.givens))
    }

    fn solution(&self, answer: &[u8]) -> Value {
        rows::digits(self.size, answer).into()
    }

    fn text(&self) -> Vec<String> {
        [vec![super::KIND.name.into()], rows::spaced(rows::digits(self.size, &self.givens))].concat()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        rows::spaced(self.solution_rows(answer))
    }

    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        DIGITS.read_marks(rows, self.size)
    }
}
