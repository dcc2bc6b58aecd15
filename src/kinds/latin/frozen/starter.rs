//! The level below easy. Frozen, since its generator asks.

use crate::kinds::latin::Shape;

/// As a percentage of the cells.
const FEWEST_GIVENS: usize = 60;

/// Whether most cells are given, and a unit with one gap is there to be filled until none is left.
pub fn is_one(shape: &Shape, givens: &[u8]) -> bool {
    let mut gaps: Vec<_> =
        shape.cells.iter().copied().filter(|cell| givens[cell.index(shape.size.width)] == 0).collect();
    if 100 * (shape.cells.len() - gaps.len()) < FEWEST_GIVENS * shape.cells.len() {
        return false;
    }
    loop {
        let only_gap = shape.units.iter().find_map(|unit| {
            let mut own = unit.cells.iter().filter(|cell| gaps.contains(cell));
            own.next().filter(|_| own.next().is_none())
        });
        let Some(only_gap) = only_gap else { return gaps.is_empty() };
        gaps.retain(|gap| gap != only_gap);
    }
}
