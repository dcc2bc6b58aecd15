//! Bridges as the rest of the program sees them, and their rules for the proof.

use super::sea::Sea;
use super::{KIND, figure};
use crate::board::{
    Board, Budget, Cell, Clue, Holding, Input, Kind, Logic, Ruling, Signature, Size, Slot, Slots, Solutions, View,
};
use crate::canvas::Drawing;
use crate::kinds::constraints::{Link, Model};
use crate::kinds::deduction::Deduced;

impl Sea {
    pub fn numbered(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.chart.islands.iter().copied().zip(self.clues.iter().copied())
    }

    pub fn links(&self) -> impl Iterator<Item = [Cell; 2]> {
        (0..self.chart.spans.len()).map(|span| self.chart.ends(span))
    }

    fn model(&self) -> Model {
        let mut model = Model::new(self.slots(), |_| 0);
        let links: Vec<_> = self.links().collect();
        let facts = |&link: &[Cell; 2]| [!model.holds(Slot::Link(link), 0), model.holds(Slot::Link(link), 2)];
        // That a span has a first bridge, and a second.
        let bridges: Vec<_> = links.iter().map(facts).collect();
        let mut ending = vec![Vec::new(); self.clues.len()];
        for (ends, own) in self.chart.spans.iter().zip(&bridges) {
            ends.iter().for_each(|&island| ending[usize::from(island)].push(*own));
        }
        self.clues.iter().zip(&ending).for_each(|(&clue, facts)| model.add_up(clue.into(), facts));
        for (&[left, right], across) in links.iter().zip(&bridges).filter(|([from, to], _)| from.row == to.row) {
            let crosses = |[top, bottom]: [Cell; 2]| {
                top.row < left.row && left.row < bottom.row && left.col < top.col && top.col < right.col
            };
            links
                .iter()
                .zip(&bridges)
                .filter(|&(&link, _)| crosses(link))
                .for_each(|(_, down)| model.any([!across[0], !down[0]]));
        }
        let link = |(ends, own): (&[u16; 2], &[_; 2])| Link { ends: ends.map(usize::from), is_drawn: own[0] };
        model.in_one_piece(self.chart.spans.iter().zip(&bridges).map(link).collect());
        model
    }
}

impl Board for Sea {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.chart.size
    }

    fn input(&self) -> Input<'_> {
        Input::Lines
    }

    fn slots(&self) -> Slots {
        Slots::new(self.links().map(|link| (Slot::Link(link), Holding::Open { lowest: 0, highest: 2 })).collect())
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
        let slots = |island: usize| {
            self.chart.ways[island].iter().map(|&(span, _)| Slot::Link(self.chart.ends(span))).collect()
        };
        self.islands().map(|island| Clue { slots: slots(island), text: self.name(island) }).collect()
    }

    fn signature(&self, signature: &mut Signature) {
        self.numbered().for_each(|(cell, clue)| signature.given(cell, clue));
    }
}

impl Deduced for Sea {
    type Rules = Self;

    fn rules(&self) -> Self {
        self.clone()
    }
}
