//! What the studio keeps from one version of a book to the next, so that a new title makes nothing again.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use thermobook::book::cache::Loaded;
use thermobook::book::{Cache, Dealt, NoCache};
use thermobook::input::Files;
use thermobook::pictures::Setting;
use thermobook::problem::{Error, Problem};
use thermobook::puzzle::{Id, NextMove, Puzzle};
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
struct Kept {
    puzzles: HashMap<Id, Puzzle>,
    next_moves: HashMap<Id, Option<Arc<NextMove>>>,
    /// A file may be wanted for the pages and for the cover.
    pictures: HashMap<(PathBuf, bool), (Setting, Loaded)>,
    /// Milliseconds of new work in this turn, and the most that it may have.
    spent: f64,
    allowed: f64,
    is_paused: bool,
}

#[derive(Default)]
pub struct Memory(Mutex<Kept>);

impl Memory {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives nothing if the turn ended first. Going over what is done takes longer from turn to
    /// turn, so the turns grow too.
    pub fn turn<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let start = now();
        let result = work();
        let mut kept = self.kept();
        let repeated = now() - start - std::mem::take(&mut kept.spent);
        kept.allowed = 4.0 * repeated;
        (!std::mem::take(&mut kept.is_paused)).then_some(result)
    }

    fn timed<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let mut kept = self.kept();
        kept.is_paused = kept.spent > kept.allowed.max(TURN);
        if kept.is_paused {
            return None;
        }
        let start = now();
        let result = work();
        kept.spent += now() - start;
        Some(result)
    }

    pub fn forget_pictures(&self, path: &Path) {
        self.kept().pictures.retain(|(known, _), _| known.file_name() != path.file_name());
    }

    /// Before a book of so many puzzles.
    pub fn make_room(&self, puzzles: usize) {
        let mut kept = self.kept();
        if kept.puzzles.len() > SPARE + 2 * puzzles {
            kept.puzzles.clear();
            kept.next_moves.clear();
        }
    }
}

impl Cache for Memory {
    fn puzzle(&self, id: Id) -> Result<Puzzle, Error> {
        if let Some(known) = self.kept().puzzles.get(&id) {
            return Ok(known.clone());
        }
        let puzzle = self.timed(|| NoCache.puzzle(id)).ok_or_else(|| Problem::new("the turn has ended"))??;
        self.kept().puzzles.insert(id, puzzle.clone());
        Ok(puzzle)
    }

    fn next_move(&self, puzzle: &Dealt) -> Option<Arc<NextMove>> {
        let Some(id) = puzzle.generated().map(Puzzle::id) else { return NoCache.next_move(puzzle) };
        if let Some(known) = self.kept().next_moves.get(&id) {
            return known.clone();
        }
        let next_move = self.timed(|| NoCache.next_move(puzzle))?;
        self.kept().next_moves.insert(id, next_move.clone());
        next_move
    }

    fn picture(&self, files: &dyn Files, path: &Path, setting: Setting) -> Result<Loaded, Problem> {
        let key = (path.to_path_buf(), setting.covers);
        if let Some((_, known)) = self.kept().pictures.get(&key).filter(|(made_for, _)| *made_for == setting) {
            return Ok(known.clone());
        }
        let loaded = NoCache.picture(files, path, setting)?;
        self.kept().pictures.insert(key, (setting, loaded.clone()));
        Ok(loaded)
    }
}
