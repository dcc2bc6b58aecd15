//! How the edges, cells and dots of a grid hang together, by their numbers.

use std::ops::Range;

use super::{corners, counts, loops, meeting, sides};
use crate::board::{Cell, Edge, Level, Size, Slot};
use crate::kinds::deduction::{Change, Method, Reasoning, Values};
use crate::words::{Key, Phrase, key, phrase};

pub const CROSS: Values = Values::only(0);
pub const LINE: Values = Values::only(1);

// The sides of a cell, and the ways from a dot.
pub const UP: usize = 0;
pub const LEFT: usize = 1;
pub const RIGHT: usize = 2;
pub const DOWN: usize = 3;

/// Top left, top right, bottom left and bottom right.
const CORNERS: [Key; 4] =
    [key!("corner_top_left"), key!("corner_top_right"), key!("corner_bottom_left"), key!("corner_bottom_right")];

/// The units are the cells, the dots and the diagonals, in that order.
pub struct Net {
    pub size: Size,
    pub edges: Vec<Edge>,
    /// Of each cell.
    pub clues: Vec<Option<u8>>,
    pub sides: Vec<[u16; 4]>,
    /// The edges at each dot. Beyond the grid there is one more edge, which is always crossed out.
    pub ways: Vec<[u16; 4]>,
    pub diagonals: Vec<corners::Diagonal>,
    /// For each edge: its two dots' units, those of its two cells, and its four diagonals.
    units: Vec<[u16; 8]>,
}

/// The lines and the open edges among some.
#[inline]
pub fn tally(sheet: &[Values], edges: [u16; 4]) -> (u8, u8) {
    // By the values that an edge has left: a line counts 1, and an open edge 16.
    const WORTH: [u8; 4] = [0, 0, 1, 16];
    let [first, second, third, fourth] = edges;
    let worth = |edge: u16| WORTH[usize::from(sheet[usize::from(edge)].0 & 3)];
    let total = worth(first) + worth(second) + worth(third) + worth(fourth);
    (total % 16, total / 16)
}

/// That those of the edges which are open all get this value.
pub fn open_become(
    sheet: &[Values],
    edges: impl IntoIterator<Item = u16>,
    value: Values,
) -> impl Iterator<Item = (usize, Values)> {
    edges.into_iter().map(usize::from).filter(|&edge| sheet[edge].is_open()).map(move |edge| (edge, value))
}

/// `corner` counts as `CORNERS` does.
pub fn corner_name(cell: Cell, corner: usize) -> Phrase {
    phrase!("corner_of", corner = CORNERS[corner], cell = cell)
}

impl Net {
    /// With no clues.
    pub fn new(size: Size) -> Self {
        let Size { width, height } = size;
        let edges: Vec<_> = Edge::all(size).collect();
        let mut ways = vec![[edges.len() as u16; 4]; (width + 1) * (height + 1)];
        for (number, edge) in (0..).zip(&edges) {
            let [from, to] = edge.dots().map(|dot| dot.index(width + 1));
            let (out, back) = if edge.runs_down { (DOWN, UP) } else { (RIGHT, LEFT) };
            (ways[from][out], ways[to][back]) = (number, number);
        }
        let sides_of = |cell: Cell| {
            let first = cell.index(width + 1);
            let (first, last) = (ways[first], ways[first + width + 2]);
            [first[RIGHT], first[DOWN], last[UP], last[LEFT]]
        };
        let sides = size.cells().map(sides_of).collect();
        let diagonals = corners::diagonals(size, &ways);
        let units_of = |edge: &Edge| {
            let dots = edge.dots().map(|dot| width * height + dot.index(width + 1));
            let cells = edge.cells(size).map(|cell| cell.map_or(dots[0], |cell| cell.index(width)));
            let [first, second] =
                edge.dots().map(|dot| corners::through(dot, size).map(|at| width * height + ways.len() + at));
            [dots[0], dots[1], cells[0], cells[1], first[0], first[1], second[0], second[1]].map(|unit| unit as u16)
        };
        let units = edges.iter().map(units_of).collect();
        Self { size, edges, clues: vec![None; width * height], sides, ways, diagonals, units }
    }

    pub fn set_clue(&mut self, cell: Cell, clue: Option<u8>) {
        self.clues[cell.index(self.size.width)] = clue;
    }

    fn cell_units(&self) -> Range<usize> {
        0..self.clues.len()
    }

    pub fn dot_units(&self) -> Range<usize> {
        self.clues.len()..self.clues.len() + self.ways.len()
    }

    pub fn diagonal_units(&self) -> Range<usize> {
        self.dot_units().end..self.whole()
    }

    pub fn cell(&self, number: usize) -> Cell {
        Cell::new(number / self.size.width, number % self.size.width)
    }

    /// The numbers of an edge's dots.
    pub fn ends(&self, edge: u16) -> [usize; 2] {
        let units = &self.units[usize::from(edge)];
        [units[0], units[1]].map(|unit| usize::from(unit) - self.clues.len())
    }

    /// The cells that meet at a dot, each with the corner that the dot is to it.
    pub fn around(&self, dot: usize) -> impl Iterator<Item = (Cell, usize)> + Clone {
        let Size { width, height } = self.size;
        let dot = Cell::new(dot / (width + 1), dot % (width + 1));
        let steps = [(0, 0), (0, -1), (-1, 0), (-1, -1)].into_iter().zip(0..);
        steps.filter_map(move |(step, corner)| Some((dot.step(step, width, height)?, corner)))
    }

    pub fn dot_name(&self, dot: usize) -> Phrase {
        Phrase::all(self.around(dot).take(1).map(|(cell, corner)| corner_name(cell, corner)))
    }

    pub fn clue_name(&self, number: usize) -> Phrase {
        let cell = self.cell(number);
        self.clues[number].map_or(cell.into(), |clue| phrase!("clue_at", clue = clue, cell = cell))
    }
}

impl Reasoning for Net {
    const LADDER: &'static [Method<Self>] = &[
        Method::new(counts::COUNT, Level::Easy, Self::cell_units, counts::count),
        Method::new(counts::DOT, Level::Easy, Self::dot_units, counts::dot),
        Method::new(counts::THREES, Level::Easy, Self::cell_units, counts::threes).of_clues(),
        Method::anywhere(loops::EARLY_LOOP, Level::Easy, loops::early_loop),
        Method::new(corners::CORNER, Level::Medium, Self::diagonal_units, corners::corner).shortcut(),
        Method::new(corners::DIAGONAL, Level::Medium, Self::diagonal_units, corners::diagonal),
        Method::anywhere(loops::CORRIDOR, Level::Hard, loops::corridor),
        Method::anywhere(meeting::MEETING, Level::Hard, meeting::meeting),
        Method::anywhere(meeting::WAYS_ROUND, Level::Hard, meeting::ways_round),
        Method::anywhere(sides::INSIDE_OUTSIDE, Level::Hard, sides::inside_outside),
        Method::SHORT_WHAT_IF,
        Method::LONG_WHAT_IF,
    ];

    fn start(&self) -> Vec<Values> {
        let mut sheet = vec![LINE | CROSS; self.edges.len() + 1];
        sheet[self.edges.len()] = CROSS;
        sheet
    }

    fn slot(&self, number: usize) -> Slot {
        self.edges[number].into()
    }

    fn whole(&self) -> usize {
        self.dot_units().end + self.diagonals.len()
    }

    fn units_of(&self, slot: usize) -> &[u16] {
        &self.units[slot]
    }

    fn instruction(&self, changes: &[Change]) -> Phrase {
        let edges = |value: Values| -> Vec<_> {
            let wanted = changes.iter().filter(|change| change.after == value);
            wanted.filter_map(|change| change.slot.edge()).collect()
        };
        let (lines, crosses) = (edges(LINE), edges(CROSS));
        let parts = [
            (!lines.is_empty()).then(|| phrase!("do_draw", sides = Edge::names(&lines, self.size))),
            (!crosses.is_empty()).then(|| phrase!("do_cross", sides = Edge::names(&crosses, self.size))),
        ];
        Phrase::Joined(key!("do_separator"), parts.into_iter().flatten().collect())
    }

    fn place_of(&self, slot: usize) -> (Phrase, Vec<Cell>) {
        let cells: Vec<_> = self.edges[slot].cells(self.size).into_iter().flatten().collect();
        (self.clue_name(cells[0].index(self.size.width)), cells)
    }

    fn dead_end(&self, slot: usize) -> Phrase {
        let sides = self.edges.get(slot).map(|&edge| Edge::names(&[edge], self.size));
        sides.map_or(key!("clash_rules").into(), |sides| phrase!("clash_edge", sides = sides))
    }
}
