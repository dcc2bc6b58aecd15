//! Groups of cells that must differ, although they are no unit.

use crate::board::Cell;
use crate::kinds::latin::{Cells, PerCell};

pub struct Mates {
    /// 0 for a cell in no group.
    numbers: PerCell<u8>,
    groups: Vec<Cells>,
}

impl Mates {
    pub fn new<'a>(groups: impl Iterator<Item = &'a [Cell]>) -> Self {
        let mut mates = Self { numbers: PerCell::filled(0), groups: vec![Cells::default()] };
        for group in groups {
            for &cell in group {
                mates.numbers[cell] = mates.groups.len() as u8;
            }
            mates.groups.push(group.iter().copied().collect());
        }
        mates
    }

    /// The others in its group.
    pub fn of(&self, cell: Cell) -> Cells {
        let mut others = self.groups[usize::from(self.numbers[cell])];
        others.remove(cell);
        others
    }

    pub fn are_mates(&self, a: Cell, b: Cell) -> bool {
        self.numbers[a] == self.numbers[b] && self.numbers[a] != 0 && a != b
    }
}
