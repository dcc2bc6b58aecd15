//! A lattice around some words with rare letters, and starters from which one word after another is forced. Frozen.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::board::Codeword;
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Catalogue, Edition, Level, Made, Maker, Order, Random, Sizes, Style, Takes, Target, Word};
use crate::kinds::cipher::{Riddle, spelling_list};
use crate::kinds::crisscross::Crisscross;
use crate::kinds::dense::bank::{Answer, Bank};
use crate::kinds::dense::{self, Mesh, Search};
use crate::problem;
use crate::problem::Problem;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Three,
    sizes: Sizes::Squares(&[11, 13, 15]),
    default_side: 13,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |size, _| dense::levels_of_lattice(size, 11),
    week: [
        (11, Style::STANDARD, Easy),
        (13, Style::STANDARD, Easy),
        (15, Style::STANDARD, Easy),
        (13, Style::STANDARD, Medium),
        (15, Style::STANDARD, Medium),
        (13, Style::STANDARD, Hard),
        (15, Style::STANDARD, Hard),
    ],
    generate: |target, random| MAKER.generate(target, random),
};

pub const MAKER: Maker = Maker::new(&[Takes::Answers], make);

/// From the rarest.
const RARE: &str = "QJZXKVWFY";
/// Of those. The others mostly come by themselves, since words that have them are favoured.
const PUT_IN: usize = 4;
/// The longest word that is put in for its rare letters, and among how many the one with most of them is taken.
const LONGEST: usize = 7;
const COMPARED: usize = 3;
/// Sets of starters that are tried in one grid.
const TRIES: usize = 12;

/// Of its starters.
pub fn count(level: Level) -> usize {
    match level {
        Level::Starter | Easy => 4,
        Medium => 3,
        Hard | Level::Expert => 2,
    }
}

fn with_rare_letters(answers: &[&Answer], random: &mut Random) -> Vec<Word> {
    let mut chosen: Vec<&Answer> = Vec::new();
    for letter in RARE.chars().take(PUT_IN) {
        let lacks = |letter: &char| chosen.iter().all(|answer| !answer.letters.contains(*letter));
        let suits = |answer: &&&Answer| {
            answer.letters.contains(letter) && chosen.iter().all(|other| other.family != answer.family)
        };
        let suited = Vec::from_iter(answers.iter().filter(suits).filter(|_| lacks(&letter)));
        let some = (0..COMPARED).filter_map(|_| random.pick(suited.iter()));
        let best =
            some.max_by_key(|answer| RARE.chars().filter(lacks).filter(|&rare| answer.letters.contains(rare)).count());
        chosen.extend(best.map(|&&answer| answer));
    }
    chosen
        .into_iter()
        .map(|answer| Word { text: answer.text.clone(), letters: answer.letters.chars().collect(), clue: None })
        .collect()
}

/// As in the papers, they are letters of one word.
fn started(mut grid: Crisscross, level: Level, random: &mut Random) -> Option<Crisscross> {
    (grid.alphabet().len() == 26).then_some(())?;
    let riddle = Riddle::new(spelling_list(), grid.words.iter().map(|laid| &laid.word.letters[..]));
    let finishes = |starters: &BTreeSet<char>| {
        let mut known = starters.clone();
        while let Some(word) = riddle.forced(&known) {
            known.extend(word);
        }
        known.len() == 26
    };
    let mut sets = (0..TRIES).map(|_| {
        let mut letters = grid.words[random.below(grid.words.len())].word.letters.clone();
        letters.retain(|&letter| !RARE.contains(letter));
        BTreeSet::from_iter(letters.into_iter().take(count(level)))
    });
    let starters = sets.find(|set| set.len() == count(level) && finishes(set))?;
    grid.reveal(&starters);
    Some(grid)
}

fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let Target { size, level, subject, .. } = order.target;
    let no_bank = || problem!("material-no_bank", language = subject.language.name());
    // The starters make the level, and a word with no clue must be a known one.
    let mut search =
        Search::new(Mesh::Lattice, size, Bank::of(subject.language).ok_or_else(no_bank)?, level.min(Medium));
    let is_plain = |answer: &Answer| !answer.is_makeshift && answer.text.bytes().all(|sign| sign.is_ascii_lowercase());
    search.answers.retain(|answer| is_plain(answer) && spelling_list().has(answer.letters.chars()));
    let is_rare = |answer: &&Answer| {
        answer.grade == 1
            && (4..=LONGEST).contains(&answer.letters.len())
            && answer.letters.contains(|own| RARE.contains(own))
    };
    let rare = Vec::from_iter(search.answers.iter().copied().filter(is_rare));
    search.favoured = "KVWFYBGHMP";
    let grid = search.run(random, &mut |_, random| with_rare_letters(&rare, random), &mut |dense, random| {
        started(dense.grid, level, random)
    })?;
    let grid = grid.ok_or_else(no_bank)?;
    let mut letters = grid.alphabet();
    random.shuffle(&mut letters);
    Ok(Made { answer: grid.answer(), board: Arc::new(Codeword { grid, letters }), level: Some(level), note: None })
}
