//! A dense grid as it is ordered: from our answers or the user's, around a topic's words, the user's, or none.

use super::bank::{Answer, Bank};
use super::blocks::Mesh;
use super::compose::LONGEST_IN_ARROWS;
use super::search::{Dense, Search};
use crate::board::{Arrange, Order, Random, Size, Target, Word};
use crate::kinds::vocabulary::{Topic, named};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

/// Of a topic, in a grid of this side at least.
const FEWEST_WORDS: usize = 3;
const LEAST_SIDE: usize = 9;
/// Of the user's words, and of the user's answers: with these a lattice is worth a try.
const MOST_IN_LATTICE: usize = 7;
const FEWEST_FOR_LATTICE: usize = 1000;
const SHORTEST: usize = 3;
/// For the user's words. They take some seconds.
const ROUNDS: usize = 40;

fn longest(mesh: Mesh, size: Size) -> usize {
    if mesh == Mesh::Arrows { LONGEST_IN_ARROWS.min(size.longer() - 1) } else { size.longer() }
}

fn bank_of(target: Target) -> Result<&'static Bank, Problem> {
    let language = target.subject.language;
    Bank::of(language).ok_or_else(|| problem!("material-no_bank", language = language.name()))
}

/// Those of its words that have clues and fit, one of each family.
fn of_topic(topic: &Topic, bank: &'static Bank, longest: usize) -> Vec<&'static Answer> {
    let mut answers: Vec<&Answer> = Vec::new();
    for answer in topic.words().iter().filter_map(|word| bank.find(&String::from_iter(&word.letters))) {
        if answer.letters.len() <= longest && answers.iter().all(|other| other.family != answer.family) {
            answers.push(answer);
        }
    }
    answers
}

pub fn check(mesh: Mesh, target: Target) -> Result<(), Problem> {
    let Some(topic) = Topic::of(target.subject) else { return Ok(()) };
    if target.size.shorter() < LEAST_SIDE {
        return Err(problem!("material-too_small_for_topic", size = target.size, least = LEAST_SIDE));
    }
    if of_topic(topic, bank_of(target)?, longest(mesh, target.size)).len() < FEWEST_WORDS {
        return Err(problem!("material-few_words_fit", topic = Phrase::quoted(topic.name), size = target.size));
    }
    Ok(())
}

/// Long ones at first. Later rounds take fewer, and shorter ones.
fn some_of(answers: &[&Answer], (mesh, size): (Mesh, Size), round: usize, random: &mut Random) -> Vec<Word> {
    let most = if mesh == Mesh::American { size.shorter() / 3 } else { size.shorter() / 2 };
    let worth = |length: usize| if round < 6 { length.min(7) } else { 15 - length };
    let mut ranked =
        Vec::from_iter(answers.iter().map(|&answer| (worth(answer.letters.len()) + random.below(6), answer)));
    ranked.arrange_by(|&(worth, _)| std::cmp::Reverse(worth));
    ranked.truncate(most.saturating_sub(round / 2).max(if round < 12 { FEWEST_WORDS } else { FEWEST_WORDS - 1 }));
    let word = |(_, answer): (usize, &Answer)| Word {
        text: answer.text.clone(),
        letters: answer.letters.chars().collect(),
        clue: None,
    };
    ranked.into_iter().map(word).collect()
}

fn check_own(words: &[Word], size: Size) -> Result<(), Problem> {
    let unfit = Vec::from_iter(words.iter().filter(|word| !(SHORTEST..=size.longer()).contains(&word.letters.len())));
    if unfit.is_empty() {
        return Ok(());
    }
    Err(problem!("material-unfit_for_dense", words = named(unfit), least = SHORTEST, most = size.longer())
        .about("words"))
}

/// `is_usable` sorts the user's answers, and `finish` may turn a grid down.
pub fn make<T>(
    order: &Order,
    mesh: Mesh,
    is_usable: &dyn Fn(&Word) -> bool,
    random: &mut Random,
    finish: &mut dyn FnMut(Dense, &mut Random) -> Option<T>,
) -> Result<T, Problem> {
    let (target @ Target { size, level, .. }, material) = (order.target, order.material);
    let answer = |word: &Word| Answer::new(&word.text, String::from_iter(&word.letters));
    let own_bank = material
        .bank
        .as_ref()
        .map(|words| Bank::new(words.iter().filter(|word| is_usable(word)).map(answer).collect()));
    let mut search = match &own_bank {
        Some(bank) => Search { level: None, rounds: ROUNDS, ..Search::new(mesh, size, bank, level) },
        None => Search::new(mesh, size, bank_of(target)?, level),
    };
    let found = if let Some(list) = &material.words {
        check_own(&list.words, size)?;
        search.rounds = ROUNDS;
        search.run(random, &mut |_, _| list.words.clone(), finish)?
    } else if let Some(topic) = Topic::of(target.subject) {
        check(mesh, target)?;
        let answers = of_topic(topic, bank_of(target)?, longest(mesh, size));
        search.run(random, &mut |round, random| some_of(&answers, (mesh, size), round, random), finish)?
    } else {
        search.run(random, &mut |_, _| Vec::new(), finish)?
    };
    found.ok_or_else(|| {
        let problem = match &material.words {
            Some(list) => problem!("material-no_grid_around", count = list.words.len(), size = size).about("words"),
            None => problem!("material-bank_too_small", count = search.answers.len(), size = size).about("clue_file"),
        };
        let suits_lattice = match &material.words {
            Some(list) => list.words.len() <= MOST_IN_LATTICE && list.words.iter().all(|word| word.clue.is_some()),
            None => search.answers.len() >= FEWEST_FOR_LATTICE,
        };
        if mesh == Mesh::American && suits_lattice { problem.hint(key!("material-try_british")) } else { problem }
    })
}
