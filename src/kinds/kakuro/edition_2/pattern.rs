//! Which cells are white. Frozen.

use crate::board::{Cell, Level, Random, Size, flood};

const SIDES: [(i8, i8); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
/// Of a hundred cells, without the row and the column of clues.
const FEWEST_WHITE: usize = 60;
/// For each cell.
const DRAWS: usize = 3;
/// Of so many cells, the one in the longest runs is tried.
const CHOICES: usize = 3;
const SMALLEST_WITHOUT_LUMPS: usize = 8;

/// The longest run, and the most white cells in a hundred.
fn limits(level: Level) -> (usize, usize) {
    match level {
        Level::Starter | Level::Easy => (6, 66),
        Level::Medium => (7, 68),
        Level::Hard | Level::Expert => (9, 71),
    }
}

#[derive(Clone)]
struct Pattern {
    size: Size,
    white: Vec<bool>,
}

impl Pattern {
    fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.size.cells().filter(|cell| self.white[cell.index(self.size.width)])
    }

    fn beside(&self, cell: Cell, step: (i8, i8)) -> Option<Cell> {
        cell.step(step, self.size.width, self.size.height).filter(|next| self.white[next.index(self.size.width)])
    }

    /// Of the run across and the run down.
    fn lengths(&self, cell: Cell) -> [usize; 2] {
        let [right, left, down, up] =
            SIDES.map(|step| std::iter::successors(Some(cell), |&cell| self.beside(cell, step)).count());
        [right + left - 1, down + up - 1]
    }

    /// With it goes its opposite, and any cell that is then alone in its run.
    fn blacken(&mut self, cell: Cell) {
        let opposite = Cell { row: self.size.height as u8 - cell.row, col: self.size.width as u8 - cell.col };
        for cell in [cell, opposite] {
            self.white[cell.index(self.size.width)] = false;
        }
        for step in SIDES {
            if let Some(lone) = self.beside(cell, step).filter(|&next| self.lengths(next).contains(&1)) {
                self.blacken(lone);
            }
        }
    }

    /// Large dark patches look lumpy, and split a grid into small puzzles. A small grid cannot do without.
    fn has_lump(&self) -> bool {
        let is_black = |cell: Cell, step: (i8, i8)| {
            cell.step(step, self.size.width, self.size.height).is_some() && self.beside(cell, step).is_none()
        };
        let starts_lump = |cell: Cell| {
            cell.row > 0
                && cell.col > 0
                && [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().all(|step| is_black(cell, step))
        };
        self.size.shorter() >= SMALLEST_WITHOUT_LUMPS && self.size.cells().any(starts_lump)
    }

    /// In one piece, which reaches all four borders.
    fn is_sound(&self) -> bool {
        let Some(first) = self.cells().next() else { return false };
        let mut unreached = self.white.clone();
        flood(first, |cell| {
            let is_new = std::mem::take(&mut unreached[cell.index(self.size.width)]);
            is_new.then(|| SIDES.into_iter().filter_map(move |step| self.beside(cell, step)))
        });
        !unreached.contains(&true) && self.cells().any(|cell| cell.row == 1) && self.cells().any(|cell| cell.col == 1)
    }
}

/// Row by row.
pub fn draw(size: Size, level: Level, random: &mut Random) -> Option<Vec<bool>> {
    let (longest, most_white) = limits(level);
    let inner = (size.width - 1) * (size.height - 1);
    let mut pattern = Pattern { size, white: size.cells().map(|cell| cell.row > 0 && cell.col > 0).collect() };
    let mut cells: Vec<_> = pattern.cells().collect();
    for _ in 0..DRAWS * inner {
        let is_too_long = |cell: &Cell| pattern.lengths(*cell).iter().any(|&length| length > longest);
        let is_black_enough = 100 * cells.len() <= most_white * inner + 100;
        if is_black_enough {
            cells.retain(is_too_long);
            if cells.is_empty() {
                return Some(pattern.white);
            }
        }
        let choices = [(); CHOICES].map(|()| cells[random.below(cells.len())]);
        let mut next = pattern.clone();
        next.blacken(choices.into_iter().max_by_key(|&cell| pattern.lengths(cell).iter().product::<usize>())?);
        if 100 * next.cells().count() >= FEWEST_WHITE * inner && !next.has_lump() && next.is_sound() {
            pattern = next;
        }
        cells = pattern.cells().collect();
    }
    None
}
