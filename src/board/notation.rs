//! A board and its answer as JSON and as text.

use serde_json::Value;

use super::Mark;
use crate::problem;
use crate::problem::Problem;

pub type Json = serde_json::Map<String, Value>;

pub trait Notation {
    /// The keys that hold the grid and its clues.
    fn json(&self) -> Json;

    /// The same for a link, where every sign counts. `Readers::json` reads this form for ever.
    fn brief(&self) -> Json {
        self.json()
    }

    /// An answer as JSON has it.
    fn solution(&self, answer: &[u8]) -> Value;

    /// Lines that `solve` reads back. Those that start with `#` are for the eye, as are all of a kind with no logic.
    fn text(&self) -> Vec<String>;

    /// An answer, laid out for the eye.
    fn text_rows(&self, answer: &[u8]) -> Vec<String>;

    /// What a reader has filled in, from its rows as they were typed.
    fn read_entries(&self, _rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        Err(problem!("kind-takes_no_entries"))
    }

    /// As one line that `solve` reads back, if the kind has such a form.
    fn line(&self) -> Option<String> {
        None
    }

    /// The items of `solution` as text, which for a grid are its rows.
    fn solution_rows(&self, answer: &[u8]) -> Vec<String> {
        let text = |item: &Value| item.as_str().map_or_else(|| item.to_string(), String::from);
        self.solution(answer).as_array().into_iter().flatten().map(text).collect()
    }
}
