//! The values that a slot can still take.

use std::ops::{BitAnd, BitOr, Sub};

use crate::board::bits;

/// Bit 0 stands for the value 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Values(pub u16);

impl Values {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);

    pub const fn only(value: u8) -> Self {
        Self(1 << value)
    }

    /// Cut to what a set can hold.
    pub const fn between(lowest: i32, highest: i32) -> Self {
        const fn below(value: i32) -> u16 {
            let value = if value < 0 {
                0
            } else if value > 16 {
                16
            } else {
                value
            };
            ((1_u32 << value) - 1) as u16
        }
        Self(below(highest + 1) & !below(lowest))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_open(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn is_pair(self) -> bool {
        self.is_open() && !Self(self.0 & (self.0 - 1)).is_open()
    }

    pub fn has(self, value: u8) -> bool {
        self.0 >> value & 1 != 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The value, if only one is left.
    pub fn known(self) -> Option<u8> {
        (!self.is_open() && !self.is_empty()).then(|| self.lowest())
    }

    pub fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    /// 0 for the empty set.
    pub fn highest(self) -> u8 {
        (self.0 | 1).ilog2() as u8
    }

    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        bits(self.0).map(|bit| bit as u8)
    }
}

impl BitAnd for Values {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Values {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Values {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
