//! What else the letters of a word could spell.

use crate::board::{Arrange, Dictionary};

pub fn sorted<T: Ord + Copy>(letters: &[T]) -> Vec<T> {
    let mut letters = letters.to_vec();
    letters.arrange();
    letters
}

/// The other words of the list with just these letters.
pub fn rivals(letters: &[char], list: &Dictionary) -> Vec<Vec<char>> {
    let Some(own) = list.spelt(letters.iter().copied()) else { return Vec::new() };
    // It is the same in any order, and tells nearly all others apart at once.
    let sum = |word: &[u8]| word.iter().map(|&letter| (u32::from(letter) + 3).pow(3)).sum::<u32>();
    let (total, in_order) = (sum(&own), sorted(&own));
    let alike = list.of_length(own.len()).filter(|&word| sum(word) == total && word != own && sorted(word) == in_order);
    alike.map(|word| word.iter().map(|&letter| list.letter(letter)).collect()).collect()
}
