//! A Thermometers grid as the rest of the program sees it.

use super::{Fill, KIND, TubeGrid, explain, figure, json, logic, search, steps, text};
use crate::board::{
    Answer, Board, Budget, Cell, Edition, Goal, Grade, Json, Kind, Mark, Oddities, Ruling, Signature, Size, Solutions,
    View, Walk,
};
use crate::canvas::Drawing;
use crate::kinds::tubes;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

impl Board for TubeGrid {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.size()
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        search::solutions(self, budget.work(search::BUDGET))
    }

    fn grade(&self, _: Edition) -> Option<(Grade, Answer)> {
        logic::grade(self)
    }

    fn walk(&self, entries: &[Mark], goal: Goal) -> Walk {
        let entries: Vec<_> = entries.iter().map(|mark| (mark.cell, Fill::of(mark.value))).collect();
        let steps::Solve { steps, printed, clash } = steps::solve(self, &entries, goal);
        let steps = steps.iter().map(|deduction| explain::step(self, deduction)).collect();
        Walk { steps, printed, clash: clash.map(explain::clash) }
    }

    fn blanks(&self) -> Vec<Cell> {
        let printed = figure::known(self, View::Puzzle);
        let is_blank = |cell: &Cell| printed[cell.index(self.width())].is_none();
        let mut blanks: Vec<_> = self.tubes.iter().flatten().copied().filter(is_blank).collect();
        blanks.sort_unstable();
        blanks.dedup();
        blanks
    }

    fn crux(&self) -> Vec<Mark> {
        super::crux::crux(self)
    }

    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        super::entries::read(self, rows)
    }

    #[cfg(test)]
    fn follows(&self, earlier: &[crate::board::Step], step: &crate::board::Step) -> bool {
        super::tests::follows(self, earlier, step)
    }

    fn instruction(&self, placed: &[Mark], _: &[Mark]) -> Phrase {
        let cells = Phrase::all(placed.iter().map(|mark| mark.cell));
        if placed.iter().any(|mark| Fill::of(mark.value) == Fill::Mercury) {
            phrase!("do_fill", cells = cells)
        } else {
            phrase!("do_empty", cells = cells)
        }
    }

    fn value_name(&self, value: u8) -> String {
        match Fill::of(value) {
            Fill::Mercury => "mercury".into(),
            Fill::Air => "air".into(),
        }
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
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

    fn oddities(&self) -> Oddities {
        let rule = self.clues().any(|clue| clue.is_none()).then_some(key!("rules_missing_clue"));
        Oddities { has_starters: !self.revealed.is_empty(), rule, longest_label: None }
    }

    fn json(&self) -> Json {
        json::write(self)
    }

    fn rows(&self, values: &[u8]) -> Vec<String> {
        values.chunks(self.width()).map(|row| row.iter().map(|value| char::from(b'0' + value)).collect()).collect()
    }

    fn text(&self) -> Vec<String> {
        text::write(self)
    }

    fn text_rows(&self, values: &[u8]) -> Vec<String> {
        values.chunks(self.width()).map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")).collect()
    }
}
