//! A suguru as the rest of the program sees it, and its rules for the proof.

use super::KIND;
use super::patches::Patches;
use crate::board::{
    Board, Budget, Cell, Clue, Holding, Input, Kind, Logic, Ruling, Signature, Size, Slots, Solutions, View,
};
use crate::canvas::Drawing;
use crate::kinds::constraints::Model;
use crate::kinds::deduction::Deduced;
use crate::kinds::regions::Regions;
use crate::kinds::written::Written;

pub struct Suguru {
    pub regions: Regions,
    /// Row by row.
    pub givens: Vec<Option<u8>>,
}

impl Suguru {
    fn given(&self, cell: Cell) -> Option<u8> {
        self.givens[cell.index(self.size().width)]
    }

    /// Of each region.
    fn counts(&self) -> Vec<u8> {
        self.regions.all().map(|cells| cells.len() as u8).collect()
    }

    fn highest(&self) -> u8 {
        self.counts().into_iter().max().unwrap_or(1)
    }

    fn model(&self) -> Model {
        let mut model = Model::new(self.slots(), |slot| slot.cell().and_then(|cell| self.given(cell)).unwrap_or(0));
        for cells in self.regions.all() {
            for digit in 1..=cells.len() as u8 {
                model.exactly(1, &model.each_holds(cells.iter().copied(), digit));
            }
        }
        let highest = self.highest();
        for cell in self.size().cells() {
            for other in self.size().around(cell).filter(|&other| other > cell) {
                (1..=highest).for_each(|digit| model.any([!model.holds(cell, digit), !model.holds(other, digit)]));
            }
        }
        model
    }
}

impl Board for Suguru {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.regions.size
    }

    fn input(&self) -> Input<'_> {
        Input::Digits
    }

    fn slots(&self) -> Slots {
        let counts = self.counts();
        Slots::of_cells(self.size(), |cell| match self.given(cell) {
            Some(_) => Holding::Printed,
            None => Holding::Open { lowest: 1, highest: counts[self.regions.number(cell)] },
        })
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        self.model().solutions(budget)
    }

    fn logic(&self) -> Option<&dyn Logic> {
        Some(self)
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        let mut drawing = self.regions.draw(ruling);
        Written { given: &|cell| self.given(cell), digits: 1..=self.highest(), ruling }.draw(&mut drawing, view, self);
        drawing
    }

    fn clues(&self) -> Vec<Clue> {
        self.regions.clues()
    }

    fn signature(&self, signature: &mut Signature) {
        self.regions.signature(signature);
        self.size().cells().for_each(|cell| signature.given(cell, self.given(cell).unwrap_or(0)));
    }
}

impl Deduced for Suguru {
    type Rules = Patches;

    fn rules(&self) -> Patches {
        Patches::new(self.regions.clone(), self.givens.clone())
    }
}
