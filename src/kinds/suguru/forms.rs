//! A suguru as JSON and as text, and a reader's digits.

use std::sync::Arc;

use serde_json::Value;

use super::board::Suguru;
use crate::board::{AnyBoard, Json, Mark, Notation};
use crate::input::Lines;
use crate::input::json::Object;
use crate::kinds::deduction::houses::LARGEST_HOUSE;
use crate::kinds::regions::{self, Regions};
use crate::kinds::rows::{self, DIGITS, Grid};
use crate::problem;
use crate::problem::Problem;

fn checked(Grid { size, cells: givens }: Grid<Option<u8>>, names: &[String]) -> Result<AnyBoard, Problem> {
    let regions = Regions::named(size, names)?.checked()?;
    for cells in regions.all() {
        let count = cells.len();
        if count > LARGEST_HOUSE {
            return Err(problem!("kind-region_too_large", cell = cells[0], count = count).hint(regions::hint(size)));
        }
        if let Some(cell) = cells.iter().find(|cell| givens[cell.index(size.width)] > Some(count as u8)) {
            return Err(problem!("kind-digit_too_high_for_region", cell = *cell, count = count));
        }
    }
    Ok(Arc::new(Suguru { regions, givens }))
}

pub fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    let givens = DIGITS.read_json(object, "givens")?;
    let names = object.required("regions", |value| regions::names_in_json(value, givens.size.width))?;
    checked(givens, &names).map_err(|problem| problem.at(&object.place("regions")))
}

/// The givens, and then the regions.
pub fn read_text(lines: &mut Lines) -> Result<AnyBoard, Problem> {
    let givens = DIGITS.read_above(lines, |line| line.contains(|c: char| c.is_alphabetic()))?;
    let names = regions::names_in_lines(lines, givens.size)?;
    checked(givens, &names).map_err(|problem| problem.at(&lines.place(lines.last)))
}

impl Notation for Suguru {
    fn json(&self) -> Json {
        let mut json = rows::json(self.regions.size, rows::digits(self.regions.size, &self.givens));
        json.insert("regions".into(), self.regions.rows().into());
        json
    }

    fn solution(&self, answer: &[u8]) -> Value {
        rows::digits(self.regions.size, answer).into()
    }

    fn text(&self) -> Vec<String> {
        let givens = rows::spaced(rows::digits(self.regions.size, &self.givens));
        [vec![super::KIND.name.into()], givens, vec!["regions".into()], rows::spaced(self.regions.rows())].concat()
    }

    fn text_rows(&self, answer: &[u8]) -> Vec<String> {
        rows::spaced(self.solution_rows(answer))
    }

    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        DIGITS.read_marks(rows, self.regions.size)
    }
}
