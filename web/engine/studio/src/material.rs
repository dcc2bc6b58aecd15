//! The built-in topics and pictures, to be chosen by looking at them.

use serde::Serialize;
use thermobook::board::{Cell, Edition, Size, Takes};
use thermobook::kinds::vocabulary::Topic;
use thermobook::kinds::{self, icons, thermo_sudoku};
use thermobook::problem::Refusal;
use thermobook::words::Language;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

/// Words that stand for a topic.
const SHOWN: usize = 4;
const SIDE: usize = 15;

#[derive(Serialize, Tsify)]
pub struct Exhibit {
    /// As a spec names it.
    name: &'static str,
    title: String,
    words: Vec<&'static str>,
    /// SVG.
    picture: Option<String>,
}

/// The topics of a language.
#[wasm_bindgen]
pub fn topics(language: &str) -> Result<Vec<Ts<Exhibit>>, Refusal> {
    let exhibit = |topic: &Topic| {
        let words = topic.texts().take(SHOWN).collect();
        Exhibit { name: topic.name, title: topic.title.into(), words, picture: None }.into_ts()
    };
    Ok(Topic::all(Language::read(language)?, Edition::LATEST).iter().map(exhibit).collect::<Result<_, _>>()?)
}

fn exhibit(name: &'static str, title: &str, side: usize, path: &str) -> Exhibit {
    let picture =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}"><path {path}/></svg>"#);
    Exhibit { name, title: title.replace('-', " "), words: Vec::new(), picture: Some(picture) }
}

fn icon(icon: &icons::Icon, language: Language) -> Exhibit {
    let ink = icon.at_size(Size::square(SIDE)).ink;
    let squares = (0..ink.len()).filter(|&at| ink[at]).map(|at| format!("M{} {}h1v1h-1z", at % SIDE, at / SIDE));
    exhibit(icon.name, icon.title(language), SIDE, &format!(r#"d="{}""#, String::from_iter(squares)))
}

/// The pictures that a kind can take.
#[wasm_bindgen]
pub fn pictures(kind: &str, language: &str) -> Result<Vec<Ts<Exhibit>>, Refusal> {
    let language = Language::read(language)?;
    let all: Vec<_> = if kinds::parse(kind)?.takes(Takes::Layout) {
        let lines = thermo_sudoku::drawings().map(|(name, tubes)| {
            let line = |tube: &Vec<_>| {
                let points = tube.iter().map(|cell: &Cell| format!(" {}.5 {}.5", cell.col, cell.row));
                format!("M{}", String::from_iter(points))
            };
            let style =
                r#"fill="none" stroke="black" stroke-width=".5" stroke-linecap="round" stroke-linejoin="round""#;
            exhibit(name, name, 9, &format!(r#"{style} d="{}""#, String::from_iter(tubes.iter().map(line))))
        });
        lines.collect()
    } else {
        icons::all(Edition::LATEST).iter().map(|one| icon(one, language)).collect()
    };
    Ok(all.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}
