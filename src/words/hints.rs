//! Three nudges for a puzzle: where to start, where it gets hard, and the step that breaks it.

use super::Words;
use crate::puzzle::{Board, Step, Technique};
use crate::sudoku::logic::Reason;
use crate::thermometers::steps;

impl Words {
    pub fn hints(&self, board: &Board) -> Vec<String> {
        let mut steps = board.walk().steps;
        steps.retain(|step| step.technique() != Technique::Flow);
        let (Some(first), Some(hardest)) = (steps.first(), hardest(&steps)) else { return Vec::new() };
        let start = match (first.technique(), &first.placed()[..]) {
            (Technique::HiddenSingle, [(_, digit)]) => {
                self.sentence("hint_start_digit", &[("digit", digit), ("place", &self.place(board, first))])
            }
            _ => self.sentence("hint_start", &[("place", &self.place(board, first))]),
        };
        let technique = self.technique(hardest.technique());
        // One cell is enough to go on with, and gives no more away.
        let result = match hardest {
            Step::Thermometers(step) => self.marks(step.fill, &step.cells[..1]),
            Step::Sudoku(step) => self.outcome(step.placed, &step.removed[..step.removed.len().min(1)]),
        };
        vec![
            start,
            self.sentence("hint_hardest", &[("place", &self.place(board, hardest)), ("technique", &technique)]),
            self.sentence("hint_step", &[("result", &result)]),
        ]
    }

    /// Where to look for a step.
    fn place(&self, board: &Board, step: &Step) -> String {
        match (board, step) {
            (_, Step::Thermometers(steps::Step { reason: steps::Reason::Count(count), .. })) => self.line(count.line),
            (Board::Sudoku(board), Step::Sudoku(step)) => match step.reason {
                Reason::HiddenSingle { unit }
                | Reason::NakedSet { unit, .. }
                | Reason::HiddenSet { unit, .. }
                | Reason::Locked { inside: unit, .. } => self.unit(unit),
                Reason::Window { tube } | Reason::Wall { tube, .. } | Reason::Denial { tube, .. } => {
                    self.thermometer(&board.tubes[tube])
                }
                Reason::Fish { family, base, .. } => self.lines(family, base),
                _ => self.cells(step.evidence(board)),
            },
            _ => {
                let tube = board.tubes().iter().find(|tube| step.placed().iter().any(|(cell, _)| tube.contains(cell)));
                tube.map(|tube| self.thermometer(tube)).unwrap_or_default()
            }
        }
    }
}

/// The step of the highest level after which the longest run of easier ones follows. In an easy
/// puzzle, the one that decides a cell where there is least to choose from.
fn hardest(steps: &[Step]) -> Option<&Step> {
    let top = steps.iter().map(Step::level).max()?;
    if top.below().is_some() {
        let runs = steps.chunk_by(|_, next| next.level() < top).filter(|run| run[0].level() == top);
        return runs.max_by_key(|run| run.len()).map(|run| &run[0]);
    }
    let deciding: Vec<_> = steps.iter().skip(1).filter(|step| !step.placed().is_empty()).collect();
    // Near the end there is little choice only because little is left.
    let early = &deciding[..(2 * deciding.len()).div_ceil(3)];
    early.iter().min_by_key(|step| step.choices()).copied().or(steps.first())
}
