//! A word at its place in a grid, and how JSON has it.

use serde_json::{Value, json};

use crate::board::{Cell, Json, Size, Word};
use crate::input::json::{Object, each, expected, text, whole};
use crate::kinds::rows::{Grid, check_size, check_stated};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

/// Rows down and columns to the right, from one letter to the next.
pub type Way = (i8, i8);

#[derive(Clone, Debug)]
pub struct Laid {
    pub word: Word,
    pub from: Cell,
    pub way: Way,
}

impl Laid {
    fn cell(&self, at: usize) -> Cell {
        let moved = |from: u8, step: i8| from.wrapping_add_signed(step * at as i8);
        Cell { row: moved(self.from.row, self.way.0), col: moved(self.from.col, self.way.1) }
    }

    pub fn to(&self) -> Cell {
        self.cell(self.word.letters.len() - 1)
    }

    /// Each with its letter.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        self.word.letters.iter().enumerate().map(|(at, &letter)| (self.cell(at), letter))
    }

    pub fn json(&self) -> Json {
        let place = |cell: Cell| json!([cell.row, cell.col]);
        Json::from_iter([
            ("text".into(), self.word.text.clone().into()),
            ("letters".into(), String::from_iter(&self.word.letters).into()),
            ("from".into(), place(self.from)),
            ("to".into(), place(self.to())),
        ])
    }

    /// Its text and its ends; then its letters, unless they are the text in capitals; then any clue.
    pub fn brief(&self) -> Value {
        let (Word { text, letters, clue }, to) = (&self.word, self.to());
        let letters = Some(String::from_iter(letters)).filter(|letters| *letters != text.to_ascii_uppercase());
        let items = [text.clone().into(), self.from.row.into(), self.from.col.into(), to.row.into(), to.col.into()];
        let mut items: Vec<Value> = items.into_iter().chain([letters.into(), clue.clone().into()]).collect();
        while items.pop_if(|last| last.is_null()).is_some() {}
        items.into()
    }

    fn read_brief(items: &Value, size: Size) -> Result<Self, Problem> {
        let letters = items[5].as_str().map_or(text(&items[0])?.to_ascii_uppercase(), String::from);
        let (from, to) = ([&items[1], &items[2]], [&items[3], &items[4]]);
        let mut keys = json!({"text": items[0], "letters": letters, "from": from, "to": to});
        if let Some(clue) = items.get(6) {
            keys["clue"] = clue.clone();
        }
        Self::read(&keys, size)
    }

    /// Those under the key `words`. Each lies within the grid.
    pub fn read_all(object: &Object, size: Size, most: usize) -> Result<Vec<Self>, Problem> {
        object.required("words", |value| match each(value, |word| Self::read(word, size))? {
            words if (1..=most).contains(&words.len()) => Ok(words),
            _ => Err(expected(phrase!("kind-list_of_words", most = most))),
        })
    }

    fn read(value: &Value, size: Size) -> Result<Self, Problem> {
        if value.is_array() {
            return Self::read_brief(value, size);
        }
        let cell = |key: &str| match each(&value[key], whole)?[..] {
            [row, col] => size.cell(row, col).ok_or_else(|| expected(key!("kind-a_cell"))),
            _ => Err(expected(key!("kind-row_and_column"))),
        };
        let clue = value.get("clue").map(text).transpose()?;
        let word = Word { text: text(&value["text"])?, letters: text(&value["letters"])?.chars().collect(), clue };
        let (from, to) = (cell("from")?, cell("to")?);
        let (down, right) = from.towards(to);
        let laid = Self { word, from, way: (down.signum(), right.signum()) };
        if from == to || !(2..=size.longer()).contains(&laid.word.letters.len()) || laid.to() != to {
            return Err(problem!(
                "kind-word_not_straight",
                word = Phrase::quoted(&laid.word.text),
                from = from,
                to = to
            ));
        }
        Ok(laid)
    }
}

/// Rows of text, with a character for each cell.
pub fn read_rows(object: &Object, key: &str) -> Result<Grid<char>, Problem> {
    let grid = object.required(key, |value| {
        let rows = each(value, |row| {
            row.as_str().map(|row| Vec::from_iter(row.chars())).ok_or_else(|| expected(key!("kind-text")))
        })?;
        let size = check_size(Size { width: rows.first().map_or(0, Vec::len), height: rows.len() })?;
        if rows.iter().any(|row| row.len() != size.width) {
            return Err(expected(key!("kind-rows_of_one_length")));
        }
        Ok(Grid { size, cells: rows.concat() })
    })?;
    check_stated(object, grid.size)?;
    Ok(grid)
}
