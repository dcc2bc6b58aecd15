//! The cells inside the loop. Frozen.

use crate::board::{Answer, Cell, Edge, Level, Random, Size};

/// Round a cell, from its top left.
const RING: [(i8, i8); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)];
/// Draws for each cell, and for each cell of the longer side.
const DRAWS: usize = 4;
/// A cell changes sides once in so many draws, by how many of its four neighbours are on its side now. With
/// three of them the loop gets longer, and with one shorter. An easy loop winds less, which leaves it some 0s.
const ODDS: [usize; 4] = [1, 8, 3, 1];
const EASY_ODDS: [usize; 4] = [1, 3, 2, 1];
/// Of a hundred cells, the fewest and the most inside.
const SHARE: [usize; 2] = [45, 68];

fn is_inside(inside: &[bool], size: Size, cell: Cell, step: (i8, i8)) -> bool {
    cell.step(step, size.width, size.height).is_some_and(|cell| inside[cell.index(size.width)])
}

/// Cells change sides at random wherever the rim stays one loop. Nothing unless it reaches all four borders.
pub fn grow(size: Size, level: Level, random: &mut Random) -> Option<Vec<bool>> {
    let odds = if level == Level::Easy { EASY_ODDS } else { ODDS };
    let cells: Vec<_> = size.cells().collect();
    let mut inside = vec![false; cells.len()];
    inside[Cell::new(size.height / 2, size.width / 2).index(size.width)] = true;
    for _ in 0..DRAWS * size.longer() * cells.len() {
        let at = random.below(cells.len());
        let ring = RING.map(|step| is_inside(&inside, size, cells[at], step));
        let changes = (0..RING.len()).filter(|&next| ring[next] != ring[(next + 1) % RING.len()]).count();
        let alike = ring.iter().skip(1).step_by(2).filter(|&&other| other == inside[at]).count();
        if changes == 2 && (1..=3).contains(&alike) && random.one_in(odds[alike]) {
            inside[at] = !inside[at];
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
