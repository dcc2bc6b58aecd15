//! The slow steps of making a book. A front end that makes one again and again can remember their results.

use std::any::Any;
use std::path::Path;
use std::sync::Arc;

use super::Dealt;
use crate::canvas::Picture;
use crate::input::{Files, Limit};
use crate::pictures::{Setting, picture};
use crate::problem::{Error, Problem};
use crate::puzzle::{Help, Id, Puzzle};

/// A picture, and what its owner should know about it.
pub type Loaded = (Arc<Picture>, Option<crate::words::Phrase>);

pub trait Cache: Sync {
    fn puzzle(&self, id: Id) -> Result<Puzzle, Error>;

    /// What its hints are made from.
    fn help(&self, puzzle: &Dealt) -> Option<Arc<Help>>;

    fn picture(&self, files: &dyn Files, path: &Path, setting: Setting) -> Result<Loaded, Problem>;

    /// Any other slow result. `source` gives all that it follows from.
    fn kept(&self, source: &dyn Fn() -> Vec<u8>, make: &dyn Fn() -> Kept) -> Kept;
}

pub type Kept = Arc<dyn Any + Send + Sync>;

impl dyn Cache + '_ {
    /// As `kept`, for a result of any one type.
    pub fn remember<T: Any + Clone + Send + Sync>(&self, source: impl Fn() -> Vec<u8>, make: impl Fn() -> T) -> T {
        let source = || [std::any::type_name::<T>().into(), source()].concat();
        self.kept(&source, &|| Arc::new(make())).downcast_ref().cloned().unwrap_or_else(make)
    }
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

    fn kept(&self, _: &dyn Fn() -> Vec<u8>, make: &dyn Fn() -> Kept) -> Kept {
        make()
    }
}
