//! The lines of a text file that say something.

use std::sync::Arc;

use crate::input::is_dash;
use crate::kinds::latin::read::{fields, is_decoration};
use crate::problem::{Place, Problem, Source};

/// The lines that say something, without their comments.
#[derive(Clone)]
pub struct Lines<'a> {
    source: &'a Arc<Source>,
    rest: std::str::Lines<'a>,
    pub last: &'a str,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a Arc<Source>) -> Self {
        Self { source, rest: source.text.lines(), last: &source.text[..0] }
    }

    pub fn next(&mut self) -> Option<&'a str> {
        let mut bare = self.rest.by_ref().map(|line| line.split('#').next().unwrap_or(line));
        // An empty row of a spreadsheet, or a row of missing clues, looks like decoration.
        let line =
            bare.find(|line| !line.chars().all(is_decoration) || fields(line).is_some() || is_spaced_dashes(line))?;
        self.last = line;
        Some(line)
    }

    pub fn nth(&mut self, skipped: usize) -> Option<&'a str> {
        (0..=skipped).map(|_| self.next()).last()?
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    pub fn place(&self, part: &str) -> Place {
        Place::of(self.source, part.trim())
    }

    /// Reads the next line, which must be there.
    pub fn take<T>(&mut self, what: &str, read: impl FnOnce(&'a str) -> Result<T, Problem>) -> Result<T, Problem> {
        let missing = || Problem::new(format!("the puzzle ends before {what}")).hint("check that all of it was copied");
        self.next().ok_or_else(missing).and_then(read).map_err(|problem| problem.at(&self.place(self.last)))
    }

    /// In a sudoku, where dashes only decorate.
    pub fn skip_rules(&mut self) {
        while self.peek().is_some_and(is_spaced_dashes) {
            self.next();
        }
    }
}

fn is_spaced_dashes(line: &str) -> bool {
    !line.trim().is_empty()
        && line.split_whitespace().all(|token| token.chars().count() == 1 && token.chars().all(is_dash))
}
