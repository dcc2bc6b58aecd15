//! The book that the studio works on: from its spec to its preview and its files.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};
use thermobook::board::{self, Takes};
use thermobook::book::{Book, Cache, CoverRequest, Deal, NextVolume, Planned, Selection, Spec};
use thermobook::export::screen;
use thermobook::input::{Folder, Limit};
use thermobook::layout::{Part, preflight};
use thermobook::problem;
use thermobook::problem::{Error, Finding, Refusal, Source};
use thermobook::words::{Key, Phrase};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::dropped::Dropped;
use crate::findings::{self, SPEC};
use crate::memory::Memory;
use crate::preview::{Cover, Preview, View};

/// Each with the text of its spec.
struct Draft {
    text: String,
    spec: Spec,
}

struct Made {
    text: String,
    book: Book,
    /// For each puzzle.
    can_redraw: Vec<bool>,
}

#[derive(Serialize, Tsify)]
pub struct Note {
    key: Option<&'static str>,
    text: String,
}

impl Note {
    fn new(phrase: &Phrase) -> Self {
        Self { key: phrase.key().map(Key::name), text: Finding::say(phrase) }
    }
}

#[derive(Serialize, Tsify)]
pub struct Volume {
    text: String,
    notes: Vec<Note>,
}

/// How far the making of a book has come.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Advance {
    Share(f64),
    View(Box<View>),
}

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Output {
    All,
    Puzzles,
    Answers,
    Booklet,
    Cover,
    Guide,
    Manifest,
}

/// It lives in a worker.
#[wasm_bindgen]
#[derive(Default)]
pub struct Press {
    dropped: Dropped,
    memory: Memory,
    preview: Preview,
    /// What is being made.
    draft: Option<Draft>,
    /// The last book that had no mistake.
    made: Option<Made>,
}

impl Press {
    fn folder(&self) -> Folder<'_> {
        Folder::of(Path::new(SPEC), &self.dropped)
    }

    fn with_book<T>(&self, work: impl FnOnce(&Made) -> Result<T, Error>) -> Result<T, Refusal> {
        let made = self.made.as_ref().ok_or_else(|| problem!("site-no_book"))?;
        work(made).map_err(|error| findings::refusal(&error, &made.text))
    }

    /// The pages of a booklet face each other, which moves its answers.
    fn fold(&mut self, is_booklet: bool) {
        if let Some(made) = &mut self.made {
            made.book.design.set_booklet(is_booklet);
        }
    }

    /// The puzzles, with their hints made too. `done` counts both.
    fn deal(&self, spec: &Spec, done: &AtomicUsize) -> Result<Deal, Error> {
        let dealt = spec.plan.deal(&self.memory, &|| _ = done.fetch_add(1, Ordering::Relaxed))?;
        if spec.design.hints {
            let hinted = dealt
                .puzzles
                .iter()
                .filter(|puzzle| self.memory.help(puzzle).is_some() || puzzle.proved().board().logic().is_none());
            done.fetch_add(hinted.count(), Ordering::Relaxed);
        }
        Ok(dealt)
    }
}

#[wasm_bindgen]
impl Press {
    /// With no files and no book.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts a file beside the spec, or takes it away.
    #[wasm_bindgen(js_name = setFile)]
    pub fn set_file(&mut self, path: &str, bytes: Option<Vec<u8>>) {
        let path = PathBuf::from(path);
        self.memory.forget_pictures(&path);
        match bytes {
            Some(bytes) => self.dropped.files.insert(path, bytes),
            None => self.dropped.files.remove(&path),
        };
    }

    /// Reads a spec, for `advance` to make.
    pub fn begin(&mut self, text: String) -> Result<(), Refusal> {
        self.draft = None;
        self.dropped.missing.take();
        Limit::SPEC.check(SPEC, text.len() as u64)?;
        let spec = self.memory.at_once(|| Spec::read(&Source::new(SPEC, &text), self.folder(), &self.memory));
        let spec = spec.map_err(|error| findings::refusal(&error, &text))?;
        self.memory.make_room(spec.plan.puzzles.len());
        self.draft = Some(Draft { text, spec });
        Ok(())
    }

    /// The files that the spec names, and that are not there.
    pub fn missing(&self) -> Vec<String> {
        self.dropped.missing.borrow().iter().map(|path| path.display().to_string()).collect()
    }

    /// Works for a moment. Gives the share that is done, or at last the view of the book at a spread.
    pub fn advance(&mut self, spread: usize) -> Result<Ts<Advance>, Refusal> {
        let Draft { text, spec } = self.draft.take().ok_or_else(|| problem!("site-no_book"))?;
        let done = AtomicUsize::new(0);
        let Some(dealt) = self.memory.turn(|| self.deal(&spec, &done)) else {
            let total = spec.plan.puzzles.len() * if spec.design.hints { 2 } else { 1 };
            self.draft = Some(Draft { text, spec });
            return Ok(Advance::Share(done.into_inner() as f64 / total as f64).into_ts()?);
        };
        let found = |error: Error| findings::refusal(&error, &text);
        let book = Book::new(spec.design, &spec.plan, dealt.map_err(found)?, &self.memory);
        let can_redraw: Vec<_> = spec.plan.puzzles.iter().map(Planned::can_be_redrawn).collect();
        let view = self.preview.view(&book, &can_redraw, spread).map_err(found)?;
        self.made = Some(Made { text, book, can_redraw });
        Ok(Advance::View(Box::new(view)).into_ts()?)
    }

    /// The last good book at another spread.
    pub fn view(&self, spread: usize) -> Result<Ts<View>, Refusal> {
        Ok(self.with_book(|made| self.preview.view(&made.book, &made.can_redraw, spread))?.into_ts()?)
    }

    /// Its cover, for a book of so many pages.
    pub fn cover(&self, pages: usize) -> Result<Ts<Cover>, Refusal> {
        Ok(self.with_book(|Made { book, .. }| self.preview.cover(book, pages))?.into_ts()?)
    }

    /// The first puzzle of a small spec, with the book's files. A picture that it hides is shown.
    pub fn sample(&self, text: &str) -> Result<String, Refusal> {
        let book = self.memory.at_once(|| {
            let Spec { plan, design } = Spec::read(&Source::new(SPEC, text), self.folder(), &self.memory)?;
            Ok::<_, Error>(Book::new(design, &plan, plan.deal(&self.memory, &|| {})?, &self.memory))
        })?;
        let (board, answer) = (book.grids[0].board(), book.grids[0].answer());
        let view = if board.kind().takes(Takes::Pictures) { board::View::Answer(answer) } else { board::View::Puzzle };
        Ok(screen::picture(board, view, &book.design.fonts)?)
    }

    /// The spec of the volume after this one, which it is to find under `name`.
    #[wasm_bindgen(js_name = nextVolume)]
    pub fn next_volume(&mut self, text: String, name: &str, year: i32) -> Result<Ts<Volume>, Refusal> {
        let path = Path::new(name);
        self.dropped.files.insert(path.into(), text.into());
        let next = self.memory.at_once(|| NextVolume::after(path, &self.dropped, &self.memory, Path::new(""), year));
        self.dropped.files.remove(path);
        let NextVolume { text, notes, .. } = next?;
        Ok(Volume { text, notes: notes.iter().map(Note::new).collect() }.into_ts()?)
    }

    /// Runs preflight, and gives the notes.
    pub fn check(&self) -> Result<Vec<Ts<Note>>, Refusal> {
        let notes = self.with_book(|Made { book, .. }| {
            let blurs = preflight::check(&book.layout()?, &book.grids, true)?;
            Ok([book.notes(), blurs].concat())
        })?;
        Ok(notes.iter().map(|note| Note::new(note).into_ts()).collect::<Result<_, _>>()?)
    }

    /// A file, as the command line writes it.
    pub fn print(&mut self, output: Ts<Output>) -> Result<Vec<u8>, Refusal> {
        let output = output.to_rust()?;
        let booklet = output == Output::Booklet;
        self.fold(booklet);
        let file = self.with_book(|Made { book, .. }| {
            let part = match output {
                Output::Manifest => return Ok(book.manifest()?.into()),
                Output::Cover | Output::Guide => {
                    return Ok(book.cover(CoverRequest { pages: None, is_guide: output == Output::Guide })?.pdf);
                }
                Output::All | Output::Booklet => Part::All,
                Output::Puzzles => Part::Puzzles,
                Output::Answers => Part::Answers,
            };
            Ok(book.print(Selection::Part { part, booklet }, false)?.pdf)
        });
        self.fold(false);
        file
    }
}
