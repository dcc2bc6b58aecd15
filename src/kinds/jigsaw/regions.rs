//! The regions of a jigsaw, and reading them.

use serde_json::Value;

use crate::board::{Cell, Size};
use crate::input::Lines;
use crate::kinds::latin::{Boxes, LARGEST_SIDE, square};
use crate::kinds::regions;
use crate::problem;
use crate::problem::Problem;

/// As many regions as the side, each in one piece with as many cells.
#[derive(Clone, PartialEq, Eq)]
pub struct Regions {
    pub side: usize,
    pub grid: regions::Regions,
}

impl Regions {
    /// From any name for each cell.
    pub fn new<Name: PartialEq>(side: usize, names: &[Name]) -> Result<Self, Problem> {
        square::check_side(side, LARGEST_SIDE)?;
        let grid = regions::Regions::named(Size::square(side), names)?;
        if let Some(cells) = grid.all().find(|cells| cells.len() != side) {
            return Err(problem!("kind-region_wrong_size", cell = cells[0], count = cells.len(), wanted = side)
                .hint(regions::hint(grid.size)));
        }
        Ok(Self { side, grid: grid.checked()? })
    }

    pub fn of_json(value: &Value, side: usize) -> Result<Self, Problem> {
        Self::new(side, &regions::names_in_json(value, side)?)
    }

    pub fn of_lines(lines: &mut Lines, side: usize) -> Result<Self, Problem> {
        let names = regions::names_in_lines(lines, Size::square(side))?;
        Self::new(side, &names).map_err(|problem| problem.at(&lines.place(lines.last)))
    }

    /// Nothing if they are the usual boxes.
    pub fn of_f_puzzles(grid: &Value, side: usize) -> Result<Option<Self>, Problem> {
        // Where no boxes fit, f-puzzles starts with the rows.
        let boxes = Boxes::of_side(side).unwrap_or(Boxes { high: 1, wide: side });
        let usual: Vec<_> = Cell::all(side, side).map(|cell| Value::from(boxes.number_of(cell))).collect();
        let stated = |(cell, usual): (Cell, &Value)| {
            grid[usize::from(cell.row)][usize::from(cell.col)].get("region").unwrap_or(usual).clone()
        };
        let stated: Vec<_> = Cell::all(side, side).zip(&usual).map(stated).collect();
        if stated == usual {
            return Ok(None);
        }
        Self::new(side, &stated).map(Some)
    }

    pub fn number(&self, cell: Cell) -> usize {
        self.grid.number(cell)
    }
}
