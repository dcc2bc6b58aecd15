//! A binary puzzle as the rest of the program sees it, and its rules for the proof.

use super::KIND;
use super::lines::Binary;
use crate::board::{Board, Budget, Cell, Holding, Input, Kind, Logic, Ruling, Signature, Size, Slots, Solutions, View};
use crate::canvas::Drawing;
use crate::kinds::constraints::Model;
use crate::kinds::deduction::Deduced;
use crate::kinds::written::Written;

impl Binary {
    fn given(&self, cell: Cell) -> Option<u8> {
        self.givens[cell.index(self.size.width)]
    }

    fn model(&self) -> Model {
        let mut model = Model::new(self.slots(), |slot| slot.cell().and_then(|cell| self.given(cell)).unwrap_or(0));
        let Size { width, height } = self.size;
        let rows: Vec<_> =
            (0..height).map(|row| model.each_holds((0..width).map(|col| Cell::new(row, col)), 1)).collect();
        let columns = (0..width).map(|col| rows.iter().map(|row| row[col]).collect()).collect();
        for lines in [rows, columns] {
            for line in &lines {
                model.exactly(line.len() / 2, line);
                for three in line.windows(3) {
                    model.any(three.iter().copied());
                    model.any(three.iter().map(|&is_one| !is_one));
                }
            }
            model.all_differ(lines);
        }
        model
    }
}

impl Board for Binary {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.size
    }

    fn input(&self) -> Input {
        Input::Digits
    }

    fn slots(&self) -> Slots {
        Slots::of_cells(self.size, |cell| {
            self.given(cell).map_or(Holding::Open { lowest: 0, highest: 1 }, |_| Holding::Printed)
        })
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        self.model().solutions(budget)
    }

    fn logic(&self) -> Option<&dyn Logic> {
        Some(self)
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        let mut drawing = Drawing::default();
        ruling.thin_lines(&mut drawing);
        ruling.border(&mut drawing);
        Written { given: &|cell| self.given(cell), digits: 0..=1, ruling }.draw(&mut drawing, view, self);
        drawing
    }

    fn signature(&self, signature: &mut Signature) {
        self.size.cells().for_each(|cell| signature.given(cell, self.given(cell).map_or(0, |digit| digit + 1)));
    }
}

impl Deduced for Binary {
    type Rules = Self;

    fn rules(&self) -> Self {
        self.clone()
    }
}
