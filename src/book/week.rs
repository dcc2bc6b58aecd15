//! Daily puzzles without a spec: everybody gets the same grids.

use chrono::{Datelike, NaiveDate};

use super::{Plan, Seed};
use crate::input::date;
use crate::kind::{Edition, Kind, Size};
use crate::problem::Problem;
use crate::puzzle::{Recipe, Request};

pub fn week(edition: Edition, seed: Seed, kind: Kind, from: NaiveDate, days: usize) -> Result<Plan, Problem> {
    let mut plan = Plan::new(seed);
    for day in from.iter_days().take(days) {
        let (side, style, level) = kind.catalogue(edition).week[day.weekday().num_days_from_monday() as usize];
        let size = Some(Size::square(side));
        let request = Request { edition, kind, size, style: Some(style), level: Some(level), prefill: false };
        let recipe = Recipe::new(request).map_err(|(_, problem)| problem)?;
        plan.draw(recipe, Some(date::within_range(day)?), None);
    }
    Ok(plan)
}
