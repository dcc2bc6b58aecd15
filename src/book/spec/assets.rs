//! The pictures and the prose that a spec's keys hold or name.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::design::printed;
use super::keys::limits::LONGEST_PROSE;
use super::markdown::{self, Resources, Room};
use crate::book::Cache;
use crate::book::cache::Loaded;
use crate::canvas::{Fonts, Picture};
use crate::input::{Fields, Node};
use crate::input::{Folder, Limit};
use crate::layout::prose::Prose;
use crate::pictures::{self, Setting};
use crate::problem;
use crate::problem::{Place, Problem};
use crate::words::{Language, Phrase, phrase};

/// The name of a picture that stands in a text itself, as its address starts.
const EMBEDDED: &str = "data:image";

const MOST_PICTURES: usize = 500;

/// For the interior, or for the cover.
pub struct Assets<'a> {
    pub folder: Folder<'a>,
    /// To check text against, if they could all be read.
    pub fonts: Option<&'a Fonts>,
    pub cache: &'a dyn Cache,
    pub language: Language,
    setting: Setting,
    pictures: RefCell<HashMap<PathBuf, Arc<Picture>>>,
    pub notes: RefCell<Vec<Phrase>>,
}

/// The paths in Markdown start from its own file.
struct Within<'a>(&'a Assets<'a>, Folder<'a>);

impl Resources for Within<'_> {
    fn language(&self) -> Language {
        self.0.language
    }

    fn check(&self, text: &str) -> Result<(), Problem> {
        self.0.check(text)
    }

    fn picture(&self, path: &str) -> Result<Arc<Picture>, Problem> {
        self.0.load(&self.1.locate(path))
    }

    fn embedded(&self, bytes: Vec<u8>) -> Result<Arc<Picture>, Problem> {
        let key = format!("data:{:?}", Sha256::digest(&bytes));
        self.0.once(Path::new(&key), || {
            let (picture, note) = pictures::picture(EMBEDDED, bytes, self.0.setting)?;
            Ok((Arc::new(picture), note))
        })
    }
}

impl<'a> Assets<'a> {
    pub fn new(
        folder: Folder<'a>,
        cache: &'a dyn Cache,
        fonts: Option<&'a Fonts>,
        language: Language,
        setting: Setting,
    ) -> Self {
        Self { folder, cache, fonts, language, setting, pictures: RefCell::default(), notes: RefCell::default() }
    }

    /// Fails if the text cannot be printed.
    pub fn check(&self, text: &str) -> Result<(), Problem> {
        self.fonts.map_or(Ok(()), |fonts| fonts.check(text))
    }

    fn load(&self, path: &Path) -> Result<Arc<Picture>, Problem> {
        self.once(path, || self.cache.picture(self.folder.files, path, self.setting))
    }

    fn once(&self, path: &Path, load: impl FnOnce() -> Result<Loaded, Problem>) -> Result<Arc<Picture>, Problem> {
        let mut pictures = self.pictures.borrow_mut();
        if let Some(known) = pictures.get(path) {
            return Ok(known.clone());
        }
        if pictures.len() == MOST_PICTURES {
            return Err(problem!("spec-too_many_pictures", most = MOST_PICTURES));
        }
        let (picture, note) = load()?;
        self.notes.borrow_mut().extend(note);
        Ok(pictures.entry(path.into()).or_insert(picture).clone())
    }

    pub fn picture(&self, fields: &mut Fields, key: &str) -> Option<Arc<Picture>> {
        fields.get(key, |node| self.picture_at(node)).map(|picture| picture.value)
    }

    pub fn picture_at(&self, node: &Node) -> Result<Arc<Picture>, Problem> {
        self.load(&self.folder.find(node)?)
    }

    /// Markdown that stands in the spec.
    pub fn prose(&self, fields: &mut Fields, key: &str, room: Room) -> Option<Prose> {
        let text = printed(fields, key, LONGEST_PROSE, None)?;
        let read = |node: &Node| {
            let prose = markdown::read(&text, room, &Within(self, self.folder));
            prose.map_err(|(line, problem)| problem.at(&node.place.of_line(&text, line)))
        };
        fields.get(key, read).map(|prose| prose.value)
    }

    /// Stored specs have plain text under these keys, so text that is not meant as Markdown is printed as it stands.
    pub fn prose_or_plain(&self, fields: &mut Fields, key: &str, longest: usize, room: Room) -> Option<Prose> {
        let text = printed(fields, key, longest, self.fonts)?;
        if markdown::is_marked_up(&text) {
            return self.prose(fields, key, room);
        }
        let prose = markdown::read(&text, room, &Within(self, self.folder)).unwrap_or_else(|(line, problem)| {
            let note = phrase!("spec-plain_text", key = key, line = line + 1, why = problem.message);
            self.notes.borrow_mut().push(note);
            Prose::default()
        });
        Some(if prose.0.is_empty() { Prose::plain(&text) } else { prose })
    }

    /// Markdown in a file of its own.
    pub fn prose_file(&self, fields: &mut Fields, key: &str) -> Option<Prose> {
        let read = |node: &Node| {
            let path = self.folder.find(node)?;
            let source = self.folder.files.text(&path, Limit::MARKDOWN)?;
            let text: String = source.text.nfc().collect();
            markdown::read(&text, Room::Pages, &Within(self, Folder::of(&path, self.folder.files))).map_err(
                |(line, problem)| {
                    problem.at(&Place::of(&source, source.text.lines().nth(line).unwrap_or(&source.text)))
                },
            )
        };
        fields.get(key, read).map(|prose| prose.value)
    }
}
