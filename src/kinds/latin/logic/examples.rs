//! For tests: positions written as pencil marks, and what a technique makes of them.

use super::ladder::{Finder, LADDER, NAMED};
use super::{Findings, Grid, Rules, Scan};
use crate::board::{Cell, CellStep, Level};
use crate::kinds::latin::{Boxes, Digits};
use crate::words::Words;

/// An empty grid with some changes. `r12c3=45` leaves r1c3 and r2c3 only 4 and 5, `r1c3-45`
/// strikes those, and `r1c3!4` writes a 4.
pub fn position<'a>(rules: &'a dyn Rules, changes: &str) -> Grid<'a> {
    let size = rules.shape().size;
    let mut grid = Grid::unwritten(rules, &vec![0; size.width * size.height]);
    let numbers = |text: &str| text.bytes().map(|digit| digit - b'0').collect::<Vec<_>>();
    for change in changes.split_whitespace() {
        let parts: Vec<_> = change.split(['r', 'c', '=', '-', '!']).skip(1).map(numbers).collect();
        let digits = parts[2].iter().fold(Digits::NONE, |all, &digit| all | Digits::only(digit));
        for row in &parts[0] {
            for col in &parts[1] {
                let cell = Cell { row: row - 1, col: col - 1 };
                grid.remove(cell, if change.contains('-') { digits } else { grid.shape.digits - digits });
                if change.contains('!') {
                    grid.place_all([crate::board::CellMark { cell, value: digits.lowest() }].into_iter()).unwrap();
                }
            }
        }
    }
    grid
}

/// Its technique, its place and its sentence.
fn described(step: Option<CellStep>) -> String {
    let Some(step) = step else { return "nothing".into() };
    let step = crate::kinds::latin::board::finished(step);
    let words = Words::default();
    format!("{}, {}: {}", step.reason.technique.name(), words.say(&step.reason.place), words.say(&step.sentence()))
}

/// The first deduction of one technique.
pub fn found(find: Finder, changes: &str) -> String {
    found_with(&Boxes::NINE, find, changes)
}

pub fn found_with(rules: &dyn Rules, find: impl Fn(&Scan, &mut Findings), changes: &str) -> String {
    let mut findings = Findings::explained(Level::Easy);
    find(&Scan::new(&position(rules, changes)), &mut findings);
    described(findings.first_step())
}

/// The step that a solve takes first.
pub fn first_step(rules: &dyn Rules, changes: &str) -> String {
    described(super::thorough::next(&position(rules, changes), None).unwrap())
}

/// What every technique strikes from the grid.
pub fn all_findings(grid: &Grid) -> Vec<Findings> {
    let scan = Scan::new(grid);
    LADDER.into_iter().chain([NAMED]).map(|rung| scan.explain(rung)).collect()
}
