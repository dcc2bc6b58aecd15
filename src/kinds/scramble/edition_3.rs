//! Words of a topic or of the user's, each mixed so that it can be nothing else. Frozen.

use std::sync::Arc;

use super::anagrams::rivals;
use super::board::{Last, Mixed, Scramble};
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{
    Arrange, Catalogue, Dictionary, Edition, Level, Made, Maker, Order, Random, Sizes, Style, Takes, Target, Word,
};
use crate::kinds::cipher::{List, spelling_list};
use crate::kinds::vocabulary::{Rude, Topic};
use crate::problem;
use crate::problem::Problem;
use crate::words::Phrase;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Three,
    sizes: Sizes::Counts { least: 4, most: 12 },
    default_side: 8,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |_, _| Hard.and_below(),
    week: [
        (6, Style::STANDARD, Easy),
        (8, Style::STANDARD, Easy),
        (6, Style::STANDARD, Medium),
        (8, Style::STANDARD, Medium),
        (10, Style::STANDARD, Medium),
        (8, Style::STANDARD, Hard),
        (10, Style::STANDARD, Hard),
    ],
    generate: |target, random| MAKER.generate(target, random),
};

pub const MAKER: Maker = Maker {
    children_sides: Some([4, 6, 8]),
    check: |target| Topic::of(target.subject).map_or(Ok(()), |topic| usable(topic, target, spelling_list()).map(drop)),
    ..Maker::new(&[Takes::Topic, Takes::Words, Takes::Dictionary], make)
};

/// Of the user's.
pub const MOST_WORDS: usize = 24;
pub const LONGEST: usize = 16;
/// At medium, a word of so many letters has its first one printed.
pub const LONG: usize = 8;
const MIXES: usize = 200;
/// Of a last word's letters, in one word.
const MOST_RINGS: usize = 2;

fn rude(target: Target) -> &'static Rude {
    Rude::of(target.subject.language, Edition::Three)
}

/// No word, and nothing rude. Of those, it takes one that keeps few letters in their places or side by side.
fn mix(letters: &[char], list: &Dictionary, rude: &Rude, random: &mut Random) -> Option<Vec<char>> {
    let mut best: Option<(usize, Vec<char>)> = None;
    for tried in 0..MIXES {
        let mut mixed = letters.to_vec();
        random.shuffle(&mut mixed);
        let is_rude = (0..mixed.len()).any(|from| rude.lengths(mixed[from..].iter().copied()).next().is_some());
        let in_place = mixed.iter().zip(letters).filter(|(one, other)| one == other).count();
        let kept = in_place + mixed.windows(2).filter(|pair| letters.windows(2).any(|own| own == *pair)).count();
        if mixed != letters
            && !is_rude
            && !list.has(mixed.iter().copied())
            && best.as_ref().is_none_or(|best| kept < best.0)
        {
            best = Some((kept, mixed));
        }
        if best.as_ref().is_some_and(|best| best.0 <= tried / 4) {
            break;
        }
    }
    best.map(|best| best.1)
}

/// Names all that have an anagram with their own first letter.
fn check_settled(words: &[&Word], list: &Dictionary) -> Result<(), Problem> {
    let unsettled = |word: &&Word| {
        let rival = rivals(&word.letters, list).into_iter().find(|rival| rival[0] == word.letters[0])?;
        Some(Phrase::Spaced(vec![Phrase::quoted(&word.text), format!("({})", String::from_iter(rival)).into()]))
    };
    let all = Vec::from_iter(words.iter().filter_map(unsettled));
    if all.is_empty() { Ok(()) } else { Err(problem!("material-has_anagram", words = Phrase::All(all))) }
}

/// With its first letter only if it needs that.
fn mixed(word: &Word, list: &Dictionary, rude: &Rude, random: &mut Random) -> Result<Mixed, Problem> {
    let (rivals, text) = (rivals(&word.letters, list), Phrase::quoted(&word.text));
    if word.text.chars().count().max(word.letters.len()) > LONGEST {
        return Err(problem!("material-too_long_to_mix", word = text, most = LONGEST));
    }
    if !rivals.is_empty() {
        check_settled(&[word], list)?;
    }
    let mixed =
        mix(&word.letters, list, rude, random).ok_or_else(|| problem!("material-cannot_be_mixed", word = text))?;
    Ok(Mixed { word: word.clone(), mixed, has_first: !rivals.is_empty() })
}

/// Those of its words that can be mixed, if they are enough.
fn usable<'a>(topic: &'a Topic, target: Target, list: &Dictionary) -> Result<Vec<&'a Word>, Problem> {
    let is_usable =
        |word: &&Word| word.letters.len() > 2 && mixed(word, list, rude(target), &mut Random::new("")).is_ok();
    let words = Vec::from_iter(topic.words().iter().filter(is_usable));
    if words.len() < target.size.width {
        return Err(problem!("material-few_words_to_mix", topic = Phrase::quoted(topic.name), count = words.len()));
    }
    Ok(words)
}

/// From the best for the level. Phrases and long words come last at any.
fn ranked<'a>(words: &[&'a Word], level: Level, random: &mut Random) -> Vec<&'a Word> {
    let wanted = [5, 7, 9][level as usize];
    let cost = |word: &Word| {
        let awkward = 2 * word.text.chars().count().saturating_sub(9) + 3 * usize::from(word.text.contains([' ', '-']));
        3 * (word.letters.len().abs_diff(wanted) + 2 * awkward)
    };
    let mut ranked = Vec::from_iter(words.iter().map(|&word| (cost(word) + random.below(8), word)));
    ranked.arrange_by(|&(cost, _)| cost);
    ranked.into_iter().map(|(_, word)| word).collect()
}

/// Its letters are spread over the words, and none is printed already.
fn ringed(word: &Word, words: &[Mixed], random: &mut Random) -> Option<Last> {
    let mut from: Vec<[usize; 2]> = Vec::new();
    for &letter in &word.letters {
        let places = words.iter().enumerate().flat_map(|(row, own)| {
            (usize::from(own.has_first)..own.word.letters.len())
                .filter(move |&at| own.word.letters[at] == letter)
                .map(move |at| [row, at])
        });
        let rings = |row: usize| from.iter().filter(|place| place[0] == row).count();
        let mut free = Vec::from_iter(places.filter(|place| !from.contains(place) && rings(place[0]) < MOST_RINGS));
        random.shuffle(&mut free);
        from.push(free.into_iter().min_by_key(|place| rings(place[0]))?);
    }
    Some(Last { word: word.clone(), from })
}

fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let (target @ Target { size, level, .. }, list) = (order.target, order.material.spelling_list());
    let topic = Topic::of(target.subject).filter(|_| order.material.words.is_none());
    let (mut chosen, mut spare) = (Vec::from_iter(order.material.words.iter().flat_map(|own| &own.words)), Vec::new());
    if let Some(topic) = topic {
        chosen = ranked(&usable(topic, target, list)?, level, random);
        spare = chosen.split_off(size.width);
    }
    if chosen.len() > MOST_WORDS {
        return Err(problem!("material-too_many_to_mix", count = chosen.len(), most = MOST_WORDS).about("words"));
    }
    check_settled(&chosen, list).map_err(|problem| problem.about("words"))?;
    random.shuffle(&mut chosen);
    let mut words = Vec::new();
    for word in chosen {
        // One with few mixes may need the luck that its check had.
        let own =
            mixed(word, list, rude(target), random).or_else(|_| mixed(word, list, rude(target), &mut Random::new("")));
        let mut own = own.map_err(|problem| problem.about("words"))?;
        own.has_first |= level == Easy || level == Medium && word.letters.len() >= LONG;
        words.push(own);
    }
    let is_fit = |word: &&Word| (4..=9).contains(&word.text.chars().count()) && rivals(&word.letters, list).is_empty();
    let last = spare.into_iter().filter(is_fit).find_map(|word| ringed(word, &words, random));
    let board = Scramble::new(words, last, topic.map(|topic| topic.name.into()), List::of(order.material));
    Ok(Made { answer: board.grid.answer(), board: Arc::new(board), level: Some(level), note: None })
}
