//! The cells inside the loop. Frozen.
//!
//! The region grows from the centre, as random cells change sides. The rim stays one loop if the eight cells round
//! such a cell make one stretch inside and one outside.

use crate::board::{Answer, Cell, Edge, Level, Random, Size};

/// Round a cell, from its top left.
const RING: [(i8, i8); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];
/// Those of the ring that share a side with the cell.
const BESIDE: usize = 0b1010_1010;
/// Draws for each cell, and for each cell of the longer side.
const DRAWS: usize = 4;
/// A cell changes sides once in so many draws, by how many of its four neighbours are on its side now. With
/// three of them the loop gets longer, and with one shorter. An easy loop winds less, which leaves it some 0s.
const ODDS: [usize; 4] = [1, 8, 3, 1];
const EASY_ODDS: [usize; 4] = [1, 3, 2, 1];
/// Of a hundred cells, the fewest and the most inside.
const SHARE: [usize; 2] = [45, 68];

/// Cells change sides at random wherever the rim stays one loop. Nothing unless it reaches all four borders.
pub fn grow(size: Size, level: Level, random: &mut Random) -> Option<Vec<bool>> {
    let odds = if level == Level::Easy { EASY_ODDS } else { ODDS };
    let cells: Vec<_> = size.cells().collect();
    let mut inside = vec![false; cells.len()];
    // For each cell, a bit for each of its ring that is inside.
    let mut rings = vec![0_u8; cells.len()];
    let flip = |cell: Cell, inside: &mut [bool], rings: &mut [u8]| {
        inside[cell.index(size.width)] ^= true;
        for (bit, (down, right)) in RING.into_iter().enumerate() {
            if let Some(other) = cell.step((-down, -right), size.width, size.height) {
                rings[other.index(size.width)] ^= 1 << bit;
            }
        }
    };
    // By the ring of cells on a cell's own side. 0 if the rim would not stay one loop.
    let odds: [usize; 256] = std::array::from_fn(|ring| {
        let (ring, alike) = (ring as u8, (ring & BESIDE).count_ones() as usize);
        if (ring ^ ring.rotate_left(1)).count_ones() == 2 && (1..=3).contains(&alike) { odds[alike] } else { 0 }
    });
    flip(Cell::new(size.height / 2, size.width / 2), &mut inside, &mut rings);
    for _ in 0..DRAWS * size.longer() * cells.len() {
        let at = random.below(cells.len());
        let odds = odds[usize::from(if inside[at] { rings[at] } else { !rings[at] })];
        if odds > 0 && random.one_in(odds) {
            flip(cells[at], &mut inside, &mut rings);
        }
    }
    let within: Vec<_> = cells.iter().filter(|cell| inside[cell.index(size.width)]).collect();
    let has_row = |row: usize| within.iter().any(|cell| usize::from(cell.row) == row);
    let has_column = |col: usize| within.iter().any(|cell| usize::from(cell.col) == col);
    let fills_grid = has_row(0) && has_row(size.height - 1) && has_column(0) && has_column(size.width - 1);
    (fills_grid && (SHARE[0] * cells.len()..=SHARE[1] * cells.len()).contains(&(100 * within.len()))).then_some(inside)
}

/// 1 for each edge of the rim.
pub fn edges(size: Size, inside: &[bool]) -> Answer {
    let is_on_rim = |edge: Edge| {
        let [first, second] = edge.cells(size).map(|cell| cell.is_some_and(|cell| inside[cell.index(size.width)]));
        u8::from(first != second)
    };
    Edge::all(size).map(is_on_rim).collect()
}
