//! The units of a grid, and the tables that the logic solver makes from them.

use std::ops::Range;

use super::logic::Sweep;
use super::per_cell::Cells;
use super::{Digits, PerCell};
use crate::board::{Arrange, Cell, Size, bits, column_name, row_name};
use crate::words::Phrase;

/// The most units that one cell lies in.
const MOST_UNITS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Row,
    Column,
    /// A box, or whatever a kind has in the place of boxes.
    Block,
    /// Any further unit.
    Extra,
}

/// Cells that hold each digit once.
#[derive(Clone)]
pub struct Unit {
    pub role: Role,
    pub cells: Vec<Cell>,
    pub name: Phrase,
}

impl Unit {
    /// The rows and then the columns of a square grid.
    pub fn lines(side: usize) -> impl Iterator<Item = Self> {
        let row = move |row| Self {
            role: Role::Row,
            cells: (0..side).map(|col| Cell::new(row, col)).collect(),
            name: row_name(row),
        };
        let column = move |col| Self {
            role: Role::Column,
            cells: (0..side).map(|row| Cell::new(row, col)).collect(),
            name: column_name(col),
        };
        (0..side).map(row).chain((0..side).map(column))
    }

    /// The cells at a set of positions within the unit.
    pub fn at(&self, positions: u16) -> impl Iterator<Item = Cell> {
        bits(positions).map(|position| self.cells[position])
    }
}

/// A unit that a cell lies in, by its index, and the cell's position within it.
#[derive(Clone, Copy, Default)]
pub struct Membership {
    pub unit: u8,
    pub position: u8,
}

#[derive(Clone, Copy, Default)]
struct Memberships {
    list: [Membership; MOST_UNITS],
    count: u8,
}

/// One side of the place where two units share several cells.
#[derive(Clone, Copy)]
pub struct Overlap {
    pub unit: usize,
    /// Of the shared cells within it.
    pub positions: u16,
}

/// The rows and the columns of one square grid, as indices of units. Fish keep within it.
pub struct Lattice {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

pub struct Shape {
    pub size: Size,
    pub highest: usize,
    pub digits: Digits,
    /// Those that lie in a unit, row by row.
    pub cells: Vec<Cell>,
    pub units: Vec<Unit>,
    /// Each a block and a line.
    pub crossings: Vec<[Overlap; 2]>,
    pub lattices: Vec<Lattice>,
    /// A quicker way to the singles, where the units allow one, and the units that it leaves out.
    pub(super) sweep: Option<Sweep>,
    pub(super) unswept: Range<usize>,
    memberships: PerCell<Memberships>,
    peers: Box<PerCell<Cells>>,
}

impl Shape {
    /// `units` come in the order in which people look at them. The columns of a square grid follow
    /// its rows.
    pub fn new(size: Size, units: Vec<Unit>) -> Self {
        let highest = units[0].cells.len();
        let mut by_role: Vec<usize> = (0..units.len()).collect();
        by_role.arrange_by(|&unit| units[unit].role);

        let mut memberships = PerCell::filled(Memberships::default());
        let mut peers = Box::new(PerCell::filled(Cells::default()));
        for unit in by_role {
            for (position, &cell) in units[unit].cells.iter().enumerate() {
                let known = &mut memberships[cell];
                known.list[usize::from(known.count)] = Membership { unit: unit as u8, position: position as u8 };
                known.count += 1;
                for &other in units[unit].cells.iter().filter(|&&other| other != cell) {
                    peers[cell].insert(other);
                }
            }
        }
        let mut shape = Self {
            size,
            highest,
            digits: Digits::up_to(highest as i32),
            cells: size.cells().filter(|&cell| memberships[cell].count > 0).collect(),
            crossings: Vec::new(),
            lattices: lattices(&units, highest),
            sweep: None,
            unswept: 0..units.len(),
            units,
            memberships,
            peers,
        };
        shape.crossings = shape.find_crossings();
        shape
    }

    /// `sweep` stands in for all the units but those in `unswept`.
    pub fn with_sweep(self, sweep: Option<Sweep>, unswept: Range<usize>) -> Self {
        if sweep.is_some() { Self { sweep, unswept, ..self } } else { self }
    }

    fn find_crossings(&self) -> Vec<[Overlap; 2]> {
        let mut crossings: Vec<[Overlap; 2]> = Vec::new();
        for (line, unit) in self.units.iter().enumerate().filter(|(_, unit)| unit.role != Role::Block) {
            let first = crossings.len();
            for (position, &cell) in unit.cells.iter().enumerate() {
                for membership in self.units_of(cell) {
                    let block = usize::from(membership.unit);
                    if self.units[block].role != Role::Block {
                        continue;
                    }
                    let at = (first..crossings.len()).find(|&at| crossings[at][0].unit == block).unwrap_or_else(|| {
                        crossings.push([block, line].map(|unit| Overlap { unit, positions: 0 }));
                        crossings.len() - 1
                    });
                    crossings[at][0].positions |= 1 << membership.position;
                    crossings[at][1].positions |= 1 << position;
                }
            }
        }
        crossings.retain(|[block, _]| block.positions.count_ones() > 1);
        crossings
    }

    /// Rows first, then columns, then the rest.
    pub fn units_of(&self, cell: Cell) -> &[Membership] {
        let known = &self.memberships[cell];
        &known.list[..usize::from(known.count)]
    }

    /// The other cells of its units.
    pub fn peers(&self, cell: Cell) -> Cells {
        self.peers[cell]
    }

    /// Whether two different cells share a unit.
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers[a].has(b)
    }
}

fn lattices(units: &[Unit], side: usize) -> Vec<Lattice> {
    let first_columns =
        (1..units.len()).filter(|&at| units[at - 1].role == Role::Row && units[at].role == Role::Column);
    first_columns.map(|at| Lattice { rows: at - side..at, columns: at..at + side }).collect()
}
