//! From a book's seed to the IDs of its puzzles. Permanent, like the IDs.

use chrono::{Datelike, NaiveDate};

use crate::input::UnicodeNormalization;
use crate::puzzle::{Id, Recipe};

/// Text in Unicode's composed form, and otherwise exactly as typed.
#[derive(Clone, Debug)]
pub struct Seed(String);

impl Seed {
    pub fn new(text: &str) -> Self {
        Self(text.nfc().collect())
    }

    /// The puzzle of a date, or else the one that follows `earlier` others of its recipe. `attempt`
    /// counts from 0, and rises while the puzzle is one that cannot be taken.
    pub fn id(&self, recipe: Recipe, date: Option<NaiveDate>, earlier: usize, attempt: usize) -> Id {
        let when = date.map_or_else(|| earlier.to_string(), |date| date.to_string());
        let turn = Self::turn(date, earlier);
        let recipe = self.in_turn(recipe, if recipe.uses_pictures_up() { turn + attempt } else { turn });
        Id::derive(recipe, &format!("{when}\n{attempt}\n{}", self.0))
    }

    /// Among topics and pictures. Days follow each other in any book.
    pub fn turn(date: Option<NaiveDate>, earlier: usize) -> usize {
        date.map_or(earlier, |date| date.num_days_from_ce().unsigned_abs() as usize)
    }

    /// The first volume has the seed itself, so a book keeps its puzzles when it becomes the start of a series.
    pub fn of_volume(self, volume: &str) -> Self {
        let volume = volume.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        match volume.parse::<u32>() {
            Ok(1) => self,
            Ok(number) => Self::new(&format!("{}\nvolume {number}", self.0)),
            Err(_) => Self::new(&format!("{}\nvolume {volume}", self.0)),
        }
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

impl Default for Seed {
    fn default() -> Self {
        Self::new("daily")
    }
}
