//! What every kind draws its grid with. The top left corner of the cells is the origin.

use super::{Board, Cell, Frame, Input, Mark, Size};
use crate::canvas::{Colour, Drawing, Ground, Path, Point, Rect, Typesetter};

/// The rim inside marked cells: its width as a share of a cell, and its share of black.
const RIM_WIDTH: f64 = 0.13;
const RIM_GREY: f64 = 0.4;
/// The radius of a ring in a marked cell, and its dashes, as shares of a cell.
const RING: f64 = 0.37;
const RING_DASH: f64 = 0.083;

/// The lines between the cells of a grid of digits, as a share of black.
const GRID_GREY: f64 = 0.6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Page,
    /// Where a grid is only looked at.
    Cover,
    Screen,
}

/// How a template wants its grids drawn.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub fonts: &'a dyn Typesetter,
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
    /// Of what a solver shades or draws.
    pub shade: Colour,
    /// Of the digits and pencil marks that a solver has written.
    pub written: Colour,
    pub surface: Surface,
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
    /// Part of the way, rightly or wrongly. A grid of digits shows the pencil marks in `notes`, and
    /// in their cells crosses out those in `struck`.
    Solving {
        placed: &'a [Mark],
        notes: &'a [Mark],
        struck: &'a [Mark],
    },
}

impl View<'_> {
    /// What it shows in the slots of this board.
    pub fn marks(self, board: &dyn Board) -> Vec<Mark> {
        match self {
            Self::Puzzle => Vec::new(),
            Self::Answer(answer) => {
                board.slots().all().iter().zip(answer).map(|(&(slot, _), &value)| Mark { slot, value }).collect()
            }
            Self::Solving { placed, .. } => placed.into(),
        }
    }
}

impl dyn Board + '_ {
    /// The grid, with cells of side `cell` and those in `marked` set off.
    pub fn figure(&self, view: View, marked: &[Cell], cell: f64, pen: &Pen) -> Drawing {
        let ruling = Ruling { frame: self.frame(), cell, pen, marked };
        let mut drawing = Drawing::default();
        ruling.tint(&mut drawing, marked);
        // A rim would be taken for the reader's lines.
        if self.input() != Input::Lines && !pen.outline {
            ruling.rim(&mut drawing, marked);
        }
        drawing.add(self.draw(view, &ruling));
        drawing
    }
}

/// The cells of a figure, at the size at which it is drawn.
pub struct Ruling<'a> {
    pub frame: Frame,
    /// The side of a cell.
    pub cell: f64,
    pub pen: &'a Pen<'a>,
    /// The cells that are set off.
    pub marked: &'a [Cell],
}

impl Ruling<'_> {
    pub fn square(&self, cell: Cell) -> Rect {
        Rect::new(f64::from(cell.col) * self.cell, f64::from(cell.row) * self.cell, self.cell, self.cell)
    }

    /// The part of its place that a cell takes.
    pub fn inner_square(&self, cell: Cell) -> Rect {
        self.square(cell).grown((self.frame.inner - 1.0) * self.cell / 2.0)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.square(cell).centre()
    }

    /// The centres of a thermometer's cells, with the last moved `beyond` cells further on.
    pub fn course(&self, tube: &[Cell], beyond: f64) -> Vec<Point> {
        let mut points: Vec<_> = tube.iter().map(|&cell| self.centre(cell)).collect();
        if let [.., before, tip] = &mut points[..] {
            *tip = tip.towards(*before, -beyond * self.cell);
        }
        points
    }

    /// The inner lines after every `down` rows and every `across` columns.
    pub fn rule(&self, path: &mut Path, down: usize, across: usize) {
        let Rect { width, height, .. } = self.frame.cells(self.cell);
        for y in (down..self.frame.size.height).step_by(down).map(|row| row as f64 * self.cell) {
            path.line(Point::new(0.0, y), Point::new(width, y));
        }
        for x in (across..self.frame.size.width).step_by(across).map(|col| col as f64 * self.cell) {
            path.line(Point::new(x, 0.0), Point::new(x, height));
        }
    }

    pub fn thin_colour(&self) -> Colour {
        self.pen.grey(GRID_GREY)
    }

    pub fn thin_lines(&self, drawing: &mut Drawing) {
        drawing.stroke(self.thin_colour(), self.pen.line, |path| self.rule(path, 1, 1));
    }

    pub fn heavy_line(&self) -> f64 {
        Frame::heavy_line(self.cell, self.pen)
    }

    pub fn digit_size(&self) -> f64 {
        self.frame.digit_size(self.cell, self.pen)
    }

    pub fn border(&self, drawing: &mut Drawing) {
        drawing.stroke(Colour::BLACK, self.heavy_line(), |path| {
            path.rect(self.frame.cells(self.cell), 0.0);
        });
    }

    /// With no grey, a dashed ring in each.
    fn tint(&self, drawing: &mut Drawing, cells: &[Cell]) {
        if self.pen.outline {
            let dash = [RING_DASH * self.cell; 2];
            drawing.dashed(Colour::BLACK, self.pen.line, dash, |path| {
                cells.iter().for_each(|&cell| path.circle(self.centre(cell), RING * self.cell));
            });
        } else {
            drawing.fill(Colour::Ground(Ground::Tint, self.pen.tint), |path| {
                cells.iter().for_each(|&cell| path.rect(self.square(cell), 0.0));
            });
        }
    }

    /// Broad and grey, since grids have heavy lines and tints of their own.
    fn rim(&self, drawing: &mut Drawing, cells: &[Cell]) {
        let Size { width, height } = self.frame.size;
        let (thick, far) = (RIM_WIDTH * self.cell, (1.0 - RIM_WIDTH) * self.cell);
        let (flat, upright) = (Rect::new(0.0, 0.0, self.cell, thick), Rect::new(0.0, 0.0, thick, self.cell));
        let sides = [
            ((-1, 0), flat),
            ((1, 0), Rect { y: far, ..flat }),
            ((0, -1), upright),
            ((0, 1), Rect { x: far, ..upright }),
        ];
        drawing.fill(Colour::Ground(Ground::Tint, RIM_GREY), |path| {
            for (&cell, (way, strip)) in cells.iter().flat_map(|cell| sides.map(|side| (cell, side))) {
                if cell.step(way, width, height).is_none_or(|beyond| !cells.contains(&beyond)) {
                    path.rect(strip.moved(self.square(cell).corner()), 0.0);
                }
            }
        });
    }
}
