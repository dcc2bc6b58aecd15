//! The diagonals as hooks into what grids of digits share.

use std::sync::OnceLock;

use super::KIND;
use crate::board::{Cell, Kind, Level, Ruling, Size};
use crate::canvas::{Colour, Drawing, Ground};
use crate::kinds::latin::logic::{Findings, Rules, Scan, quick_sweep, seen_by_all};
use crate::kinds::latin::search::Search;
use crate::kinds::latin::{Boxes, Role, Shape, Unit, Variant};
use crate::words::phrase;

/// In f-puzzles.
pub const KEYS: [&str; 2] = ["diagonal+", "diagonal-"];
/// The tint is never paler than this share of black, unless the template's bands are.
const PALEST: f64 = 0.14;
/// Without grey, a line crosses each corner between two cells. It reaches this share of the way
/// to their centres, and so keeps clear of the digits.
const REACH: f64 = 0.42;

#[derive(Clone, Copy)]
pub struct Diagonal(pub Boxes);

impl Diagonal {
    /// Each from the top.
    fn diagonals(self) -> [Vec<Cell>; 2] {
        let side = self.0.side();
        [
            (0..side).map(|row| Cell::new(row, row)).collect(),
            (0..side).map(|row| Cell::new(row, side - 1 - row)).collect(),
        ]
    }
}

impl Rules for Diagonal {
    fn shape(&self) -> &Shape {
        static BY_SIDE: [OnceLock<Box<Shape>>; 17] = [const { OnceLock::new() }; 17];
        BY_SIDE[self.0.side()].get_or_init(|| {
            let mut units = self.0.units();
            let first = units.len();
            for cells in self.diagonals() {
                let name = phrase!("diagonal_from", from = cells[0], to = cells[cells.len() - 1]);
                units.push(Unit { role: Role::Extra, cells, name });
            }
            let sweep = quick_sweep(self.0.high, self.0.wide);
            Box::new(Shape::new(self.0.size(), units).with_sweep(sweep, first..first + 2))
        })
    }

    fn find(&self, level: Level, scan: &Scan, out: &mut Findings) {
        if level == Level::Medium {
            seen_by_all(scan, out);
        }
    }
}

impl Variant for Diagonal {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.0.size()
    }

    fn boxes(&self) -> Option<Boxes> {
        Some(self.0)
    }

    fn logic(&self) -> Box<dyn Rules> {
        Box::new(*self)
    }

    fn search(&self) -> Search {
        let side = self.0.side();
        let mut search = self.0.search();
        search.add_house((0..side).map(|at| at * (side + 1)));
        search.add_house((1..=side).map(|at| at * (side - 1)));
        search
    }

    fn draw(&self, drawing: &mut Drawing, ruling: &Ruling) {
        let pen = ruling.pen;
        let diagonals = self.diagonals();
        if pen.outline {
            drawing.stroke(Colour::BLACK, pen.line, |path| {
                for pair in diagonals.iter().flat_map(|cells| cells.windows(2)) {
                    let (from, to) = (ruling.centre(pair[0]), ruling.centre(pair[1]));
                    let (corner, arm) = (from.between(to), (to - from) * (REACH / 2.0));
                    path.line(corner - arm, corner + arm);
                }
            });
        } else {
            drawing.fill(Colour::Ground(Ground::Band, pen.band.min(pen.tint.max(PALEST))), |path| {
                diagonals.iter().flatten().for_each(|&cell| path.rect(ruling.square(cell), 0.0));
            });
        }
        self.0.draw(drawing, ruling);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::latin::logic::examples::{first_step, found_with};

    #[test]
    fn a_diagonal_is_a_unit() {
        assert_eq!(
            first_step(&Diagonal(Boxes::NINE), "r1c1-7 r2c2-7 r3c3-7 r4c4-7 r5c5-7 r6c6-7 r7c7-7 r9c9-7"),
            "hidden-single, the diagonal from r1c1 to r9c9: In the diagonal from r1c1 to r9c9 only one cell can still \
             take 7, so write 7 in r8c8."
        );
    }

    #[test]
    fn a_cell_sees_one_place_along_a_diagonal_and_one_along_its_column() {
        assert_eq!(
            found_with(&Diagonal(Boxes::NINE), seen_by_all, "r1c2346789-4"),
            "seen-by-all, row 1: In row 1, 4 must go in r1c1 or r1c5, so a cell that sees all of these cannot have \
             it: strike 4 from r5c5."
        );
    }
}
