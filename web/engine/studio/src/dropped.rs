//! The files that were dropped into the studio, as the folder of its spec.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use thermobook::input::Files;

#[derive(Default)]
pub struct Dropped {
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// What a spec has asked for in vain.
    pub missing: RefCell<BTreeSet<PathBuf>>,
}

/// Without `.` and `..`, as far as the path stays inside the folder.
fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
            _ => plain.push(part),
        }
    }
    plain
}

impl Files for Dropped {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read + '_>, u64)> {
        let Some(bytes) = self.files.get(&plain(path)) else {
            self.missing.borrow_mut().insert(plain(path));
            return Err(io::ErrorKind::NotFound.into());
        };
        Ok((Box::new(&bytes[..]), bytes.len() as u64))
    }

    fn exists(&self, path: &Path) -> bool {
        self.files.contains_key(&plain(path))
    }

    fn within(&self, path: &Path) -> Option<Vec<PathBuf>> {
        let folder = plain(path);
        let files: Vec<_> = self.files.keys().filter(|file| file.parent() == Some(&folder)).cloned().collect();
        (!files.is_empty()).then_some(files)
    }

    fn is_same(&self, first: &Path, second: &Path) -> bool {
        plain(first) == plain(second)
    }
}
