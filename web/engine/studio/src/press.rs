//! The book that the studio works on: from its spec to its preview and its files.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};
use thermobook::book::{Book, Cache, CoverRequest, Dealt, Selection, Spec};
use thermobook::input::{Folder, Limit};
use thermobook::layout::{Part, preflight};
use thermobook::problem::{Error, Problem, Refusal, Source};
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
}

/// How far the making of a book has come.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Advance {
    Share(f64),
    View(View),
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
    fn with_book<T>(&self, work: impl FnOnce(&Book) -> Result<T, Error>) -> Result<T, Refusal> {
        let made = self.made.as_ref().ok_or_else(|| Problem::new("there is no book yet"))?;
        work(&made.book).map_err(|error| findings::refusal(&error, &made.text))
    }

    /// The pages of a booklet face each other, which moves its answers.
    fn fold(&mut self, is_booklet: bool) {
        if let Some(made) = &mut self.made {
            made.book.design.is_booklet = is_booklet;
        }
    }

    /// The puzzles, with their hints made too. `done` counts both.
    fn deal(&self, spec: &Spec, done: &AtomicUsize) -> Result<Vec<Dealt>, Error> {
        let dealt = spec.plan.deal(&self.memory, &|| _ = done.fetch_add(1, Ordering::Relaxed))?;
        if spec.design.hints {
            let hinted =
                dealt.iter().filter(|puzzle| puzzle.generated().is_none() || self.memory.next_move(puzzle).is_some());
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
        let folder = Folder::of(Path::new(SPEC), &self.dropped);
        let spec = Spec::read(&Source::new(SPEC, &text), folder, &self.memory);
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
        let Draft { text, spec } = self.draft.take().ok_or_else(|| Problem::new("no spec has been read"))?;
        let done = AtomicUsize::new(0);
        let Some(dealt) = self.memory.turn(|| self.deal(&spec, &done)) else {
            let total = spec.plan.puzzles.len() * if spec.design.hints { 2 } else { 1 };
            self.draft = Some(Draft { text, spec });
            return Ok(Advance::Share(done.into_inner() as f64 / total as f64).into_ts()?);
        };
        let found = |error: Error| findings::refusal(&error, &text);
        let book = Book::new(spec.design, &spec.plan, dealt.map_err(found)?, &self.memory);
        let view = self.preview.view(&book, spread).map_err(found)?;
        self.made = Some(Made { text, book });
        Ok(Advance::View(view).into_ts()?)
    }

    /// The last good book at another spread.
    pub fn view(&self, spread: usize) -> Result<Ts<View>, Refusal> {
        Ok(self.with_book(|book| self.preview.view(book, spread))?.into_ts()?)
    }

    /// Its cover, for a book of so many pages.
    pub fn cover(&self, pages: usize) -> Result<Ts<Cover>, Refusal> {
        Ok(self.with_book(|book| self.preview.cover(book, pages))?.into_ts()?)
    }

    /// Runs preflight, and gives the notes.
    pub fn check(&self) -> Result<Vec<String>, Refusal> {
        self.with_book(|book| {
            let blurs = preflight::check(&book.layout()?, &book.grids, true)?;
            Ok([book.notes(), blurs].concat())
        })
    }

    /// A file, as the command line writes it.
    pub fn print(&mut self, output: Ts<Output>) -> Result<Vec<u8>, Refusal> {
        let output = output.to_rust()?;
        let booklet = output == Output::Booklet;
        self.fold(booklet);
        let file = self.with_book(|book| {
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
