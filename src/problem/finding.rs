//! Problems as the pages of the site catch them, in the page's language.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::{Error, Problem};
use crate::problem;
use crate::words::{Phrase, Words};

thread_local! {
    /// An error leaves by `?`, which can be given no language.
    static PAGE_WORDS: RefCell<Words> = RefCell::default();
}

/// One step from the top of a spec towards a field.
#[derive(Clone, Deserialize, Serialize, Tsify)]
#[serde(untagged)]
pub enum PathStep {
    Key(String),
    Position(usize),
}

#[derive(Serialize, Tsify)]
pub struct Finding {
    /// Of the message. A page tells findings apart by keys, and never by their words.
    pub key: Option<&'static str>,
    pub message: String,
    pub hint: Option<String>,
    /// The keys of the remedies that the hint names.
    pub remedies: Vec<&'static str>,
    /// The field that it belongs to.
    pub path: Vec<PathStep>,
    pub line: Option<usize>,
    /// The one that has this line.
    pub file: Option<String>,
}

impl Finding {
    /// From now on, findings are in these words.
    pub fn speak(words: Words) {
        PAGE_WORDS.set(words);
    }

    /// In the same words as findings.
    pub fn say(phrase: &Phrase) -> String {
        PAGE_WORDS.with_borrow(|words| words.say(phrase))
    }
}

/// That of what it says, without the place that it may name first.
fn key_of(phrase: &Phrase) -> Option<&'static str> {
    match phrase {
        Phrase::Filled(key, values) if key.name() == "grammar-within" => key_of(&values.last()?.1),
        _ => Some(phrase.key()?.name()),
    }
}

impl From<&Problem> for Finding {
    fn from(problem: &Problem) -> Self {
        let place = problem.place.as_ref();
        Self {
            key: key_of(&problem.message),
            message: Self::say(&problem.message),
            hint: problem.advice().as_ref().map(Self::say),
            remedies: problem.remedies.iter().filter_map(|remedy| key_of(&remedy.phrase())).collect(),
            path: Vec::new(),
            line: place.map(|place| place.line()),
            file: place.map(|place| place.source.name.clone()),
        }
    }
}

/// What the engines throw.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    pub findings: Vec<Finding>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { findings: error.problems().iter().map(Finding::from).collect() }
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Error::from(problem).into()
    }
}

impl From<tsify::Error> for Refusal {
    fn from(error: tsify::Error) -> Self {
        problem!("site-fault", cause = error.to_string()).into()
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.into_ts().map_or(Self::UNDEFINED, Self::from)
    }
}
