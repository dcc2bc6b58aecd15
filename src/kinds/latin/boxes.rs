//! The usual boxes of a sudoku, for the kinds that have them.

use std::sync::OnceLock;

use super::logic::{Rules, quick_sweep};
use super::search::Search;
use super::{Role, Shape, Unit};
use crate::board::{Cell, Ruling, Size};
use crate::canvas::{Colour, Drawing};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, phrase};

/// The rows and the columns of one box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boxes {
    pub high: usize,
    pub wide: usize,
}

impl Boxes {
    pub const NINE: Self = Self { high: 3, wide: 3 };
    pub const ALL: [Self; 6] = [
        Self { high: 2, wide: 2 },
        Self { high: 2, wide: 3 },
        Self { high: 2, wide: 4 },
        Self::NINE,
        Self { high: 3, wide: 4 },
        Self { high: 4, wide: 4 },
    ];

    pub fn of_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|boxes| boxes.side() == side)
    }

    /// As `of_side`, for a side that a file gives.
    pub fn for_side(side: usize) -> Result<Self, Problem> {
        Self::of_side(side).ok_or_else(|| {
            let sizes = phrase!("recipe-sizes", sides = Phrase::all(Self::ALL.map(Self::side)));
            problem!("kind-no_such_sudoku", size = Size::square(side)).hint(sizes)
        })
    }

    /// Of the whole grid.
    pub fn side(self) -> usize {
        self.high * self.wide
    }

    pub fn size(self) -> Size {
        Size::square(self.side())
    }

    /// The box that a cell lies in, counted as one reads.
    pub fn number_of(self, cell: Cell) -> usize {
        usize::from(cell.row) / self.high * self.high + usize::from(cell.col) / self.wide
    }

    /// The boxes, the rows and the columns.
    pub fn units(self) -> Vec<Unit> {
        let block = |number: usize| Unit {
            role: Role::Block,
            cells: self.size().cells().filter(|&cell| self.number_of(cell) == number).collect(),
            name: phrase!("box", number = number + 1),
        };
        (0..self.side()).map(block).chain(Unit::lines(self.side())).collect()
    }

    /// It is not made from `units`, so that a fault in either is found by the other.
    pub fn search(self) -> Search {
        let Self { high, wide } = self;
        let side = self.side();
        let mut search = Search::new(side, side);
        for i in 0..side {
            let corner = i / high * high * side + i % high * wide;
            search.add_house((0..side).map(|j| i * side + j));
            search.add_house((0..side).map(|j| j * side + i));
            search.add_house((0..side).map(|j| corner + j / wide * side + j % wide));
        }
        search
    }

    pub fn draw(self, drawing: &mut Drawing, ruling: &Ruling) {
        ruling.thin_lines(drawing);
        drawing.stroke(Colour::BLACK, ruling.heavy_line(), |path| ruling.rule(path, self.high, self.wide));
        ruling.border(drawing);
    }
}

/// Rows, columns and boxes, and no other rule.
impl Rules for Boxes {
    fn shape(&self) -> &Shape {
        static BY_SIDE: [OnceLock<Box<Shape>>; 17] = [const { OnceLock::new() }; 17];
        BY_SIDE[self.side()].get_or_init(|| {
            Box::new(Shape::new(self.size(), self.units()).with_sweep(quick_sweep(self.high, self.wide), 0..0))
        })
    }
}
