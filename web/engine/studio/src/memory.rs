//! What the studio keeps from one version of a book to the next, so that a new title makes nothing again.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sha2::{Digest, Sha256};
use thermobook::book::cache::{Kept, Loaded};
use thermobook::book::{Cache, Dealt, NoCache};
use thermobook::input::Files;
use thermobook::pictures::Setting;
use thermobook::problem::{Error, Problem};
use thermobook::puzzle::{Help, Id, Puzzle};
use wasm_bindgen::prelude::wasm_bindgen;

/// New work goes on for this long at a time, in milliseconds, so that the worker can be spoken to.
const TURN: f64 = 200.0;
/// More puzzles than this are kept only while a book has them.
const SPARE: usize = 5000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[derive(Default)]
struct Shelves {
    puzzles: HashMap<Id, Puzzle>,
    helps: HashMap<Id, Option<Arc<Help>>>,
    /// A file may be wanted for the pages and for the cover.
    pictures: HashMap<(PathBuf, bool), (Setting, Loaded)>,
    /// By a digest of their source: those that this version of the spec has asked for, and those of the one before.
    others: [HashMap<[u8; 32], Kept>; 2],
    /// Milliseconds of new work in this turn, and the most that it may have.
    spent: f64,
    allowed: f64,
    is_paused: bool,
}

#[derive(Default)]
pub struct Memory(Mutex<Shelves>);

impl Memory {
    fn shelves(&self) -> MutexGuard<'_, Shelves> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives nothing if the turn ended first. Going over what is done takes longer from turn to
    /// turn, so the turns grow too.
    pub fn turn<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let start = now();
        let result = work();
        let mut shelves = self.shelves();
        let repeated = now() - start - std::mem::take(&mut shelves.spent);
        shelves.allowed = 4.0 * repeated;
        (!std::mem::take(&mut shelves.is_paused)).then_some(result)
    }

    /// For work that cannot be taken up again.
    pub fn at_once<T>(&self, work: impl FnOnce() -> T) -> T {
        self.shelves().allowed = f64::INFINITY;
        let result = work();
        let mut shelves = self.shelves();
        (shelves.allowed, shelves.spent) = (0.0, 0.0);
        result
    }

    fn timed<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let mut shelves = self.shelves();
        shelves.is_paused = shelves.spent > shelves.allowed.max(TURN);
        if shelves.is_paused {
            return None;
        }
        let start = now();
        let result = work();
        shelves.spent += now() - start;
        Some(result)
    }

    pub fn forget_pictures(&self, path: &Path) {
        self.shelves().pictures.retain(|(known, _), _| known.file_name() != path.file_name());
    }

    /// Before a book of so many puzzles.
    pub fn make_room(&self, puzzles: usize) {
        let mut shelves = self.shelves();
        shelves.others = [HashMap::new(), std::mem::take(&mut shelves.others[0])];
        if shelves.puzzles.len() > SPARE + 2 * puzzles {
            shelves.puzzles.clear();
            shelves.helps.clear();
        }
    }
}

impl Cache for Memory {
    fn puzzle(&self, id: Id) -> Result<Puzzle, Error> {
        if let Some(known) = self.shelves().puzzles.get(&id) {
            return Ok(known.clone());
        }
        let puzzle = self.timed(|| NoCache.puzzle(id)).ok_or_else(|| thermobook::problem!("site-turn_ended"))??;
        self.shelves().puzzles.insert(id, puzzle.clone());
        Ok(puzzle)
    }

    fn help(&self, puzzle: &Dealt) -> Option<Arc<Help>> {
        let Some(id) = puzzle.generated().map(Puzzle::id) else {
            let source = || serde_json::Value::from(puzzle.json()).to_string().into();
            return (self as &dyn Cache).remember(source, || NoCache.help(puzzle));
        };
        if let Some(known) = self.shelves().helps.get(&id) {
            return known.clone();
        }
        let help = self.timed(|| NoCache.help(puzzle))?;
        self.shelves().helps.insert(id, help.clone());
        help
    }

    fn picture(&self, files: &dyn Files, path: &Path, setting: Setting) -> Result<Loaded, Problem> {
        let key = (path.to_path_buf(), setting.covers);
        if let Some((_, known)) = self.shelves().pictures.get(&key).filter(|(made_for, _)| *made_for == setting) {
            return Ok(known.clone());
        }
        let loaded = NoCache.picture(files, path, setting)?;
        self.shelves().pictures.insert(key, (setting, loaded.clone()));
        Ok(loaded)
    }

    fn kept(&self, source: &dyn Fn() -> Vec<u8>, make: &dyn Fn() -> Kept) -> Kept {
        let digest = Sha256::digest(source()).into();
        let known = self.shelves().others.iter().find_map(|others| others.get(&digest).cloned());
        let kept = known.unwrap_or_else(make);
        self.shelves().others[0].insert(digest, kept.clone());
        kept
    }
}
