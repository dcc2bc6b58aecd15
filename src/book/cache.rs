//! The slow steps of making a book. A front end that makes one again and again can remember their results.

use std::path::Path;
use std::sync::Arc;

use super::Dealt;
use crate::canvas::Picture;
use crate::input::{Files, Limit};
use crate::pictures::{Setting, picture};
use crate::problem::{Error, Problem};
use crate::puzzle::{Help, Id, Puzzle};

/// A picture, and what its owner should know about it.
pub type Loaded = (Arc<Picture>, Option<String>);

pub trait Cache: Sync {
    fn puzzle(&self, id: Id) -> Result<Puzzle, Error>;

    /// What its hints are made from.
    fn help(&self, puzzle: &Dealt) -> Option<Arc<Help>>;

    fn picture(&self, files: &dyn Files, path: &Path, setting: Setting) -> Result<Loaded, Problem>;
}

/// Remembers nothing.
pub struct NoCache;

impl Cache for NoCache {
    fn puzzle(&self, id: Id) -> Result<Puzzle, Error> {
        Puzzle::new(id)
    }

    fn help(&self, puzzle: &Dealt) -> Option<Arc<Help>> {
        Help::new(puzzle.proved().shared_board(), puzzle.description().logic).map(Arc::new)
    }

    fn picture(&self, files: &dyn Files, path: &Path, setting: Setting) -> Result<Loaded, Problem> {
        let (picture, note) = picture(&path.display().to_string(), files.bytes(path, Limit::PICTURE)?, setting)?;
        Ok((Arc::new(picture), note))
    }
}
