//! A grid that techniques look at, with what several of them work out.

use std::cell::OnceCell;
use std::ops::Deref;

use super::Grid;

/// For each digit from 1, the positions of the open cells in a unit that can take it.
pub type Places = [u16; 16];

pub struct Scan<'a> {
    grid: &'a Grid<'a>,
    places: OnceCell<Vec<Places>>,
}

impl<'a> Scan<'a> {
    pub fn new(grid: &'a Grid<'a>) -> Self {
        Self { grid, places: OnceCell::new() }
    }

    /// For each unit.
    pub fn places(&self) -> &[Places] {
        self.places.get_or_init(|| {
            let mut places = vec![[0; 16]; self.shape.units.len()];
            for &cell in self.open() {
                let digits = self.candidates(cell).0;
                // All 16 at once and with no branch, which the compiler turns into vector instructions.
                let mut can_take = [0; 16];
                for (bit, can_take) in can_take.iter_mut().enumerate() {
                    *can_take = if digits & 1 << bit == 0 { 0 } else { u16::MAX };
                }
                for membership in self.shape.units_of(cell) {
                    let position = 1 << membership.position;
                    for (places, can_take) in places[usize::from(membership.unit)].iter_mut().zip(&can_take) {
                        *places |= can_take & position;
                    }
                }
            }
            places
        })
    }
}

impl<'a> Deref for Scan<'a> {
    type Target = Grid<'a>;
    fn deref(&self) -> &Grid<'a> {
        self.grid
    }
}
