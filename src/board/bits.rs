//! Sets as bits.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

/// The positions of the set bits, lowest first.
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let at = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        at
    })
}

/// What has a bit of its own in a set.
pub trait Member: Copy {
    fn bit(self) -> usize;
    fn at_bit(bit: usize) -> Self;
}

impl Member for usize {
    fn bit(self) -> usize {
        self
    }

    fn at_bit(bit: usize) -> Self {
        bit
    }
}

/// For more members than one word holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BitSet<T, const WORDS: usize>([u64; WORDS], PhantomData<T>);

impl<T: Member, const WORDS: usize> BitSet<T, WORDS> {
    pub fn from_words(word: impl FnMut(usize) -> u64) -> Self {
        Self(std::array::from_fn(word), PhantomData)
    }

    pub fn has(&self, member: T) -> bool {
        self.0[member.bit() / 64] >> (member.bit() % 64) & 1 == 1
    }

    pub fn insert(&mut self, member: T) {
        self.0[member.bit() / 64] |= 1 << (member.bit() % 64);
    }

    pub fn with(mut self, member: T) -> Self {
        self.insert(member);
        self
    }

    /// Says whether it was there.
    pub fn remove(&mut self, member: T) -> bool {
        let was_there = self.has(member);
        self.0[member.bit() / 64] &= !(1 << (member.bit() % 64));
        was_there
    }

    /// Takes the lowest out.
    pub fn pop(&mut self) -> Option<T> {
        let at = self.0.iter().position(|&word| word != 0)?;
        let word = self.0[at];
        self.0[at] &= word - 1;
        Some(T::at_bit(64 * at + word.trailing_zeros() as usize))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// From the lowest.
    pub fn iter(self) -> impl Iterator<Item = T> + Clone {
        self.0.into_iter().enumerate().flat_map(|(at, word)| bits(word).map(move |bit| T::at_bit(64 * at + bit)))
    }
}

impl<T: Member, const WORDS: usize> Default for BitSet<T, WORDS> {
    fn default() -> Self {
        Self::from_words(|_| 0)
    }
}

impl<T: Member, const WORDS: usize> FromIterator<T> for BitSet<T, WORDS> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::default(), Self::with)
    }
}

impl<T: Member, const WORDS: usize> BitAnd for BitSet<T, WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_words(|at| self.0[at] & other.0[at])
    }
}

impl<T: Member, const WORDS: usize> BitOr for BitSet<T, WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_words(|at| self.0[at] | other.0[at])
    }
}

impl<T: Member, const WORDS: usize> Sub for BitSet<T, WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_words(|at| self.0[at] & !other.0[at])
    }
}
