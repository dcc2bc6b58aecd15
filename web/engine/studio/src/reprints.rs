//! Puzzles from what a reader has in hand: IDs, or links to the player.

use serde::Serialize;
use thermobook::board::View;
use thermobook::canvas::{Fonts, OwnFonts};
use thermobook::export::screen;
use thermobook::problem;
use thermobook::problem::{Error, Refusal};
use thermobook::puzzle::{Carried, Id, Puzzle};
use thermobook::words::Key;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::starts::head;

/// Answers that are shown at one time.
const MOST_ANSWERS: usize = 20;

type Link<'a> = (&'a str, Carried);

/// The IDs, and the links that carry their puzzles.
fn read(typed: &str) -> Result<(Vec<Id>, Vec<Link<'_>>), Error> {
    let (mut rest, mut links) = (Vec::new(), Vec::new());
    for word in typed.split_whitespace() {
        match Carried::in_link(word) {
            Some(carried) => links.push((word, carried?)),
            None => rest.push(word),
        }
    }
    Ok((if rest.is_empty() && !links.is_empty() { Vec::new() } else { Id::parse_all(&rest.join(" "))? }, links))
}

/// Exactly those puzzles, as `thermobook reprint` sets them.
#[wasm_bindgen(js_name = reprintSpec)]
pub fn reprint_spec(typed: &str, language: &str, paper: &str) -> Result<String, Refusal> {
    let (ids, links) = read(typed)?;
    let title = const { Key::checked("reprint", &[]) };
    let mut text = head("Puzzles rebuilt from their printed IDs.", title, language, paper)?;
    text += "hints = true\none_sided = true\n";
    if !ids.is_empty() {
        text += &format!("\n[[section]]\nids = {}\n", toml_edit::Value::from_iter(ids.iter().map(Id::to_string)));
    }
    text += if links.is_empty() { "" } else { "\n[[section]]\n" };
    for (link, _) in links {
        text += &format!("\n[[section.puzzle]]\ngrid = {}\n", toml_edit::Value::from(link));
    }
    Ok(text)
}

#[derive(Serialize, Tsify)]
pub struct Answer {
    /// Its ID or its title.
    name: String,
    picture: String,
}

/// Their answers, for a screen.
#[wasm_bindgen]
pub fn answers(typed: &str) -> Result<Vec<Ts<Answer>>, Refusal> {
    let (ids, links) = read(typed)?;
    if ids.len() + links.len() > MOST_ANSWERS {
        return Err(problem!("site-too_many_answers", most = MOST_ANSWERS).into());
    }
    let rebuilt = ids.into_iter().map(|id| Ok((id.to_string(), Puzzle::make(id)?.proved().clone())));
    let carried = links
        .into_iter()
        .map(|(_, carried)| carried.proved().map(|proved| (carried.credit.title.unwrap_or_default(), proved)));
    let fonts = Fonts::new(None, OwnFonts::default());
    let mut answers = Vec::new();
    for puzzle in rebuilt.chain(carried) {
        let (name, proved) = puzzle?;
        let picture = screen::picture(proved.board(), View::Answer(proved.answer()), &fonts)?;
        answers.push(Answer { name, picture }.into_ts()?);
    }
    Ok(answers)
}
