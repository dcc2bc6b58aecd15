//! The part of a board that solves it as a person would. Levels, hints and lessons rest on it.

use super::{Answer, Board, Edition, Goal, Grade, Mark, Position, Walk};
use crate::words::Phrase;

pub trait Logic {
    /// What it finds, if it finishes. Editions differ in their effort.
    fn grade(&self, edition: Edition) -> Option<(Grade, Answer)>;

    /// The steps on from what a reader has filled in.
    fn walk(&self, entries: &[Mark], goal: Goal) -> Walk;

    /// The pencil marks of the open slots, if the kind has any.
    fn candidates(&self, _position: &Position) -> Vec<Mark> {
        Vec::new()
    }

    /// "keep only 1 and 3 in r1c2": how to strike these from a position.
    fn strikes(&self, _position: &Position, _struck: &[Mark]) -> Phrase {
        Phrase::Blank
    }

    /// What a reader has filled in when the first step of its level is needed; in an easy puzzle,
    /// when least is to be found.
    fn crux(&self) -> Vec<Mark>;

    /// What the rules give at a glance once these are drawn. A picture without it would break them.
    fn implied(&self, _placed: &[Mark]) -> Vec<Mark> {
        Vec::new()
    }

    /// "write 5 in r1c2".
    fn instruction(&self, placed: Mark) -> Phrase;

    /// Whether the step's technique gives it, with nothing known but the clues and the position.
    #[cfg(test)]
    fn follows(&self, position: &Position, step: &super::Step) -> bool;
}

impl dyn Board + '_ {
    /// Nothing for a kind with no logic, either.
    pub fn grade(&self, edition: Edition) -> Option<(Grade, Answer)> {
        self.logic()?.grade(edition)
    }

    /// With no steps for a kind with no logic.
    pub fn walk(&self, entries: &[Mark], goal: Goal) -> Walk {
        self.logic().map_or(Walk { steps: Vec::new(), printed: 0, clash: None }, |logic| logic.walk(entries, goal))
    }
}
