//! One puzzle as one drawing. The top left corner of its cells is the origin.

mod frame;
mod sudoku;
mod thermometers;
mod tube;

pub use frame::Frame;
pub use thermometers::ornament;

use crate::basics::Cell;
use crate::canvas::{Colour, Drawing, Fonts, Path, Point, Rect};
use crate::puzzle::{Board, Step};

/// How a template wants its grids drawn.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub fonts: &'a Fonts,
    /// The thinnest line.
    pub line: f64,
    /// The smallest type for a digit or a clue, and for a pencil mark.
    pub smallest_digit: f64,
    pub smallest_note: f64,
    /// Shares of black: behind a revealed cell, and in a sudoku's thermometers.
    pub tint: f64,
    pub band: f64,
    /// For printers with no grey.
    pub outline: bool,
    pub mercury: Colour,
}

impl Pen<'_> {
    /// A share of black, or solid black where there is no grey.
    pub fn grey(&self, share: f64) -> Colour {
        Colour::Ink(if self.outline { 1.0 } else { share })
    }
}

/// How much of the solution to show.
#[derive(Clone, Copy)]
pub enum View<'a> {
    Puzzle,
    Answer(&'a [u8]),
    /// After these steps. A sudoku shows the candidates of the cells in `noted`, and crosses out
    /// those in `struck`.
    Solving {
        steps: &'a [Step],
        noted: &'a [Cell],
        struck: &'a [(Cell, u8)],
    },
}

/// The grid, with cells of side `cell` and a frame around those in `marked`.
pub fn draw(board: &Board, view: View, marked: &[Cell], cell: f64, pen: &Pen) -> Drawing {
    let grid = Grid { frame: Frame::of_board(board), cell, pen };
    let mut drawing = match board {
        Board::Thermometers(board) => thermometers::draw(board, view, &grid),
        Board::Sudoku(board) => sudoku::draw(board, view, &grid),
    };
    grid.mark(&mut drawing, marked);
    drawing
}

struct Grid<'a> {
    frame: Frame,
    cell: f64,
    pen: &'a Pen<'a>,
}

impl Grid<'_> {
    fn square(&self, cell: Cell) -> Rect {
        Rect::new(f64::from(cell.col) * self.cell, f64::from(cell.row) * self.cell, self.cell, self.cell)
    }

    fn centre(&self, cell: Cell) -> Point {
        self.square(cell).centre()
    }

    /// The centres of a thermometer's cells, with the last moved `beyond` cells further on.
    fn course(&self, tube: &[Cell], beyond: f64) -> Vec<Point> {
        let mut points: Vec<_> = tube.iter().map(|&cell| self.centre(cell)).collect();
        if let [.., before, tip] = &mut points[..] {
            *tip = tip.towards(*before, -beyond * self.cell);
        }
        points
    }

    /// The inner lines after every `down` rows and every `across` columns.
    fn rule(&self, path: &mut Path, (down, across): (usize, usize)) {
        let Rect { width, height, .. } = self.frame.cells(self.cell);
        for y in (down..self.frame.rows).step_by(down).map(|row| row as f64 * self.cell) {
            path.line(Point::new(0.0, y), Point::new(width, y));
        }
        for x in (across..self.frame.cols).step_by(across).map(|col| col as f64 * self.cell) {
            path.line(Point::new(x, 0.0), Point::new(x, height));
        }
    }

    fn border(&self, drawing: &mut Drawing) {
        drawing.stroke(Colour::BLACK, Frame::heavy_line(self.cell, self.pen), |path| {
            path.rect(self.frame.cells(self.cell), 0.0);
        });
    }

    /// A heavy frame: one around a whole block of cells, or else one around each.
    fn mark(&self, drawing: &mut Drawing, cells: &[Cell]) {
        let width = 3.0 * self.pen.line;
        let squares = cells.iter().map(|&cell| self.square(cell));
        let block = squares
            .clone()
            .reduce(Rect::union)
            .filter(|all| all.width * all.height < (cells.len() as f64 + 0.5) * self.cell * self.cell);
        drawing.stroke(Colour::BLACK, width, |path| {
            for rect in block.map_or_else(|| squares.collect(), |block| vec![block]) {
                path.rect(rect, 0.16 * self.cell);
            }
        });
    }
}
