//! Deductions as values that carry their evidence.

use crate::sudoku::{Digits, Spot, Unit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Candidate {
    pub spot: Spot,
    pub digit: u8,
}

/// Candidates that a cell loses.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    pub reason: Reason,
    pub spot: Spot,
    pub digits: Digits,
}

/// Thermometers go by their index in the board; `seats`, `base` and `cover` are sets of
/// positions within a unit or of line numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    NakedSingle,
    HiddenSingle {
        unit: Unit,
    },
    Window {
        tube: usize,
    },
    Wall {
        tube: usize,
        at: Candidate,
    },
    OrderedSets {
        low: Spot,
        high: Spot,
        digits: Digits,
    },
    /// `high` lies above `bound`, the lowest candidate of `low`.
    OrderAbove {
        low: Spot,
        high: Spot,
        bound: u8,
    },
    /// `low` lies below `bound`, the highest candidate of `high`.
    OrderBelow {
        low: Spot,
        high: Spot,
        bound: u8,
    },
    /// Within `inside`, the digit fits only where it meets `across`: pointing if `inside` is a box.
    Locked {
        digit: u8,
        inside: Unit,
        across: Unit,
    },
    NakedSet {
        unit: Unit,
        seats: u16,
        digits: Digits,
    },
    HiddenSet {
        unit: Unit,
        seats: u16,
        digits: Digits,
    },
    Fish {
        digit: u8,
        family: usize,
        base: u16,
        cover: u16,
    },
    /// Each wing holds `digit` unless it holds its own other candidate, which is given with it.
    Wing {
        pivot: Spot,
        wings: [Candidate; 2],
        digit: u8,
        three_way: bool,
    },
    /// The candidate would fix the cells at `seats` of its thermometer, and so deny `victim` all
    /// its `digits`.
    Denial {
        tube: usize,
        of: Candidate,
        seats: u16,
        victim: Spot,
        digits: Digits,
    },
    Chain(Chain),
}

/// Two candidates of which one must be true: the last two places for a digit in `unit`, or else
/// the last two candidates of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub ends: [Candidate; 2],
    pub unit: Option<Unit>,
}

/// The second end of each pair rules out the first end of the next.
/// So the chain's first or last candidate is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    pub(super) pairs: [Pair; Self::LONGEST],
    pub(super) length: usize,
}

impl Chain {
    /// As many pairs as a person follows without notes. Part of edition 1.
    pub const LONGEST: usize = 3;

    pub fn pairs(&self) -> &[Pair] {
        &self.pairs[..self.length]
    }

    pub fn ends(&self) -> (Candidate, Candidate) {
        (self.pairs[0].ends[0], self.pairs[self.length - 1].ends[1])
    }
}

/// Why a grid has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    NoDigit(Spot),
    NoPlace { unit: Unit, digit: u8 },
    Twice { unit: Unit, digit: u8 },
}
