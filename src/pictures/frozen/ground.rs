//! How far each part of a picture differs from the ground that it stands on.
//!
//! A picture with much transparency has that for its ground. In any other, the ground is what lies along
//! the edges. It may grow darker from one edge to the other, as in a photograph of a sheet of paper.

use super::shrink::{Block, Small, grey};
use crate::board::Size;

type Colour = [u8; 3];

/// A difference, of 255, that no shadow makes and that JPEG's noise never reaches.
const PLAIN: usize = 110;
/// Along an edge, light changes by less than this from one pixel to the third after it.
const SMOOTH: usize = 40;
/// Differences are shares of the brighter colour, but of no less than this.
const DIMMEST: u8 = 96;

pub struct Ground {
    /// For each pixel, from 0 to 255.
    pub differences: Vec<u8>,
    /// Whether little of the edges has one colour, or changes smoothly.
    pub is_busy: bool,
    /// Whether a figure reaches the edges over a quarter of their length.
    pub is_crossed: bool,
}

fn difference(one: Colour, other: Colour) -> usize {
    let most = (0..3).map(|at| one[at].abs_diff(other[at])).max().unwrap_or(0);
    255 * usize::from(most) / usize::from(one.into_iter().chain(other).fold(DIMMEST, u8::max))
}

/// The places along the edges, clockwise.
fn ring(Size { width, height }: Size) -> Vec<usize> {
    let (right, bottom) = ((1..=height).map(|row| row * width - 1), (height - 1) * width..height * width);
    (0..width).chain(right).chain(bottom.rev()).chain((0..height).rev().map(|row| row * width)).collect()
}

impl Ground {
    pub fn of(small: &Small) -> Self {
        let (blocks, Size { width, height }, ring) = (&small.blocks, small.size, ring(small.size));
        if 10 * ring.iter().filter(|&&at| blocks[at].alpha < 16).count() > ring.len() {
            // What is white counts as faint: it may be the figure, or only a card that the figure is on.
            let differs = |block: &Block| match block.most_opaque {
                ..200 => block.alpha / 2,
                _ => from_ground(*block, [u8::MAX; 3]).max(PLAIN - 1) as u8,
            };
            let differences = blocks.iter().map(differs);
            return Self { differences: differences.collect(), is_busy: false, is_crossed: false };
        }
        let mut colours: Vec<_> = ring.iter().map(|&at| blocks[at].colour).collect();
        let jumps = colours.windows(4).filter(|run| difference(run[0], run[3]) > SMOOTH).count();
        colours.sort_by_key(|&colour| (colour.map(usize::from).iter().sum::<usize>(), colour));
        let usual = colours[colours.len() / 2];
        // Where the figure reaches an edge, the ground is taken to go on behind it.
        let is_figure = |colour: Colour| jumps > 0 && difference(colour, usual) > PLAIN;
        let edge = |at: usize| if is_figure(blocks[at].colour) { usual } else { blocks[at].colour };
        let between = |from: Colour, to: Colour, step: usize, steps: usize| {
            [0, 1, 2].map(|at| ((usize::from(from[at]) * (steps - step) + usize::from(to[at]) * step) / steps) as u8)
        };
        let differs = |at: usize| {
            let (row, col) = (at / width, at % width);
            let across = between(edge(row * width), edge(row * width + width - 1), col, width);
            let down = between(edge(col), edge((height - 1) * width + col), row, height);
            from_ground(blocks[at], across).min(from_ground(blocks[at], down)) as u8
        };
        let crossed = colours.iter().filter(|&&colour| is_figure(colour)).count();
        Self {
            differences: (0..blocks.len()).map(differs).collect(),
            is_busy: 4 * jumps > ring.len(),
            is_crossed: 4 * crossed > ring.len(),
        }
    }

    /// The least difference of the figure: the one that parts all into two most unlike groups (Otsu's method).
    /// Plain differences count alike, or black eyes would be the figure of a pale face.
    pub fn threshold(&self) -> u8 {
        let mut counts = [0_u128; PLAIN + 1];
        self.differences.iter().for_each(|&difference| counts[usize::from(difference).min(PLAIN)] += 1);
        let totals = |range: std::ops::Range<usize>| {
            range.fold((0, 0), |(count, sum), at| (count + counts[at], sum + counts[at] * at as u128))
        };
        let unlikeness = |&least: &usize| {
            let ((low, low_sum), (high, high_sum)) = (totals(0..least), totals(least..PLAIN + 1));
            (high_sum * low).abs_diff(low_sum * high).pow(2) / (low * high).max(1)
        };
        (1..=PLAIN).rev().max_by_key(unlikeness).unwrap_or(PLAIN) as u8
    }

    /// Whether the difference here may be a shadow's, or that of a pale backdrop.
    pub fn is_faint(&self, at: usize) -> bool {
        usize::from(self.differences[at]) < PLAIN
    }
}

fn from_ground(block: Block, ground: Colour) -> usize {
    let grey = [grey(ground); 3];
    let extreme = difference([block.darkest; 3], grey).max(difference([block.lightest; 3], grey));
    difference(block.colour, ground).max(if extreme > PLAIN { extreme } else { 0 }).min(255)
}
