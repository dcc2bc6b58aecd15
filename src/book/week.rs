//! Daily puzzles without a spec. The recipes are permanent: everybody gets the same grids.

use chrono::{Datelike, NaiveDate};

use super::{Plan, Seed};
use crate::basics::Level::{self, Easy, Expert, Hard, Medium};
use crate::input::date;
use crate::layout::Chapter;
use crate::problem::Problem;
use crate::puzzle::Style::{self, Curved, Straight, Symmetric};
use crate::puzzle::{Edition, Kind, Recipe, Size, Wish};

/// Side, style and level from Monday to Sunday.
fn recipes(kind: Kind) -> [(usize, Style, Level); 7] {
    match kind {
        Kind::Thermometers => [
            (6, Straight, Easy),
            (8, Curved, Easy),
            (8, Straight, Medium),
            (8, Curved, Medium),
            (10, Straight, Hard),
            (10, Curved, Hard),
            (10, Curved, Expert),
        ],
        Kind::ThermoSudoku => [
            (6, Straight, Easy),
            (9, Curved, Easy),
            (6, Curved, Medium),
            (9, Straight, Medium),
            (9, Curved, Medium),
            (9, Curved, Hard),
            (9, Curved, Expert),
        ],
        Kind::Sudoku => [(6, Easy), (9, Easy), (9, Easy), (9, Medium), (9, Medium), (9, Hard), (9, Expert)]
            .map(|(side, level)| (side, Symmetric, level)),
    }
}

pub fn week(edition: Edition, seed: Seed, kind: Kind, from: NaiveDate, days: usize) -> Result<Plan, Problem> {
    let mut plan = Plan::new(edition, seed);
    for day in from.iter_days().take(days) {
        let (side, style, level) = recipes(kind)[day.weekday().num_days_from_monday() as usize];
        let wish =
            Wish { kind, size: Some(Size::square(side)), style: Some(style), level: Some(level), prefill: false };
        plan.draw(Recipe::new(wish).map_err(|(_, problem)| problem)?, Some(date::within_range(day)?), None);
    }
    plan.end_chapter(Chapter::default());
    Ok(plan)
}
