//! What a manifest says of its puzzles.

use std::sync::Arc;

use super::json;
use crate::input::Keyword;
use crate::input::json::{Object, each, text, whole};
use crate::kind::{Level, Style};
use crate::kinds;
use crate::problem::{Error, Problem, Problems, Source};
use crate::puzzle::{Claim, Id};

pub fn manifest(source: &Arc<Source>) -> Result<Vec<Claim>, Error> {
    if !source.text.trim_start().starts_with('{') {
        return Err(Problem::new(format!("{} is not a manifest", source.name))
            .hint("`thermobook build SPEC --manifest FILE.json` writes one")
            .into());
    }
    let mut problems = Problems::default();
    let claims = json::each_puzzle(source, &mut problems, claim);
    problems.finish(Some(claims))
}

fn claim(object: &Object) -> Result<Claim, Problem> {
    Ok(Claim {
        id: object.required("id", |value| Id::parse(&text(value)?))?,
        place: object.place("id"),
        board: json::board(object)?,
        kind: object.required("kind", |value| kinds::parse(&text(value)?))?,
        style: object.required("style", |value| Style::parse(&text(value)?))?,
        level: object.required("level", |value| Level::parse(&text(value)?))?,
        effort: object.required("effort", whole)?,
        solution: object.required("solution", |value| each(value, text))?,
    })
}
