//! The two edges in a corner of a cell have no line, one or two. A dot ties that number to the corner
//! across from it, and a clue to the cell's opposite corner. So news travels along a diagonal.

use std::ops::Range;

use super::net::{CROSS, DOWN, LEFT, LINE, Net, RIGHT, UP, corner_name};
use crate::board::{Cell, Size, Technique};
use crate::kinds::deduction::{Look, Values, Why};
use crate::kinds::rows::LONGEST_SIDE;
use crate::words::{Key, Phrase, key, phrase};

pub const CORNER: Technique = Technique::new(key!("corner"));
pub const DIAGONAL: Technique = Technique::new(key!("along_diagonal"));

/// The numbers of lines that a corner can have, a bit for each.
type Counts = u8;

const ANY: Counts = 0b111;
/// What each set leaves for the corner across the dot, since a dot has two lines or none.
const ACROSS_DOT: [Counts; 8] = [0b000, 0b101, 0b010, 0b111, 0b001, 0b101, 0b011, 0b111];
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

/// A stretch of a diagonal.
#[derive(Clone)]
struct Stretch<'a> {
    net: &'a Net,
    sheet: &'a [Values],
    corners: &'a [Corner],
    within: Range<usize>,
}

impl Stretch<'_> {
    fn edges(&self, at: usize) -> [Counts; 2] {
        self.corners[at].edges.map(|edge| self.sheet[usize::from(edge)].0 as Counts)
    }

    /// By its own edges.
    fn own(&self, at: usize) -> Counts {
        let [first, second] = self.edges(at);
        (first * (second & 1)) | (first * (second & 2))
    }

    fn clue(&self, at: usize) -> Option<u8> {
        self.net.clues[usize::from(self.corners[at].cell?)]
    }

    /// What one of the corners at `at` and just after it leaves for the other.
    fn passed(&self, at: usize, counts: Counts) -> Counts {
        if at.is_multiple_of(2) {
            return ACROSS_DOT[usize::from(counts)];
        }
        self.clue(at).map_or(ANY, |clue| counts.reverse_bits() >> (7 - clue) & ANY)
    }

    /// What each corner can have by those before it, and by those after it.
    fn counts(&self) -> [[Counts; MOST_CORNERS]; 2] {
        let mut forward = [ANY; MOST_CORNERS];
        self.within.clone().for_each(|at| forward[at] = self.own(at));
        let mut backward = forward;
        for at in self.within.start..self.within.end - 1 {
            forward[at + 1] &= self.passed(at, forward[at]);
        }
        for at in (self.within.start..self.within.end - 1).rev() {
            backward[at] &= self.passed(at, backward[at + 1]);
        }
        [forward, backward]
    }

    /// What the corner's edges keep, if it has one of these counts.
    fn keeps(&self, at: usize, counts: Counts) -> [(usize, Values); 2] {
        let beside = |other: Counts| {
            let allowed = |value: Values, shift: u8| if other << shift & counts != 0 { value } else { Values::NONE };
            allowed(CROSS, 0) | allowed(LINE, 1)
        };
        let ([first, second], [of_first, of_second]) = (self.corners[at].edges, self.edges(at));
        [(first.into(), beside(of_second)), (second.into(), beside(of_first))]
    }

    fn keeps_at(&self, at: usize) -> [(usize, Values); 2] {
        let [forward, backward] = self.counts();
        self.keeps(at, forward[at] & backward[at]).map(|(edge, keep)| (edge, keep & self.sheet[edge]))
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
                look.keep(self.keeps(at, counts), || self.shortest(at).why(at));
            }
        }
    }

    /// With no more corners than it takes to say the same of this one.
    fn shortest(&self, at: usize) -> Self {
        let mut short = self.clone();
        let wanted = self.keeps_at(at);
        let is_enough = |within: Range<usize>| Self { within, ..self.clone() }.keeps_at(at) == wanted;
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

/// One clue, and the dots at two opposite corners of it.
pub fn corner(net: &Net, unit: usize, look: &mut Look) {
    let diagonal = whole(net, unit, look.sheet);
    for at in (1..diagonal.corners.len() - 1).step_by(2).filter(|&at| diagonal.clue(at).is_some()) {
        Stretch { within: at - 1..at + 3, ..diagonal.clone() }.find(look);
    }
}

pub fn diagonal(net: &Net, unit: usize, look: &mut Look) {
    whole(net, unit, look.sheet).find(look);
}
