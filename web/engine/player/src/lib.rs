//! What the player asks of the engine.

mod game;
mod signs;
mod types;

use thermobook::board::Edition;
use thermobook::input::date;
use thermobook::kinds;
use thermobook::problem::{Problem, Refusal};
use thermobook::puzzle::{Dailies, Id, Seed};
use thermobook::words::{Language, Words, Year};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::Game;
use crate::types::{Caption, Check, Drawn, Hint, Marks, Puzzle};

fn words(language: &str) -> Result<Words, Problem> {
    Ok(Words::new(Language::read(language)?))
}

/// The ID as it is printed, from one that was typed.
#[wasm_bindgen(js_name = readId)]
pub fn read_id(typed: &str) -> Result<String, Refusal> {
    Ok(Id::parse(typed)?.to_string())
}

/// The puzzle of each kind that can be played, with which `thermobook week` starts on that day.
#[wasm_bindgen]
pub fn dailies(day: &str, language: &str) -> Result<Ts<types::Dailies>, Refusal> {
    let day = date::parse(day)?;
    let words = words(language)?;
    let mut puzzles = Vec::new();
    for &kind in kinds::ALL.iter().filter(|kind| kind.course().is_some()) {
        let recipe = Dailies { edition: Edition::default(), kind, size: None, level: None }.recipe(day)?;
        puzzles.push(game::caption(Seed::default().id(recipe, Some(day), 0, 0), &words));
    }
    Ok(types::Dailies { day: words.day(day, Year::Shown), puzzles }.into_ts()?)
}

/// What the puzzle is called, without making it.
#[wasm_bindgen]
pub fn caption(id: &str, language: &str) -> Result<Ts<Caption>, Refusal> {
    Ok(game::caption(Id::parse(id)?, &words(language)?).into_ts()?)
}

/// A verified puzzle.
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

    /// All that stays the same while it is played, unless the player lacks its input.
    pub fn describe(&self, language: &str) -> Result<Option<Ts<Puzzle>>, Refusal> {
        Ok(self.0.describe(&words(language)?)?.map(|puzzle| puzzle.into_ts()).transpose()?)
    }

    /// The grid with a reader's entries and pencil marks, and with the strikes of a hint.
    pub fn draw(&self, marks: Ts<Marks>) -> Result<Ts<Drawn>, Refusal> {
        Ok(self.0.draw(&marks.to_rust()?)?.into_ts()?)
    }

    /// The wrong entries.
    pub fn check(&self, marks: Ts<Marks>, language: &str) -> Result<Ts<Check>, Refusal> {
        Ok(self.0.check(&marks.to_rust()?, &words(language)?).into_ts()?)
    }

    /// Three hints from the reader's position, or none if an entry is wrong or no slot is left.
    pub fn hints(&self, marks: Ts<Marks>, language: &str) -> Result<Vec<Ts<Hint>>, Refusal> {
        let hints = self.0.hints(&marks.to_rust()?, &words(language)?);
        Ok(hints.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
    }

    /// The value of each slot.
    pub fn answer(&self) -> Vec<u8> {
        self.0.puzzle.answer().into()
    }
}
