//! A star battle as the rest of the program sees it, and its rules for the proof.

use super::sky::Sky;
use super::{KIND, figure};
use crate::board::{
    Board, Budget, Cell, Clue, Holding, Input, Kind, Logic, Ruling, Signature, Size, Slots, Solutions, View,
};
use crate::canvas::Drawing;
use crate::kinds::constraints::Model;
use crate::kinds::deduction::Deduced;
use crate::kinds::regions::Regions;
use crate::words::{key, phrase};

pub struct StarBattle {
    /// As many as the side.
    pub regions: Regions,
    /// In each row, column and region.
    pub stars: usize,
}

/// Where nothing says otherwise.
pub fn usual_stars(side: usize) -> usize {
    match side {
        ..10 => 1,
        10..14 => 2,
        _ => 3,
    }
}

impl StarBattle {
    fn model(&self) -> Model {
        let (size, mut model) = (self.size(), Model::new(self.slots(), |_| 0));
        let rows = (0..size.height).map(|row| (0..size.width).map(|col| Cell::new(row, col)).collect());
        let columns = (0..size.width).map(|col| (0..size.height).map(|row| Cell::new(row, col)).collect());
        for cells in self.regions.all().chain(rows).chain(columns) {
            model.exactly(self.stars, &model.each_holds(cells, 1));
        }
        for cell in size.cells() {
            size.around(cell)
                .filter(|&other| other > cell)
                .for_each(|other| model.any([model.holds(cell, 0), model.holds(other, 0)]));
        }
        model
    }
}

impl Board for StarBattle {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.regions.size
    }

    fn input(&self) -> Input<'_> {
        Input::Shade { filled: key!("a_star"), empty: key!("shade_empty") }
    }

    fn slots(&self) -> Slots {
        Slots::of_cells(self.size(), |_| Holding::Open { lowest: 0, highest: 1 })
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        self.model().solutions(budget)
    }

    fn logic(&self) -> Option<&dyn Logic> {
        Some(self)
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
    }

    fn clues(&self) -> Vec<Clue> {
        let mut clues = self.regions.clues();
        clues.push(Clue::on_cells([Cell::default()], phrase!("clue_stars", count = self.stars)));
        clues
    }

    fn signature(&self, signature: &mut Signature) {
        self.regions.signature(signature);
        signature.as_it_stands([self.stars as u8].into_iter());
    }
}

impl Deduced for StarBattle {
    type Rules = Sky;

    fn rules(&self) -> Sky {
        Sky::new(self.size().width, self.stars, &self.regions.numbers)
    }
}
