//! The rooms of a maze, and which of them share a wall. Their order is frozen with edition 2.

use crate::board::{Cell, Size, Style, distinct};
use crate::kinds::maze::{CIRCLE, HEXAGON};

/// A room's place is its row and column; in a circle, its ring from the middle and its turn from the top.
#[derive(Clone)]
pub struct Tiling {
    pub style: Style,
    pub size: Size,
    /// How many places each row or ring has.
    pub rows: Vec<usize>,
}

impl Tiling {
    pub fn new(style: Style, size: Size) -> Self {
        let Size { width, height } = size;
        let rows = match style {
            // Rows of hexagons interlock, so that more of them fit.
            HEXAGON => vec![width; (500 * height * (2 * width + 1) / width - 289) / 866],
            CIRCLE => {
                let mut rings = vec![1];
                for ring in 1..width.div_ceil(2) {
                    // Rooms are halved once the halves are as long as they are wide.
                    let (before, around) = (rings[ring - 1], 22 * (2 * ring + 1 - width % 2) / 7);
                    rings.push(if ring == 1 {
                        6
                    } else if around >= 2 * before {
                        2 * before
                    } else {
                        before
                    });
                }
                rings
            }
            _ => vec![width; height],
        };
        Self { style, size, rows }
    }

    pub fn places(&self) -> impl Iterator<Item = Cell> {
        self.rows.iter().enumerate().flat_map(|(row, &count)| (0..count).map(move |col| Cell::new(row, col)))
    }

    /// What lies beyond each wall of a place. Those of a square or a hexagon run clockwise from the top. In a ring
    /// they are the inner wall, the one before, the one after and the outer ones.
    pub fn beyond(&self, place: Cell) -> Vec<Option<Cell>> {
        let (row, col) = (usize::from(place.row), usize::from(place.col));
        let step = |way: (i8, i8)| place.step(way, self.size.width, self.rows.len());
        let shift = (row % 2) as i8;
        match self.style {
            HEXAGON => [(-1, shift), (0, 1), (1, shift), (1, shift - 1), (0, -1), (-1, shift - 1)].map(step).into(),
            CIRCLE => {
                let count = self.rows[row];
                let mut beyond = Vec::new();
                if row > 0 {
                    beyond.push(Some(Cell::new(row - 1, col * self.rows[row - 1] / count)));
                    beyond.extend([col + count - 1, col + 1].map(|col| Some(Cell::new(row, col % count))));
                }
                match self.rows.get(row + 1).map(|outer| outer / count) {
                    Some(parts) => beyond.extend((0..parts).map(|part| Some(Cell::new(row + 1, col * parts + part)))),
                    None => beyond.push(None),
                }
                beyond
            }
            _ => [(-1, 0), (0, 1), (1, 0), (0, -1)].map(step).into(),
        }
    }
}

/// Those places of a tiling that are rooms. A room goes by its number.
#[derive(Clone)]
pub struct Plan {
    pub tiling: Tiling,
    /// In their order.
    pub places: Vec<Cell>,
}

impl Plan {
    pub fn whole(tiling: Tiling) -> Self {
        Self { places: tiling.places().collect(), tiling }
    }

    pub fn is_whole(&self) -> bool {
        self.places.len() == self.tiling.rows.iter().sum::<usize>()
    }

    /// The room beyond each wall.
    pub fn beyond(&self, room: usize) -> Vec<Option<usize>> {
        let room_at = |place: Option<Cell>| self.places.binary_search(&place?).ok();
        self.tiling.beyond(self.places[room]).into_iter().map(room_at).collect()
    }

    pub fn neighbours(&self) -> Vec<Vec<usize>> {
        (0..self.places.len()).map(|room| self.beyond(room).into_iter().flatten().collect()).collect()
    }

    /// Each two rooms that share a wall, the lower first, in their order.
    pub fn walls(&self) -> Vec<[usize; 2]> {
        let around = self.neighbours().into_iter().enumerate();
        let pairs = around.flat_map(|(room, others)| others.into_iter().map(move |other| [room, other]));
        distinct(pairs.filter(|[room, other]| room < other))
    }

    /// The start at the top, and the finish at the bottom.
    pub fn ends(&self) -> [usize; 2] {
        let (count, last) = (self.places.len(), self.tiling.rows[self.tiling.rows.len() - 1]);
        if self.tiling.style == CIRCLE { [count - last, count - last / 2] } else { [0, count - 1] }
    }
}
