//! Reading real files. Everything below this gets them through `Files`.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::book::{Book, Spec};
use crate::input::Files;
use crate::problem::Error;

#[derive(Default)]
pub struct Disk {
    opened: RefCell<Vec<PathBuf>>,
}

impl Disk {
    /// Every file that was read, which no output may replace.
    pub fn opened(&self) -> Vec<PathBuf> {
        self.opened.borrow().clone()
    }
}

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        let file = File::open(path)?;
        self.opened.borrow_mut().push(path.into());
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        Ok((Box::new(file), length))
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn within(&self, path: &Path) -> Option<Vec<PathBuf>> {
        Some(path.read_dir().ok()?.flatten().map(|entry| entry.path()).collect())
    }

    fn is_same(&self, first: &Path, second: &Path) -> bool {
        same_file::is_same_file(first, second).unwrap_or(false)
    }
}

impl Book {
    /// Reads a book spec, then generates and verifies its puzzles on all cores.
    ///
    /// # Errors
    ///
    /// Every mistake in the spec, each with its file, line and a hint.
    pub fn from_spec(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::generate(Spec::open(path.as_ref(), &Disk::default())?, &|| {})
    }
}
