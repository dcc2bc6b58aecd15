//! The symmetries that a layout can have. Frozen.

use crate::board::{Cell, Random, distinct};
use crate::kinds::latin::Boxes;

/// A way to put a grid back onto itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    HalfTurn,
    RightTurn,
    LeftTurn,
    LeftToRight,
    TopToBottom,
    FallingDiagonal,
    RisingDiagonal,
}

use Motion::{FallingDiagonal, HalfTurn, LeftToRight, LeftTurn, RightTurn, RisingDiagonal, TopToBottom};

/// Each with all its motions. The first `FOR_ANY_BOXES` also keep boxes that are not square.
const SYMMETRIES: [&[Motion]; 12] = [
    &[HalfTurn],
    &[HalfTurn],
    &[HalfTurn],
    &[LeftToRight],
    &[LeftToRight],
    &[TopToBottom],
    &[HalfTurn, LeftToRight, TopToBottom],
    &[HalfTurn, RightTurn, LeftTurn],
    &[HalfTurn, RightTurn, LeftTurn],
    &[FallingDiagonal],
    &[RisingDiagonal],
    &[HalfTurn, FallingDiagonal, RisingDiagonal],
];
const FOR_ANY_BOXES: usize = 7;

#[derive(Clone, Copy)]
pub struct Symmetry {
    pub motions: &'static [Motion],
    pub boxes: Boxes,
}

impl Symmetry {
    pub fn draw(boxes: Boxes, random: &mut Random) -> Self {
        let choices = if boxes.high == boxes.wide { SYMMETRIES.len() } else { FOR_ANY_BOXES };
        Self { motions: SYMMETRIES[random.below(choices)], boxes }
    }

    /// With its first motion alone.
    pub fn simplest(self) -> Self {
        Self { motions: &self.motions[..1], ..self }
    }

    pub fn moved(self, motion: Motion, Cell { row, col }: Cell) -> Cell {
        let last = self.boxes.side() as u8 - 1;
        let (row, col) = match motion {
            HalfTurn => (last - row, last - col),
            RightTurn => (col, last - row),
            LeftTurn => (last - col, row),
            LeftToRight => (row, last - col),
            TopToBottom => (last - row, col),
            FallingDiagonal => (col, row),
            RisingDiagonal => (last - col, last - row),
        };
        Cell { row, col }
    }

    /// Each cell with its images, in reading order.
    pub fn groups(self) -> Vec<Vec<Cell>> {
        let mut groups = Vec::new();
        for cell in self.boxes.size().cells() {
            let group = distinct(self.motions.iter().map(|&motion| self.moved(motion, cell)).chain([cell]));
            if group[0] == cell {
                groups.push(group);
            }
        }
        groups
    }

    /// The thermometer and its other images.
    pub fn images(self, tube: Vec<Cell>) -> Vec<Vec<Cell>> {
        let mut images = vec![tube];
        for &motion in self.motions {
            let image: Vec<_> = images[0].iter().map(|&cell| self.moved(motion, cell)).collect();
            if !images.iter().any(|known| *known == image || known.iter().eq(image.iter().rev())) {
                images.push(image);
            }
        }
        images
    }
}
