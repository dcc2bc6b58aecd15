//! A puzzle that no ID rebuilds: a setter's own, or one that is made from the user's material.

use std::sync::{Arc, OnceLock};

use super::carried::Carried;
use super::description::Description;
use super::entries::some_slots;
use super::told::Told;
use super::verified::Proved;
use crate::board::{AnyBoard, Board, Edition, Goal, Grade, Json, Level, Made, Solutions};
use crate::input::Keyword;
use crate::kinds::vocabulary::Topic;
use crate::problem;
use crate::problem::{Problem, Remedy};
use crate::words::{Key, Phrase, key, phrase};

/// What its setter has printed with it.
#[derive(Clone, Debug, Default)]
pub struct Credit {
    pub title: Option<String>,
    pub by: Option<String>,
    pub level: Option<Rating>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rating {
    Ours(Level),
    /// Such as "Fiendish" or "3".
    Other(String),
}

impl Credit {
    /// With `wider` for what this leaves open.
    pub fn or(self, wider: &Self) -> Self {
        let wider = wider.clone();
        Self { title: self.title.or(wider.title), by: self.by.or(wider.by), level: self.level.or(wider.level) }
    }

    /// The setter's word for its level, if that is none of ours.
    pub fn other_level(&self) -> Option<&str> {
        if let Some(Rating::Other(name)) = &self.level { Some(name) } else { None }
    }
}

#[derive(Debug)]
pub struct Own {
    pub proved: Proved,
    /// Only if logic finishes it.
    pub grade: Option<Grade>,
    /// By which it was graded.
    edition: Edition,
    pub credit: Arc<Credit>,
    pub picture_credit: Option<Key>,
    /// If its words are built in.
    pub topic: Option<&'static Topic>,
    /// What its maker has to say of it.
    note: Option<Phrase>,
    carried: OnceLock<Option<String>>,
}

impl Own {
    /// The error says why the puzzle cannot be printed.
    pub fn new(board: AnyBoard, told: Told, edition: Edition) -> Result<Self, Problem> {
        let proved = Proved::unique(board.clone()).map_err(|solutions| refusal(&*board, &solutions))?;
        if board.slots().open().next().is_none() {
            return Err(problem!("puzzle-full"));
        }
        if let Some(misstated) = told.misstated(&*board, proved.answer()) {
            return Err(problem!("puzzle-misstated", cause = misstated.cause(&*board)));
        }
        let graded = board.grade(board.kind().catalogue(edition).edition);
        if graded.as_ref().is_some_and(|(_, answer)| answer != proved.answer()) {
            return Err(problem!("puzzle-solvers_disagree"));
        }
        Ok(Self {
            proved,
            grade: graded.map(|(grade, _)| grade),
            edition,
            credit: Arc::new(told.credit),
            picture_credit: None,
            topic: None,
            note: None,
            carried: OnceLock::new(),
        })
    }

    /// It is proved as a setter's is, and held to what its maker says of it.
    pub fn made(
        made: Made,
        title: Option<String>,
        topic: Option<&'static Topic>,
        picture_credit: Option<Key>,
    ) -> Result<Self, Problem> {
        let told = Told { credit: Credit { title, by: None, level: made.level.map(Rating::Ours) }, ..Told::default() };
        let own = Self::new(made.board.clone(), told, Edition::LATEST)?;
        let has_level =
            |level: Level| own.grade.map_or(made.board.effort_at(level).is_some(), |grade| grade.level == level);
        if own.proved.answer() != made.answer || !made.level.is_none_or(has_level) {
            return Err(problem!("puzzle-made_wrongly"));
        }
        Ok(Self { picture_credit, topic, note: made.note, ..own })
    }

    /// With no level from the setter, one that is beyond our logic has none.
    pub fn description(&self) -> Description {
        let board = self.proved.board();
        let logic = self.grade.map(|grade| grade.level);
        let level = match self.credit.level {
            Some(Rating::Ours(level)) => Some(level),
            Some(Rating::Other(_)) => None,
            None => logic,
        };
        Description {
            kind: board.kind(),
            size: board.size(),
            level,
            logic: logic.zip(board.kind().course).map(|(level, course)| course.level_for(level, self.edition)),
            frame: board.frame(),
            extra_rules: board.extra_rules(),
        }
    }

    /// The end of a link that carries it, if it fits into one.
    pub fn carried(&self) -> Option<&str> {
        self.carried.get_or_init(|| Carried::write(self)).as_deref()
    }

    /// What its owner should know about it.
    pub fn note(&self) -> Option<Phrase> {
        match (self.description().level, self.grade) {
            _ if self.note.is_some() || self.proved.board().logic().is_none() => self.note.clone(),
            (Some(printed), None) => Some(phrase!("puzzle-level_unproved", printed = printed)),
            (Some(printed), Some(Grade { level, .. })) if level != printed => {
                Some(phrase!("puzzle-level_differs", printed = printed, found = level))
            }
            (None, None) if self.credit.level.is_none() => Some(key!("puzzle-no_level").into()),
            _ => None,
        }
    }

    pub fn json(&self) -> Json {
        let board = self.proved.board();
        let mut json = Json::from_iter([
            ("id".into(), serde_json::Value::Null),
            ("title".into(), self.credit.title.clone().into()),
            ("by".into(), self.credit.by.clone().into()),
            ("kind".into(), board.kind().name.into()),
            ("style".into(), serde_json::Value::Null),
            ("level".into(), self.description().level.map(Level::name).or(self.credit.other_level()).into()),
            ("graded".into(), self.grade.map(|grade| grade.level.name()).into()),
            ("effort".into(), self.grade.map(|grade| grade.effort).into()),
        ]);
        json.extend(board.json());
        json.insert("solution".into(), board.solution(self.proved.answer()));
        json
    }
}

fn refusal(board: &dyn Board, solutions: &Solutions) -> Problem {
    match solutions {
        Solutions::Several(first, second) => {
            let slots: Vec<_> = board.slots().differences(first, second).into_iter().map(|(slot, _)| slot).collect();
            problem!("puzzle-several_solutions", places = some_slots(board, &slots))
        }
        Solutions::None => {
            let cause = board.walk(&[], Goal::End).clash.unwrap_or(key!("puzzle-every_way_fails").into());
            problem!("puzzle-no_solution", cause = cause).hint(Remedy::CheckCopy)
        }
        _ => problem!("puzzle-unproved"),
    }
}
