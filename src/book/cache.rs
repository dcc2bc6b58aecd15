//! The slow steps of making a book. A front end that makes one again and again can remember their results.

use std::path::Path;
use std::sync::Arc;

use super::Dealt;
use crate::canvas::Picture;
use crate::input::{Files, Limit};
use crate::pictures::{Setting, picture};
use crate::problem::{Error, Problem};
use crate::puzzle::{Id, NextMove, Puzzle};

/// A picture, and what its owner should know about it.
pub type Loaded = (Arc<Picture>, Option<String>);

pub trait Cache: Sync {
    fn puzzle(&self, id: Id) -> Result<Puzzle, Error>;

    /// What its hints are made from.
    fn next_move(&self, puzzle: &Dealt) -> Option<Arc<NextMove>>;

    fn picture(&self, files: &dyn Files, path: &Path, setting: Setting) -> Result<Loaded, Problem>;
}

/// Remembers nothing.
pub struct NoCache;

impl Cache for NoCache {
    fn puzzle(&self, id: Id) -> Result<Puzzle, Error> {
        Puzzle::new(id)
    }

    fn next_move(&self, puzzle: &Dealt) -> Option<Arc<NextMove>> {
        NextMove::at_crux(puzzle.proved().board()).map(Arc::new)
    }

    fn picture(&self, files: &dyn Files, path: &Path, setting: Setting) -> Result<Loaded, Problem> {
        let (picture, note) = picture(&path.display().to_string(), files.bytes(path, Limit::PICTURE)?, setting)?;
        Ok((Arc::new(picture), note))
    }
}
