//! A star battle as JSON and as text, and a reader's stars.

use std::sync::Arc;

use serde_json::Value;

use super::board::{StarBattle, usual_stars};
use super::cells::LARGEST_SIDE;
use crate::board::{AnyBoard, Json, Mark, Notation, Size};
use crate::input::json::{Object, text};
use crate::input::{Lines, fold, number};
use crate::kinds::latin::square::check_side;
use crate::kinds::regions::{self, Regions};
use crate::kinds::rows::{self, Spelling};
use crate::problem;
use crate::problem::Problem;
use crate::words::key;

const MOST_STARS: usize = 4;

const ENTRIES: Spelling<Option<u8>> = Spelling {
    cell: |sign| match sign {
        "1" | "*" | "★" => Some(Some(1)),
        "0" | "x" | "X" => Some(Some(0)),
        _ => rows::is_blank(sign).then_some(None),
    },
    has_long_cells: false,
    hint: key!("kind-star_battle_entries"),
};

fn checked(side: usize, names: &[String], stars: Option<usize>) -> Result<AnyBoard, Problem> {
    check_side(side, LARGEST_SIDE)?;
    let regions = Regions::named(Size::square(side), names)?.checked()?;
    if regions.count() != side {
        let problem = problem!("kind-wrong_number_of_regions", count = regions.count(), wanted = side);
        return Err(problem.hint(regions::hint(regions.size)));
    }
    Ok(Arc::new(StarBattle { regions, stars: stars.unwrap_or(usual_stars(side)) }))
}

pub fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    let stars = object.optional("stars", |value| number::whole(&text(value)?, 1..=MOST_STARS))?;
    let board = object.required("regions", |value| {
        let side = value.as_array().map_or(0, Vec::len);
        checked(side, &regions::names_in_json(value, side)?, stars)
    })?;
    rows::check_stated(object, board.size())?;
    Ok(board)
}

/// A line such as "stars: 2" or "2 stars", if any, and the regions.
pub fn read_text(lines: &mut Lines) -> Result<AnyBoard, Problem> {
    let mut stars = None;
    if lines
        .peek()
        .is_some_and(|line| ["star", "stars"].contains(&&*fold(&line.replace(|c: char| !c.is_alphabetic(), ""))))
    {
        let count = |line: &str| number::whole(line.trim_matches(|c: char| !c.is_ascii_digit()), 1..=MOST_STARS);
        stars = Some(lines.take(key!("kind-its_stars"), count)?);
    }
    regions::skip_heading(lines);
    let side = lines.peek().map_or(0, regions::width);
    check_side(side, LARGEST_SIDE)?;
    let names = regions::names_in_lines(lines, Size::square(side))?;
    checked(side, &names, stars).map_err(|problem| problem.at(&lines.place(lines.last)))
}

impl Notation for StarBattle {
    fn json(&self) -> Json {
        Json::from_iter([
            ("size".into(), self.regions.size.width.into()),
            ("stars".into(), self.stars.into()),
            ("regions".into(), self.regions.rows().into()),
        ])
    }

    fn solution(&self, answer: &[u8]) -> Value {
        rows::digits(self.regions.size, answer).into()
    }

    fn text(&self) -> Vec<String> {
        [vec![super::KIND.name.into(), format!("stars: {}", self.stars)], rows::spaced(self.regions.rows())].concat()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        rows::spaced(self.solution_rows(answer)).iter().map(|row| row.replace('1', "*").replace('0', ".")).collect()
    }

    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        ENTRIES.read_marks(rows, self.regions.size)
    }
}
