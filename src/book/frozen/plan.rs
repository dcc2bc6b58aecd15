//! Which puzzles a book asks for, and nothing of how it looks.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use chrono::NaiveDate;

use super::redraw::Rejected;
use super::rota::Rota;
use crate::board::{Kind, Takes};
use crate::book::{Cache, Dealt};
use crate::input::{Keyword, date};
use crate::kinds::vocabulary::Topic;
use crate::problem::{Located, Place, Problem};
use crate::puzzle::{Dailies, Fingerprint, Id, Own, Recipe, Seed};
use crate::words::{Key, Language, key};

pub const MOST_PUZZLES: usize = 100_000;

/// One place in the sequence of puzzles.
#[derive(Clone)]
pub struct Planned {
    pub date: Option<NaiveDate>,
    pub(in crate::book) pick: Pick,
    pub(super) effort: Option<Effort>,
    /// Where it was asked for.
    pub(in crate::book) place: Option<Place>,
}

/// The efforts that a section allows.
pub type Effort = Arc<Located<RangeInclusive<u32>>>;

/// Makes another puzzle of the same material, from the number of an attempt.
pub type Remaker = Arc<dyn Fn(usize, &dyn Cache) -> Result<Arc<Own>, Problem> + Send + Sync>;

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Drawn,
    /// By level, and then by effort.
    Level,
    /// By effort alone.
    Ramp,
}

impl Keyword for Order {
    const WHAT: Key = key!("keyword-order");
    const NAMES: &'static [(&'static str, Self)] =
        &[("drawn", Self::Drawn), ("level", Self::Level), ("ramp", Self::Ramp)];
}

#[derive(Clone)]
pub(in crate::book) enum Pick {
    Fixed(Id),
    /// A setter's has no remaker.
    Own(Arc<Own>, Option<Remaker>),
    /// `earlier` puzzles of the same recipe have been drawn.
    Drawn {
        recipe: Recipe,
        earlier: usize,
    },
}

impl Planned {
    /// The undated puzzle that follows `earlier` others of its recipe.
    pub fn drawn(recipe: Recipe, earlier: usize) -> Self {
        Self { date: None, pick: Pick::Drawn { recipe, earlier }, effort: None, place: None }
    }

    /// The puzzle of a day, whatever comes before it.
    pub fn of_day(recipe: Recipe, date: NaiveDate, effort: Option<Effort>) -> Self {
        Self { date: Some(date), effort, ..Self::drawn(recipe, 0) }
    }

    pub fn dealt(puzzle: &Dealt, date: NaiveDate) -> Self {
        let pick = match puzzle {
            Dealt::Generated(puzzle) => Pick::Fixed(puzzle.id()),
            Dealt::Own(own) => Pick::Own(own.clone(), None),
        };
        Self { date: Some(date), pick, effort: None, place: None }
    }

    pub fn kind(&self) -> Kind {
        match &self.pick {
            Pick::Fixed(Id { recipe, .. }) | Pick::Drawn { recipe, .. } => recipe.kind(),
            Pick::Own(own, _) => own.proved.board().kind(),
        }
    }

    /// A picture that is the whole puzzle gives no other.
    pub fn can_be_redrawn(&self) -> bool {
        match &self.pick {
            Pick::Drawn { recipe, .. } => !recipe.uses_pictures_up() || recipe.target().subject.picture.is_none(),
            Pick::Own(own, Some(_)) => own.proved.board().kind().gallery().is_none_or(|gallery| !gallery.is_used_up),
            Pick::Own(_, None) | Pick::Fixed(_) => false,
        }
    }

    /// Its recipe and how many pictures that has, if it takes the next of them.
    pub(super) fn pictures_in_turn(&self) -> Option<(Recipe, usize)> {
        let &Pick::Drawn { recipe, .. } = &self.pick else { return None };
        let gallery = recipe.gallery().filter(|_| recipe.uses_pictures_up() && self.can_be_redrawn())?;
        let count = (0..(gallery.names)(recipe.target().subject.edition, recipe.target().size).len())
            .filter(|&number| (gallery.is_in_turn)(recipe.target(), number as u16))
            .count();
        Some((recipe, count))
    }
}

/// Where another book has a puzzle.
#[derive(Clone)]
pub struct Elsewhere {
    pub file: String,
    /// Whether it came there only in the place of another.
    pub is_redrawn: bool,
    /// The name of its topic, if it was printed there.
    pub topic: Option<String>,
}

#[derive(Default)]
pub struct Plan {
    pub seed: Seed,
    pub puzzles: Vec<Planned>,
    /// The runs of puzzles that are not left as they were drawn.
    pub sorted: Vec<(Range<usize>, Order)>,
    /// The puzzles that are drawn again once all are sorted.
    pub redraws: Vec<Located<Rejected>>,
    /// Puzzles that must not come.
    pub avoid: HashMap<Fingerprint, Elsewhere>,
    /// What the printed numbers are ahead of counting from 1.
    pub numbers_before: usize,
    /// The last puzzle before a dated book, where that is sure.
    pub yesterday: Option<Planned>,
    pub rota: Rota,
    /// Whether the IDs come from other books, in which two may well be the same grid turned.
    pub(super) may_repeat: bool,
    drawn: HashMap<Recipe, usize>,
    /// How many topics or drawings each kind has taken in turn.
    turns: HashMap<Kind, usize>,
    /// How many puzzles each material has given.
    made: HashMap<String, usize>,
}

impl Plan {
    pub fn new(seed: Seed) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn of_dailies(
        dailies: Dailies,
        language: Language,
        seed: Seed,
        from: NaiveDate,
        days: usize,
    ) -> Result<Self, Problem> {
        if dailies.kind.takes(Takes::Topic) {
            Topic::check_language(language, dailies.kind.packs(dailies.edition, None))?;
        }
        let mut plan = Self::new(seed);
        for day in from.iter_days().take(days) {
            plan.draw(
                dailies.recipe(day)?.in_language(language).check(language)?,
                Some(date::within_range(day)?),
                None,
                None,
            );
        }
        Ok(plan)
    }

    /// Exactly these puzzles.
    pub fn of_ids(ids: &[Id]) -> Self {
        let mut plan = Self { may_repeat: true, ..Self::default() };
        for &id in ids {
            plan.fix(id, None, None);
        }
        plan
    }

    pub fn draw(&mut self, recipe: Recipe, date: Option<NaiveDate>, effort: Option<Effort>, place: Option<Place>) {
        let recipe = if recipe.uses_pictures_up() { recipe } else { self.in_turn(recipe, date) };
        let earlier = self.drawn.entry(recipe).or_default();
        self.puzzles.push(Planned { date, effort, place, ..Planned::drawn(recipe, *earlier) });
        *earlier += 1;
    }

    /// With the next topic, story or drawing, whatever the size and the level, if it needs one. A day has its own.
    pub fn in_turn(&mut self, recipe: Recipe, date: Option<NaiveDate>) -> Recipe {
        if recipe.kind().takes(Takes::Categories) && recipe.target().subject.story.is_none() {
            return self.rota.with_story(recipe, date, &self.seed);
        }
        let turn = self.turns.entry(recipe.kind()).or_default();
        let whole = self.seed.in_turn(recipe, Seed::turn(date, *turn));
        *turn += usize::from(whole != recipe);
        whole
    }

    /// How many of the series have come before this one.
    pub fn count_made(&mut self, series: &str) -> usize {
        let count = self.made.entry(series.into()).or_default();
        std::mem::replace(count, *count + 1)
    }

    pub fn fix(&mut self, id: Id, date: Option<NaiveDate>, place: Option<Place>) {
        self.puzzles.push(Planned { date, pick: Pick::Fixed(id), effort: None, place });
    }

    pub fn add_own(&mut self, own: Located<Arc<Own>>, remaker: Option<Remaker>, date: Option<NaiveDate>) {
        self.puzzles.push(Planned { date, pick: Pick::Own(own.value, remaker), effort: None, place: Some(own.place) });
    }
}
