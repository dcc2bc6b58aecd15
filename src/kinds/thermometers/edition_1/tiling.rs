//! Cuts a grid into thermometers. Frozen.

use crate::board::{Cell, Random};

const DIRECTIONS: [(i8, i8); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// How often the stubborn corners of one grid are cut again.
const RECUTS: usize = 50;

struct Tiling {
    width: usize,
    height: usize,
    curved: bool,
    longest: usize,
    /// A thermometer that was taken up again stays in the list, empty.
    tubes: Vec<Vec<Cell>>,
    owner: Vec<Option<usize>>,
}

/// Thermometers of two cells or more that cover the grid. Of curved ones at least one bends; of
/// straight ones, those that lie and those that stand each cover a quarter of it or more.
pub fn tile(width: usize, height: usize, curved: bool, random: &mut Random) -> Option<Vec<Vec<Cell>>> {
    let longest = match (width + height) / 2 {
        ..=4 => 4,
        5..=7 => 5,
        8..=9 => 6,
        10..=13 => 7,
        14..=17 => 8,
        _ => 9,
    };
    let mut tiling = Tiling { width, height, curved, longest, tubes: Vec::new(), owner: vec![None; width * height] };
    let mut free: Vec<_> = Cell::all(width, height).collect();
    for _ in 0..RECUTS {
        random.shuffle(&mut free);
        for &cell in &free {
            tiling.grow(cell, random);
        }
        free.retain(|&cell| tiling.is_free(cell) && !tiling.join(cell));
        if free.is_empty() {
            return tiling.finish(random);
        }
        for cell in free.clone() {
            let neighbour = random.pick(tiling.neighbours(cell).filter_map(|next| tiling.owner[next.index(width)]));
            if let Some(tube) = neighbour {
                free.extend(tiling.take_up(tube));
            }
        }
    }
    None
}

impl Tiling {
    fn is_free(&self, cell: Cell) -> bool {
        self.owner[cell.index(self.width)].is_none()
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        DIRECTIONS.into_iter().filter_map(move |direction| cell.step(direction, self.width, self.height))
    }

    /// Grows a thermometer from a free cell: from one end until it is blocked, then from the other.
    fn grow(&mut self, start: Cell, random: &mut Random) {
        if !self.is_free(start) {
            return;
        }
        // On the smallest boards a few long thermometers leave almost no room for the higher levels.
        let shortest = if self.width.min(self.height) <= 5 { 2 } else { 3 };
        let length = random.within(shortest..=self.longest);
        let mut tube = vec![start];
        for _end in 0..2 {
            while tube.len() < length {
                let Some(next) = self.next_cell(&tube, random) else { break };
                tube.push(next);
            }
            tube.reverse();
        }
        if tube.len() > 1 {
            for cell in &tube {
                self.owner[cell.index(self.width)] = Some(self.tubes.len());
            }
            self.tubes.push(tube);
        }
    }

    fn next_cell(&self, tube: &[Cell], random: &mut Random) -> Option<Cell> {
        let end = tube[tube.len() - 1];
        let free = self.neighbours(end).filter(|next| self.is_free(*next) && !tube.contains(next));
        match tube {
            [.., before, _] if !self.curved => free.into_iter().find(|&next| before.towards(end) == end.towards(next)),
            // Two of the three ways on are turns, so the walk prefers to turn.
            _ => random.pick(free),
        }
    }

    /// Adds a leftover cell to the end of its shortest neighbour that can take it.
    fn join(&mut self, cell: Cell) -> bool {
        let takes = |end: Cell| {
            let tube = self.owner[end.index(self.width)]?;
            let cells = &self.tubes[tube];
            let inner = if cells[0] == end { cells[1] } else { cells[cells.len() - 2] };
            let is_end = cells[0] == end || cells[cells.len() - 1] == end;
            let in_line = inner.towards(end) == end.towards(cell);
            (is_end && (self.curved || in_line) && cells.len() < self.longest).then_some((cells.len(), tube, end))
        };
        let Some((length, tube, end)) = self.neighbours(cell).filter_map(takes).min() else { return false };
        let at = if self.tubes[tube][0] == end { 0 } else { length };
        self.tubes[tube].insert(at, cell);
        self.owner[cell.index(self.width)] = Some(tube);
        true
    }

    fn take_up(&mut self, tube: usize) -> Vec<Cell> {
        for cell in &self.tubes[tube] {
            self.owner[cell.index(self.width)] = None;
        }
        std::mem::take(&mut self.tubes[tube])
    }

    fn finish(mut self, random: &mut Random) -> Option<Vec<Vec<Cell>>> {
        self.tubes.retain(|tube| !tube.is_empty());
        for tube in &mut self.tubes {
            if random.one_in(2) {
                tube.reverse();
            }
        }
        let lying: usize = self.tubes.iter().filter(|tube| tube[0].row == tube[1].row).map(Vec::len).sum();
        let varied = if self.curved {
            self.tubes.iter().any(|tube| Cell::is_bent(tube))
        } else {
            4 * lying.min(self.owner.len() - lying) >= self.owner.len()
        };
        varied.then_some(self.tubes)
    }
}
