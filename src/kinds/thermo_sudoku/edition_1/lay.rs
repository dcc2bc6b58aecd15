//! Lays thermometers on a grid. Frozen.

use std::ops::RangeInclusive;

use crate::board::{Cell, Random, distinct};
use crate::kinds::latin::Boxes;
use crate::kinds::thermo_sudoku::Thermo;

/// Clockwise from up, so that neighbours in the list are 45 degrees apart.
pub const COMPASS: [(i8, i8); 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// The headings that a thermometer starts in: diagonals half as often.
const STARTS: [usize; 12] = [0, 0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7];
/// Turns, in eighths, after a step along the grid and after a diagonal one. None is sharp.
const TURNS: [&[usize]; 2] = [&[0, 0, 0, 0, 2, 2, 6, 6, 1, 7], &[0, 0, 1, 1, 7, 7, 2, 6]];
const TRIES: usize = 200;

/// Generated thermometers neither share a cell nor cross.
impl Thermo {
    pub fn covered(&self) -> usize {
        self.tubes.iter().map(Vec::len).sum()
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        !self.tubes.iter().any(|tube| tube.contains(&cell))
    }

    /// Whether `tube`, which is not in the layout yet, can go on to `next`.
    pub fn can_extend(&self, tube: &[Cell], next: Cell) -> bool {
        let end = tube[tube.len() - 1];
        // Two steps cross where they have the same middle.
        let middle = |a: Cell, b: Cell| (a.row + b.row, a.col + b.col);
        let crosses = |other: &[Cell]| other.windows(2).any(|pair| middle(pair[0], pair[1]) == middle(end, next));
        let diagonal = end.row != next.row && end.col != next.col;
        self.is_free(next)
            && !tube.contains(&next)
            && !(diagonal && (crosses(tube) || self.tubes.iter().any(|other| crosses(other))))
    }

    fn accepts(&self, tube: &[Cell]) -> bool {
        self.is_free(tube[0]) && (1..tube.len()).all(|at| self.can_extend(&tube[..at], tube[at]))
    }

    /// Of a few free cells, the one farthest from every thermometer.
    fn lonely_cell(&self, random: &mut Random) -> Option<Cell> {
        let room = |cell: &Cell| {
            let distances =
                self.tubes.iter().flatten().map(|other| other.row.abs_diff(cell.row) + other.col.abs_diff(cell.col));
            distances.min()
        };
        let drawn: [Cell; 4] =
            std::array::from_fn(|_| Cell::new(random.below(self.boxes.side()), random.below(self.boxes.side())));
        drawn.into_iter().max_by_key(room).filter(|&cell| self.is_free(cell))
    }

    fn walk(&self, length: usize, curved: bool, random: &mut Random) -> Option<Vec<Cell>> {
        let mut tube = vec![self.lonely_cell(random)?];
        let mut heading = random.pick(STARTS.into_iter())?;
        while tube.len() < length {
            let step = |heading: usize| {
                let next = tube[tube.len() - 1].step(COMPASS[heading], self.boxes.side(), self.boxes.side())?;
                self.can_extend(&tube, next).then_some((heading, next))
            };
            let turns = if curved && tube.len() > 1 { TURNS[heading % 2] } else { &[0] };
            let ways: Vec<_> = turns.iter().filter_map(|turn| step((heading + turn) % 8)).collect();
            let next;
            (heading, next) = random.pick(ways.into_iter())?;
            tube.push(next);
        }
        Some(tube)
    }

    /// Adds the thermometer, with its bulb at a random end, unless something is in its way.
    fn add(&mut self, mut tube: Vec<Cell>, random: &mut Random) -> bool {
        if random.one_in(2) {
            tube.reverse();
        }
        let accepted = self.accepts(&tube);
        if accepted {
            self.tubes.push(tube);
        }
        accepted
    }
}

/// Thermometers of varied length, in three quarters of the boxes or more, over a number of cells
/// within `cover`. Two layouts in three start out with half-turn symmetry, as setters like it.
pub fn lay(
    boxes: Boxes,
    curved: bool,
    lengths: RangeInclusive<usize>,
    cover: RangeInclusive<usize>,
    random: &mut Random,
) -> Option<Thermo> {
    let last = boxes.side() as u8 - 1;
    let symmetric = !random.one_in(3);
    let wanted = random.within(cover.clone());
    let mut layout = Thermo { boxes, tubes: Vec::new() };
    let mut length = random.within(lengths.clone());
    for attempt in 1..=TRIES {
        if layout.covered() + lengths.start() > wanted {
            break;
        }
        let mut next = layout.clone();
        let added = layout.walk(length, curved, random).is_some_and(|tube| {
            let twin = tube.iter().map(|cell| Cell { row: last - cell.row, col: last - cell.col }).collect();
            next.add(tube, random) && (!symmetric || next.add(twin, random)) && next.covered() <= *cover.end()
        });
        if added {
            layout = next;
        }
        // Long ones fail more often; giving each length several tries keeps them in the mix.
        if added || attempt % 8 == 0 {
            length = random.within(lengths.clone());
        }
    }
    let bent = layout.tubes.iter().filter(|tube| Cell::is_bent(tube)).count();
    let varied = boxes.side() == 4 || layout.tubes.iter().any(|tube| tube.len() != layout.tubes[0].len());
    let reached = distinct(layout.tubes.iter().flatten().map(|&cell| boxes.number_of(cell)));
    let spread = 4 * reached.len() >= 3 * boxes.side();
    (cover.contains(&layout.covered()) && varied && spread && (!curved || 2 * bent >= layout.tubes.len()))
        .then_some(layout)
}
