//! A spec as the form reads it: its keys and keywords in their proper spelling, however they were typed.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Serialize;
use serde_json::{Map, Value};
use thermobook::board::{Level, Size};
use thermobook::input::toml::repair::repair;
use thermobook::input::{Keyword, Limit, date, decode, fold, number};
use thermobook::kinds;
use thermobook::layout::decor::{Blank, Border};
use thermobook::layout::{End, Ink, Stock, Template, theme};
use thermobook::problem::{Problem, Refusal, Source};
use thermobook::words::{Ages, Language};
use toml_edit::{DocumentMut, Item, TableLike};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::findings::SPEC;

const SCHEMA: &str = include_str!("../../../../docs/spec.schema.json");
pub const LISTS_OF_TABLES: [&str; 3] = ["section", "page", "puzzle"];
const LISTS_OF_WORDS: [&str; 6] = ["kind", "size", "style", "level", "days", "fields"];
const SWITCHES: [&str; 10] = [
    "seed_by_volume",
    "one_sided",
    "hints",
    "outline",
    "worksheet",
    "show_ids",
    "prefill",
    "lettering",
    "barcode",
    "bleed",
];
/// They hold a switch or a list.
const SUPPLIES: [&str; 3] = ["picture", "note", "story"];
pub const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/// Every key of the schema, by its folded name.
static KEYS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    fn gather(schema: &Value, keys: &mut HashMap<String, String>) {
        for key in schema["properties"].as_object().into_iter().flat_map(Map::keys) {
            keys.insert(fold(key), key.clone());
        }
        for part in schema.as_object().into_iter().flat_map(Map::values) {
            gather(part, keys);
        }
    }
    let mut keys = HashMap::new();
    gather(&serde_json::from_str(SCHEMA).expect("the tests read the schema"), &mut keys);
    keys
});

/// The key as the manual writes it, if it is one.
pub fn proper_key(parent: &str, typed: &str) -> String {
    if parent == "weekday"
        && let Ok(day) = date::weekday(typed)
    {
        return WEEKDAYS[day.num_days_from_monday() as usize].into();
    }
    KEYS.get(&fold(typed).replace("color", "colour")).map_or(typed, String::as_str).into()
}

/// With the slips mended whose meaning is plain.
pub fn document(text: &str) -> Option<DocumentMut> {
    repair(&Source::new(SPEC, text).text).text.parse().ok()
}

pub fn size_name(size: Size) -> String {
    if size.width == size.height { size.width.to_string() } else { size.to_string() }
}

fn proper_word(key: &str, text: &str) -> Result<Value, Problem> {
    Ok(match key {
        "kind" => kinds::parse(text)?.name.into(),
        "size" => size_name(Size::parse(text)?).into(),
        "style" => kinds::parse_style(text)?.name().into(),
        "level" => Level::parse(text)?.name().into(),
        "template" => Template::built_in_name(text)?.into(),
        "theme" => theme::parse(text)?.name().into(),
        "language" => Language::read(text)?.name().into(),
        "ages" => Ages::parse(text)?.name().into(),
        "where" => End::parse(text)?.name().into(),
        "stock" => Stock::parse(text)?.name().into(),
        "ink" => Ink::parse(text)?.name().into(),
        "frame" => Border::parse(text)?.name().into(),
        "fields" => Blank::parse(text)?.name().into(),
        "order" | "audience" => fold(text).into(),
        "lessons" => number::boolean(text).map_or(fold(text).into(), Value::from),
        "days" => WEEKDAYS[date::weekday(text)?.num_days_from_monday() as usize].into(),
        "start" | "until" => date::parse(text)?.to_string().into(),
        _ if SWITCHES.contains(&key) || SUPPLIES.contains(&key) => number::boolean(text)?.into(),
        _ => text.into(),
    })
}

fn table(name: &str, table: &dyn TableLike) -> Value {
    let mut keys = Map::new();
    for (typed, item) in table.iter() {
        let key = proper_key(name, typed);
        // A label is text, whatever its name.
        let value = read(if name == "labels" { "" } else { &key }, item);
        keys.insert(key, value);
    }
    keys.into()
}

fn read(key: &str, item: &Item) -> Value {
    if let Some(keys) = item.as_table_like() {
        return table(key, keys);
    }
    if let Some(tables) = item.as_array_of_tables() {
        return tables.iter().map(|keys| table(key, keys)).collect();
    }
    let text = match item.as_value() {
        Some(toml_edit::Value::Array(items)) => {
            let key = if SUPPLIES.contains(&key) { "" } else { key };
            return items.iter().map(|item| read(key, &item.into())).collect();
        }
        Some(toml_edit::Value::String(text)) => text.value().clone(),
        Some(other) => other.clone().decorated("", "").to_string(),
        None => return Value::Null,
    };
    let word = |text: &str| proper_word(key, text).unwrap_or_else(|_| text.into());
    if LISTS_OF_WORDS.contains(&key) && text.contains(',') { text.split(',').map(word).collect() } else { word(&text) }
}

#[wasm_bindgen(typescript_custom_section)]
const TABLE: &str = "export type Value = string | boolean | Value[] | Table;
export interface Table { [key: string]: Value | undefined }";

/// Numbers and dates are text. It is null if the text is no TOML.
#[derive(Serialize, Tsify)]
pub struct Outline(#[tsify(type = "Table | null")] Value);

/// The spec as the form reads it.
#[wasm_bindgen]
pub fn outline(text: &str) -> Result<Ts<Outline>, Refusal> {
    Ok(Outline(document(text).map_or(Value::Null, |document| table("", document.as_table()))).into_ts()?)
}

/// The text of a spec's file, in whatever encoding it was saved.
#[wasm_bindgen(js_name = specText)]
pub fn spec_text(name: &str, bytes: Vec<u8>) -> Result<String, Refusal> {
    Limit::SPEC.check(name, bytes.len() as u64)?;
    Ok(decode(name, bytes)?.text.clone())
}

/// The clues of each puzzle in a file, as text. Nothing if it is no file of puzzles, or has a mistake in its form.
/// A file with IDs gives those, since the page has neither the words nor the time to rebuild them.
#[wasm_bindgen(js_name = puzzlesIn)]
pub fn puzzles_in(bytes: Vec<u8>) -> Option<Vec<String>> {
    let source = thermobook::import::source("a file", bytes).ok()?;
    if let Some(ids) = thermobook::import::unbuilt(&source) {
        return Some(ids);
    }
    let boards = thermobook::import::boards(&source).ok()?;
    let clues = |mut keys: Map<String, Value>| {
        keys.remove("name");
        Value::from(keys).to_string()
    };
    Some(boards.iter().map(|board| clues(board.json())).collect())
}
