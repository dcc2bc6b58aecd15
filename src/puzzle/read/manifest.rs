//! What a manifest says of its puzzles, and whether that is true.

use std::sync::Arc;

use super::json::{self, Object, each, text, whole};
use crate::basics::Level;
use crate::input::Keyword;
use crate::problem::{Error, Place, Problem, Problems, Source};
use crate::puzzle::verified::prove;
use crate::puzzle::{Board, Id, Kind, Puzzle, Style, answer_rows};

/// One puzzle of a manifest, with what the manifest states about it.
pub struct Claim {
    pub board: Board,
    pub place: Place,
    pub id: Id,
    kind: Kind,
    style: Style,
    level: Level,
    effort: i64,
    solution: Vec<String>,
}

pub fn manifest(source: &Arc<Source>) -> Result<Vec<Claim>, Error> {
    if !source.text.trim_start().starts_with('{') {
        return Err(Problem::new(format!("{} is not a manifest", source.name))
            .hint("`thermobook build SPEC --manifest FILE.json` writes one")
            .into());
    }
    let mut problems = Problems::default();
    let claims = json::each_puzzle(source, &mut problems, Claim::read);
    problems.finish(Some(claims))
}

impl Claim {
    fn read(object: &Object) -> Result<Self, Problem> {
        Ok(Self {
            id: object.required("id", |value| Id::parse(&text(value)?))?,
            place: object.place("id"),
            board: object.board()?,
            kind: object.required("kind", |value| Kind::parse(&text(value)?))?,
            style: object.required("style", |value| Style::parse(&text(value)?))?,
            level: object.required("level", |value| Level::parse(&text(value)?))?,
            effort: object.required("effort", whole)?,
            solution: object.required("solution", |value| each(value, text))?,
        })
    }

    /// Proves the puzzle as the manifest has it, and compares it with the one that its ID rebuilds.
    pub fn check(&self) -> Result<(), Problem> {
        let fault = |what: &str| {
            Problem::new(format!("puzzle {}: {what}", self.id))
                .hint("do not print from this file; build the book again")
                .at(&self.place)
        };
        let digit = |c: char| c.to_digit(17).map_or(u8::MAX, |digit| digit as u8);
        let answer: Vec<u8> = self.solution.concat().chars().map(digit).collect();
        let grade = prove(&self.board, &answer, self.level).map_err(|what| fault(&what))?;
        let rebuilt = Puzzle::new(self.id).map_err(|error| fault(&error.to_string()))?;
        let recipe = self.id.recipe;
        if *rebuilt.board() != self.board || answer_rows(&self.board, rebuilt.answer()) != self.solution {
            return Err(fault("its ID rebuilds another puzzle"));
        }
        if (self.kind, self.style, self.level, self.effort)
            != (recipe.kind(), recipe.style(), recipe.level(), grade.effort.into())
        {
            return Err(fault(&format!("it is labelled wrongly: it is {recipe}, effort {}", grade.effort)));
        }
        Ok(())
    }
}
