//! A kakuro as the rest of the program sees it, and its rules for the proof.

use super::runs::Runs;
use super::{KIND, figure};
use crate::board::{
    Board, Budget, Cell, Clue, Holding, Input, Kind, Logic, Ruling, Signature, Size, Slots, Solutions, View,
};
use crate::canvas::Drawing;
use crate::kinds::constraints::{Fact, Model};
use crate::kinds::deduction::Deduced;
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Black,
    Open,
    /// Ours have none.
    Given(u8),
}

/// White cells in a line, from one black cell to the next.
#[derive(Clone)]
pub struct Run {
    pub cells: Vec<Cell>,
    pub runs_down: bool,
    /// Other people's puzzles may leave it out.
    pub sum: Option<u8>,
}

impl Run {
    /// All of a grid with no sums, those across first. They include single cells.
    pub fn all(size: Size, is_white: impl Fn(Cell) -> bool) -> Vec<Self> {
        let mut runs = Vec::new();
        for (runs_down, (down, right)) in [(false, (0, 1)), (true, (1, 0))] {
            let white =
                |cell: Cell, step: (i8, i8)| cell.step(step, size.width, size.height).filter(|&next| is_white(next));
            for first in size.cells().filter(|&cell| is_white(cell) && white(cell, (-down, -right)).is_none()) {
                let cells = std::iter::successors(Some(first), |&cell| white(cell, (down, right))).collect();
                runs.push(Self { cells, runs_down, sum: None });
            }
        }
        runs
    }

    /// The black cell that holds its sum.
    pub fn head(&self) -> Option<Cell> {
        self.cells[0].step(if self.runs_down { (-1, 0) } else { (0, -1) }, usize::MAX, usize::MAX)
    }

    pub fn name(&self) -> Phrase {
        let (cell, sum) = (self.cells[0], self.sum.map_or("?".to_string().into(), Phrase::from));
        if self.runs_down {
            phrase!("run_down", sum = sum, cell = cell)
        } else {
            phrase!("run_across", sum = sum, cell = cell)
        }
    }
}

pub struct Kakuro {
    pub size: Size,
    /// Row by row.
    pub tiles: Vec<Tile>,
    pub runs: Vec<Run>,
}

impl Kakuro {
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.index(self.size.width)]
    }

    pub fn given(&self, cell: Cell) -> Option<u8> {
        if let Tile::Given(digit) = self.tile(cell) { Some(digit) } else { None }
    }

    /// For each cell, the sum down and the sum across that it holds.
    pub fn sums(&self) -> Vec<[Option<u8>; 2]> {
        let mut sums = vec![[None; 2]; self.tiles.len()];
        for (run, head) in self.runs.iter().filter_map(|run| Some((run, run.head()?))) {
            sums[head.index(self.size.width)][usize::from(!run.runs_down)] = run.sum;
        }
        sums
    }

    fn model(&self) -> Model {
        let mut model = Model::new(self.slots(), |slot| slot.cell().and_then(|cell| self.given(cell)).unwrap_or(0));
        for run in &self.runs {
            let mut has = Vec::new();
            for digit in 1..=9 {
                let places = model.each_holds(run.cells.iter().copied(), digit);
                model.at_most(1, &places);
                has.push(model.some(&places));
            }
            let Some(sum) = run.sum else { continue };
            // The digits that the run has are one of the sets that give its sum.
            let total = |set: u16| (1..=9).filter(|digit| set >> (digit - 1) & 1 != 0).sum::<u8>();
            let fitting = (0..512_u16).filter(|&set| set.count_ones() as usize == run.cells.len() && total(set) == sum);
            let sets: Vec<(u16, Fact)> = fitting.map(|set| (set, model.fact())).collect();
            model.any(sets.iter().map(|&(_, is_chosen)| is_chosen));
            for (bit, &has) in has.iter().enumerate() {
                sets.iter().for_each(|&(set, is_chosen)| {
                    model.implies(is_chosen, [if set >> bit & 1 != 0 { has } else { !has }])
                });
                model.implies(has, sets.iter().filter(|(set, _)| set >> bit & 1 != 0).map(|&(_, is_chosen)| is_chosen));
            }
        }
        model
    }
}

impl Board for Kakuro {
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
        Slots::of_cells(self.size, |cell| match self.tile(cell) {
            Tile::Black => Holding::Absent,
            Tile::Open => Holding::Open { lowest: 1, highest: 9 },
            Tile::Given(_) => Holding::Printed,
        })
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        if self.wrong_totals().is_some() { Solutions::None } else { self.model().solutions(budget) }
    }

    fn logic(&self) -> Option<&dyn Logic> {
        Some(self)
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
    }

    fn clues(&self) -> Vec<Clue> {
        let text = |run: &Run| phrase!("clue_run", run = run.name(), last = run.cells[run.cells.len() - 1]);
        self.runs.iter().map(|run| Clue::on_cells(run.cells.iter().copied(), text(run))).collect()
    }

    fn signature(&self, signature: &mut Signature) {
        let mut sums = vec![[0; 2]; self.tiles.len()];
        for run in &self.runs {
            run.cells.iter().for_each(|cell| {
                sums[cell.index(self.size.width)][usize::from(run.runs_down)] = 1 + u16::from(run.sum.unwrap_or(0))
            });
        }
        // A turned grid has its row and column of clues where they always are, so only the rest is turned.
        signature.leave_out_first_lines();
        for (cell, [across, down]) in self.size.cells().zip(sums).filter(|&(cell, _)| cell.row > 0 && cell.col > 0) {
            let given = 64 * u16::from(self.given(cell).unwrap_or(0));
            signature.line_clues(Cell { row: cell.row - 1, col: cell.col - 1 }, across + given, down + given);
        }
    }
}

impl Deduced for Kakuro {
    type Rules = Runs;

    fn wrong_totals(&self) -> Option<Phrase> {
        // The least and the most, since a run may have no sum.
        let total = |runs_down: bool| {
            let runs = self.runs.iter().filter(|run| run.runs_down == runs_down);
            let span = |run: &Run| run.sum.map_or([run.cells.len(), 9 * run.cells.len()], |sum| [sum.into(); 2]);
            runs.map(span).fold([0, 0], |[least, most], [low, high]| [least + low, most + high])
        };
        let (rows, columns) = match (total(false), total(true)) {
            ([rows, _], [_, columns]) if rows > columns => (rows, columns),
            ([_, rows], [columns, _]) if rows < columns => (rows, columns),
            _ => return None,
        };
        Some(phrase!("clash_totals", rows = rows, columns = columns))
    }

    fn rules(&self) -> Runs {
        Runs::new(self)
    }
}
