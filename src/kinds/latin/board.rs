//! A grid of digits of any kind, as the rest of the program sees it.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use serde_json::json;

use super::logic::{self, Rules};
use super::search::{self, Search};
use super::{Boxes, Digits, figure};
use crate::board::{
    Answer, AnyBoard, Board, Budget, Cell, Edition, Goal, Grade, Json, Kind, Mark, Oddities, Ruling, Signature, Size,
    Solutions, Step, View, Walk,
};
use crate::canvas::Drawing;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

/// For a blank, and for the digits from 1 to 16.
const SYMBOLS: &[u8] = b".123456789ABCDEFG";

/// All of a puzzle but its givens.
pub trait Variant: Send + Sync + RefUnwindSafe {
    fn kind(&self) -> Kind;

    fn size(&self) -> Size;

    /// Whether there is a cell at this place of the grid.
    fn has(&self, _cell: Cell) -> bool {
        true
    }

    /// The usual boxes, if it has them.
    fn boxes(&self) -> Option<Boxes> {
        None
    }

    /// The rules for the logic solver. Their tables are large, so a board does not keep them.
    fn logic(&self) -> Box<dyn Rules>;

    /// The same rules for the exhaustive solver.
    fn search(&self) -> Search;

    /// All that lies under the digits.
    fn draw(&self, drawing: &mut Drawing, ruling: &Ruling);

    fn signature(&self, _imprint: &mut Signature) {}

    /// Adds its keys to `size` and `givens`.
    fn json(&self, _json: &mut Json) {}

    /// The whole text form, from the rows of the givens.
    fn text(&self, givens: Vec<String>) -> Vec<String> {
        [vec![self.kind().name().into()], givens, self.clue_lines()].concat()
    }

    fn clue_lines(&self) -> Vec<String> {
        Vec::new()
    }

    /// The line that starts with these givens, if the rest can follow on it.
    fn line(&self, _givens: String) -> Option<String> {
        None
    }

    fn oddities(&self) -> Oddities {
        Oddities::default()
    }

    /// Adds what f-puzzles needs beside the givens, if it can say these rules.
    fn f_puzzles(&self, _givens: Json) -> Option<Json> {
        None
    }
}

pub struct DigitGrid {
    /// Row by row, with 0 for a blank.
    pub givens: Vec<u8>,
    pub variant: Box<dyn Variant>,
}

impl DigitGrid {
    pub fn board(givens: Vec<u8>, variant: impl Variant + 'static) -> AnyBoard {
        Arc::new(Self { givens, variant: Box::new(variant) })
    }

    pub fn given(&self, cell: Cell) -> Option<u8> {
        Some(self.givens[cell.index(self.size().width)]).filter(|&digit| digit > 0)
    }
}

impl Board for DigitGrid {
    fn kind(&self) -> Kind {
        self.variant.kind()
    }

    fn size(&self) -> Size {
        self.variant.size()
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        self.variant.search().solutions(&self.givens, budget.work(search::BUDGET))
    }

    fn grade(&self, edition: Edition) -> Option<(Grade, Answer)> {
        logic::grade(&*self.variant.logic(), &self.givens, edition)
    }

    fn walk(&self, entries: &[Mark], goal: Goal) -> Walk {
        let mut digits = self.givens.clone();
        for mark in entries {
            digits[mark.cell.index(self.size().width)] = mark.value;
        }
        logic::walk(&*self.variant.logic(), &digits, goal)
    }

    fn blanks(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.variant.has(cell) && self.given(cell).is_none()).collect()
    }

    fn candidates(&self, steps: &[Step]) -> Vec<Mark> {
        let rules = self.variant.logic();
        let Ok(grid) = logic::Grid::after(&*rules, &self.givens, steps) else { return Vec::new() };
        let marks = |&cell: &Cell| grid.candidates(cell).iter().map(move |value| Mark { cell, value });
        grid.open().iter().flat_map(marks).collect()
    }

    fn crux(&self) -> Vec<Mark> {
        logic::crux(&*self.variant.logic(), &self.givens)
    }

    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        super::entries::read(self, rows)
    }

    #[cfg(test)]
    fn follows(&self, earlier: &[Step], step: &Step) -> bool {
        logic::follows(&*self.variant.logic(), &self.givens, earlier, step)
    }

    /// Cells that lose the same digits are named together.
    fn instruction(&self, placed: &[Mark], struck: &[Mark]) -> Phrase {
        let mut parts: Vec<_> =
            placed.iter().map(|mark| phrase!("do_write", digit = mark.value, cell = mark.cell)).collect();
        let digits = |marks: &[Mark]| marks.iter().fold(Digits::NONE, |all, mark| all | Digits::only(mark.value));
        let by_cell: Vec<_> =
            struck.chunk_by(|a, b| a.cell == b.cell).map(|marks| (marks[0].cell, digits(marks))).collect();
        for group in by_cell.chunk_by(|a, b| a.1 == b.1) {
            let cells = Phrase::all(group.iter().map(|&(cell, _)| cell));
            parts.push(phrase!("do_strike", digits = group[0].1.all_named(), cells = cells));
        }
        Phrase::Joined(key!("do_separator"), parts)
    }

    fn value_name(&self, value: u8) -> String {
        value.to_string()
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
    }

    fn signature(&self, signature: &mut Signature) {
        for (cell, &digit) in self.size().cells().zip(&self.givens) {
            signature.given(cell, digit);
        }
        self.variant.signature(signature);
    }

    fn json(&self) -> Json {
        let mut json = Json::new();
        json.insert("size".into(), self.size().width.into());
        json.insert("givens".into(), self.rows(&self.givens).into());
        self.variant.json(&mut json);
        json
    }

    fn rows(&self, values: &[u8]) -> Vec<String> {
        let symbol =
            |(cell, &value): (Cell, &u8)| if self.variant.has(cell) { SYMBOLS[usize::from(value)] } else { b' ' };
        let symbols: Vec<_> = self.size().cells().zip(values).map(symbol).collect();
        symbols.chunks(self.size().width).map(|row| String::from_utf8_lossy(row).into()).collect()
    }

    fn text(&self) -> Vec<String> {
        self.variant.text(self.text_rows(&self.givens))
    }

    fn text_rows(&self, values: &[u8]) -> Vec<String> {
        let side = self.size().width;
        let Boxes { high, wide } = self.variant.boxes().unwrap_or(Boxes { high: side, wide: side });
        let spaced = |cells: &[char]| cells.iter().map(char::to_string).collect::<Vec<_>>().join(" ");
        let mut lines = Vec::new();
        for (at, row) in self.rows(values).iter().enumerate() {
            if at > 0 && at % high == 0 {
                lines.push(vec!["-".repeat(2 * wide - 1); side / wide].join("-+-"));
            }
            let cells: Vec<_> = row.chars().collect();
            lines.push(cells.chunks(wide).map(spaced).collect::<Vec<_>>().join(" | ").trim_end().into());
        }
        lines
    }

    fn line(&self) -> Option<String> {
        self.variant.line(self.rows(&self.givens).concat())
    }

    fn oddities(&self) -> Oddities {
        self.variant.oddities()
    }

    fn f_puzzles(&self) -> Option<Json> {
        let cell = |&digit: &u8| if digit == 0 { json!({}) } else { json!({"value": digit, "given": true}) };
        let rows = self.givens.chunks(self.size().width).map(|row| row.iter().map(cell).collect::<Vec<_>>());
        self.variant.f_puzzles(Json::from_iter([("grid".into(), rows.collect())]))
    }
}
