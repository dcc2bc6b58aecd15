//! The specs that a new book starts from.

use thermobook::board::Edition;
use thermobook::book::Starter;
use thermobook::input::date;
use thermobook::kinds;
use thermobook::problem::Refusal;
use thermobook::words::{Key, Language, Words};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::catalogue::{self, Day};

/// What all of them start with. The title is in the language.
pub fn head(comment: &str, title: Key, language: &str, paper: &str) -> Result<String, Refusal> {
    let words = Words::new(Language::read(language)?);
    let [title, language, paper] = [words.get(title), language, paper].map(toml_edit::Value::from);
    Ok(format!("# {comment}\ntitle = {title}\nlanguage = {language}\npaper = {paper}\nseed_by_volume = true\n"))
}

/// The puzzles of `thermobook week`.
#[wasm_bindgen(js_name = weekSpec)]
pub fn week_spec(today: &str, language: &str, paper: &str) -> Result<String, Refusal> {
    let mut text = head(
        "Seven daily puzzles. Without a seed, everybody gets the same.",
        const { Key::checked("week", &[]) },
        language,
        paper,
    )?;
    text += &format!("start = {}\n\n[[section]]\ncount = 7\n\n[section.weekday]\n", date::parse(today)?);
    for Day { day, size, style, level } in catalogue::week(kinds::DEFAULT, Edition::default()) {
        text += &format!("{day} = {{ size = {size}, style = \"{style}\", level = \"{level}\" }}\n");
    }
    Ok(text)
}

/// A sheet for each child of a class.
#[wasm_bindgen(js_name = worksheetSpec)]
pub fn worksheet_spec(seed: &str, language: &str, paper: &str) -> Result<String, Refusal> {
    let text = head(
        "A different sheet for each child, and the answers.",
        const { Key::checked("puzzles", &[]) },
        language,
        paper,
    )?;
    let (seed, edition) = (toml_edit::Value::from(seed), Edition::LATEST as u8);
    let section = "[[section]]\ncount = 28\nsize = 6\nstyle = \"straight\"\nper_page = 1\n";
    Ok(format!("{text}seed = {seed}\nedition = {edition}\ntheme = \"playful\"\nworksheet = true\n\n{section}"))
}

/// What `thermobook init --template kdp` writes.
#[wasm_bindgen(js_name = shopSpec)]
pub fn shop_spec(seed: &str, year: i32) -> String {
    Starter::Variety.text(Some("kdp"), Language::ENGLISH, seed, year)
}
