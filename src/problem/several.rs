//! Gathering mistakes, so that one run can report them all.

use super::{Error, Place, Problem};

/// More mistakes than this in one run are noise, and each costs a scan of the file.
pub(super) const MOST_PROBLEMS: usize = 100;

/// A mistake that is in the list already, so whoever gets this has nothing to add.
#[derive(Clone, Copy, Debug)]
pub struct Reported;

#[derive(Default)]
pub struct Problems(Vec<Problem>);

impl Problems {
    pub fn add(&mut self, problem: Problem) {
        let span = |problem: &Problem| problem.place.as_ref().map(|place| place.span.clone());
        let is_twin = |known: &Problem| known.message == problem.message && span(known) == span(&problem);
        if !self.is_full() && !self.0.iter().any(is_twin) {
            self.0.push(problem);
        }
    }

    pub fn add_all(&mut self, problems: impl IntoIterator<Item = Problem>) {
        for problem in problems {
            self.add(problem);
        }
    }

    /// Notes the problem, for a reader that ends with it.
    pub fn refuse<T>(&mut self, problem: Problem) -> Result<T, Reported> {
        self.add(problem);
        Err(Reported)
    }

    /// The value, or nothing once its problem is noted.
    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }

    /// What `read` gives, unless it notes a mistake.
    pub fn unless_any<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Result<T, Reported> {
        let mut own = Self::default();
        let value = read(&mut own);
        if own.is_empty() {
            return Ok(value);
        }
        self.add_all(own.0);
        Err(Reported)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST_PROBLEMS
    }

    /// The value if nothing was wrong. A reader gives `None` only after noting why.
    pub fn finish<T>(mut self, value: Option<T>) -> Result<T, Error> {
        if let Some(value) = value
            && self.is_empty()
        {
            return Ok(value);
        }
        let position = |place: &Place| (place.source.name.clone(), place.span.start);
        self.0.sort_by_cached_key(|problem| problem.place.as_ref().map(position));
        Err(Error::in_input(self.0))
    }
}
