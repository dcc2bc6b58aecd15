//! A set of the digits 1 to 16.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use crate::basics::bits;

/// Bit 0 stands for the digit 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digits(pub u16);

impl Digits {
    pub const NONE: Self = Self(0);

    pub fn only(digit: u8) -> Self {
        Self(1 << (digit - 1))
    }

    /// 1 to `highest`, cut to what a set can hold.
    pub fn up_to(highest: i32) -> Self {
        Self(((1u32 << highest.clamp(0, 16)) - 1) as u16)
    }

    pub fn between(lowest: i32, highest: i32) -> Self {
        Self::up_to(highest) - Self::up_to(lowest - 1)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, digit: u8) -> bool {
        !(self & Self::only(digit)).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// 17 for the empty set.
    pub fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8 + 1
    }

    /// 0 for the empty set.
    pub fn highest(self) -> u8 {
        16 - self.0.leading_zeros() as u8
    }

    /// The digits that cannot come after this set on a thermometer.
    pub fn not_above(self) -> Self {
        Self(self.0 ^ self.0.wrapping_sub(1))
    }

    /// The digits that cannot come before this set on a thermometer.
    pub fn not_below(self) -> Self {
        Self(!((0x7fff_u32 >> self.0.leading_zeros()) as u16))
    }

    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        bits(self.0).map(|bit| bit as u8 + 1)
    }
}

impl BitAnd for Digits {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Digits {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Digits {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Digits {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Digits {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
