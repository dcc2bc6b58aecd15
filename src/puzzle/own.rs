//! A setter's own puzzle, which no ID rebuilds.

use std::sync::Arc;

use super::description::Description;
use super::verified::Proved;
use crate::input::Keyword;
use crate::kind::{AnyBoard, Board, Edition, Goal, Grade, Json, Level, Solutions};
use crate::problem::{Problem, list};
use crate::words::Words;

/// A message names this many of the cells in doubt.
const MOST_NAMED: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Credit {
    pub title: Option<String>,
    pub by: Option<String>,
}

#[derive(Debug)]
pub struct Own {
    pub proved: Proved,
    /// Only if logic finishes it.
    pub grade: Option<Grade>,
    /// The setter's.
    pub level: Option<Level>,
    pub credit: Arc<Credit>,
}

impl Own {
    /// The error says why the puzzle cannot be printed.
    pub fn new(board: AnyBoard, level: Option<Level>, credit: Arc<Credit>, edition: Edition) -> Result<Self, Problem> {
        let proved = Proved::unique(board.clone()).map_err(|solutions| refusal(&*board, &solutions))?;
        let graded = board.grade(board.kind().catalogue(edition).edition);
        if graded.as_ref().is_some_and(|(_, answer)| answer != proved.answer()) {
            let problem = Problem::new("logic and the search reach different answers to this puzzle");
            return Err(problem.hint("this is a fault in thermobook; please report it with the puzzle"));
        }
        Ok(Self { proved, grade: graded.map(|(grade, _)| grade), level, credit })
    }

    /// With no level from the setter, one that is beyond our logic counts as expert.
    pub fn description(&self) -> Description {
        let board = self.proved.board();
        let logic = self.grade.map(|grade| grade.level);
        let level = self.level.or(logic).unwrap_or(Level::Expert);
        Description { kind: board.kind(), size: board.size(), level, logic, oddities: board.oddities() }
    }

    /// What the setter should know about its level.
    pub fn note(&self) -> Option<String> {
        let printed = self.description().level;
        match self.grade {
            None => Some(format!("is printed as {}, and our logic does not finish it", printed.name())),
            Some(Grade { level, .. }) if level != printed => {
                Some(format!("is printed as {}, and we find it {}", printed.name(), level.name()))
            }
            Some(_) => None,
        }
    }

    pub fn json(&self) -> Json {
        let board = self.proved.board();
        let mut json = Json::from_iter([
            ("id".into(), serde_json::Value::Null),
            ("title".into(), self.credit.title.clone().into()),
            ("by".into(), self.credit.by.clone().into()),
            ("kind".into(), board.kind().name().into()),
            ("style".into(), serde_json::Value::Null),
            ("level".into(), self.description().level.name().into()),
            ("graded".into(), self.grade.map(|grade| grade.level.name()).into()),
            ("effort".into(), self.grade.map(|grade| grade.effort).into()),
        ]);
        json.extend(board.json());
        json.insert("solution".into(), board.rows(self.proved.answer()).into());
        json
    }
}

fn refusal(board: &dyn Board, solutions: &Solutions) -> Problem {
    match solutions {
        Solutions::Several(first, second) => {
            let pairs = board.size().cells().zip(first.iter().zip(second));
            let mut cells: Vec<_> = pairs.filter(|(_, (a, b))| a != b).map(|(cell, _)| cell.to_string()).collect();
            if cells.len() > MOST_NAMED {
                let more = cells.split_off(MOST_NAMED - 1).len();
                cells.push(format!("{more} more cells"));
            }
            Problem::new(format!("this puzzle has several solutions; two of them differ in {}", list(&cells, "and")))
                .hint("add a clue that decides one of these cells")
        }
        Solutions::None => {
            let cause = board.walk(&[], Goal::End).clash.map(|clash| Words::default().say(&clash));
            Problem::new(format!(
                "this puzzle has no solution: {}",
                cause.as_deref().unwrap_or("every way to fill the grid fails")
            ))
            .hint("check that it was copied rightly; `thermobook solve --steps` shows how far logic gets")
        }
        _ => Problem::new("the search for this puzzle's solutions passed its budget, so it cannot be proved")
            .hint("add a clue, or leave it out"),
    }
}
