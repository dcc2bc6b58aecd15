//! A nonogram as the rest of the program sees it, and its rules for the proof.

use std::sync::OnceLock;

use super::proof;
use super::sweeps::Clues;
use super::techniques::Lines;
use super::{KIND, figure};
use crate::board::{
    Answer, Board, Budget, Cell, Clue, Frame, Grade, Holding, Input, Kind, Logic, Ruling, Signature, Size, Slots,
    Solutions, View,
};
use crate::canvas::Drawing;
use crate::kinds::deduction::Deduced;
use crate::kinds::icons;
use crate::words::{Language, Phrase, key, phrase};

pub struct Nonogram {
    pub clues: Clues,
    pub name: Option<Name>,
    /// What sweeps make of it, which each of its eight signatures needs too.
    graded: OnceLock<Option<(Grade, Answer)>>,
}

impl Nonogram {
    pub fn new(clues: Clues, name: Option<Name>) -> Self {
        Self { clues, name, graded: OnceLock::new() }
    }
}

/// Of its picture.
pub enum Name {
    BuiltIn(&'static icons::Icon),
    Own(String),
}

impl Board for Nonogram {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.clues.size()
    }

    fn input(&self) -> Input<'_> {
        Input::Shade { filled: key!("shade_filled"), empty: key!("shade_empty") }
    }

    fn slots(&self) -> Slots {
        Slots::of_cells(self.size(), |_| Holding::Open { lowest: 0, highest: 1 })
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        if self.wrong_totals().is_some() {
            return Solutions::None;
        }
        proof::along_lines(&self.clues).unwrap_or_else(|| proof::model(self).solutions(budget))
    }

    fn logic(&self) -> Option<&dyn Logic> {
        Some(self)
    }

    fn frame(&self) -> Frame {
        figure::frame(self.size(), self.clues.longest())
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(&self.clues, view, ruling)
    }

    fn remark(&self, language: Language) -> Option<String> {
        Some(match self.name.as_ref()? {
            Name::BuiltIn(icon) => icons::title(icon.name, language).into(),
            Name::Own(name) => name.clone(),
        })
    }

    fn clues(&self) -> Vec<Clue> {
        let clue = |(line, (runs, cells)): (usize, (&[u8], Vec<Cell>))| {
            let count = if runs.is_empty() { Phrase::Number(0) } else { Phrase::all(runs.iter().copied()) };
            let is_row = line < self.clues.rows.len();
            Clue::on_cells(
                cells,
                if is_row { phrase!("clue_row", count = count) } else { phrase!("clue_column", count = count) },
            )
        };
        self.clues.lines().enumerate().map(clue).collect()
    }

    /// Clues turn with the picture that they give.
    fn signature(&self, signature: &mut Signature) {
        match self.graded() {
            Some((_, answer)) => self.size().cells().zip(answer).for_each(|(cell, value)| signature.given(cell, value)),
            None => signature.as_it_stands(self.clues.lines().flat_map(|(runs, _)| runs.iter().copied().chain([0]))),
        }
    }
}

impl Deduced for Nonogram {
    type Rules = Lines;

    fn wrong_totals(&self) -> Option<Phrase> {
        let total = |lines: &[Vec<u8>]| lines.iter().flatten().map(|&run| usize::from(run)).sum::<usize>();
        let (rows, columns) = (total(&self.clues.rows), total(&self.clues.cols));
        (rows != columns).then(|| phrase!("clash_totals", rows = rows, columns = columns))
    }

    fn rules(&self) -> Lines {
        Lines::new(&self.clues)
    }

    fn graded(&self) -> Option<(Grade, Answer)> {
        self.graded.get_or_init(|| self.clues.sweep().and_then(|swept| Some((swept.grade()?, swept.answer())))).clone()
    }
}
