//! The one source of chance. Every line here is frozen with the printed IDs.
//!
//! Only raw 32-bit words are taken from the ChaCha8 stream: the ranges and shuffles of
//! libraries may change between their versions.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream whose key is the SHA-256 of `text`.
    pub fn new(text: &str) -> Self {
        Self(ChaCha8Rng::from_seed(Sha256::digest(text).into()))
    }

    /// A number from 0 to `bound - 1`, from exactly one word. The bias is `bound / 2^32`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// One of the items, which are walked twice; no draw is made if there are none.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        match items.clone().count() {
            0 => None,
            count => items.nth(self.below(count)),
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
