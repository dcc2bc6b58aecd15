//! A grid with rows and columns alone, for the kinds that have no boxes.

use std::sync::OnceLock;

use super::logic::quick_sweep;
use super::search::Search;
use super::{Shape, Unit};
use crate::board::{Cell, Size, pieces};
use crate::problem;
use crate::problem::Problem;

const SMALLEST: usize = 3;

pub fn shape(side: usize) -> &'static Shape {
    static BY_SIDE: [OnceLock<Box<Shape>>; 17] = [const { OnceLock::new() }; 17];
    BY_SIDE[side].get_or_init(|| {
        Box::new(Shape::new(Size::square(side), Unit::lines(side).collect()).with_sweep(quick_sweep(1, side), 0..0))
    })
}

pub fn search(side: usize) -> Search {
    let mut search = Search::new(side, side);
    for i in 0..side {
        search.add_house((0..side).map(|j| i * side + j));
        search.add_house((0..side).map(|j| j * side + i));
    }
    search
}

/// For a side that a file gives.
pub fn check_side(side: usize, largest: usize) -> Result<(), Problem> {
    if (SMALLEST..=largest).contains(&side) {
        return Ok(());
    }
    Err(problem!("kind-no_such_side", size = Size::square(side), least = SMALLEST, most = largest))
}

/// The cells above, left, right and below.
pub fn neighbours(cell: Cell, side: usize) -> impl Iterator<Item = Cell> + Clone {
    Size::square(side).beside(cell)
}

pub fn are_neighbours(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1
}

/// Whether the cells hang together by their sides.
pub fn is_one_piece(cells: &[Cell]) -> bool {
    let pairs = (0..cells.len()).flat_map(|at| (0..at).map(move |other| [at, other]));
    let links = pairs.filter(|&[at, other]| are_neighbours(cells[at], cells[other]));
    pieces(cells.len(), links).iter().all(|&first| first == 0)
}
