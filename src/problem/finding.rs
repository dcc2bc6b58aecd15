//! Problems as the pages of the site catch them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::{Error, Problem, Remedy};

/// One step from the top of a spec towards a field.
#[derive(Clone, Deserialize, Serialize, Tsify)]
#[serde(untagged)]
pub enum PathStep {
    Key(String),
    Position(usize),
}

#[derive(Serialize, Tsify)]
pub struct Finding {
    pub message: String,
    /// The remedies, as the command line words them.
    pub hint: Option<String>,
    pub remedies: Vec<Remedy>,
    /// The field that it belongs to.
    pub path: Vec<PathStep>,
    pub line: Option<usize>,
    /// The one that has this line.
    pub file: Option<String>,
}

impl From<&Problem> for Finding {
    fn from(problem: &Problem) -> Self {
        let place = problem.place.as_ref();
        Self {
            message: problem.message.to_string(),
            hint: problem.advice().map(|hint| hint.to_string()),
            remedies: problem.remedies.clone(),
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
        Problem::new(crate::words::Phrase::from(error.to_string())).into()
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.into_ts().map_or(Self::UNDEFINED, Self::from)
    }
}
