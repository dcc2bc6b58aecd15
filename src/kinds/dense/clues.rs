//! The clues of the built-in answers: for each a plain one, and a lively one that is less direct.
//!
//! No ID rests on them, so they can be corrected. They are in four files, so that the player fetches few.

use std::collections::HashMap;
use std::sync::OnceLock;

use crate::board::{Level, Order, Random, Word};
use crate::kinds::crisscross::Crisscross;
use crate::kinds::packs;

/// The longest answer in the files of short ones.
const SHORT: usize = 5;

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Lively,
}

/// Of an answer of the bank.
pub fn of(letters: &str, tone: Tone) -> &'static str {
    const FILES: [&str; 4] = ["plain_short", "plain_long", "lively_short", "lively_long"];
    static CLUES: [OnceLock<HashMap<&str, &str>>; 4] = [const { OnceLock::new() }; 4];
    let at = 2 * tone as usize + usize::from(letters.len() > SHORT);
    let clues =
        CLUES[at].get_or_init(|| packs::titles("en", &format!("clues/{}.txt", FILES[at])).into_iter().collect());
    clues.get(letters.to_lowercase().as_str()).expect("the tests find both clues of every answer")
}

/// Those that suit the level, from the best. Only short words come often enough to need two.
fn ours(letters: &str, level: Level, random: &mut Random) -> Vec<&'static str> {
    if level >= Level::Hard {
        return vec![of(letters, Tone::Lively)];
    }
    let mut clues = vec![of(letters, Tone::Plain)];
    if letters.len() <= SHORT {
        let lively = of(letters, Tone::Lively);
        clues.extend((level == Level::Medium || lively.contains("___")).then_some(lively));
        random.shuffle(&mut clues);
    }
    clues
}

/// Whether another of the user's answers has the same clue, and agrees wherever this one is crossed.
fn has_rival(grid: &Crisscross, at: usize, clue: &str, bank: &[Word]) -> bool {
    let laid = &grid.words[at];
    let is_crossed = |cell| grid.words.iter().filter(|other| other.cells().any(|(own, _)| own == cell)).count() > 1;
    let agrees =
        |word: &Word| laid.cells().zip(&word.letters).all(|((cell, own), &other)| own == other || !is_crossed(cell));
    let is_other = |word: &&Word| word.letters.len() == laid.word.letters.len() && word.letters != laid.word.letters;
    bank.iter().filter(is_other).any(|word| word.clue.as_deref() == Some(clue) && agrees(word))
}

/// Gives a clue that `fits` to each word that has none. Nothing if one of the user's bank can have none.
pub fn give(
    mut grid: Crisscross,
    order: &Order,
    fits: &dyn Fn(&str) -> bool,
    random: &mut Random,
) -> Option<Crisscross> {
    for at in 0..grid.words.len() {
        let word = &grid.words[at].word;
        if word.clue.is_some() {
            continue;
        }
        let is_new = |clue: &&str| grid.words.iter().all(|other| other.word.clue.as_deref() != Some(clue));
        let clue = match &order.material.bank {
            Some(bank) => {
                let own = bank.iter().filter(|own| own.letters == word.letters).filter_map(|own| own.clue.as_deref());
                let mut own = Vec::from_iter(own.filter(|clue| fits(clue) && !has_rival(&grid, at, clue, bank)));
                random.shuffle(&mut own);
                own.iter().copied().find(is_new).or(own.first().copied())?
            }
            None => {
                let letters = String::from_iter(&word.letters);
                let suited = ours(&letters, order.target.level, random).into_iter().filter(|clue| fits(clue));
                let other = || [Tone::Plain, Tone::Lively].into_iter().map(|tone| of(&letters, tone));
                let others = other().filter(|clue| *clue == of(&letters, Tone::Plain) || fits(clue));
                suited.chain(others).find(is_new).unwrap_or_else(|| of(&letters, Tone::Plain))
            }
        };
        grid.words[at].word.clue = Some(clue.into());
    }
    Some(grid)
}
