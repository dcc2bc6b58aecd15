//! A grid of digits of any kind, as the rest of the program sees it.

use std::sync::Arc;

use serde_json::Value;

use super::{Boxes, Digits, Variant, logic, search, starter};
use crate::board::{
    Answer, AnyBoard, Board, Budget, Cell, CellMark, CellStep, Clue, Edition, ExtraRule, Frame, Goal, Grade, Holding,
    Input, Json, Kind, Level, Logic, Mark, Notation, Position, Ruling, Signature, Size, Slots, Solutions, Step, View,
    Walk, distinct,
};
use crate::canvas::Drawing;
use crate::kinds::written::Written;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

/// For a blank, and for the digits from 1 to 16.
const SYMBOLS: &[u8] = b".123456789ABCDEFG";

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

    /// The highest digit.
    pub fn highest(&self) -> usize {
        self.variant.logic().shape().highest
    }

    /// A string for each row, a character for each cell.
    fn rows(&self, values: &[u8]) -> Vec<String> {
        let symbol =
            |(cell, &value): (Cell, &u8)| if self.variant.has(cell) { SYMBOLS[usize::from(value)] } else { b' ' };
        let symbols: Vec<_> = self.size().cells().zip(values).map(symbol).collect();
        symbols.chunks(self.size().width).map(|row| String::from_utf8_lossy(row).into()).collect()
    }
}

impl Board for DigitGrid {
    fn kind(&self) -> Kind {
        self.variant.kind()
    }

    fn size(&self) -> Size {
        self.variant.size()
    }

    fn input(&self) -> Input<'_> {
        Input::Digits
    }

    fn slots(&self) -> Slots {
        let highest = self.highest() as u8;
        Slots::of_cells(self.size(), |cell| match self.given(cell) {
            Some(_) => Holding::Printed,
            None if self.variant.has(cell) => Holding::Open { lowest: 1, highest },
            None => Holding::Absent,
        })
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        self.variant.search().solutions(&self.givens, budget.work(search::BUDGET))
    }

    fn logic(&self) -> Option<&dyn Logic> {
        Some(self)
    }

    fn effort_at(&self, level: Level) -> Option<u32> {
        (level != Level::Starter || starter::is_one(self.variant.logic().shape(), &self.givens)).then_some(0)
    }

    fn frame(&self) -> Frame {
        self.variant.frame()
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        let mut drawing = Drawing::default();
        self.variant.draw(&mut drawing, ruling);
        Written { given: &|cell| self.given(cell), digits: 1..=self.highest() as u8, ruling }.draw(
            &mut drawing,
            view,
            self,
        );
        drawing
    }

    fn clues(&self) -> Vec<Clue> {
        self.variant.clues()
    }

    fn extra_rules(&self) -> &'static [ExtraRule] {
        self.variant.extra_rules()
    }

    fn signature(&self, signature: &mut Signature) {
        for (cell, &digit) in self.size().cells().zip(&self.givens) {
            signature.given(cell, digit);
        }
        self.variant.signature(signature);
    }
}

impl Logic for DigitGrid {
    fn grade(&self, edition: Edition) -> Option<(Grade, Answer)> {
        logic::grade(&*self.variant.logic(), &self.givens, edition)
    }

    fn walk(&self, entries: &[Mark], goal: Goal) -> Walk {
        let mut digits = self.givens.clone();
        for mark in CellMark::among(entries) {
            digits[mark.cell.index(self.size().width)] = mark.value;
        }
        let Walk { steps, printed, clash } = logic::walk(&*self.variant.logic(), &digits, goal);
        Walk { steps: steps.into_iter().map(finished).collect(), printed, clash }
    }

    fn candidates(&self, position: &Position) -> Vec<Mark> {
        let rules = self.variant.logic();
        let Ok(grid) = logic::Grid::at(&*rules, &self.givens, position) else { return Vec::new() };
        let marks = |&cell: &Cell| grid.candidates(cell).iter().map(move |value| CellMark { cell, value }.into());
        grid.open().iter().flat_map(marks).collect()
    }

    /// It names what stays or what goes, whichever is less.
    fn strikes(&self, position: &Position, struck: &[Mark]) -> Phrase {
        let candidates = self.candidates(position);
        let cells = distinct(CellMark::among(struck).map(|mark| mark.cell));
        let digits = |marks: &[Mark], cell: Cell| digits_of(CellMark::among(marks).filter(|mark| mark.cell == cell));
        let mut groups: Vec<((bool, Digits), Vec<Cell>)> = Vec::new();
        for cell in cells {
            let (gone, left) = (digits(struck, cell), digits(&candidates, cell) - digits(struck, cell));
            let deed = if left.len() <= gone.len() + 1 { (true, left) } else { (false, gone) };
            match groups.iter_mut().find(|(other, _)| *other == deed) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((deed, vec![cell])),
            }
        }
        let part = |((is_kept, digits), cells): ((bool, Digits), Vec<Cell>)| match is_kept {
            true => phrase!("do_keep", digits = digits.all_named(), cells = Phrase::all(cells)),
            false => phrase!("do_strike", digits = digits.all_named(), cells = Phrase::all(cells)),
        };
        Phrase::Joined(key!("do_separator"), groups.into_iter().map(part).collect())
    }

    fn crux(&self) -> Vec<Mark> {
        logic::crux(&*self.variant.logic(), &self.givens).into_iter().map(Mark::from).collect()
    }

    fn instruction(&self, placed: Mark) -> Phrase {
        phrase!("do_write", digit = placed.value, cell = placed.slot.name(self.size()))
    }

    #[cfg(test)]
    fn follows(&self, position: &Position, step: &Step) -> bool {
        logic::follows(&logic::Grid::at(&*self.variant.logic(), &self.givens, position).unwrap(), &step.in_cells())
    }
}

fn digits_of(marks: impl Iterator<Item = CellMark>) -> Digits {
    marks.fold(Digits::NONE, |all, mark| all | Digits::only(mark.value))
}

/// With its result in words. Cells that lose the same digits are named together.
pub fn finished(step: CellStep) -> Step {
    let write = |&CellMark { cell, value }: &CellMark| match step.level {
        // Such a step speaks only of what it strikes.
        Level::Medium | Level::Hard | Level::Expert => phrase!("do_write_left", digit = value, cell = cell),
        Level::Starter | Level::Easy => phrase!("do_write", digit = value, cell = cell),
    };
    let mut parts: Vec<_> = step.placed.iter().map(write).collect();
    let by_cell: Vec<_> = step
        .struck
        .chunk_by(|a, b| a.cell == b.cell)
        .map(|marks| (marks[0].cell, digits_of(marks.iter().copied())))
        .collect();
    for group in by_cell.chunk_by(|a, b| a.1 == b.1) {
        let cells = Phrase::all(group.iter().map(|&(cell, _)| cell));
        parts.push(phrase!("do_strike", digits = group[0].1.all_named(), cells = cells));
    }
    step.finished(&Phrase::Joined(key!("do_separator"), parts))
}

impl Notation for DigitGrid {
    fn json(&self) -> Json {
        let mut json = Json::new();
        json.insert("size".into(), self.size().width.into());
        json.insert("givens".into(), self.rows(&self.givens).into());
        self.variant.json(&mut json);
        json
    }

    fn solution(&self, answer: &[u8]) -> Value {
        self.rows(answer).into()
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

    fn read_entries(&self, rows: &[&str]) -> Result<Vec<Mark>, Problem> {
        super::entries::read(self, rows)
    }

    fn line(&self) -> Option<String> {
        self.variant.line(self.rows(&self.givens).concat())
    }
}
