//! Builds islands out from a first one, and changes the bridges between them until the level's logic finishes and
//! that of the level below does not. Frozen.

use std::sync::Arc;

use super::sea::{Chart, Sea};
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Answer, AnyBoard, Catalogue, Cell, Edition, Level, Random, Size, Sizes, Style, Target, pieces};
use crate::kinds::deduction::Draft;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::EachWay { shortest: 7, longest: 21 },
    default_side: 11,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |_, _| Hard.and_below(),
    week: [
        (7, Style::STANDARD, Easy),
        (9, Style::STANDARD, Easy),
        (11, Style::STANDARD, Easy),
        (9, Style::STANDARD, Medium),
        (11, Style::STANDARD, Medium),
        (11, Style::STANDARD, Hard),
        (15, Style::STANDARD, Hard),
    ],
    generate,
};

const ATTEMPTS: usize = 10_000;
/// For each island: tries to build one, and changes before other islands are tried.
const TRIES: usize = 60;
const CHANGES: usize = 2;
/// No square of this side is all water.
const GAP: usize = 4;
/// To draw from.
const LENGTHS: [i8; 7] = [2, 2, 2, 3, 3, 4, 5];

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    (0..ATTEMPTS).find_map(|_| {
        let plan = Plan::new(size, &build(size, random)?, level, random);
        let changes = CHANGES * plan.sea.clues.len();
        let Plan { sea, answer } = plan.eased(level, changes, random)?.hardened(level, changes, random)?;
        Some((Arc::new(sea) as AnyBoard, answer))
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tile {
    Water,
    Island,
    Bridge { runs_down: bool },
}

/// Row by row, with an island for every five cells, one on every edge and no wide gap. All are joined.
fn build(size: Size, random: &mut Random) -> Option<Vec<Tile>> {
    let wanted = size.area().div_ceil(5);
    let mut tiles = vec![Tile::Water; size.area()];
    let mut islands = vec![size.numbered(random.below(size.area()))];
    // No island may stand on or beside another. Once there are enough, they go only where they are lacking.
    let (mut is_free, mut is_lacking) = (vec![true; size.area()], vec![true; size.area()]);
    let raise = |island: Cell, tiles: &mut [Tile], is_free: &mut [bool]| {
        tiles[island.index(size.width)] = Tile::Island;
        size.beside(island).chain([island]).for_each(|cell| is_free[cell.index(size.width)] = false);
    };
    raise(islands[0], &mut tiles, &mut is_free);
    for _ in 0..TRIES * wanted {
        let (from, step) = (islands[random.below(islands.len())], [(0, 1), (1, 0), (0, -1), (-1, 0)][random.below(4)]);
        let length = LENGTHS[random.below(LENGTHS.len())];
        let Some(to) = from.step((step.0 * length, step.1 * length), size.width, size.height) else { continue };
        let between = (1..length).filter_map(|far| from.step((step.0 * far, step.1 * far), size.width, size.height));
        // An island may stand on a bridge that is in the way, which it cuts in two.
        if !(is_lacking[to.index(size.width)] & is_free[to.index(size.width)])
            || between.clone().any(|cell| tiles[cell.index(size.width)] != Tile::Water)
        {
            continue;
        }
        between.for_each(|cell| tiles[cell.index(size.width)] = Tile::Bridge { runs_down: step.1 == 0 });
        raise(to, &mut tiles, &mut is_free);
        islands.push(to);
        if islands.len() >= wanted {
            is_lacking = lacking(size, &tiles);
            if !is_lacking.contains(&true) {
                return Some(tiles);
            }
        }
    }
    None
}

/// For each cell, whether it lies in a gap, or on an edge that has no island.
fn lacking(size: Size, tiles: &[Tile]) -> Vec<bool> {
    let Size { width, height } = size;
    let gaps = Cell::all(width + 1 - GAP, height + 1 - GAP).map(|corner| (corner.index(width), GAP, GAP));
    let edges = [(0, width, 1), (size.area() - width, width, 1), (0, 1, height), (width - 1, 1, height)];
    let mut is_lacking = vec![false; size.area()];
    for (first, across, down) in gaps.chain(edges) {
        let cells = Cell::all(across, down).map(|cell| first + cell.index(width));
        if cells.clone().all(|at| tiles[at] != Tile::Island) {
            cells.for_each(|at| is_lacking[at] = true);
        }
    }
    is_lacking
}

struct Plan {
    sea: Sea,
    answer: Answer,
}

impl Plan {
    /// With the bridges that were built, and some more that close rings. Double ones give more away.
    fn new(size: Size, tiles: &[Tile], level: Level, random: &mut Random) -> Self {
        let chart =
            Chart::new(size, size.cells().filter(|cell| tiles[cell.index(size.width)] == Tile::Island).collect());
        let (spans, clues) = (chart.spans.len(), vec![0; chart.islands.len()]);
        let mut plan = Self { sea: Sea { chart: Arc::new(chart), clues }, answer: vec![0; spans] };
        let doubles_in_ten = if level == Easy { 5 } else { 3 };
        for is_first_pass in [true, false] {
            for span in 0..spans {
                let [from, to] = plan.sea.chart.ends(span);
                let runs_down = from.col == to.col;
                let is_built = tiles[from.index(size.width) + if runs_down { size.width } else { 1 }]
                    == Tile::Bridge { runs_down };
                if if is_first_pass { is_built } else { !is_built && plan.is_clear(span) && random.one_in(2) } {
                    plan.set(span, 1 + u8::from(random.below(10) < doubles_in_ten));
                }
            }
        }
        plan
    }

    fn is_clear(&self, span: usize) -> bool {
        self.sea.chart.crossing[span].iter().all(|&other| self.answer[other] == 0)
    }

    fn set(&mut self, span: usize, count: u8) {
        for island in self.sea.chart.spans[span].map(usize::from) {
            self.sea.clues[island] = self.sea.clues[island] + count - self.answer[span];
        }
        self.answer[span] = count;
    }

    fn is_joined(&self) -> bool {
        let bridged = self.sea.chart.spans.iter().zip(&self.answer).filter(|&(_, &count)| count > 0);
        pieces(self.sea.clues.len(), bridged.map(|(ends, _)| ends.map(usize::from))).iter().all(|&first| first == 0)
    }
}

impl Draft for Plan {
    type Rules = Sea;

    fn rules(&self) -> &Sea {
        &self.sea
    }

    /// The span gets another number of bridges.
    fn changed(&self, span: usize, random: &mut Random) -> Option<Self> {
        let count = (self.answer[span] + random.within(1..=2) as u8) % 3;
        let mut plan = self.is_clear(span).then(|| Self { sea: self.sea.clone(), answer: self.answer.clone() })?;
        plan.set(span, count);
        (count > 0 || plan.is_joined()).then_some(plan)
    }
}
