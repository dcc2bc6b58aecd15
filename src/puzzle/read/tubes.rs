//! What makes a thermometer well formed, whichever form it was read from.

use crate::basics::Cell;
use crate::problem::Problem;
use crate::puzzle::Size;

/// More than any 16x16 grid has pairs of neighbours.
const MOST_TUBES: usize = 1000;

pub struct Tubes {
    size: Size,
    /// In a sudoku thermometers may step diagonally and share cells.
    sudoku: bool,
    pub list: Vec<Vec<Cell>>,
}

impl Tubes {
    pub fn new(size: Size, sudoku: bool) -> Self {
        Self { size, sudoku, list: Vec::new() }
    }

    /// The cell at a row and column counted from zero.
    pub fn cell(&self, (row, col): (i64, i64)) -> Option<Cell> {
        let within = |at: i64, side: usize| usize::try_from(at).ok().filter(|&at| at < side);
        Some(Cell::new(within(row, self.size.height)?, within(col, self.size.width)?))
    }

    /// `number` is what the file calls the thermometer.
    pub fn add(&mut self, number: usize, cells: impl IntoIterator<Item = (i64, i64)>) -> Result<(), Problem> {
        let fault = |what: String, hint: &str| Problem::new(format!("thermometer {number} {what}")).hint(hint);
        let mut tube: Vec<Cell> = Vec::new();
        for (row, col) in cells {
            let Some(cell) = self.cell((row, col)) else {
                let what =
                    format!("leaves the {} grid at r{}c{}", self.size, row.saturating_add(1), col.saturating_add(1));
                return Err(fault(what, "r1c1 is the top left cell; in JSON that is [0, 0]"));
            };
            if tube.contains(&cell) {
                return Err(fault(
                    format!("passes through {cell} twice"),
                    "list each of its cells once, from the bulb",
                ));
            }
            if let Some(&last) = tube.last() {
                let (down, right) = last.towards(cell);
                if down.abs().max(right.abs()) > 1 {
                    return Err(fault(
                        format!("jumps from {last} to {cell}"),
                        "list every cell on the way, from the bulb",
                    ));
                }
                if !self.sudoku && down != 0 && right != 0 {
                    return Err(fault(
                        format!("jumps diagonally from {last} to {cell}"),
                        "only in a sudoku may it step diagonally",
                    ));
                }
            }
            if let Some(other) = self.list.iter().position(|other| !self.sudoku && other.contains(&cell)) {
                return Err(fault(
                    format!("overlaps thermometer {} at {cell}", other + 1),
                    "only in a sudoku may they share cells",
                ));
            }
            tube.push(cell);
        }
        if tube.is_empty() {
            return Err(fault("has no cells".into(), "list its cells from the bulb, or remove it"));
        }
        if self.sudoku && self.list.len() == MOST_TUBES {
            return Err(fault("is one too many".into(), &format!("a sudoku can have {MOST_TUBES} thermometers")));
        }
        self.list.push(tube);
        Ok(())
    }
}
