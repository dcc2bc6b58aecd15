//! Which puzzles a book asks for. How a turn becomes an ID is permanent, like the IDs.

use std::collections::HashMap;
use std::ops::Range;

use chrono::NaiveDate;
use unicode_normalization::UnicodeNormalization;

use crate::layout::{Chapter, Slot};
use crate::problem::Place;
use crate::puzzle::{Edition, Fingerprint, Id, Recipe};

pub const MOST_PUZZLES: usize = 100_000;

/// Text in Unicode's composed form, and otherwise exactly as typed.
#[derive(Clone, Debug)]
pub struct Seed(String);

impl Seed {
    pub fn new(text: &str) -> Self {
        Self(text.nfc().collect())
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

/// One place in the sequence of puzzles.
#[derive(Clone, Debug)]
pub struct Turn {
    pub date: Option<NaiveDate>,
    pub(super) pick: Pick,
    /// Where it was asked for.
    pub(super) place: Option<Place>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Pick {
    Fixed(Id),
    /// `earlier` puzzles of the same recipe have been drawn.
    Drawn {
        recipe: Recipe,
        earlier: usize,
    },
}

impl Turn {
    /// The undated puzzle that follows `earlier` others of its recipe.
    pub fn drawn(recipe: Recipe, earlier: usize) -> Self {
        Self { date: None, pick: Pick::Drawn { recipe, earlier }, place: None }
    }

    /// `attempt` counts from 0, and rises while the puzzle repeats another.
    pub fn id(&self, edition: Edition, seed: &Seed, attempt: usize) -> Id {
        match self.pick {
            Pick::Fixed(id) => id,
            Pick::Drawn { recipe, earlier } => {
                let when = self.date.map_or_else(|| earlier.to_string(), |date| date.to_string());
                Id::derive(edition, recipe, &format!("{when}\n{attempt}\n{}", seed.0))
            }
        }
    }
}

#[derive(Default)]
pub struct Plan {
    pub edition: Edition,
    pub seed: Seed,
    pub turns: Vec<Turn>,
    pub chapters: Vec<Chapter>,
    /// The runs of turns that are sorted by effort.
    pub ramps: Vec<Range<usize>>,
    /// Puzzles that must not come, each with the manifest that it is in.
    pub avoid: HashMap<Fingerprint, String>,
    drawn: HashMap<Recipe, usize>,
}

impl Plan {
    pub fn new(edition: Edition, seed: Seed) -> Self {
        Self { edition, seed, ..Self::default() }
    }

    /// Exactly these puzzles, in one section.
    pub fn of_ids(ids: &[Id]) -> Self {
        let mut plan = Self::default();
        ids.iter().for_each(|&id| plan.fix(id, None, None));
        plan.end_chapter(Chapter::default());
        plan
    }

    pub fn draw(&mut self, recipe: Recipe, date: Option<NaiveDate>, place: Option<Place>) {
        let earlier = self.drawn.entry(recipe).or_default();
        self.turns.push(Turn { date, place, ..Turn::drawn(recipe, *earlier) });
        *earlier += 1;
    }

    pub fn fix(&mut self, id: Id, date: Option<NaiveDate>, place: Option<Place>) {
        self.turns.push(Turn { date, pick: Pick::Fixed(id), place });
    }

    /// Makes a section of the turns since the last one, and returns their range.
    pub fn end_chapter(&mut self, chapter: Chapter) -> Range<usize> {
        let slots = self.chapters.last().map_or(0, |last| last.slots.end)..self.turns.len();
        self.chapters.extend((!slots.is_empty()).then(|| Chapter { slots: slots.clone(), ..chapter }));
        slots
    }

    /// The slots as they are unless a puzzle is drawn again or sorted: enough to plan pages.
    pub fn provisional_slots(&self) -> Vec<Slot> {
        self.turns.iter().map(|turn| Slot { id: turn.id(self.edition, &self.seed, 0), date: turn.date }).collect()
    }
}
