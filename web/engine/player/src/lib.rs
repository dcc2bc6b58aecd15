//! What the player asks of the engine. Answers are JSON, of the types in web/src/player/types.ts.

mod clues;
mod game;
mod signs;

use serde_json::{Value, json};
use thermobook::board::Edition;
use thermobook::input::date;
use thermobook::problem::Problem;
use thermobook::puzzle::{Dailies, Id, Seed};
use thermobook::words::{Language, Words, Year};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::Game;

/// As JavaScript catches it.
pub struct Refusal(Problem);

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl From<Refusal> for wasm_bindgen::JsValue {
    fn from(Refusal(problem): Refusal) -> Self {
        json!([{"message": problem.message, "hint": problem.hint}]).to_string().into()
    }
}

fn words(language: &str) -> Result<Words, Problem> {
    Ok(Words::new(Language::read(language)?))
}

/// The ID as it is printed, from one that was typed.
#[wasm_bindgen(js_name = readId)]
pub fn read_id(typed: &str) -> Result<String, Refusal> {
    Ok(Id::parse(typed)?.to_string())
}

/// The puzzle of each kind with which `thermobook week` starts on that day.
#[wasm_bindgen]
pub fn dailies(day: &str, language: &str) -> Result<String, Refusal> {
    let day = date::parse(day)?;
    let words = words(language)?;
    let mut puzzles = Vec::new();
    for &kind in thermobook::kinds::ALL {
        let recipe = Dailies { edition: Edition::default(), kind, size: None, level: None }.recipe(day)?;
        puzzles.push(game::caption(Seed::default().id(recipe, Some(day), 0, 0), &words));
    }
    Ok(json!({"day": words.day(day, Year::Shown), "puzzles": puzzles}).to_string())
}

/// What the puzzle is called, without making it.
#[wasm_bindgen]
pub fn caption(id: &str, language: &str) -> Result<String, Refusal> {
    Ok(game::caption(Id::parse(id)?, &words(language)?).to_string())
}

/// A verified puzzle. Marks come as pairs of a cell, counted row by row, and a value.
#[wasm_bindgen]
pub struct Table(Game);

#[wasm_bindgen]
impl Table {
    /// Rebuilds the puzzle.
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str) -> Result<Table, Refusal> {
        Ok(Self(Game::new(Id::parse(id)?)?))
    }

    /// As `thermobook show --format json` prints it.
    pub fn json(&self) -> String {
        self.0.puzzle.to_json()
    }

    /// All that stays the same while it is played.
    pub fn describe(&self, language: &str) -> Result<String, Refusal> {
        Ok(self.0.describe(&words(language)?)?.to_string())
    }

    /// The grid with a reader's entries and pencil marks, and with the strikes of a hint.
    pub fn draw(&self, entries: &[u16], notes: &[u16], struck: &[u16]) -> Result<String, Refusal> {
        Ok(self.0.draw(entries, notes, struck)?.to_string())
    }

    /// The wrong entries.
    pub fn check(&self, entries: &[u16], language: &str) -> Result<String, Refusal> {
        Ok(self.0.check(entries, &words(language)?).to_string())
    }

    /// Three hints from the reader's position, or none if an entry is wrong or no cell is left.
    pub fn hints(&self, entries: &[u16], language: &str) -> Result<String, Refusal> {
        Ok(Value::from(self.0.hints(entries, &words(language)?)).to_string())
    }

    /// The value of each cell, row by row.
    pub fn answer(&self) -> Vec<u8> {
        self.0.puzzle.answer().into()
    }
}
