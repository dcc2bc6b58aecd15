//! The way through a puzzle of any kind.

use super::Board;
use crate::basics::{Cell, Level};
use crate::input::Keyword;
use crate::sudoku::logic::Reason;
use crate::sudoku::{self, Unit};
use crate::thermometers::{self, Fill};

/// Within each kind, from the plainest to the hardest to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    NoThermometer,
    Flow,
    Ceiling,
    Squeeze,
    WhatIf,
    Window,
    Wall,
    HiddenSingle,
    NakedSingle,
    OrderedSets,
    Order,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    XWing,
    HiddenTriple,
    XyWing,
    XyzWing,
    Swordfish,
    Denial,
    Chain,
}

impl Keyword for Technique {
    const WHAT: &'static str = "technique";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("no-thermometer", Self::NoThermometer),
        ("flow", Self::Flow),
        ("ceiling", Self::Ceiling),
        ("squeeze", Self::Squeeze),
        ("what-if", Self::WhatIf),
        ("window", Self::Window),
        ("wall", Self::Wall),
        ("hidden-single", Self::HiddenSingle),
        ("naked-single", Self::NakedSingle),
        ("ordered-sets", Self::OrderedSets),
        ("order", Self::Order),
        ("pointing", Self::Pointing),
        ("claiming", Self::Claiming),
        ("naked-pair", Self::NakedPair),
        ("hidden-pair", Self::HiddenPair),
        ("naked-triple", Self::NakedTriple),
        ("x-wing", Self::XWing),
        ("hidden-triple", Self::HiddenTriple),
        ("xy-wing", Self::XyWing),
        ("xyz-wing", Self::XyzWing),
        ("swordfish", Self::Swordfish),
        ("denial", Self::Denial),
        ("chain", Self::Chain),
    ];
}

#[derive(Clone, Debug)]
pub enum Step {
    Thermometers(thermometers::steps::Step),
    Sudoku(sudoku::steps::Step),
}

#[derive(Clone, Copy, Debug)]
pub enum Clash {
    Thermometers(thermometers::steps::Clash),
    Sudoku(sudoku::logic::Clash),
}

/// All the steps that logic can take, and the contradiction that ends them, if any.
pub struct Walk {
    pub steps: Vec<Step>,
    pub clash: Option<Clash>,
}

impl Board {
    pub fn walk(&self) -> Walk {
        self.walk_with(false)
    }

    /// The next step and, if that only strikes candidates, the way on to a cell that can be
    /// filled: pencil marks cannot be typed in, so asking again would not help.
    pub fn hint(&self) -> Vec<Step> {
        let mut steps = self.walk_with(true).steps;
        steps.truncate(steps.iter().position(|step| !step.placed().is_empty()).map_or(1, |last| last + 1));
        steps
    }

    fn walk_with(&self, singles_first: bool) -> Walk {
        match self {
            Self::Thermometers(board) => {
                let (steps, clash) = thermometers::steps::solve(board);
                Walk {
                    steps: steps.into_iter().map(Step::Thermometers).collect(),
                    clash: clash.map(Clash::Thermometers),
                }
            }
            Self::Sudoku(board) => {
                let (steps, clash) = sudoku::steps::solve(board, singles_first);
                Walk { steps: steps.into_iter().map(Step::Sudoku).collect(), clash: clash.map(Clash::Sudoku) }
            }
        }
    }
}

impl Step {
    pub fn technique(&self) -> Technique {
        match self {
            Self::Thermometers(step) => match (&step.reason, step.fill) {
                (thermometers::steps::Reason::OffTube, _) => Technique::NoThermometer,
                (thermometers::steps::Reason::Flow { .. }, _) => Technique::Flow,
                (thermometers::steps::Reason::Count(_), Fill::Air) => Technique::Ceiling,
                (thermometers::steps::Reason::Count(_), Fill::Mercury) => Technique::Squeeze,
                (thermometers::steps::Reason::WhatIf { .. }, _) => Technique::WhatIf,
            },
            Self::Sudoku(step) => match step.reason {
                Reason::NakedSingle => Technique::NakedSingle,
                Reason::HiddenSingle { .. } => Technique::HiddenSingle,
                Reason::Window { .. } => Technique::Window,
                Reason::Wall { .. } => Technique::Wall,
                Reason::OrderedSets { .. } => Technique::OrderedSets,
                Reason::OrderAbove { .. } | Reason::OrderBelow { .. } => Technique::Order,
                Reason::Locked { inside, .. } if inside.family() == Unit::BOX => Technique::Pointing,
                Reason::Locked { .. } => Technique::Claiming,
                Reason::NakedSet { digits, .. } if digits.len() == 2 => Technique::NakedPair,
                Reason::NakedSet { .. } => Technique::NakedTriple,
                Reason::HiddenSet { digits, .. } if digits.len() == 2 => Technique::HiddenPair,
                Reason::HiddenSet { .. } => Technique::HiddenTriple,
                Reason::Fish { base, .. } if base.count_ones() == 2 => Technique::XWing,
                Reason::Fish { .. } => Technique::Swordfish,
                Reason::Wing { three_way: false, .. } => Technique::XyWing,
                Reason::Wing { three_way: true, .. } => Technique::XyzWing,
                Reason::Denial { .. } => Technique::Denial,
                Reason::Chain(_) => Technique::Chain,
            },
        }
    }

    pub fn level(&self) -> Level {
        match self {
            Self::Thermometers(thermometers::steps::Step {
                reason: thermometers::steps::Reason::WhatIf { level, .. },
                ..
            }) => *level,
            Self::Thermometers(_) => Level::Easy,
            Self::Sudoku(step) => step.level,
        }
    }

    /// How many deductions like this one were there to be found.
    pub fn choices(&self) -> usize {
        match self {
            Self::Thermometers(step) => step.choices,
            Self::Sudoku(step) => step.choices,
        }
    }

    /// The cells that it decides: with a digit, or with 1 for mercury and 0 for air.
    pub fn placed(&self) -> Vec<(Cell, u8)> {
        match self {
            Self::Thermometers(step) => step.cells.iter().map(|&cell| (cell, step.fill as u8)).collect(),
            Self::Sudoku(step) => step.placed.iter().map(|placed| (placed.spot.cell(), placed.digit)).collect(),
        }
    }

    /// The candidates that it strikes.
    pub fn removed(&self) -> Vec<(Cell, u8)> {
        let Self::Sudoku(step) = self else { return Vec::new() };
        step.removed.iter().flat_map(|&(spot, digits)| digits.iter().map(move |digit| (spot.cell(), digit))).collect()
    }
}
