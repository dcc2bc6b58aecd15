//! Cuts a grid into regions that a half turn puts onto each other. Frozen.
//!
//! It starts from boxes, or from rows where no boxes fit, and lets neighbours trade cells.

use crate::board::{Cell, Random};
use crate::kinds::jigsaw::regions::Regions;
use crate::kinds::latin::Boxes;
use crate::kinds::latin::square::{is_one_piece, neighbours};

/// Trades tried for each cell of the grid.
const TRADES: usize = 3;

#[derive(Clone)]
struct Cut {
    side: usize,
    /// The twin of region `n` is region `side - 1 - n`.
    numbers: Vec<usize>,
}

impl Cut {
    fn number(&self, cell: Cell) -> usize {
        self.numbers[cell.index(self.side)]
    }

    fn cells(&self, number: usize) -> Vec<Cell> {
        Cell::all(self.side, self.side).filter(|&cell| self.number(cell) == number).collect()
    }

    /// Its twin follows.
    fn give(&mut self, cell: Cell, number: usize) {
        let at = cell.index(self.side);
        self.numbers[at] = number;
        self.numbers[self.side * self.side - 1 - at] = self.side - 1 - number;
    }

    /// A region with a longer outline than this is all arms, and hard to follow with the eye.
    fn longest_outline(&self) -> usize {
        if self.side < 9 { 2 * self.side + 2 } else { 2 * self.side }
    }

    fn is_sound(&self, number: usize) -> bool {
        let cells = self.cells(number);
        let walls =
            |&cell: &Cell| 4 - neighbours(cell, self.side).filter(|&other| self.number(other) == number).count();
        cells.len() == self.side
            && cells.iter().map(walls).sum::<usize>() <= self.longest_outline()
            && is_one_piece(&cells)
    }

    fn traded(&self, random: &mut Random) -> Option<Self> {
        let side = self.side;
        let given = Cell::new(random.below(side), random.below(side));
        let from = self.number(given);
        let to = random.pick(neighbours(given, side).map(|cell| self.number(cell)).filter(|&number| number != from))?;
        let touches = |cell: &&Cell| neighbours(**cell, side).any(|other| other != given && self.number(other) == from);
        let taken = *random.pick(self.cells(to).iter().filter(touches))?;
        let mut next = self.clone();
        next.give(given, to);
        next.give(taken, from);
        let is_symmetric = side.is_multiple_of(2) || next.numbers[side * side / 2] == side / 2;
        (is_symmetric && next.is_sound(from) && next.is_sound(to)).then_some(next)
    }
}

/// Whether the cells fill a rectangle, as a box or a line does.
fn is_plain(cells: &[Cell]) -> bool {
    let span =
        |of: fn(&Cell) -> u8| cells.iter().map(of).max().unwrap_or(0) - cells.iter().map(of).min().unwrap_or(0) + 1;
    usize::from(span(|cell| cell.row)) * usize::from(span(|cell| cell.col)) == cells.len()
}

pub fn regions(side: usize, random: &mut Random) -> Option<Regions> {
    let boxes = Boxes::of_side(side).unwrap_or(Boxes { high: 1, wide: side });
    let is_transposed = random.one_in(2);
    let number = |cell: Cell| boxes.number_of(if is_transposed { Cell { row: cell.col, col: cell.row } } else { cell });
    let mut cut = Cut { side, numbers: Cell::all(side, side).map(number).collect() };
    for _ in 0..TRADES * side * side {
        if let Some(next) = cut.traded(random) {
            cut = next;
        }
    }
    if (0..side).any(|number| is_plain(&cut.cells(number))) {
        return None;
    }
    Regions::new(side, &cut.numbers).ok()
}
