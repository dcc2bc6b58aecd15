//! Cages as hooks into the logic of grids of digits.

use std::cell::OnceCell;

use super::rule_of_45::{Total, rule_of_45, totals};
use crate::board::{Broken, Level};
use crate::kinds::cages::{self, Prepared};
use crate::kinds::latin::logic::{Findings, Mates, Rules, Scan, seen_by_all};
use crate::kinds::latin::{Boxes, Digits, PerCell, Shape};

pub struct Logic {
    boxes: Boxes,
    cages: Vec<Prepared>,
    mates: Mates,
    totals: OnceCell<Vec<Total>>,
}

impl Logic {
    pub fn new(boxes: Boxes, cages: Vec<Prepared>) -> Self {
        let mates = Mates::new(cages.iter().map(|cage| &cage.cage.cells[..]));
        Self { boxes, cages, mates, totals: OnceCell::new() }
    }

    fn totals(&self) -> &[Total] {
        self.totals.get_or_init(|| totals(self.boxes, &self.cages))
    }
}

impl Rules for Logic {
    fn shape(&self) -> &Shape {
        self.boxes.shape()
    }

    fn mates(&self) -> Option<&Mates> {
        Some(&self.mates)
    }

    fn find(&self, level: Level, scan: &Scan, out: &mut Findings) {
        match level {
            Level::Starter | Level::Easy => cages::fit(&self.cages, scan, out),
            Level::Medium => {
                rule_of_45(self.totals(), 1, scan, out);
                cages::claim(&self.cages, scan, out);
                seen_by_all(scan, out);
            }
            Level::Hard => (2..=3).for_each(|open| rule_of_45(self.totals(), open, scan, out)),
            Level::Expert => {}
        }
    }

    fn narrow(&self, candidates: &mut PerCell<Digits>) -> Result<bool, Broken> {
        cages::narrow(&self.cages, candidates)
    }
}
