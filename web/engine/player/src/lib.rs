//! What the player asks of the engine.

mod facts;
mod game;
mod signs;
mod source;
mod types;

use thermobook::board::Edition;
use thermobook::input::date;
use thermobook::kinds;
use thermobook::problem::{Finding, Problem, Refusal};
use thermobook::puzzle::{Carried, Dailies, Seed};
use thermobook::words::{Language, Words, Year};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::Game;
use crate::source::{Source, Verified};
use crate::types::{Caption, Check, Drawn, Hint, Marks, Puzzle};

fn words(language: &str) -> Result<Words, Problem> {
    Ok(Words::new(Language::read(language)?))
}

/// From now on, refusals are in this language.
#[wasm_bindgen]
pub fn speak(language: &str) -> Result<(), Refusal> {
    Finding::speak(words(language)?);
    Ok(())
}

/// The ID as it is printed, or a link's puzzle in capitals, from one that was typed.
#[wasm_bindgen(js_name = readId)]
pub fn read_id(typed: &str) -> Result<String, Refusal> {
    Ok(Source::read(typed)?.name())
}

/// Those of the `names` that carry the same puzzle as this link. An ID has none.
#[wasm_bindgen]
pub fn spellings(link: &str, mut names: Vec<String>) -> Vec<String> {
    let unpacked = |text: &str| Carried::is_meant(text).then(|| Carried::unpack(text).ok()).flatten();
    let Some(json) = unpacked(link) else { return Vec::new() };
    names.retain(|name| unpacked(name).is_some_and(|other| other == json));
    names
}

/// The puzzle of each kind that speaks the language, with which `thermobook week` starts on that day.
/// Crosswords and brain games need large files, so they are asked for apart, with `are_wordy`.
#[wasm_bindgen]
pub fn dailies(day: &str, language: &str, are_wordy: bool) -> Result<Ts<types::Dailies>, Refusal> {
    let day = date::parse(day)?;
    let words = words(language)?;
    let mut puzzles = Vec::new();
    let kinds = kinds::ALL.iter().filter(|kind| kind.is_english(None) == are_wordy);
    // Whose turn it is among the pictures of a dot-to-dot is known only once all have been fetched.
    for &kind in kinds.filter(|kind| kind.gallery().is_none_or(|own| !own.is_needed)) {
        let recipe = Dailies { edition: Edition::default(), kind, size: None, level: None }.recipe(day)?;
        let id = || Seed::default().id(recipe.in_language(words.language), Some(day), 0, 0);
        puzzles.extend(recipe.speaks(words.language).then(|| Source::Id(id()).caption(&words)));
    }
    Ok(types::Dailies { day: words.day(day, Year::Shown), puzzles }.into_ts()?)
}

/// What the puzzle is called, without making it.
#[wasm_bindgen]
pub fn caption(id: &str, language: &str) -> Result<Ts<Caption>, Refusal> {
    Ok(Source::read(id)?.caption(&words(language)?).into_ts()?)
}

/// A verified puzzle.
#[wasm_bindgen]
pub struct Table(Game);

#[wasm_bindgen]
impl Table {
    /// Rebuilds the puzzle.
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str) -> Result<Table, Refusal> {
        Ok(Self(Game::new(id)?))
    }

    /// As `thermobook show --format json` prints it, if it has an ID.
    pub fn json(&self) -> Option<String> {
        if let Verified::Rebuilt(puzzle) = &self.0.verified { Some(puzzle.to_json()) } else { None }
    }

    /// All that stays the same while it is played.
    pub fn describe(&self, language: &str) -> Result<Ts<Puzzle>, Refusal> {
        Ok(self.0.describe(&words(language)?)?.into_ts()?)
    }

    /// The grid with a reader's entries and pencil marks, and with the strikes of a hint.
    pub fn draw(&self, marks: Ts<Marks>) -> Result<Ts<Drawn>, Refusal> {
        Ok(self.0.draw(&marks.to_rust()?)?.into_ts()?)
    }

    /// The wrong entries.
    pub fn check(&self, marks: Ts<Marks>, language: &str) -> Result<Ts<Check>, Refusal> {
        Ok(self.0.check(&marks.to_rust()?, &words(language)?).into_ts()?)
    }

    /// Three hints from the reader's position, or none if an entry is wrong or logic finds no slot.
    pub fn hints(&self, marks: Ts<Marks>, language: &str) -> Result<Vec<Ts<Hint>>, Refusal> {
        let hints = self.0.hints(&marks.to_rust()?, &words(language)?);
        Ok(hints.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
    }

    /// The value of each slot.
    pub fn answer(&self) -> Vec<u32> {
        self.0.answer.clone()
    }
}
