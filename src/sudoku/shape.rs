//! The rows, columns and boxes of each size, as tables for the logic solver.

use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use super::{Digits, Size};
use crate::basics::Cell;

/// A cell in one byte, `row * 16 + column` at every size, so tables need no bounds checks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(pub(super) u8);

impl Spot {
    pub fn cell(self) -> Cell {
        Cell { row: self.0 >> 4, col: self.0 & 15 }
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self(cell.row << 4 | cell.col)
    }
}

#[derive(Clone)]
pub struct PerSpot<T>(pub [T; 256]);

impl<T> Index<Spot> for PerSpot<T> {
    type Output = T;
    fn index(&self, spot: Spot) -> &T {
        &self.0[usize::from(spot.0)]
    }
}

impl<T> IndexMut<Spot> for PerSpot<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[usize::from(spot.0)]
    }
}

/// A row, a column or a box: 16 numbers for each, in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unit(u8);

impl Unit {
    pub const ROW: usize = 0;
    pub const COLUMN: usize = 1;
    pub const BOX: usize = 2;

    pub fn new(family: usize, number: usize) -> Self {
        Self((family * 16 + number) as u8)
    }

    pub fn family(self) -> usize {
        usize::from(self.0 >> 4)
    }

    pub fn number(self) -> usize {
        usize::from(self.0 & 15)
    }
}

#[derive(Clone)]
pub struct PerUnit<T>(pub [T; 64]);

impl<T> Index<Unit> for PerUnit<T> {
    type Output = T;
    fn index(&self, unit: Unit) -> &T {
        &self.0[usize::from(unit.0 & 63)]
    }
}

impl<T> IndexMut<Unit> for PerUnit<T> {
    fn index_mut(&mut self, unit: Unit) -> &mut T {
        &mut self.0[usize::from(unit.0 & 63)]
    }
}

pub struct Shape {
    pub size: Size,
    pub side: usize,
    pub digits: Digits,
    /// Row by row.
    pub spots: Vec<Spot>,
    /// Boxes first: they are where people look first.
    pub units: Vec<Unit>,
    /// Each cell's row, column and box.
    pub units_of: PerSpot<[Unit; 3]>,
    /// Each cell's position within those three.
    pub seats: PerSpot<[u8; 3]>,
    members: PerUnit<[Spot; 16]>,
}

impl Shape {
    pub fn of(size: Size) -> &'static Self {
        static SHAPES: LazyLock<[Shape; 4]> = LazyLock::new(|| Size::ALL.map(Shape::new));
        &SHAPES[size as usize]
    }

    fn new(size: Size) -> Self {
        let (side, (high, wide)) = (size.side(), size.box_shape());
        let families = [Unit::BOX, Unit::ROW, Unit::COLUMN].into_iter();
        let mut shape = Self {
            size,
            side,
            digits: Digits::up_to(side as i32),
            spots: size.cells().map(Spot::from).collect(),
            units: families.flat_map(|family| (0..side).map(move |number| Unit::new(family, number))).collect(),
            units_of: PerSpot([[Unit::default(); 3]; 256]),
            seats: PerSpot([[0; 3]; 256]),
            members: PerUnit([[Spot::default(); 16]; 64]),
        };
        for cell in size.cells() {
            let (spot, row, col) = (Spot::from(cell), usize::from(cell.row), usize::from(cell.col));
            let places = [(row, col), (col, row), (row / high * high + col / wide, row % high * wide + col % wide)];
            for (family, (number, seat)) in places.into_iter().enumerate() {
                shape.units_of[spot][family] = Unit::new(family, number);
                shape.seats[spot][family] = seat as u8;
                shape.members[Unit::new(family, number)][seat] = spot;
            }
        }
        shape
    }

    pub fn members(&self, unit: Unit) -> &[Spot] {
        &self.members[unit][..self.side]
    }

    /// Whether two different cells share a row, column or box.
    pub fn sees(&self, a: Spot, b: Spot) -> bool {
        let (mine, theirs) = (self.units_of[a], self.units_of[b]);
        a != b && (mine[0] == theirs[0] || mine[1] == theirs[1] || mine[2] == theirs[2])
    }
}
