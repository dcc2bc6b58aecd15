//! The two edges in a corner of a cell have no line, one or two. A dot ties that number to the corner
//! across from it, and a clue to the cell's opposite corner. So news travels along a diagonal.
//!
//! A diagonal is a chain of constraints, so one pass down it and one pass up find all that it allows.

use std::ops::Range;

use super::net::{CROSS, DOWN, LEFT, LINE, Net, RIGHT, UP, corner_name};
use crate::board::{Cell, Size, Technique};
use crate::kinds::deduction::{Look, Values, Why};
use crate::kinds::rows::LONGEST_SIDE;
use crate::words::{Key, Phrase, key, phrase};

pub const CORNER: Technique = Technique::new(key!("corner"));
pub const DIAGONAL: Technique = Technique::new(key!("along_diagonal"));

/// The numbers of lines that a corner can have, a bit for each.
pub type Counts = u8;

pub const ANY: Counts = 0b111;
/// What each set leaves for the corner across the dot, since a dot has two lines or none.
pub const ACROSS_DOT: [Counts; 8] = [0b000, 0b101, 0b010, 0b111, 0b001, 0b101, 0b011, 0b111];
/// The same for the opposite corner of each clue, and last of a cell with none.
const ACROSS_CLUE: [[Counts; 8]; 6] = {
    let mut table = [[ANY; 8]; 6];
    let mut at = 0;
    while at < 5 * 8 {
        table[at / 8][at % 8] = (at as u8 % 8).reverse_bits() >> (7 - at / 8) & ANY;
        at += 1;
    }
    table
};
const MOST_CORNERS: usize = 2 * (LONGEST_SIDE + 1);

struct Corner {
    edges: [u16; 2],
    /// The number of its cell, unless it lies outside the grid.
    cell: Option<u16>,
    /// Which of the cell's it is.
    which: u8,
}

/// From the top: two corners for each dot, so those of a cell stand at an odd place and the next.
pub struct Diagonal(Vec<Corner>);

/// The numbers of the two diagonals through a dot.
pub fn through(dot: Cell, size: Size) -> [usize; 2] {
    let (row, col) = (usize::from(dot.row), usize::from(dot.col));
    [size.height + col - row, size.width + size.height + 1 + row + col]
}

pub fn diagonals(size: Size, ways: &[[u16; 4]]) -> Vec<Diagonal> {
    let mut all: Vec<_> = (0..2 * (size.width + size.height + 1)).map(|_| Diagonal(Vec::new())).collect();
    for (dot, ways) in Cell::all(size.width + 1, size.height + 1).zip(ways) {
        let corner = |upright: usize, level: usize| {
            let (is_above, is_left) = (upright == UP, level == LEFT);
            let cell = dot.step((-i8::from(is_above), -i8::from(is_left)), size.width, size.height);
            let which = 2 * u8::from(is_above) + u8::from(is_left);
            Corner { edges: [ways[upright], ways[level]], cell: cell.map(|cell| cell.index(size.width) as u16), which }
        };
        let [falling, rising] = through(dot, size);
        all[falling].0.extend([corner(UP, LEFT), corner(DOWN, RIGHT)]);
        all[rising].0.extend([corner(UP, RIGHT), corner(DOWN, LEFT)]);
    }
    all
}

/// What a corner can have by its own edges.
pub fn own(sheet: &[Values], edges: [u16; 2]) -> Counts {
    let (first, second) = (sheet[usize::from(edges[0])].0, sheet[usize::from(edges[1])].0);
    ((first * (second & 1)) | (first * (second & 2))) as Counts
}

/// What its edges keep, if it has one of these counts.
pub fn edges_keep(sheet: &[Values], edges: [u16; 2], counts: Counts) -> [(usize, Values); 2] {
    let keep = |edge: usize, other: usize| {
        let allowed = |value: Values, lines: u8| {
            if sheet[other].0 << lines & u16::from(counts) != 0 { value } else { Values::NONE }
        };
        (edge, sheet[edge] & (allowed(CROSS, 0) | allowed(LINE, 1)))
    };
    let [first, second] = edges.map(usize::from);
    [keep(first, second), keep(second, first)]
}

/// A stretch of a diagonal.
#[derive(Clone)]
struct Stretch<'a> {
    net: &'a Net,
    sheet: &'a [Values],
    corners: &'a [Corner],
    within: Range<usize>,
}

impl Stretch<'_> {
    fn own(&self, at: usize) -> Counts {
        own(self.sheet, self.corners[at].edges)
    }

    fn clue(&self, at: usize) -> Option<u8> {
        self.net.clues[usize::from(self.corners[at].cell?)]
    }

    /// What each set of counts of the corner at `at` leaves for the next one, and the other way round.
    fn link(&self, at: usize) -> &'static [Counts; 8] {
        if at.is_multiple_of(2) { &ACROSS_DOT } else { &ACROSS_CLUE[usize::from(self.clue(at).unwrap_or(5))] }
    }

    /// What each corner can have by those before it, and by those after it.
    fn counts(&self) -> [[Counts; MOST_CORNERS]; 2] {
        let (mut forward, mut backward) = ([ANY; MOST_CORNERS], [ANY; MOST_CORNERS]);
        let mut passed = ANY;
        for at in self.within.clone() {
            backward[at] = self.own(at);
            forward[at] = backward[at] & passed;
            passed = self.link(at)[usize::from(forward[at] & ANY)];
        }
        let mut after = backward[self.within.end - 1];
        for at in (self.within.start..self.within.end - 1).rev() {
            after = backward[at] & self.link(at)[usize::from(after & ANY)];
            backward[at] = after;
        }
        [forward, backward]
    }

    fn keeps_at(&self, at: usize) -> [(usize, Values); 2] {
        let [forward, backward] = self.counts();
        edges_keep(self.sheet, self.corners[at].edges, forward[at] & backward[at])
    }

    fn find(&self, look: &mut Look) {
        let [forward, backward] = self.counts();
        for at in self.within.clone() {
            let counts = forward[at] & backward[at];
            if counts == 0 {
                let first_to_fail = self.within.clone().find(|&at| forward[at] == 0).unwrap_or(at);
                return look.clash(|| phrase!("clash_corner", corner = self.name(first_to_fail)));
            }
            if counts != self.own(at) {
                look.keep(edges_keep(self.sheet, self.corners[at].edges, counts), || {
                    self.shortest(at, |stretch| stretch.keeps_at(at)).why(at)
                });
            }
        }
    }

    /// With no more corners than it takes for the same verdict on this one.
    fn shortest<T: PartialEq>(&self, at: usize, verdict: impl Fn(&Self) -> T) -> Self {
        let mut short = self.clone();
        let wanted = verdict(self);
        let is_enough = |within: Range<usize>| verdict(&Self { within, ..self.clone() }) == wanted;
        while short.within.start < at && is_enough(short.within.start + 1..short.within.end) {
            short.within.start += 1;
        }
        while short.within.end > at + 1 && is_enough(short.within.start..short.within.end - 1) {
            short.within.end -= 1;
        }
        short
    }

    fn cell(&self, at: usize) -> Option<Cell> {
        self.corners[at].cell.map(|number| self.net.cell(number.into()))
    }

    /// One outside the grid goes by its dot.
    fn name(&self, at: usize) -> Phrase {
        if let Some(cell) = self.cell(at) {
            return corner_name(cell, self.corners[at].which.into());
        }
        let edges = [self.corners[at].edges, self.corners[at ^ 1].edges];
        let is_it = |ways: &[u16; 4]| edges.as_flattened().iter().all(|edge| ways.contains(edge));
        self.net.dot_name(self.net.ways.iter().position(is_it).unwrap_or(0))
    }

    /// How the news gets to this corner, from both ends.
    fn why(&self, at: usize) -> Why {
        let [forward, backward] = self.counts();
        let down = (self.within.start + 1..=at).map(|to| (to, to - 1, forward[to]));
        let up = (at..self.within.end - 1).rev().map(|to| (to, to, backward[to]));
        let sentence = |(to, link, counts): (usize, usize, Counts)| {
            let (corner, lines) = (self.name(to), counts_name(counts));
            match self.clue(to).filter(|_| link % 2 == 1) {
                _ if self.cell(to).is_none() => phrase!("step_corner_rim", dot = corner),
                Some(clue) => phrase!("step_corner_clue", clue = clue, corner = corner, lines = lines),
                None => phrase!("step_corner_dot", corner = corner, lines = lines),
            }
        };
        let mut evidence: Vec<_> = self.within.clone().filter_map(|at| self.cell(at)).collect();
        evidence.dedup();
        let clues = self.within.clone().filter(|&at| at % 2 == 1 && at + 1 < self.within.end);
        let place = clues
            .filter_map(|at| self.corners[at].cell)
            .next()
            .map_or_else(|| self.name(at), |cell| self.net.clue_name(cell.into()));
        Why { place, evidence, reason: Phrase::sentences(down.chain(up).map(sentence)) }
    }
}

fn counts_name(counts: Counts) -> Key {
    match counts {
        0b001 => key!("no_line"),
        0b010 => key!("just_one_line"),
        0b100 => key!("two_lines"),
        0b011 => key!("at_most_one_line"),
        0b110 => key!("at_least_one_line"),
        _ => key!("two_lines_or_none"),
    }
}

fn whole<'a>(net: &'a Net, unit: usize, sheet: &'a [Values]) -> Stretch<'a> {
    let corners = &net.diagonals[unit - net.diagonal_units().start].0;
    Stretch { net, sheet, corners, within: 0..corners.len() }
}

/// What its diagonal says of a corner, where that is more than its own edges do.
#[derive(Clone, Copy)]
pub struct Known {
    pub counts: Counts,
    unit: u16,
    at: u8,
}

impl Known {
    pub fn why(self, net: &Net, sheet: &[Values]) -> Why {
        let at = usize::from(self.at);
        let counts_at = |stretch: &Stretch| {
            stretch.counts().map(|counts| counts[at]).into_iter().fold(ANY, |all, counts| all & counts)
        };
        whole(net, self.unit.into(), sheet).shortest(at, counts_at).why(at)
    }
}

/// The four corners of each cell.
pub fn of_cells(net: &Net, sheet: &[Values]) -> Vec<[Option<Known>; 4]> {
    let mut all = vec![[None; 4]; net.clues.len()];
    for unit in net.diagonal_units() {
        let Some(diagonal) = open_part(net, unit, sheet) else { continue };
        let [forward, backward] = diagonal.counts();
        for at in diagonal.within.clone() {
            let Corner { cell, which, .. } = diagonal.corners[at];
            let counts = forward[at] & backward[at];
            if let Some(cell) = cell.filter(|_| counts != diagonal.own(at)) {
                all[usize::from(cell)][usize::from(which)] = Some(Known { counts, unit: unit as u16, at: at as u8 });
            }
        }
    }
    all
}

/// One clue, and the dots at two opposite corners of it.
pub fn corner(net: &Net, unit: usize, look: &mut Look) {
    let diagonal = whole(net, unit, look.sheet);
    for at in (1..diagonal.corners.len() - 1).step_by(2).filter(|&at| diagonal.clue(at).is_some()) {
        Stretch { within: at - 1..at + 3, ..diagonal.clone() }.find(look);
    }
}

/// From the corner before its first open edge to that after its last. Of the rest, clues and dots alone say all.
fn open_part<'a>(net: &'a Net, unit: usize, sheet: &'a [Values]) -> Option<Stretch<'a>> {
    let diagonal = whole(net, unit, sheet);
    let is_open = |corner: &Corner| corner.edges.iter().any(|&edge| sheet[usize::from(edge)].is_open());
    let (first, last) = (diagonal.corners.iter().position(is_open)?, diagonal.corners.iter().rposition(is_open)?);
    Some(Stretch { within: first.saturating_sub(1)..diagonal.corners.len().min(last + 2), ..diagonal })
}

pub fn diagonal(net: &Net, unit: usize, look: &mut Look) {
    if let Some(stretch) = open_part(net, unit, look.sheet) {
        stretch.find(look);
    }
}
