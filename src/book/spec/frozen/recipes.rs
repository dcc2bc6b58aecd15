//! From the lists in a section, and its weekday entries, to the recipe of each puzzle.
//!
//! The rules:
//!
//! 1. The lists combine like the digits of a counter: level changes fastest, kind slowest.
//! 2. A size, a style or prefill that this puzzle's kind lacks, but another kind in the list has,
//!    gives way to the kind's default. One that no listed kind has stays, and is refused.
//! 3. A weekday's entry overrides the section. The day uses up its turn in the section's lists all
//!    the same, and the entry's own lists move on once a week.
//! 4. If that entry changes the kind, whatever the new kind lacks of the section's size, style
//!    and prefill gives way to its default. A level never gives way.

use chrono::{Datelike, NaiveDate};

use crate::board::{Catalogue, Edition, Kind, Level, Size, Style, Takes};
use crate::book::spec::lists::Lists;
use crate::kinds;
use crate::problem::{Located, Problem};
use crate::puzzle::{Field, Recipe, Request};

/// One value from each list.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    edition: Edition,
    kind: Option<&'a Located<Kind>>,
    size: Option<&'a Located<Size>>,
    style: Option<&'a Located<Style>>,
    level: Option<&'a Located<Level>>,
    prefill: Option<&'a Located<bool>>,
}

/// Takes the lowest digit off the counter, as an item of the list.
fn next_digit<'a, T>(list: &'a [T], counter: &mut usize) -> Option<&'a T> {
    if list.is_empty() {
        return None;
    }
    let item = &list[*counter % list.len()];
    *counter /= list.len();
    Some(item)
}

impl<'a> Choice<'a> {
    /// What the lists give at this turn, counted from zero.
    pub fn of(lists: &'a Lists, turn: usize, edition: Edition) -> Self {
        // Rule 1.
        let mut counter = turn;
        let level = next_digit(&lists.levels, &mut counter);
        let style = next_digit(&lists.styles, &mut counter);
        let size = next_digit(&lists.sizes, &mut counter);
        let kind = next_digit(&lists.kinds, &mut counter);
        let mut choice = Self { edition, kind, size, style, level, prefill: lists.prefill.as_ref() };

        // Rule 2.
        let own = choice.catalogue(choice.kind());
        for other in &lists.kinds {
            let other = choice.catalogue(other.value);
            if choice.size_fits(other) && !choice.size_fits(own) {
                choice.size = None;
            }
            if choice.style_fits(other) && !choice.style_fits(own) {
                choice.style = None;
            }
            if other.has_prefill() && !own.has_prefill() {
                choice.prefill = None;
            }
        }
        choice
    }

    /// This choice of a section, with that of a weekday's entry on top.
    pub fn overridden_by(mut self, day: Self) -> Self {
        // Rule 4.
        if let Some(kind) = day.kind
            && kind.value != self.kind()
        {
            let new = self.catalogue(kind.value);
            if !self.size_fits(new) {
                self.size = None;
            }
            if !self.style_fits(new) {
                self.style = None;
            }
            if !new.has_prefill() {
                self.prefill = None;
            }
        }
        Self {
            edition: self.edition,
            kind: day.kind.or(self.kind),
            size: day.size.or(self.size),
            style: day.style.or(self.style),
            level: day.level.or(self.level),
            prefill: day.prefill.or(self.prefill),
        }
    }

    fn kind(self) -> Kind {
        self.kind.map_or(kinds::DEFAULT, |kind| kind.value)
    }

    /// Before edition 3 a crossword has the sizes of its free form, unless a dense style is named.
    fn catalogue(self, kind: Kind) -> &'static Catalogue {
        let is_dense = self.style.is_some_and(|style| style.value.0.is_dense);
        let free_form = kind.free_form().filter(|_| self.edition < Edition::Three && !is_dense);
        free_form.unwrap_or(kind.catalogue(if kind.takes(Takes::Words) && is_dense {
            Edition::LATEST
        } else {
            self.edition
        }))
    }

    fn size_fits(self, catalogue: &Catalogue) -> bool {
        self.size.is_none_or(|size| catalogue.sizes.has(size.value))
    }

    fn style_fits(self, catalogue: &Catalogue) -> bool {
        self.style.is_none_or(|style| catalogue.styles.contains(&style.value))
    }

    pub fn recipe(self) -> Result<Recipe, Problem> {
        self.recipe_of(self.request())
    }

    pub fn request(self) -> Request {
        Request {
            edition: self.edition,
            kind: self.kind(),
            size: self.size.map(|size| size.value),
            style: self.style.map(|style| style.value),
            level: self.level.map(|level| level.value),
            prefill: self.prefill.is_some_and(|prefill| prefill.value),
        }
    }

    /// Of a request that may differ from its own. An error is shown at its lists.
    pub fn recipe_of(self, request: Request) -> Result<Recipe, Problem> {
        Recipe::new(request).map_err(|(field, problem)| {
            problem.at(match field {
                Field::Size => self.size.map(|size| &size.place),
                Field::Style => self.style.map(|style| &style.place),
                Field::Level => self.level.map(|level| &level.place),
                Field::Prefill => self.prefill.map(|prefill| &prefill.place),
            })
        })
    }
}

/// The choices of a section, one after another.
pub struct Sequence<'a> {
    edition: Edition,
    lists: &'a Lists,
    /// From Monday.
    weekdays: &'a [Option<Lists>; 7],
    turn: usize,
    /// How often each weekday's entry has been used.
    weeks: [usize; 7],
}

impl<'a> Sequence<'a> {
    pub fn new(lists: &'a Lists, weekdays: &'a [Option<Lists>; 7], edition: Edition) -> Self {
        Self { edition, lists, weekdays, turn: 0, weeks: [0; 7] }
    }

    pub fn next(&mut self, date: Option<NaiveDate>) -> Choice<'a> {
        let choice = Choice::of(self.lists, self.turn, self.edition);
        self.turn += 1;

        // Rule 3.
        let Some(date) = date else { return choice };
        let day = date.weekday().num_days_from_monday() as usize;
        let Some(entry) = &self.weekdays[day] else { return choice };
        let of_day = Choice::of(entry, self.weeks[day], self.edition);
        self.weeks[day] += 1;
        choice.overridden_by(of_day)
    }

    /// The first choice of each weekday's entry that no day has reached.
    pub fn unreached(&self) -> Vec<Choice<'a>> {
        let first = |lists: &'a Lists| Choice::of(lists, 0, self.edition);
        let days = (0..7).filter(|&day| self.weeks[day] == 0);
        let entries = days.filter_map(|day| self.weekdays[day].as_ref());
        entries.map(|entry| first(self.lists).overridden_by(first(entry))).collect()
    }
}
