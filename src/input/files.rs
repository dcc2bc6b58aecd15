//! The one way to a user's files. The command line hands in the disk; a browser has none.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Node;
use crate::input::UnicodeNormalization;
use crate::problem;
use crate::problem::{Place, Problem, Source};
use crate::words::{Key, key};

pub trait Files {
    /// The file's contents, and their length or 0 if that is not known.
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + '_>, u64)>;

    fn exists(&self, path: &Path) -> bool;

    /// What a folder holds, in any order. Nothing if it is no folder.
    fn within(&self, path: &Path) -> Option<Vec<PathBuf>>;

    /// Whether two paths lead to one file.
    fn is_same(&self, first: &Path, second: &Path) -> bool;

    fn bytes(&self, path: &Path, limit: Limit) -> Result<Vec<u8>, Problem> {
        let name = path.display().to_string();
        let (reader, length) = self.open(path).map_err(|error| limit.unreadable(&name, &error))?;
        limit.read(&name, reader, length)
    }

    fn text(&self, path: &Path, limit: Limit) -> Result<Arc<Source>, Problem> {
        decode(&path.display().to_string(), self.bytes(path, limit)?)
    }
}

/// UTF-8, or what a byte-order mark names. Old encodings cannot be told apart, and a wrong guess would be printed.
pub fn decode(name: &str, bytes: Vec<u8>) -> Result<Arc<Source>, Problem> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let source = Source::new(name, text);
    let Some(at) = source.text.find(|c| c == '\0' || is_malformed && c == char::REPLACEMENT_CHARACTER) else {
        return Ok(source);
    };
    let problem = problem!("input-not_utf8", name = name).at(&Place::new(&source, at..at + 1));
    Err(if name.to_lowercase().ends_with(".csv") { problem.hint(key!("input-save_csv_as_utf8")) } else { problem })
}

/// The folder of a spec or a template, from which the paths in it start.
#[derive(Clone, Copy)]
pub struct Folder<'a> {
    pub files: &'a dyn Files,
    path: &'a Path,
}

impl<'a> Folder<'a> {
    pub fn of(file: &'a Path, files: &'a dyn Files) -> Self {
        Self { files, path: file.parent().unwrap_or(Path::new("")) }
    }

    /// The file that a value names. Either slash separates folders, on every platform.
    pub fn find(self, node: &Node) -> Result<PathBuf, Problem> {
        Ok(self.locate(&node.path()?))
    }

    pub fn locate(self, typed: &str) -> PathBuf {
        let plain = typed.trim().replace('\\', "/");
        // An accent in a file's name may be stored composed or not, whichever was typed.
        for spelling in [typed.into(), plain.nfc().collect(), plain.nfd().collect()] {
            let path = self.path.join::<String>(spelling);
            if self.files.exists(&path) {
                return path;
            }
        }
        self.path.join(plain)
    }
}

/// What a file is meant to be, and how large that may get.
#[derive(Clone, Copy)]
pub struct Limit {
    what: Key,
    megabytes: u64,
}

impl Limit {
    pub const SPEC: Self = Self { what: key!("input-spec"), megabytes: 1 };
    pub const TEMPLATE: Self = Self { what: key!("input-template"), megabytes: 1 };
    pub const WORDS: Self = Self { what: key!("input-word_file"), megabytes: 1 };
    pub const CLUES: Self = Self { what: key!("input-word_file"), megabytes: 10 };
    pub const SCORED_WORDS: Self = Self { what: key!("input-word_file"), megabytes: 100 };
    pub const GRID: Self = Self { what: key!("input-puzzle_file"), megabytes: 1 };
    pub const PUZZLES: Self = Self { what: key!("input-puzzle_file"), megabytes: 100 };
    pub const PICTURE: Self = Self { what: key!("input-picture"), megabytes: 100 };
    pub const MARKDOWN: Self = Self { what: key!("input-text_file"), megabytes: 50 };
    pub const FONT: Self = Self { what: key!("input-font"), megabytes: 100 };
    /// Holds the manifest of the largest book of the largest grids.
    pub const MANIFEST: Self = Self { what: key!("input-manifest"), megabytes: 500 };

    fn bytes(self) -> u64 {
        self.megabytes << 20
    }

    pub fn check(self, name: &str, length: u64) -> Result<(), Problem> {
        if length <= self.bytes() {
            return Ok(());
        }
        Err(problem!("input-file_too_large", name = name, megabytes = self.megabytes as usize, what = self.what))
    }

    fn unreadable(self, name: &str, error: &io::Error) -> Problem {
        match error.kind() {
            io::ErrorKind::NotFound => problem!("input-no_such_file", what = self.what, name = name),
            io::ErrorKind::IsADirectory => problem!("input-is_a_folder", what = self.what, name = name),
            _ => problem!("input-unreadable", what = self.what, name = name, error = error.to_string()),
        }
    }

    /// `expected` is the length, or 0 if that is not known.
    pub fn read(self, name: &str, reader: impl Read, expected: u64) -> Result<Vec<u8>, Problem> {
        self.check(name, expected)?;
        let mut bytes = Vec::new();
        let reserved = bytes.try_reserve_exact(expected as usize).map_err(io::Error::from);
        reserved
            .and_then(|()| reader.take(self.bytes() + 1).read_to_end(&mut bytes))
            .map_err(|error| self.unreadable(name, &error))?;
        self.check(name, bytes.len() as u64)?;
        Ok(bytes)
    }
}

/// Files that are on no disk.
#[cfg(test)]
#[derive(Default)]
pub struct Memory(pub std::collections::BTreeMap<PathBuf, Vec<u8>>);

#[cfg(test)]
impl Files for Memory {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        let bytes = self.0.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok((Box::new(&bytes[..]), bytes.len() as u64))
    }

    fn exists(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }

    fn within(&self, path: &Path) -> Option<Vec<PathBuf>> {
        Some(self.0.keys().filter(|file| file.parent() == Some(path)).cloned().collect())
            .filter(|files: &Vec<_>| !files.is_empty())
    }

    fn is_same(&self, first: &Path, second: &Path) -> bool {
        first == second
    }
}
