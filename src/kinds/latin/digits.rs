//! A set of the digits 1 to 16.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use crate::board::bits;
use crate::words::Phrase;

/// Bit 0 stands for the digit 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digits(pub u16);

impl Digits {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);

    pub fn only(digit: u8) -> Self {
        Self(1 << (digit - 1))
    }

    /// 1 to `highest`, cut to what a set can hold.
    #[inline]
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
        // A table, since processors cannot be assumed to count bits themselves.
        const IN_BYTE: [u8; 256] = {
            let mut table = [0; 256];
            let mut byte = 0;
            while byte < 256 {
                table[byte] = byte.count_ones() as u8;
                byte += 1;
            }
            table
        };
        let [low, high] = self.0.to_le_bytes();
        usize::from(IN_BYTE[usize::from(low)] + IN_BYTE[usize::from(high)])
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

    /// The digits that cannot come after this set in a rising line.
    pub fn not_above(self) -> Self {
        Self(self.0 ^ self.0.wrapping_sub(1))
    }

    /// The digits that cannot come before this set in a rising line.
    pub fn not_below(self) -> Self {
        Self(!((0x7fff_u32 >> self.0.leading_zeros()) as u16))
    }

    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        bits(self.0).map(|bit| bit as u8 + 1)
    }

    /// "1, 2 and 3".
    pub fn all_named(self) -> Phrase {
        Phrase::all(self.iter())
    }

    /// "1, 2 or 3".
    pub fn any_named(self) -> Phrase {
        Phrase::any(self.iter())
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
