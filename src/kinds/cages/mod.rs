//! Cages, whose digits make a number, for the kinds that have them.

mod claim;
pub mod edition_2;
mod fillings;
mod fit;
pub mod forms;
mod label;
pub mod totals;

pub use claim::{CAGE_CLAIM, claim};
pub use fillings::{Group, Prepared};
pub use fit::{CAGE, fit, narrow};
pub use label::labels;

use crate::board::{Cell, Clue, Signature};
use crate::kinds::latin::square::are_neighbours;
use crate::words::{Phrase, phrase};

/// The largest grid with cages.
pub const LARGEST_SIDE: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Op {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// In JSON and text.
    pub fn plain(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    /// On the page.
    pub fn printed(self) -> char {
        ['+', '–', '×', '÷'][self as usize]
    }
}

/// Whether a digit may come twice in a cage, where no row or column forbids it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeats {
    Never,
    Allowed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    /// In reading order, and in one piece.
    pub cells: Vec<Cell>,
    pub op: Op,
    pub target: u32,
}

impl Cage {
    /// As it is printed in the cage.
    pub fn label(&self, repeats: Repeats) -> String {
        if repeats == Repeats::Never || self.cells.len() == 1 {
            return self.target.to_string();
        }
        format!("{}{}", self.target, self.op.printed())
    }

    pub fn name(&self, repeats: Repeats) -> Phrase {
        phrase!("cage_at", clue = self.label(repeats), cell = self.cells[0])
    }
}

pub fn clues(cages: &[Cage], repeats: Repeats) -> Vec<Clue> {
    let clue = |cage: &Cage| {
        let cells = cage.cells.iter().copied();
        Clue::on_cells(cells.clone(), phrase!("clue_cage", clue = cage.label(repeats), cells = Phrase::all(cells)))
    };
    cages.iter().map(clue).collect()
}

pub fn signature(cages: &[Cage], signature: &mut Signature) {
    for cage in cages {
        for &cell in &cage.cells {
            signature.clue(cell, (cage.target as u16).wrapping_mul(4).wrapping_add(cage.op as u16));
            for &other in cage.cells.iter().filter(|&&other| are_neighbours(cell, other)) {
                signature.link(cell, other);
            }
        }
    }
}
