//! Skyscrapers as the rest of the program sees them, and their rules for the proof.

use std::sync::OnceLock;

use super::KIND;
use super::lines::{Lines, Town};
use crate::board::{
    Board, Budget, Cell, Clue, Frame, Holding, Input, Kind, Logic, Ruling, Signature, Size, Slots, Solutions, View,
};
use crate::canvas::{Drawing, Face, TextStyle};
use crate::kinds::constraints::Model;
use crate::kinds::constraints::lines::{self, Line, keep_among};
use crate::kinds::deduction::Deduced;
use crate::kinds::written::Written;

/// From the border to the middle of a clue, in ems.
const CLUE_DISTANCE: f64 = Frame::GAP + 0.36;

/// A longer line has too many orders to list.
const LONGEST_LISTED: usize = 7;

/// The orders of the towers in a line, for each clue at its start and each at its end. 0 is no clue.
fn orders(side: usize) -> Option<&'static [Vec<Line>]> {
    static ORDERS: [OnceLock<Vec<Vec<Line>>>; LONGEST_LISTED + 1] = [const { OnceLock::new() }; LONGEST_LISTED + 1];
    let list = || {
        let mut orders = vec![Vec::new(); (side + 1) * (side + 1)];
        for mut code in 0..(1..=side).product::<usize>() {
            let (mut left, mut order) = (Vec::from_iter(0..side), Vec::new());
            while !left.is_empty() {
                let count = left.len();
                order.push(left.remove(code % count));
                code /= count;
            }
            let is_tallest = |at: usize, among: &[usize]| among.iter().all(|&other| other < order[at]);
            let front = (0..side).filter(|&at| is_tallest(at, &order[..at])).count();
            let back = (0..side).filter(|&at| is_tallest(at, &order[at + 1..])).count();
            let line = order.iter().enumerate().map(|(at, height)| 1 << (at * side + height)).sum::<Line>();
            for (front, back) in [(0, 0), (front, 0), (0, back), (front, back)] {
                orders[front * (side + 1) + back].push(line);
            }
        }
        orders
    };
    Some(ORDERS.get(side)?.get_or_init(list))
}

impl Town {
    pub fn given(&self, cell: Cell) -> Option<u8> {
        self.givens[cell.index(self.side)]
    }

    /// Each clue with its number, and its cells from the nearest on.
    fn views(&self) -> impl Iterator<Item = (usize, u8, Vec<Cell>)> {
        let cells =
            |view: usize| Lines::of(self.side).views[view].iter().map(|&slot| self.size().numbered(slot)).collect();
        self.clues.iter().enumerate().filter_map(move |(view, &clue)| Some((view, clue?, cells(view))))
    }

    fn along_lines(&self) -> Option<Solutions> {
        let (side, ways) = (self.side, orders(self.side)?);
        let clue = |view: usize| Some(usize::from(self.clues[view].unwrap_or(0))).filter(|&clue| clue <= side);
        let of_line = |line: usize| Some(&ways[clue(2 * line)? * (side + 1) + clue(2 * line + 1)?]);
        let ways = (0..2 * side).map(of_line).collect::<Option<Vec<_>>>()?;
        let keep = |number: usize, line: Line| keep_among(ways[number], line);
        lines::Lines { size: self.size(), lowest: 1, values: side, keep: &keep, is_right: &|_| true }
            .solutions(&self.givens)
    }

    pub(super) fn model(&self) -> Model {
        let side = self.side;
        let mut model = Model::new(self.slots(), |slot| slot.cell().and_then(|cell| self.given(cell)).unwrap_or(0));
        for (line, height) in (0..side).flat_map(|line| (1..=side as u8).map(move |height| (line, height))) {
            model.exactly(1, &model.each_holds((0..side).map(|col| Cell::new(line, col)), height));
            model.exactly(1, &model.each_holds((0..side).map(|row| Cell::new(row, line)), height));
        }
        for (_, clue, cells) in self.views() {
            let holds: Vec<_> =
                (1..=side as u8).map(|height| model.each_holds(cells.iter().copied(), height)).collect();
            // The first is seen, and any other just if it is taller than all before it.
            let mut seen = Vec::new();
            for at in 1..side {
                let is_seen = model.fact();
                for height in 0..side {
                    let taller = holds[height + 1..].iter();
                    let before = taller.clone().flat_map(|places| &places[..at]).copied();
                    model.implies(holds[height][at], before.chain([is_seen]));
                    for places in taller {
                        model.implies(holds[height][at], places[at + 1..].iter().copied().chain([!is_seen]));
                    }
                }
                seen.push(is_seen);
            }
            model.exactly(usize::from(clue) - 1, &seen);
        }
        model
    }

    fn draw_clues(&self, drawing: &mut Drawing, ruling: &Ruling) {
        let em = ruling.digit_size();
        for (_, clue, cells) in self.views() {
            let centre =
                ruling.centre(cells[0]).towards(ruling.centre(cells[1]), -ruling.cell / 2.0 - CLUE_DISTANCE * em);
            drawing
                .text(ruling.pen.fonts.text(&clue.to_string(), TextStyle::new(Face::BoldDigits, em)).centred(centre));
        }
    }
}

impl Board for Town {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        Size::square(self.side)
    }

    fn input(&self) -> Input<'_> {
        Input::Digits
    }

    fn slots(&self) -> Slots {
        let open = Holding::Open { lowest: 1, highest: self.side as u8 };
        Slots::of_cells(self.size(), |cell| self.given(cell).map_or(open, |_| Holding::Printed))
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
        self.draw_clues(&mut drawing, ruling);
        Written { given: &|cell| self.given(cell), digits: 1..=self.side as u8, ruling }.draw(&mut drawing, view, self);
        drawing
    }

    fn clues(&self) -> Vec<Clue> {
        self.views().map(|(view, _, cells)| Clue::on_cells(cells, self.clue_name(view))).collect()
    }

    fn signature(&self, signature: &mut Signature) {
        // A clue is noted in its first two cells, which tells the two clues of a corner apart.
        let mut noted = vec![0; self.givens.len()];
        for (_, clue, cells) in self.views() {
            noted[cells[0].index(self.side)] += u16::from(clue);
            noted[cells[1].index(self.side)] += 32 * u16::from(clue);
        }
        for (cell, noted) in self.size().cells().zip(noted) {
            signature.given(cell, self.given(cell).unwrap_or(0));
            signature.clue(cell, noted);
        }
    }
}

impl Deduced for Town {
    type Rules = Self;

    fn rules(&self) -> Self {
        self.clone()
    }
}
