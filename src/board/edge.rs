//! The line between two neighbouring dots. A dot goes by the cell whose top left corner it is.

use super::{Cell, Size};
use crate::words::{Key, Phrase, key, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    /// The upper or the left of its dots.
    pub from: Cell,
    pub runs_down: bool,
}

/// In the order of `Edge::around`.
const SIDES: [Key; 4] = [key!("side_above"), key!("side_left"), key!("side_right"), key!("side_below")];

impl Edge {
    /// Every edge of a grid of cells, in their order.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let both = |from: Cell| [false, true].map(|runs_down| Self { from, runs_down });
        let is_inside = move |edge: &Self| {
            let [_, to] = edge.dots();
            usize::from(to.row) <= size.height && usize::from(to.col) <= size.width
        };
        Cell::all(size.width + 1, size.height + 1).flat_map(both).filter(is_inside)
    }

    /// The top, left, right and bottom of a cell.
    pub fn around(cell: Cell) -> [Self; 4] {
        let edge = |down: u8, right: u8, runs_down: bool| Self {
            from: Cell { row: cell.row + down, col: cell.col + right },
            runs_down,
        };
        [edge(0, 0, false), edge(0, 0, true), edge(0, 1, true), edge(1, 0, false)]
    }

    pub fn dots(self) -> [Cell; 2] {
        let Cell { row, col } = self.from;
        [self.from, Cell { row: row + u8::from(self.runs_down), col: col + u8::from(!self.runs_down) }]
    }

    /// Below it and above it, or right of it and left of it, where the grid has a cell.
    pub fn cells(self, size: Size) -> [Option<Cell>; 2] {
        let back = if self.runs_down { (0, -1) } else { (-1, 0) };
        [(0, 0), back].map(|step| self.from.step(step, size.width, size.height))
    }

    /// "above and left of r2c3 and below r4c1", by as few cells as is plain.
    pub fn names(edges: &[Self], size: Size) -> Phrase {
        let mut left = edges.to_vec();
        let mut parts = Vec::new();
        while let Some(first) = left.first() {
            let count = |cell: &Cell| Self::around(*cell).iter().filter(|side| left.contains(side)).count();
            let Some(cell) = first.cells(size).into_iter().flatten().rev().max_by_key(count) else { break };
            let sides = Self::around(cell);
            let named = sides.iter().zip(SIDES).filter(|(side, _)| left.contains(side)).map(|(_, name)| name);
            parts.push(phrase!("sides_of", sides = Phrase::all(named), cell = cell));
            left.retain(|edge| !sides.contains(edge));
        }
        Phrase::All(parts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Words;

    #[test]
    fn edges_are_named_by_a_cell_that_the_grid_has() {
        let size = Size::square(2);
        let name = |edges: &[Edge]| Words::default().say(&Edge::names(edges, size));
        let [top, left, right, bottom] = Edge::around(Cell::new(1, 1));
        assert_eq!([name(&[top]), name(&[right]), name(&[bottom])], ["above r2c2", "right of r2c2", "below r2c2"]);
        assert_eq!(name(&[top, left, bottom]), "above, left of and below r2c2");
        assert_eq!(Edge::all(size).count(), 12);
    }
}
