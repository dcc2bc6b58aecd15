//! The small puzzles that lessons are drawn from. Only the puzzles are stored: every figure and
//! sentence comes from the solver's own steps, so it cannot be wrong.

use crate::basics::{Answer, Cell, Level};
use crate::problem::Source;
use crate::puzzle::{Board, Kind, Step, Technique, read};
use crate::thermometers::steps::Reason;

pub struct Lesson {
    pub technique: Technique,
    /// The lowest level that needs it.
    pub level: Level,
    pub kinds: &'static [Kind],
    /// Its first step of this technique is the example.
    puzzle: &'static str,
}

const THERMOMETERS: &[Kind] = &[Kind::Thermometers];
const THERMO: &[Kind] = &[Kind::ThermoSudoku];
const SUDOKU: &[Kind] = &[Kind::ThermoSudoku, Kind::Sudoku];

const fn lesson(technique: Technique, level: Level, kinds: &'static [Kind], puzzle: &'static str) -> Lesson {
    Lesson { technique, level, kinds, puzzle }
}

/// In the order of attack.
pub static LESSONS: [Lesson; 15] = [
    lesson(Technique::Squeeze, Level::Easy, THERMOMETERS, include_str!("../../lessons/squeeze.txt")),
    lesson(Technique::Ceiling, Level::Easy, THERMOMETERS, include_str!("../../lessons/ceiling.txt")),
    lesson(Technique::Flow, Level::Easy, THERMOMETERS, include_str!("../../lessons/flow.txt")),
    lesson(Technique::WhatIf, Level::Medium, THERMOMETERS, include_str!("../../lessons/what-if.txt")),
    lesson(Technique::Window, Level::Easy, THERMO, include_str!("../../lessons/window.txt")),
    lesson(Technique::Wall, Level::Easy, THERMO, include_str!("../../lessons/wall.txt")),
    lesson(Technique::OrderedSets, Level::Easy, THERMO, include_str!("../../lessons/ordered-sets.txt")),
    lesson(Technique::HiddenSingle, Level::Easy, SUDOKU, include_str!("../../lessons/hidden-single.txt")),
    lesson(Technique::NakedSingle, Level::Easy, SUDOKU, include_str!("../../lessons/naked-single.txt")),
    lesson(Technique::Pointing, Level::Medium, SUDOKU, include_str!("../../lessons/pointing.txt")),
    lesson(Technique::NakedPair, Level::Medium, SUDOKU, include_str!("../../lessons/naked-pair.txt")),
    lesson(Technique::XWing, Level::Hard, SUDOKU, include_str!("../../lessons/x-wing.txt")),
    lesson(Technique::XyWing, Level::Hard, SUDOKU, include_str!("../../lessons/xy-wing.txt")),
    lesson(Technique::Denial, Level::Expert, THERMO, include_str!("../../lessons/denial.txt")),
    lesson(Technique::Chain, Level::Expert, SUDOKU, include_str!("../../lessons/chain.txt")),
];

pub struct Example {
    pub board: Board,
    /// The steps up to and including the one that is `shown`.
    pub steps: Vec<Step>,
    pub shown: usize,
    /// The cells that the step rests on, those whose candidates matter, and what it strikes.
    pub marked: Vec<Cell>,
    pub noted: Vec<Cell>,
    pub struck: Vec<(Cell, u8)>,
}

fn board(text: &str) -> Option<Board> {
    read::boards(&Source::new("lesson", text)).ok()?.pop()
}

/// A small puzzle of the kind, and its answer.
pub fn sample(kind: Kind) -> Option<(Board, Answer)> {
    let board = board(match kind {
        Kind::Thermometers => include_str!("../../lessons/thermometers.txt"),
        Kind::ThermoSudoku => include_str!("../../lessons/thermo-sudoku.txt"),
        Kind::Sudoku => include_str!("../../lessons/sudoku.txt"),
    })?;
    board.grade().map(|(_, answer)| (board, answer))
}

impl Lesson {
    pub fn example(&self) -> Option<Example> {
        let board = board(self.puzzle)?;
        let mut steps = board.walk().steps;
        let shown = steps.iter().position(|step| step.technique() == self.technique)?;
        steps.truncate(shown + 1);
        let (size, struck) = (board.size(), steps[shown].removed());
        let all = Cell::all(size.width, size.height);
        let (marked, noted) = match (&board, &steps[shown]) {
            (Board::Sudoku(board), Step::Sudoku(step)) => {
                let mut marked = step.evidence(board);
                if let crate::sudoku::logic::Reason::Denial { victim, .. } = step.reason {
                    marked.push(victim.cell());
                }
                let noted = match self.technique {
                    Technique::HiddenSingle | Technique::NakedSingle => Vec::new(),
                    Technique::Window | Technique::Wall | Technique::OrderedSets => {
                        marked.iter().copied().chain(struck.iter().map(|&(cell, _)| cell)).collect()
                    }
                    _ => all.collect(),
                };
                (marked, noted)
            }
            (_, Step::Thermometers(step)) => match step.reason {
                Reason::Count(count) => (all.filter(|&cell| count.line.holds(cell)).collect(), Vec::new()),
                Reason::Flow { from } => (vec![from], Vec::new()),
                _ => (step.cells.clone(), Vec::new()),
            },
            _ => return None,
        };
        Some(Example { board, steps, shown, marked, noted, struck })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::Solutions;
    use crate::input::Keyword;

    #[test]
    fn every_lesson_shows_a_true_step_of_its_technique_in_a_sound_puzzle() {
        for lesson in &LESSONS {
            let Example { board, steps, shown, struck, .. } = lesson.example().unwrap();
            let Solutions::One(answer) = board.solutions() else { panic!("{:?} is not unique", lesson.technique) };
            let value = |cell: Cell| answer[cell.index(board.size().width)];
            assert_eq!(steps[shown].level(), lesson.level, "{:?}", lesson.technique);
            assert!(steps[shown].placed().iter().all(|&(cell, placed)| value(cell) == placed));
            assert!(struck.iter().all(|&(cell, digit)| value(cell) != digit));
            assert!(board.tubes().is_empty() || !lesson.kinds.contains(&Kind::Sudoku));
        }
        for kind in Kind::all() {
            let (board, answer) = sample(kind).unwrap();
            assert_eq!(board.solutions(), Solutions::One(answer));
        }
    }
}
