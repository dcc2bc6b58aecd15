//! Regions as hooks into what grids of digits share.

use std::cell::OnceCell;

use super::KIND;
use super::leftovers::{self, Leftover};
use super::regions::Regions;
use crate::board::{Clue, Json, Kind, Level, Ruling, Signature, Size};
use crate::canvas::Drawing;
use crate::kinds::latin::logic::{Findings, Rules, Scan, quick_sweep, seen_by_all};
use crate::kinds::latin::search::Search;
use crate::kinds::latin::{Role, Shape, Unit, Variant, square};
use crate::kinds::rows;
use crate::words::phrase;

struct Logic {
    regions: Regions,
    shape: Shape,
    leftovers: OnceCell<Vec<Leftover>>,
}

impl Rules for Logic {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn find(&self, level: Level, scan: &Scan, out: &mut Findings) {
        match level {
            Level::Medium => seen_by_all(scan, out),
            Level::Hard => {
                leftovers::leftovers(self.leftovers.get_or_init(|| leftovers::all(&self.regions)), scan, out)
            }
            Level::Starter | Level::Easy | Level::Expert => {}
        }
    }
}

impl Variant for Regions {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        Size::square(self.side)
    }

    fn logic(&self) -> Box<dyn Rules> {
        let region = |number: usize| {
            let cells = self.grid.cells(number);
            Unit { role: Role::Block, name: phrase!("region_at", cell = cells[0]), cells }
        };
        let units = (0..self.side).map(region).chain(Unit::lines(self.side)).collect();
        let shape = Shape::new(self.size(), units).with_sweep(quick_sweep(1, self.side), 0..self.side);
        Box::new(Logic { regions: self.clone(), shape, leftovers: OnceCell::new() })
    }

    fn search(&self) -> Search {
        let mut search = square::search(self.side);
        for number in 0..self.side {
            search.add_house(self.grid.cells(number).iter().map(|cell| cell.index(self.side)));
        }
        search
    }

    fn draw(&self, drawing: &mut Drawing, ruling: &Ruling) {
        drawing.add(self.grid.draw(ruling));
    }

    fn clues(&self) -> Vec<Clue> {
        self.grid.clues()
    }

    fn signature(&self, signature: &mut Signature) {
        self.grid.signature(signature);
    }

    fn json(&self, json: &mut Json) {
        json.insert("regions".into(), self.grid.rows().into());
    }

    fn clue_lines(&self) -> Vec<String> {
        rows::spaced(self.grid.rows())
    }
}
