//! A slitherlink as the rest of the program sees it, and its rules for the proof.

use super::net::Net;
use super::{KIND, figure};
use crate::board::{
    Board, Budget, Cell, Clue, Edge, Holding, Input, Kind, Logic, Ruling, Signature, Size, Slot, Slots, Solutions, View,
};
use crate::canvas::Drawing;
use crate::kinds::constraints::{Link, Model};
use crate::kinds::deduction::Deduced;
use crate::kinds::rows::Grid;
use crate::words::phrase;

pub struct Slitherlink {
    pub size: Size,
    /// Row by row.
    pub clues: Vec<Option<u8>>,
}

impl From<Grid<Option<u8>>> for Slitherlink {
    fn from(grid: Grid<Option<u8>>) -> Self {
        Self { size: grid.size, clues: grid.cells }
    }
}

impl Slitherlink {
    pub fn numbered(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.size.cells().zip(&self.clues).filter_map(|(cell, &clue)| Some((cell, clue?)))
    }

    fn model(&self) -> Model {
        let mut model = Model::new(self.slots(), |_| 0);
        for (cell, clue) in self.numbered() {
            model.exactly(clue.into(), &model.each_holds(Edge::around(cell), 1));
        }
        let dots_across = self.size.width + 1;
        let link =
            |edge: Edge| Link { ends: edge.dots().map(|dot| dot.index(dots_across)), is_drawn: model.holds(edge, 1) };
        let links: Vec<_> = Edge::all(self.size).map(link).collect();
        let mut meeting = vec![Vec::new(); dots_across * (self.size.height + 1)];
        for link in &links {
            link.ends.iter().for_each(|&dot| meeting[dot].push(link.is_drawn));
        }
        // A dot has two lines or none.
        for lines in meeting {
            model.at_most(2, &lines);
            for &line in &lines {
                model.implies(line, lines.iter().copied().filter(|&other| other != line));
            }
        }
        model.any(links.iter().map(|link| link.is_drawn));
        model.in_one_piece(links);
        model
    }
}

impl Board for Slitherlink {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.size
    }

    fn input(&self) -> Input<'_> {
        Input::Lines
    }

    fn slots(&self) -> Slots {
        Slots::new(Edge::all(self.size).map(|edge| (edge.into(), Holding::Open { lowest: 0, highest: 1 })).collect())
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
        let clue = |(cell, clue): (Cell, u8)| Clue {
            slots: Edge::around(cell).map(Slot::Edge).into(),
            text: phrase!("clue_at", clue = clue, cell = cell),
        };
        self.numbered().map(clue).collect()
    }

    fn signature(&self, signature: &mut Signature) {
        self.numbered().for_each(|(cell, clue)| signature.given(cell, clue + 1));
    }
}

impl Deduced for Slitherlink {
    type Rules = Net;

    fn rules(&self) -> Net {
        let mut net = Net::new(self.size);
        self.numbered().for_each(|(cell, clue)| net.set_clue(cell, Some(clue)));
        net
    }
}
