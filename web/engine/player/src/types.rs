//! What the player's page is told. A slot goes by its number, and a cell by its position row by row.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A slot and a value.
#[derive(Clone, Copy, Deserialize, Serialize, Tsify)]
pub struct Mark(pub i64, pub i64);

/// What a reader has written.
#[derive(Deserialize, Tsify)]
pub struct Marks {
    #[tsify(type = "readonly Mark[]")]
    pub entries: Vec<Mark>,
    #[serde(default)]
    #[tsify(type = "readonly Mark[]")]
    pub notes: Vec<Mark>,
    /// By a hint.
    #[serde(default)]
    #[tsify(type = "readonly Mark[]")]
    pub struck: Vec<Mark>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Caption {
    /// What follows the `#` in its link, which is the puzzle itself if that `is_carried`.
    pub id: String,
    pub is_carried: bool,
    pub kind: String,
    pub title: Option<String>,
    pub by: Option<String>,
    pub level: Option<String>,
    /// If that says anything.
    pub size: Option<String>,
    pub width: usize,
    pub height: usize,
}

#[derive(Serialize, Tsify)]
pub struct Dailies {
    pub day: String,
    pub puzzles: Vec<Caption>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    Digits,
    Shade,
    Lines,
    Letters,
    Trace,
    Seek,
}

#[derive(Serialize, Tsify)]
pub struct Slot {
    pub name: String,
    pub printed: Option<u32>,
    /// What is written in one goes into all that share it.
    pub tie: Option<u32>,
    /// Those that it takes part in, in words.
    pub clues: Vec<String>,
    /// Each across and down, in cells from the top left corner. A cell has its middle at both.
    pub ends: [[f64; 2]; 2],
}

#[derive(Serialize, Tsify)]
pub struct Value {
    pub value: u32,
    pub name: String,
    /// The key of that name, by which the page chooses a sign for it.
    pub look: Option<&'static str>,
    /// Of its mark in the picture, where one shades or draws.
    pub colour: Option<String>,
}

/// A word or a clue.
#[derive(Serialize, Tsify)]
pub struct Item {
    pub label: String,
    pub text: String,
    /// Those that it is about, if a reader may know.
    pub slots: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Group {
    pub heading: Option<String>,
    pub items: Vec<Item>,
}

/// All that stays the same while it is played.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    #[serde(flatten)]
    pub caption: Caption,
    pub rules: String,
    pub input: Input,
    pub has_hints: bool,
    /// Of all slots together, in the order of the keypad.
    pub values: Vec<Value>,
    /// Null where the grid has a gap.
    pub slots: Vec<Option<Slot>>,
    pub listing: Vec<Group>,
    /// The clues that only its picture has.
    pub pictured: Vec<Item>,
    /// Whether letters only run across, and on from line to line.
    pub is_in_lines: bool,
    /// Of a grid to look through, row by row. A gap is a space.
    pub letters: Vec<char>,
    /// Of a way to trace.
    pub start: Option<[f64; 2]>,
    /// What it shows or says once it is solved.
    pub remark: Option<String>,
    pub row_names: Vec<String>,
    pub column_names: Vec<String>,
    /// The left, top, width and height of a picture, in cells from the corner of the first.
    pub area: [f64; 4],
    /// As it is printed.
    pub picture: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Drawn {
    pub picture: String,
    pub is_solved: bool,
    pub is_full: bool,
}

#[derive(Serialize, Tsify)]
pub struct Check {
    pub text: String,
    pub wrong: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Hint {
    pub text: String,
    /// To look at.
    pub cells: Vec<usize>,
    pub struck: Vec<Mark>,
    pub placed: Vec<Mark>,
}
