//! A grid of any kind, from a generator or from outside, that nothing has checked yet.

use super::{Edition, Id, Kind, Size, Style};
use crate::basics::{Answer, Cell, Grade, Random, Solutions};
use crate::{sudoku, thermometers};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Thermometers(thermometers::Board),
    Sudoku(sudoku::Board),
}

impl Board {
    /// The board of an ID, and the answer that its generator had in mind.
    pub(super) fn generate(id: Id) -> Option<(Self, Answer)> {
        let Edition::One = id.edition;
        let random = &mut Random::new(&id.to_string());
        let (Size { width, height }, style, level) = (id.recipe.size(), id.recipe.style(), id.recipe.level());
        if id.recipe.kind() == Kind::Thermometers {
            let order = thermometers::Order {
                width,
                height,
                curved: style == Style::Curved,
                level,
                prefill: id.recipe.prefill(),
            };
            return thermometers::generate(order, random).map(|(board, answer)| (Self::Thermometers(board), answer));
        }
        let setting = match style {
            Style::Straight => sudoku::Setting::Straight,
            Style::Curved => sudoku::Setting::Curved,
            Style::Pure => sudoku::Setting::Pure,
            Style::Symmetric => sudoku::Setting::Classic,
        };
        sudoku::generate(sudoku::Size::of_side(width)?, setting, level, random)
            .map(|(board, answer)| (Self::Sudoku(board), answer))
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Thermometers(board) => Size { width: board.width(), height: board.height() },
            Self::Sudoku(board) => Size::square(board.size.side()),
        }
    }

    pub fn tubes(&self) -> &[Vec<Cell>] {
        match self {
            Self::Thermometers(board) => &board.tubes,
            Self::Sudoku(board) => &board.tubes,
        }
    }

    /// What the exhaustive solver finds within its budget.
    pub fn solutions(&self) -> Solutions {
        match self {
            Self::Thermometers(board) => thermometers::exhaustive::solutions(board, thermometers::exhaustive::BUDGET),
            Self::Sudoku(board) => sudoku::exhaustive::solutions(board, sudoku::exhaustive::BUDGET),
        }
    }

    /// What the logic solver finds, if it finishes.
    pub fn grade(&self) -> Option<(Grade, Answer)> {
        match self {
            Self::Thermometers(board) => thermometers::grade(board),
            Self::Sudoku(board) => sudoku::logic::grade(board),
        }
    }
}
