//! Five grids as hooks into what grids of digits share.

use std::sync::LazyLock;

use super::KIND;
use crate::board::{Broken, Cell, Kind, Ruling, Size};
use crate::canvas::Drawing;
use crate::kinds::latin::logic::{Rules, sweep_nine};
use crate::kinds::latin::search::Search;
use crate::kinds::latin::{Boxes, Digits, PerCell, Role, Shape, Unit, Variant, walls};
use crate::words::{Key, key, phrase};

/// Of the whole, and of each of its grids.
pub const SIDE: usize = 21;
pub const GRID: usize = 9;
/// The top row and the left column of each grid, and its name.
pub const GRIDS: [(usize, usize, Key); 5] = [
    (0, 0, key!("grid_top_left")),
    (0, 12, key!("grid_top_right")),
    (6, 6, key!("grid_middle")),
    (12, 0, key!("grid_bottom_left")),
    (12, 12, key!("grid_bottom_right")),
];

pub struct Samurai;

/// In how many of the five a cell lies.
pub fn grids_with(cell: Cell) -> usize {
    let is_within = |at: u8, first: usize| (first..first + GRID).contains(&at.into());
    GRIDS.iter().filter(|&&(top, left, _)| is_within(cell.row, top) && is_within(cell.col, left)).count()
}

fn units() -> Vec<Unit> {
    let mut units: Vec<Unit> = Vec::new();
    for (top, left, grid) in GRIDS {
        for Unit { role, cells, .. } in Boxes::NINE.units() {
            let cells: Vec<_> =
                cells.iter().map(|cell| Cell { row: cell.row + top as u8, col: cell.col + left as u8 }).collect();
            let name = match role {
                Role::Row => phrase!("row_of_grid", number = cells[0].row + 1, grid = grid),
                Role::Column => phrase!("column_of_grid", number = cells[0].col + 1, grid = grid),
                Role::Block | Role::Extra => phrase!("box_at", cell = cells[0]),
            };
            if units.iter().all(|known| known.cells != cells) {
                units.push(Unit { role, cells, name });
            }
        }
    }
    units
}

/// Each grid in turn, by the quick sweep for a 9x9.
fn sweep(cells: &mut PerCell<Digits>) -> Result<bool, Broken> {
    let mut grid = PerCell::filled(Digits::NONE);
    let mut has_struck = false;
    for (top, left, _) in GRIDS {
        for row in 0..GRID {
            grid.rows_mut()[row][..GRID].copy_from_slice(&cells.rows_mut()[top + row][left..left + GRID]);
        }
        if sweep_nine(&mut grid)? {
            has_struck = true;
            for row in 0..GRID {
                cells.rows_mut()[top + row][left..left + GRID].copy_from_slice(&grid.rows_mut()[row][..GRID]);
            }
        }
    }
    Ok(has_struck)
}

impl Rules for Samurai {
    fn shape(&self) -> &Shape {
        static SHAPE: LazyLock<Shape> =
            LazyLock::new(|| Shape::new(Size::square(SIDE), units()).with_sweep(Some(sweep), 0..0));
        &SHAPE
    }
}

impl Variant for Samurai {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        Size::square(SIDE)
    }

    fn has(&self, cell: Cell) -> bool {
        grids_with(cell) > 0
    }

    fn boxes(&self) -> Option<Boxes> {
        Some(Boxes::NINE)
    }

    fn logic(&self) -> Box<dyn Rules> {
        Box::new(Self)
    }

    fn search(&self) -> Search {
        let mut search = Search::new(SIDE, GRID);
        for corner in GRIDS.map(|(top, left, _)| top * SIDE + left) {
            for i in 0..GRID {
                search.add_house((0..GRID).map(|j| corner + i * SIDE + j));
                search.add_house((0..GRID).map(|j| corner + j * SIDE + i));
                search.add_house((0..GRID).map(|j| corner + (i / 3 * 3 + j / 3) * SIDE + i % 3 * 3 + j % 3));
            }
        }
        search
    }

    fn draw(&self, drawing: &mut Drawing, ruling: &Ruling) {
        let is_cell = |cell: Option<Cell>| cell.is_some_and(|cell| self.has(cell));
        drawing.stroke(ruling.thin_colour(), ruling.pen.line, |path| {
            walls::runs(ruling, |a, b| is_cell(a) && is_cell(b)).into_iter().for_each(|(from, to)| path.line(from, to))
        });
        walls::around(drawing, ruling, ruling.heavy_line(), |cell| {
            self.has(cell).then_some((cell.row / 3, cell.col / 3))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_ends_where_its_grid_does() {
        let shape = Samurai.shape();
        assert_eq!((shape.cells.len(), shape.units.len(), shape.lattices.len()), (369, 131, 5));
        let sees = |a: usize, b: usize| shape.sees(Cell::new(7, a), Cell::new(7, b));
        assert!(sees(0, 8) && sees(8, 14) && !sees(5, 9) && !sees(8, 15));
    }
}
