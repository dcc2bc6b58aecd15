//! Thermometers as lines of cells from the bulb, for the kinds that have them.

use serde_json::{Value, json};

use crate::board::{Cell, Clue, Ruling, Signature, Size, Style, StyleNames};
use crate::canvas::{Path, Point};
use crate::input::json::{each, expected, whole};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

/// What files call them.
pub const WORDS: &[&str] = &["thermo", "thermometer", "thermosudoku"];
/// More than any 16x16 grid has pairs of neighbours.
const MOST_TUBES: usize = 1000;

pub fn name(tube: &[Cell]) -> Phrase {
    phrase!("thermometer", bulb = tube[0], tip = tube[tube.len() - 1])
}

/// Each two neighbours on a thermometer, the one nearer the bulb first.
pub fn neighbours(tubes: &[Vec<Cell>]) -> impl Iterator<Item = (Cell, Cell)> {
    tubes.iter().flat_map(|tube| tube.windows(2).map(|pair| (pair[0], pair[1])))
}

pub const STRAIGHT: Style =
    Style(&StyleNames { letter_with_starters: Some(b'R'), ..StyleNames::new("straight", b'S') });
pub const CURVED: Style =
    Style(&StyleNames { letter_with_starters: Some(b'D'), is_showy: true, ..StyleNames::new("curved", b'C') });

pub fn clues(tubes: &[Vec<Cell>]) -> Vec<Clue> {
    let text = |tube: &[Cell]| phrase!("clue_thermometer", cells = Phrase::all(tube.iter().copied()));
    tubes.iter().map(|tube| Clue::on_cells(tube.iter().copied(), text(tube))).collect()
}

/// The ticks of a scale, beside the straight parts of a tube that is `half` wide on each side.
pub fn scale(path: &mut Path, tube: &[Cell], half: f64, ruling: &Ruling) {
    // In steps from the middle of one cell to that of the next.
    const TICKS: u8 = 6;
    // As shares of a cell.
    const LENGTHS: [f64; 2] = [0.075, 0.14];
    let points = ruling.course(tube, 0.0);
    let is_straight = |at: usize| {
        at > 0
            && points
                .get(at + 1)
                .is_none_or(|&next| (next - points[at]).unit().dot((points[at] - points[at - 1]).unit()) > 0.99)
    };
    for (at, pair) in points.windows(2).enumerate() {
        let along = pair[1] - pair[0];
        let side = Point::new(-along.y, along.x).unit();
        let first = if is_straight(at) { 1 } else { 2 };
        let last = if is_straight(at + 1) { TICKS } else { TICKS - 2 };
        for tick in first..=last {
            let foot = pair[0] + along * (f64::from(tick) / f64::from(TICKS)) + side * half;
            path.line(foot, foot + side * (LENGTHS[usize::from(tick % (TICKS / 2) == 0)] * ruling.cell));
        }
    }
}

pub fn signature(tubes: &[Vec<Cell>], signature: &mut Signature) {
    for (from, to) in neighbours(tubes) {
        signature.link(from, to);
    }
}

pub fn json(tubes: &[Vec<Cell>]) -> Value {
    tubes.iter().map(|tube| tube.iter().map(|cell| json!([cell.row, cell.col])).collect::<Value>()).collect()
}

/// How thermometers may run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Routing {
    /// Along rows and columns, each in cells of its own.
    Tiled,
    /// Diagonally too, and through each other's cells.
    Free,
}

/// Gathers thermometers from a file, and refuses those that are not well formed.
pub struct Tubes {
    size: Size,
    routing: Routing,
    pub list: Vec<Vec<Cell>>,
}

impl Tubes {
    pub fn new(size: Size, routing: Routing) -> Self {
        Self { size, routing, list: Vec::new() }
    }

    pub fn add_json(&mut self, tubes: &Value) -> Result<(), Problem> {
        let cell = |value: &Value| match each(value, whole).as_deref() {
            Ok(&[row, col]) => Ok((row, col)),
            _ => Err(expected(key!("kind-thermometers"))),
        };
        each(tubes, |tube| self.add(self.list.len() + 1, each(tube, cell)?)).map(drop)
    }

    /// `number` is what the file calls the thermometer. Rows and columns count from zero.
    pub fn add(&mut self, number: usize, cells: impl IntoIterator<Item = (i64, i64)>) -> Result<(), Problem> {
        let is_tiled = self.routing == Routing::Tiled;
        let mut tube: Vec<Cell> = Vec::new();
        for (row, col) in cells {
            let Some(cell) = self.size.cell(row, col) else {
                let place = format!("r{}c{}", row.saturating_add(1), col.saturating_add(1));
                let problem = problem!("kind-thermometer_leaves_grid", number = number, size = self.size, cell = place);
                return Err(problem.hint(key!("kind-first_cell")));
            };
            if tube.contains(&cell) {
                return Err(problem!("kind-thermometer_cell_twice", number = number, cell = cell.to_string()));
            }
            if let Some(&last) = tube.last() {
                let (down, right) = last.towards(cell);
                if down.abs().max(right.abs()) > 1 {
                    return Err(problem!(
                        "kind-thermometer_jumps",
                        number = number,
                        from = last.to_string(),
                        to = cell.to_string()
                    ));
                }
                if is_tiled && down != 0 && right != 0 {
                    return Err(problem!(
                        "kind-thermometer_diagonal",
                        number = number,
                        from = last.to_string(),
                        to = cell.to_string()
                    ));
                }
            }
            if is_tiled && let Some(other) = self.list.iter().position(|other| other.contains(&cell)) {
                return Err(problem!(
                    "kind-thermometers_overlap",
                    number = number,
                    other = other + 1,
                    cell = cell.to_string()
                ));
            }
            tube.push(cell);
        }
        if tube.is_empty() {
            return Err(problem!("kind-thermometer_empty", number = number));
        }
        if !is_tiled && self.list.len() == MOST_TUBES {
            return Err(problem!("kind-too_many_thermometers", number = number, most = MOST_TUBES));
        }
        self.list.push(tube);
        Ok(())
    }
}
