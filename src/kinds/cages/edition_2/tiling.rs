//! Cuts cells into cages. Frozen.

use crate::board::{Arrange, Cell, Random};
use crate::kinds::cages::Repeats;
use crate::kinds::latin::Cells;
use crate::kinds::latin::square::neighbours;

pub struct Tiling<'a> {
    pub side: usize,
    pub answer: &'a [u8],
    pub repeats: Repeats,
    /// Whether a half turn puts the cages onto each other.
    pub is_symmetric: bool,
    /// The size of each cage is drawn from these, which rise.
    pub sizes: &'a [usize],
}

impl Tiling<'_> {
    pub fn digit(&self, cell: Cell) -> u8 {
        self.answer[cell.index(self.side)]
    }

    fn twin(&self, cell: Cell) -> Cell {
        let last = self.side as u8 - 1;
        Cell { row: last - cell.row, col: last - cell.col }
    }

    pub fn turned(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().map(|&cell| self.twin(cell)).collect()
    }

    fn may_share(&self, a: Cell, b: Cell) -> bool {
        let twins_differ = || !self.is_symmetric || self.digit(self.twin(a)) != self.digit(self.twin(b));
        self.repeats == Repeats::Allowed || self.digit(a) != self.digit(b) && twins_differ()
    }

    /// Each cage in reading order. `cells` come in that order too.
    pub fn cut(&self, cells: &[Cell], random: &mut Random) -> Option<Vec<Vec<Cell>>> {
        let mut free: Cells = cells.iter().copied().collect();
        let mut cages = Vec::new();
        // The most hemmed in comes first, so that few are left alone.
        while let Some(&start) =
            cells.iter().filter(|&&cell| free.has(cell)).min_by_key(|&&cell| self.room(cell, &free))
        {
            let mut cage = self.grow(start, &mut free, random)?;
            if self.is_symmetric {
                let mut twin = self.turned(&cage);
                twin.arrange();
                twin.iter().for_each(|&cell| _ = free.remove(cell));
                if twin.iter().any(|cell| cage.contains(cell)) {
                    cage = self.joined(cage, twin)?;
                } else {
                    cages.push(twin);
                }
            }
            cages.push(cage);
        }
        Some(cages)
    }

    fn room(&self, cell: Cell, free: &Cells) -> usize {
        neighbours(cell, self.side).filter(|&other| free.has(other)).count()
    }

    fn largest(&self) -> usize {
        self.sizes[self.sizes.len() - 1]
    }

    fn grow(&self, start: Cell, free: &mut Cells, random: &mut Random) -> Option<Vec<Cell>> {
        let wanted = *random.pick(self.sizes.iter())?;
        let mut cage = vec![start];
        free.remove(start);
        while cage.len() < self.largest() {
            let mut ways: Vec<_> = cage.iter().flat_map(|&cell| neighbours(cell, self.side)).collect();
            ways.retain(|&next| free.has(next) && cage.iter().all(|&cell| self.may_share(cell, next)));
            // A cell that would be left alone joins even a cage that is large enough.
            let stranded = ways.iter().find(|&&next| self.room(next, free) == 0);
            let Some(&next) = stranded.or_else(|| random.pick(ways.iter().filter(|_| cage.len() < wanted))) else {
                break;
            };
            cage.push(next);
            free.remove(next);
        }
        cage.arrange();
        Some(cage)
    }

    /// The cage in the centre, which is its own twin.
    fn joined(&self, mut cage: Vec<Cell>, twin: Vec<Cell>) -> Option<Vec<Cell>> {
        cage.extend(twin);
        cage.arrange();
        cage.dedup();
        let is_sound = (0..cage.len()).all(|at| cage[..at].iter().all(|&other| self.may_share(cage[at], other)));
        (is_sound && cage.len() <= self.largest()).then_some(cage)
    }
}
