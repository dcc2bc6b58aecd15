//! A Thermometers grid as the rest of the program sees it.

use serde_json::Value;

use super::{Fill, KIND, STARTERS, TubeGrid, explain, figure, json, logic, search, steps, text};
use crate::board::{
    Answer, Board, Budget, Cell, CellMark, CellStep, Clue, Edition, ExtraRule, Goal, Grade, Holding, Input, Json, Kind,
    Logic, Mark, Notation, Ruling, Signature, Size, Slots, Solutions, Step, View, Walk,
};
use crate::canvas::Drawing;
use crate::kinds::tubes;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

const MISSING_CLUE: ExtraRule = ExtraRule::plain(key!("rules_missing_clue"));

impl Board for TubeGrid {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn input(&self) -> Input<'_> {
        Input::Shade { filled: key!("shade_filled"), empty: key!("shade_empty") }
    }

    fn slots(&self) -> Slots {
        let printed = figure::known(self, View::Puzzle);
        let mut holdings = vec![Holding::Printed; printed.len()];
        for at in self.tubes.iter().flatten().map(|cell| cell.index(self.width())).filter(|&at| printed[at].is_none()) {
            holdings[at] = Holding::Open { lowest: 0, highest: 1 };
        }
        Slots::of_cells(self.size(), |cell| holdings[cell.index(self.width())])
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        search::solutions(self, budget.work(search::BUDGET))
    }

    fn logic(&self) -> Option<&dyn Logic> {
        Some(self)
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
    }

    fn clues(&self) -> Vec<Clue> {
        let cells = self.size().cells();
        let rows = (0..).zip(&self.rows).filter_map(|(row, &count)| {
            Some(Clue::on_cells(cells.clone().filter(|cell| cell.row == row), phrase!("clue_row", count = count?)))
        });
        let cols = (0..).zip(&self.cols).filter_map(|(col, &count)| {
            Some(Clue::on_cells(cells.clone().filter(|cell| cell.col == col), phrase!("clue_column", count = count?)))
        });
        rows.chain(cols).chain(tubes::clues(&self.tubes)).collect()
    }

    fn extra_rules(&self) -> &'static [ExtraRule] {
        match (self.revealed.is_empty(), self.rows.iter().chain(&self.cols).all(Option::is_some)) {
            (true, true) => &[],
            (true, false) => &[MISSING_CLUE],
            (false, true) => &[STARTERS],
            (false, false) => &[STARTERS, MISSING_CLUE],
        }
    }

    /// Starter cells are left out: with other ones it is still the same puzzle.
    fn signature(&self, signature: &mut Signature) {
        let number = |clue: Option<u8>| clue.map_or(0, |clue| u16::from(clue) + 1);
        for cell in self.size().cells() {
            signature.line_clues(
                cell,
                number(self.rows[usize::from(cell.row)]),
                number(self.cols[usize::from(cell.col)]),
            );
        }
        tubes::signature(&self.tubes, signature);
    }
}

impl Logic for TubeGrid {
    fn grade(&self, edition: Edition) -> Option<(Grade, Answer)> {
        logic::grade(self, edition)
    }

    fn walk(&self, entries: &[Mark], goal: Goal) -> Walk {
        let entries: Vec<_> = CellMark::among(entries).map(|mark| (mark.cell, Fill::of(mark.value))).collect();
        let steps::Solve { steps, printed, clash } = steps::solve(self, &entries, goal);
        let steps = steps.iter().map(|deduction| finished(explain::step(self, deduction))).collect();
        Walk { steps, printed, clash: clash.map(explain::clash) }
    }

    fn crux(&self) -> Vec<Mark> {
        super::crux::crux(self).into_iter().map(Mark::from).collect()
    }

    fn implied(&self, placed: &[Mark]) -> Vec<Mark> {
        let flow = |mark: CellMark| {
            self.flow(mark.cell, Fill::of(mark.value)).map(move |cell| Mark::from(CellMark { cell, ..mark }))
        };
        CellMark::among(placed).flat_map(flow).collect()
    }

    fn instruction(&self, placed: Mark) -> Phrase {
        instruction(placed.slot.cell(), placed.value)
    }

    #[cfg(test)]
    fn follows(&self, position: &crate::board::Position, step: &Step) -> bool {
        super::tests::follows(self, &position.placed, &step.in_cells())
    }
}

fn instruction(cells: impl IntoIterator<Item = Cell>, value: u8) -> Phrase {
    let cells = Phrase::all(cells);
    match Fill::of(value) {
        Fill::Mercury => phrase!("do_fill", cells = cells),
        Fill::Air => phrase!("do_empty", cells = cells),
    }
}

/// A step fills all of its cells alike.
pub(super) fn finished(step: CellStep) -> Step {
    let result =
        instruction(step.placed.iter().map(|mark| mark.cell), step.placed.first().map_or(0, |mark| mark.value));
    step.finished(&result)
}

impl Notation for TubeGrid {
    fn json(&self) -> Json {
        json::write(self)
    }

    fn solution(&self, answer: &[u8]) -> Value {
        answer.chunks(self.width()).map(|row| row.iter().map(u8::to_string).collect::<String>()).collect()
    }

    fn text(&self) -> Vec<String> {
        text::write(self)
    }

    fn text_rows(&self, values: &[u8]) -> Vec<String> {
        values.chunks(self.width()).map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")).collect()
    }

    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        super::entries::read(self, rows)
    }
}
