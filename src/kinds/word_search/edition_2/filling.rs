//! The letters that no word takes: the message, near misses and filler.

use super::field::{FREE, Field};
use crate::board::{Cell, Random};
use crate::kinds::vocabulary::filler;
use crate::kinds::word_search::WAYS;
use crate::words::Language;

/// Looks over the grid, of which the last must find nothing to mend.
const ROUNDS: usize = 60;
/// The letters of a word that a near miss starts with.
const LONGEST_MISS: usize = 5;
const SHORTEST_MISS: usize = 3;

/// All letters of the grid. Nothing if the message has no room, or spells what it must not.
pub fn fill(
    field: &Field,
    message: &[char],
    has_near_misses: bool,
    language: Language,
    random: &mut Random,
) -> Option<Vec<char>> {
    let mut filled = field.clone();
    let mut free: Vec<_> = (0..field.letters.len()).filter(|&at| field.letters[at] == FREE).collect();
    if free.len() < message.len() {
        return None;
    }
    free.drain(..message.len()).zip(message).for_each(|(at, &letter)| filled.letters[at] = letter);
    if has_near_misses {
        field.words.iter().for_each(|laid| near_miss(&mut filled, &laid.word.letters, laid.from, random));
    }
    let pool = filler(field.words.iter().map(|laid| &laid.word), language);
    let mut letters = filled.letters;
    letters.iter_mut().filter(|letter| **letter == FREE).for_each(|letter| *letter = pool[random.below(pool.len())]);
    for _ in 0..ROUNDS {
        let mut is_clean = true;
        for (from, way) in field.size.cells().flat_map(|cell| WAYS.map(|way| (cell, way))) {
            if let Some(length) = field.slip(&letters, from, way) {
                let at = random.pick(field.line(from, way).take(length).filter(|at| free.binary_search(at).is_ok()))?;
                letters[at] = pool[random.below(pool.len())];
                is_clean = false;
            }
        }
        if is_clean {
            return Some(letters);
        }
    }
    None
}

/// Writes the start of the word somewhere else, as much of it as has room.
fn near_miss(field: &mut Field, word: &[char], own: Cell, random: &mut Random) {
    let way = WAYS[random.below(WAYS.len())];
    for length in (SHORTEST_MISS..word.len().min(LONGEST_MISS + 1)).rev() {
        let fits = |&from: &Cell| from != own && field.crossings(&word[..length], from, way, 0).is_some();
        if let Some(from) = random.pick(field.size.cells().filter(fits)) {
            return field.line(from, way).zip(&word[..length]).for_each(|(at, &letter)| field.letters[at] = letter);
        }
    }
}
