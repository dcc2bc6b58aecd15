//! Where the blocks of a grid go. They are moved about at random, ever more choosily, until the grid keeps the rules
//! of its mesh and has no part that would be much harder to fill than the others.

use super::filler::{Pattern, Square};
use crate::board::{Random, Size};

/// The longest side.
pub const SIDE: usize = 17;
/// What a broken rule costs.
const FAULT: i32 = 300;
/// By its length: how much a run narrows the choice in each of its cells.
const TROUBLE: [i32; SIDE + 1] = [0, 0, 0, 0, 4, 8, 13, 16, 19, 21, 23, 24, 25, 26, 27, 27, 27, 27];
/// Moves for each cell.
const MOVES: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mesh {
    /// Every letter is in two words.
    American,
    /// Every second one is.
    Lattice,
    /// Blocks hold clues, and there is no symmetry.
    Arrows,
}

/// For each length of a run.
#[derive(Clone, Copy, Default)]
pub struct Lengths {
    /// How many there must be.
    pub least: [u8; SIDE + 1],
    /// How many there may be.
    pub most: [u8; SIDE + 1],
}

struct Draft {
    mesh: Mesh,
    size: Size,
    lengths: Lengths,
    /// What a run of each length costs in this grid, so that grids differ.
    whims: [i32; SIDE + 1],
    /// A bit for each block, by rows and by columns.
    lines: [[u32; SIDE]; 2],
    /// Of the run that each cell is in, across and down, by its line and its place in that.
    runs: [[[u8; SIDE]; SIDE]; 2],
}

impl Draft {
    fn is_block(&self, row: usize, col: usize) -> bool {
        self.lines[0][row] >> col & 1 == 1
    }

    /// How many lines run that way, and how long they are.
    fn extent(&self, way: usize) -> (usize, usize) {
        if way == 0 { (self.size.height, self.size.width) } else { (self.size.width, self.size.height) }
    }

    fn flip_one(&mut self, row: usize, col: usize) {
        for (way, line, place) in [(0, row, col), (1, col, row)] {
            self.lines[way][line] ^= 1 << place;
            let (blocks, mut start) = (self.lines[way][line] | u32::MAX << self.extent(way).1, 0);
            while start < self.extent(way).1 {
                let length = (blocks >> start).trailing_zeros() as usize;
                self.runs[way][line][start..start + length.max(1)].fill(length as u8);
                start += length.max(1);
            }
        }
    }

    fn flip(&mut self, (row, col): (usize, usize)) {
        self.flip_one(row, col);
        let opposite = (self.size.height - 1 - row, self.size.width - 1 - col);
        if self.mesh != Mesh::Arrows && opposite != (row, col) {
            self.flip_one(opposite.0, opposite.1);
        }
    }

    /// Whether it is a block, if the mesh decides that.
    fn fixed(&self, row: usize, col: usize) -> Option<bool> {
        match self.mesh {
            Mesh::Lattice if row % 2 == 1 && col % 2 == 1 => Some(true),
            Mesh::Arrows if row == 0 || col == 0 => Some((row + col).is_multiple_of(2)),
            _ => None,
        }
    }

    /// Broken rules, and the cost of all else.
    fn judged(&self) -> (i32, i32) {
        let Size { width, height } = self.size;
        let (mut faults, mut cost, mut counts) = (0, 0, [0_u8; SIDE + 1]);
        let (mut letters, mut crossed) = (0, 0);
        for row in 0..height {
            for col in 0..width {
                let (across, down) = (usize::from(self.runs[0][row][col]), usize::from(self.runs[1][col][row]));
                let is_crossed = across > 1 && down > 1;
                letters += usize::from(across > 0);
                crossed += usize::from(is_crossed);
                faults += i32::from(across == 1 && down == 1);
                let beyond = (TROUBLE[across] + TROUBLE[down] - self.ease()).max(0);
                cost += if is_crossed { beyond * beyond / 8 } else { 0 };
            }
        }
        for way in 0..2 {
            let (lines, length) = self.extent(way);
            for line in 0..lines {
                let mut starts = !self.lines[way][line] & (self.lines[way][line] << 1 | 1) & !(u32::MAX << length);
                while starts != 0 {
                    let start = starts.trailing_zeros() as usize;
                    let run = usize::from(self.runs[way][line][start]);
                    counts[run] += 1;
                    faults += self.crossing_faults(way, line, start, run);
                    starts &= starts - 1;
                }
            }
        }
        for length in 2..=SIDE {
            let (count, Lengths { least, most }) = (counts[length], &self.lengths);
            cost += i32::from(count) * self.whims[length];
            faults += i32::from(least[length].saturating_sub(count) + count.saturating_sub(most[length]));
        }
        let (blocks, [ones, threes, fours]) =
            ((width * height - letters) as i32, [1, 3, 4].map(|at| i32::from(counts[at])));
        let long = counts[10..].iter().map(|&count| i32::from(count)).sum::<i32>();
        let area = (width * height) as i32;
        match self.mesh {
            Mesh::American => {
                (faults + ones + (blocks - area / 5).max(0), cost + 40 * threes + 10 * blocks + 60 * self.clumps())
            }
            Mesh::Lattice => (
                faults,
                cost + 50 * threes + 12 * fours + 16 * long + 12 * blocks + 60 * self.clumps() + 30 * self.stripes(),
            ),
            Mesh::Arrows => {
                let too_few = (blocks - 3 * area / 10).max(0) + letters.saturating_sub(2 * crossed) as i32;
                (
                    faults + too_few + self.empty_blocks(),
                    cost + 30 * threes + 40 * self.clumps() + 14 * (letters - crossed) as i32,
                )
            }
        }
    }

    /// The trouble that a cell may have at no cost.
    fn ease(&self) -> i32 {
        match self.mesh {
            Mesh::American => 14,
            Mesh::Lattice => 36,
            Mesh::Arrows => 16,
        }
    }

    /// Two uncrossed letters in a row, or fewer crossed ones than half.
    fn crossing_faults(&self, way: usize, line: usize, start: usize, length: usize) -> i32 {
        if self.mesh == Mesh::American || length < 2 {
            return 0;
        }
        let is_bare = |place: usize| self.runs[1 - way][place][line] == 1;
        let bare = (start..start + length).fold(0_u32, |bare, place| bare << 1 | u32::from(is_bare(place)));
        i32::from(bare & bare << 1 != 0) + i32::from(bare.count_ones() as usize > length.div_ceil(2))
    }

    /// Blocks that are the fourth or later in a row, and those that are the second or later along the border.
    fn stripes(&self) -> i32 {
        let long = self.lines.as_flattened().iter().map(|line| (line & line << 1 & line << 2 & line << 3).count_ones());
        (long.sum::<u32>() + 2 * self.lines.iter().map(|lines| (lines[0] & lines[0] << 1).count_ones()).sum::<u32>())
            as i32
    }

    /// Squares of four blocks.
    fn clumps(&self) -> i32 {
        let pairs = self.lines[0][..self.size.height].windows(2).map(|rows| rows[0] & rows[1]);
        pairs.map(|both| (both & both << 1).count_ones() as i32).sum()
    }

    /// Those within that no word starts from, and those of the border whose neighbour starts none.
    fn empty_blocks(&self) -> i32 {
        let Size { width, height } = self.size;
        let is_empty = |&(row, col): &(usize, usize)| {
            let across = col + 1 < width && (self.runs[0][row][col + 1] > 1 || row == 0);
            let down = row + 1 < height && (self.runs[1][col][row + 1] > 1 || col == 0);
            self.is_block(row, col) && !across && !down
        };
        (0..height).flat_map(|row| (0..width).map(move |col| (row, col))).filter(is_empty).count() as i32
    }

    fn cost(&self) -> i32 {
        let (faults, cost) = self.judged();
        FAULT * faults + cost
    }

    fn is_one_piece(&self) -> bool {
        let open =
            Vec::from_iter(self.lines[0][..self.size.height].iter().map(|row| !row & !(u32::MAX << self.size.width)));
        let mut reached = vec![0; open.len()];
        reached[0] = open[0] & open[0].wrapping_neg();
        loop {
            let beside = |row: usize| reached.get(row).copied().unwrap_or(0);
            let grown = |row: usize| {
                (reached[row] | reached[row] << 1 | reached[row] >> 1 | beside(row + 1) | beside(row.wrapping_sub(1)))
                    & open[row]
            };
            let next = Vec::from_iter((0..open.len()).map(grown));
            if next == reached {
                return reached == open;
            }
            reached = next;
        }
    }

    /// No outer line is half blocks, which would make the grid look smaller than it is.
    fn fills_its_frame(&self) -> bool {
        let is_open = |way: usize| 2 * (self.lines[way][0].count_ones() as usize) < self.extent(way).1;
        self.mesh == Mesh::Arrows || is_open(0) && is_open(1)
    }
}

/// Nothing if this try ends with a rule broken.
pub fn scatter(mesh: Mesh, size: Size, lengths: Lengths, random: &mut Random) -> Option<Pattern> {
    let whim = if mesh == Mesh::Lattice || size.longer() < 8 { 40 } else { 8 };
    let whims = std::array::from_fn(|_| random.below(2 * whim) as i32 - whim as i32);
    let mut draft = Draft { mesh, size, lengths, whims, lines: [[0; SIDE]; 2], runs: [[[0; SIDE]; SIDE]; 2] };
    let cells = Vec::from_iter((0..size.height).flat_map(|row| (0..size.width).map(move |col| (row, col))));
    for &(row, col) in &cells {
        draft.flip_one(row, col);
        if draft.fixed(row, col) != Some(true) {
            draft.flip_one(row, col);
        }
    }
    let free = Vec::from_iter(cells.iter().copied().filter(|&(row, col)| draft.fixed(row, col).is_none()));
    let (moves, mut cost) = (MOVES * free.len(), draft.cost());
    for done in 0..moves {
        let first = free[random.below(free.len())];
        // A block is more often moved than added or taken away, since it keeps the count.
        let near = |at: usize, random: &mut Random| (at + random.below(3)).wrapping_sub(1);
        let second = match random.below(3) {
            0 => None,
            1 => Some(free[random.below(free.len())]),
            _ => Some((near(first.0, random), near(first.1, random))),
        };
        let second =
            second.filter(|&(row, col)| row < size.height && col < size.width && draft.fixed(row, col).is_none());
        let change = |draft: &mut Draft| [first].into_iter().chain(second).for_each(|cell| draft.flip(cell));
        change(&mut draft);
        let (next, left) = (draft.cost(), moves - done);
        if next - cost <= random.below(1 + 600 * left / moves * left / moves) as i32 {
            cost = next;
        } else {
            change(&mut draft);
        }
    }
    let square = |&(row, col): &(usize, usize)| if draft.is_block(row, col) { Square::Block } else { Square::Open };
    let is_sound = draft.judged().0 == 0 && draft.is_one_piece() && draft.fills_its_frame();
    is_sound.then(|| Pattern { size, squares: cells.iter().map(square).collect() })
}
