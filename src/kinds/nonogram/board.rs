//! A nonogram as the rest of the program sees it, and its rules for the proof.

use super::sweeps::Clues;
use super::techniques::Lines;
use super::{KIND, figure};
use crate::board::{
    Answer, Board, Budget, Cell, Clue, Frame, Grade, Holding, Input, Kind, Logic, Ruling, Signature, Size, Slots,
    Solutions, View,
};
use crate::canvas::Drawing;
use crate::kinds::constraints::{Fact, Model};
use crate::kinds::deduction::Deduced;
use crate::kinds::icons;
use crate::words::{Language, Phrase, key, phrase};

pub struct Nonogram {
    pub clues: Clues,
    pub name: Option<Name>,
}

/// Of its picture.
pub enum Name {
    BuiltIn(u16),
    Own(String),
}

/// Says of each run from which cell on it starts, at the earliest.
fn state_line(model: &mut Model, runs: &[u8], cells: &[Cell]) {
    let shaded = model.each_holds(cells.iter().copied(), 1);
    let slack = cells.len() + 1 - runs.iter().map(|&run| usize::from(run) + 1).sum::<usize>();
    // `later[n]` is true if the run starts more than n cells after its first possible place.
    let shifts: Vec<Vec<Fact>> = runs.iter().map(|_| (0..slack).map(|_| model.fact()).collect()).collect();
    let mut earliest = Vec::new();
    for (run, later) in shifts.iter().enumerate() {
        earliest.push(runs[..run].iter().map(|&run| usize::from(run) + 1).sum::<usize>());
        later.windows(2).for_each(|pair| model.implies(pair[1], [pair[0]]));
        shifts.get(run + 1).into_iter().flatten().zip(later).for_each(|(&next, &own)| model.implies(own, [next]));
    }
    let always = model.always();
    let starts_after = |run: usize, cell: isize| match usize::try_from(cell - earliest[run] as isize) {
        Ok(shift) => shifts[run].get(shift).copied().unwrap_or(!always),
        Err(_) => always,
    };
    for (cell, &is_shaded) in (0..).zip(&shaded) {
        // The cell lies in a run, or between the end of one and the start of the next.
        let mut is_past_last = always;
        for (run, &length) in runs.iter().enumerate() {
            let (is_before, is_past) = (starts_after(run, cell), !starts_after(run, cell - isize::from(length)));
            model.any([is_before, is_past, is_shaded]);
            model.any([!is_past_last, !is_before, !is_shaded]);
            is_past_last = is_past;
        }
        model.implies(is_past_last, [!is_shaded]);
    }
}

impl Board for Nonogram {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.clues.size()
    }

    fn input(&self) -> Input {
        Input::Shade { filled: key!("shade_filled"), empty: key!("shade_empty") }
    }

    fn slots(&self) -> Slots {
        Slots::of_cells(self.size(), |_| Holding::Open { lowest: 0, highest: 1 })
    }

    fn solutions(&self, budget: Budget) -> Solutions {
        if self.wrong_totals().is_some() {
            return Solutions::None;
        }
        let mut model = Model::new(self.slots(), |_| 0);
        self.clues.lines().for_each(|(runs, cells)| state_line(&mut model, runs, &cells));
        model.solutions(budget)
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
            Name::BuiltIn(number) => icons::numbered(*number).title(language).into(),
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
        let swept = self.clues.sweep()?;
        Some((swept.grade()?, swept.answer()))
    }
}
