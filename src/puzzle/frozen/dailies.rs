//! Daily puzzles without a spec: everybody gets the same grids. Permanent, like the IDs.

use chrono::{Datelike, NaiveDate};

use crate::board::{Edition, Kind, Level, Size, Style};
use crate::problem::Problem;
use crate::puzzle::{Recipe, Request};

#[derive(Clone, Copy)]
pub struct Dailies {
    pub edition: Edition,
    pub kind: Kind,
    /// For every day, in the place of its own.
    pub size: Option<Size>,
    pub level: Option<Level>,
}

impl Dailies {
    /// What was not asked for gives way to what was: a day's level to the nearest below that the size
    /// has, a day's style to the size's default, and a day's size to that of the first later day that has the level.
    pub fn recipe(self, day: NaiveDate) -> Result<Recipe, Problem> {
        let Self { edition, kind, .. } = self;
        let days = &kind.catalogue(edition).week[day.weekday().num_days_from_monday() as usize..];
        let (side, style, level) = days[0];
        let request = |size: Size, style: Style, level: Level| {
            let catalogue = kind.catalogue(edition);
            let is_lacking = catalogue.sizes.has(size) && (catalogue.levels)(size, style).is_empty();
            Recipe::new(Request {
                edition,
                kind,
                size: Some(size),
                style: Some(style).filter(|_| !is_lacking),
                level: Some(level),
                prefill: false,
            })
        };
        let sizes =
            self.size.map_or_else(|| days.iter().map(|&(side, ..)| Size::square(side)).collect(), |size| vec![size]);
        let levels = self.level.map_or_else(|| level.and_below().iter().rev().copied().collect(), |level| vec![level]);
        let mut choices = sizes.iter().flat_map(|&size| levels.iter().map(move |&level| (size, level)));
        let own = || request(self.size.unwrap_or(Size::square(side)), style, levels[0]).map_err(|(_, problem)| problem);
        choices.find_map(|(size, level)| request(size, style, level).ok()).map_or_else(own, Ok)
    }
}
