//! A binary puzzle as the rest of the program sees it, and its rules for the proof.

use std::sync::OnceLock;

use super::KIND;
use super::lines::Binary;
use crate::board::{Board, Budget, Cell, Holding, Input, Kind, Logic, Ruling, Signature, Size, Slots, Solutions, View};
use crate::canvas::Drawing;
use crate::kinds::constraints::Model;
use crate::kinds::constraints::lines::{Line, Lines, keep_among};
use crate::kinds::deduction::Deduced;
use crate::kinds::written::Written;

/// A longer line has too many ways to list.
const LONGEST_LISTED: usize = 14;

/// To fill a line of this length.
fn ways(length: usize) -> Option<&'static [Line]> {
    static WAYS: [OnceLock<Vec<Line>>; LONGEST_LISTED + 1] = [const { OnceLock::new() }; LONGEST_LISTED + 1];
    let is_right = |&ones: &u32| {
        2 * ones.count_ones() as usize == length
            && (2..length).all(|at| ![0b000, 0b111].contains(&(ones >> (at - 2) & 0b111)))
    };
    let line = |ones: u32| (0..length).map(|at| 1 << (2 * at + (ones >> at & 1) as usize)).sum::<Line>();
    Some(WAYS.get(length)?.get_or_init(|| (0..1 << length).filter(is_right).map(line).collect()))
}

impl Binary {
    fn given(&self, cell: Cell) -> Option<u8> {
        self.givens[cell.index(self.size.width)]
    }

    fn along_lines(&self) -> Option<Solutions> {
        let Size { width, height } = self.size;
        let (rows, columns) = (ways(width)?, ways(height)?);
        let keep = |number: usize, line: Line| keep_among(if number < height { rows } else { columns }, line);
        // Lines with a cell that still has both values may yet come to differ.
        let is_open = |line: Line| line & line >> 1 & 0x5555_5555_5555_5555 != 0;
        let differ =
            |lines: &[Line]| (1..lines.len()).all(|at| is_open(lines[at]) || !lines[..at].contains(&lines[at]));
        let is_right = |lines: &[Line]| differ(&lines[..height]) && differ(&lines[height..]);
        Lines { size: self.size, lowest: 0, values: 2, keep: &keep, is_right: &is_right }.solutions(&self.givens)
    }

    pub(super) fn model(&self) -> Model {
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

    fn input(&self) -> Input<'_> {
        Input::Digits
    }

    fn slots(&self) -> Slots {
        Slots::of_cells(self.size, |cell| {
            self.given(cell).map_or(Holding::Open { lowest: 0, highest: 1 }, |_| Holding::Printed)
        })
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        self.along_lines().unwrap_or_else(|| self.model().solutions(budget))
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
