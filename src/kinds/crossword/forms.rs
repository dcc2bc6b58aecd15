//! A crossword as JSON and as text.

use serde_json::Value;

use super::{Crossword, Extras, Look};
use crate::board::{Json, Notation};
use crate::input::json::{Object, text};
use crate::kinds::crisscross::{ACROSS, Crisscross, DOWN};
use crate::kinds::dense::Grades;
use crate::kinds::vocabulary::Way;
use crate::kinds::{self, rows};
use crate::problem::Problem;

impl Crossword {
    /// No grid of 25x25 has more.
    const MOST_WORDS: usize = 450;

    pub fn read(object: &Object) -> Result<Self, Problem> {
        let grid = Crisscross::read(object, Self::MOST_WORDS)?;
        let style =
            object.optional("style", |value| kinds::parse_style(&text(value)?))?.filter(|style| style.0.is_dense);
        let has_blocks = object.optional("blocks", |value| Ok(*value == true))?.unwrap_or(false);
        Ok(Self {
            look: style.map_or(if has_blocks { Look::Setters } else { Look::Free }, Look::Ours),
            grades: Grades::read(object)?,
            topic: object.optional("topic", text)?,
            extras: Extras::read(object, grid.size)?,
            grid,
        })
    }

    fn with_its_look(&self, mut json: Json) -> Json {
        json.extend(match self.look {
            Look::Free => None,
            Look::Ours(style) => Some(("style".into(), style.name().into())),
            Look::Setters => Some(("blocks".into(), true.into())),
        });
        json.extend(self.extras.json());
        json
    }
}

impl Notation for Crossword {
    fn json(&self) -> Json {
        let mut json = self.grid.json(self.grid.numbered().enumerate().map(|(at, (number, laid))| {
            let mut json = laid.json();
            json.extend([("clue".into(), laid.word.clue.clone().into()), ("number".into(), number.into())]);
            self.grades.write(at, &mut json);
            json
        }));
        json.extend(self.topic.clone().map(|topic| ("topic".into(), topic.into())));
        self.with_its_look(json)
    }

    fn brief(&self) -> Json {
        self.with_its_look(self.grid.brief())
    }

    fn solution(&self, answer: &[u8]) -> Value {
        self.grid.solution(answer)
    }

    fn text(&self) -> Vec<String> {
        let lines = |way: Way, name: &'static str| {
            self.numbered_clues(way).into_iter().map(move |[number, clue]| format!("{number} {name}: {clue}"))
        };
        rows::spaced(self.grid.givens()).into_iter().chain(lines(ACROSS, "across")).chain(lines(DOWN, "down")).collect()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        rows::spaced(self.solution_rows(answer))
    }
}
