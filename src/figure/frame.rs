//! How much room a figure takes, known from its recipe before there is a puzzle.

use super::Pen;
use crate::canvas::Rect;
use crate::puzzle::{Board, Kind, Recipe, Size};

/// The most that a border reaches outside the cells, in thinnest lines.
const RIM: f64 = 1.5;
/// The width of a digit, in ems.
const DIGIT: f64 = 0.572;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub cols: usize,
    pub rows: usize,
    /// The usual size of its digits, and the largest that still fits, as shares of a cell.
    usual: f64,
    largest: f64,
    /// The room for clues at the left and on top, in ems.
    left: f64,
    top: f64,
}

impl Frame {
    /// Between a clue and the grid, in ems.
    pub(super) const GAP: f64 = 0.45;

    fn new(clues: bool, Size { width: cols, height: rows }: Size) -> Self {
        let digits = |side: usize| if side >= 10 { 2.0 } else { 1.0 };
        let (usual, largest) = match (clues, rows >= 10) {
            (true, _) => (0.5, 0.76),
            (false, true) => (0.54, 0.68),
            (false, false) => (0.62, 0.76),
        };
        let (left, top) = if clues { (Self::GAP + DIGIT * digits(cols) + 0.02, Self::GAP + 0.75) } else { (0.0, 0.0) };
        Self { cols, rows, usual, largest, left, top }
    }

    pub fn of(recipe: Recipe) -> Self {
        Self::new(recipe.kind() == Kind::Thermometers, recipe.size())
    }

    pub fn of_board(board: &Board) -> Self {
        Self::new(matches!(board, Board::Thermometers(_)), board.size())
    }

    /// The frame of a square puzzle of the same kind.
    pub fn resized(&self, side: usize) -> Self {
        Self::new(self.left > 0.0, Size::square(side))
    }

    pub(super) fn digit_size(&self, cell: f64, pen: &Pen) -> f64 {
        // In a large cell, a digit in proportion would shout.
        (self.usual * cell).min(self.usual * 36.0_f64.max(3.0 * pen.smallest_digit)).max(pen.smallest_digit)
    }

    pub(super) fn heavy_line(cell: f64, pen: &Pen) -> f64 {
        (0.065 * cell).clamp(2.0 * pen.line, 2.0 * RIM * pen.line)
    }

    /// The smallest cell that holds the smallest digit.
    pub fn smallest_cell(&self, pen: &Pen) -> f64 {
        pen.smallest_digit / self.largest
    }

    pub fn cells(&self, cell: f64) -> Rect {
        Rect::new(0.0, 0.0, self.cols as f64 * cell, self.rows as f64 * cell)
    }

    /// The cells with their clues and border.
    pub fn outer(&self, cell: f64, pen: &Pen) -> Rect {
        let (em, cells) = (self.digit_size(cell, pen), self.cells(cell).grown(RIM * pen.line));
        Rect::new(
            cells.x - self.left * em,
            cells.y - self.top * em,
            cells.width + self.left * em,
            cells.height + self.top * em,
        )
    }

    /// The largest cell with which `outer` is no larger than this.
    pub fn cell_within(&self, width: f64, height: f64, pen: &Pen) -> f64 {
        let along = |room: f64, cells: usize, clues: f64| {
            let (room, cells) = (room - 2.0 * RIM * pen.line, cells as f64);
            (room / (cells + clues * self.usual)).min((room - clues * pen.smallest_digit) / cells)
        };
        along(width, self.cols, self.left).min(along(height, self.rows, self.top))
    }
}
