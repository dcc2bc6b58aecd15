//! A topic's fact or the user's sentence, with the starters that leave one reading and those of its level. Frozen.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::board::Cryptogram;
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Catalogue, Edition, Level, Made, Maker, Order, Random, Sentence, Sizes, Style, Takes, distinct};
use crate::kinds::cipher::{List, Reading};
use crate::kinds::vocabulary::{self, Rude, Spelling, Topic};
use crate::problem;
use crate::problem::Problem;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Three,
    sizes: Sizes::Unsized,
    default_side: 1,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |_, _| Hard.and_below(),
    week: [
        (1, Style::STANDARD, Easy),
        (1, Style::STANDARD, Easy),
        (1, Style::STANDARD, Easy),
        (1, Style::STANDARD, Medium),
        (1, Style::STANDARD, Medium),
        (1, Style::STANDARD, Hard),
        (1, Style::STANDARD, Hard),
    ],
    generate: |target, random| MAKER.generate(target, random),
};

pub const MAKER: Maker = Maker::new(&[Takes::Topic, Takes::Texts, Takes::Dictionary], make);

/// Words tried in one search. A sentence that needs more would be no pleasure either.
const WORK: u64 = 3_000_000;
/// So many different letters must be left to the reader.
const FEWEST_HIDDEN: usize = 3;

/// How many of the commonest letters are given.
pub fn commonest_given(level: Level) -> usize {
    match level {
        Level::Starter | Easy => 5,
        Medium => 2,
        Hard | Level::Expert => 0,
    }
}

pub fn sentence(text: &str, spelling: Spelling) -> Result<Sentence, Problem> {
    let plain = |sign: char| {
        let letters = if sign.is_alphabetic() { vocabulary::letters(&sign.to_string(), spelling)? } else { Vec::new() };
        let own = String::from_iter(&letters);
        let small = own.to_lowercase();
        Ok(match letters[..] {
            _ if letters.is_empty() || letters.iter().copied().eq(sign.to_uppercase()) => sign.into(),
            _ if sign.is_lowercase() && small.to_uppercase() == own => small,
            _ => own,
        })
    };
    Ok(Sentence { typed: text.into(), plain: text.chars().map(plain).collect::<Result<_, Problem>>()? })
}

fn starters(board: &Cryptogram, order: &Order) -> BTreeSet<char> {
    let (riddle, letters) = (board.riddle(order.material.spelling_list()), board.by_frequency());
    let mut known = BTreeSet::from_iter(letters.iter().copied().take(commonest_given(order.target.level)));
    known.extend(letters.iter().filter(|&&letter| !riddle.has(letter)));
    loop {
        let mut unknown = letters.iter().copied().filter(|letter| !known.contains(letter));
        // The rarest that settles a doubt gives least away.
        let next = match riddle.other_reading(&known, WORK) {
            Reading::None => return known,
            Reading::Other(key) => unknown.rfind(|letter| key.contains_key(letter)),
            Reading::Unknown => unknown.clone().nth(1).or(unknown.next()),
        };
        let Some(next) = next else { return known };
        known.insert(next);
    }
}

/// No letter stands for itself, and nothing rude comes of it.
fn code(board: &Cryptogram, rude: &Rude, random: &mut Random) -> BTreeMap<char, char> {
    let used = board.grid.alphabet();
    let latin = ('A'..='Z').filter(|_| used.iter().any(char::is_ascii));
    let letters = distinct(latin.chain(used.iter().copied()));
    loop {
        let mut signs = letters.clone();
        random.shuffle(&mut signs);
        let code = BTreeMap::from_iter(letters.iter().copied().zip(signs).filter(|pair| used.contains(&pair.0)));
        let is_rude = |word: &[char]| {
            (0..word.len()).any(|from| rude.lengths(word[from..].iter().map(|letter| code[letter])).next().is_some())
        };
        if code.iter().all(|(letter, sign)| letter != sign) && !board.words.iter().any(|word| is_rude(word)) {
            return code;
        }
    }
}

fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let (subject, level) = (order.target.subject, order.target.level);
    let topic = Topic::of(subject).filter(|_| order.material.text.is_none());
    let Sentence { typed, plain } = match &order.material.text {
        Some(text) => text.clone(),
        None => sentence(topic.and_then(Topic::fact).unwrap_or_default(), Spelling::Custom(subject.language))?,
    };
    let mut board = Cryptogram::new(plain, BTreeMap::new(), List::of(order.material))?;
    let known = starters(&board, order);
    board.grid.reveal(&known);
    if known.len() + FEWEST_HIDDEN > board.grid.alphabet().len() || order.is_level_asked && board.level() != level {
        return Err(problem!("material-no_cryptogram", level = level));
    }
    board.code = code(&board, Rude::of(subject.language, Edition::Three), random);
    board.typed = (typed != board.text).then_some(typed);
    board.topic = topic.map(|topic| topic.name.into());
    Ok(Made { answer: board.grid.answer(), level: Some(board.level()), board: Arc::new(board), note: None })
}
