//! Weaves grids until one has a single filling at the level. Frozen.

mod starters;

use std::sync::Arc;

use self::starters::Starters;
use super::board::WordFit;
use super::foresight::grade;
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Catalogue, Edition, Level, Made, Maker, Order, Random, Size, Style, Takes, Target};
use crate::kinds::crisscross::{self, Crisscross, Weaver};
use crate::kinds::vocabulary::Topic;
use crate::problem;
use crate::problem::Problem;
use crate::words::key;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: crisscross::SIZES,
    default_side: 15,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |size, _| if size.shorter() >= 13 { Hard } else { Medium }.and_below(),
    week: [
        (11, Style::STANDARD, Easy),
        (13, Style::STANDARD, Easy),
        (15, Style::STANDARD, Easy),
        (13, Style::STANDARD, Medium),
        (15, Style::STANDARD, Medium),
        (15, Style::STANDARD, Hard),
        (17, Style::STANDARD, Hard),
    ],
    generate: |target, random| MAKER.generate(target, random),
};

pub const MAKER: Maker = Maker {
    children_sides: Some([9, 11, 13]),
    sizes: crisscross::sizes,
    ..Maker::new(&[Takes::Topic, Takes::Words], |order, random| make(order, of_topic, random))
};

const ATTEMPTS: usize = 5000;
/// Of the user's words: so many grids are compared for the fewest starters, and then the most crossings.
const COMPARED: usize = 8;
/// Grids that may miss the level once there is no more time to search.
const LAST_TRIES: usize = 3;

/// The most that a topic gives.
pub fn word_count(size: Size) -> usize {
    (size.area() / 10).min(30)
}

pub type OfTopic = fn(&Topic, Size, Level, &mut Random) -> Option<Crisscross>;

pub fn make(order: &Order, of_topic: OfTopic, random: &mut Random) -> Result<Made, Problem> {
    let Target { size, level, subject, .. } = order.target;
    let topic = Topic::of(subject).filter(|_| order.material.words.is_none());
    let grid = match topic {
        Some(topic) => of_topic(topic, size, level, random),
        None => of_own_words(order, random)?,
    };
    let grid = grid.ok_or_else(|| {
        let problem = problem!("material-no_word_fit_at_level", level = level, size = size);
        // Where the words barely fit, they may not at all with no level, which has another seed.
        if order.is_tight { problem.hint(key!("material-barely_fit")).about("words") } else { problem.about("level") }
    })?;
    let (answer, level) = (grid.answer(), Some(grade(&grid).grade.level));
    Ok(Made {
        board: Arc::new(WordFit { grid, topic: topic.map(|topic| topic.name.into()), is_dense: false }),
        answer,
        level,
        note: None,
    })
}

fn of_topic(topic: &Topic, size: Size, level: Level, random: &mut Random) -> Option<Crisscross> {
    let most = word_count(size);
    (0..ATTEMPTS).find_map(|_| {
        // A word that is alone in its length is a way in, so above easy there are few lengths.
        let (shortest, longest) = match level {
            Easy => (0, size.longer()),
            Medium => (random.within(3..=4), random.within(7..=11)),
            _ => (random.within(3..=5), random.within(7..=10)),
        };
        let words: Vec<_> =
            topic.words().iter().filter(|word| (shortest..=longest).contains(&word.letters.len())).collect();
        let least = (5 * most).div_ceil(6) - 1;
        let (grid, _) = (words.len() >= least).then(|| Weaver::new(size, &words).weave(most, random))?;
        let crossings = if size.shorter() >= 15 { (11 * grid.words.len()).div_ceil(10) } else { grid.words.len() };
        let is_dense = grid.words.len() >= least && grid.crossings() >= crossings;
        let foresight = is_dense.then(|| grade(&grid))?;
        (foresight.finishes && foresight.grade.level == level).then_some(grid)
    })
}

fn of_own_words(order: &Order, random: &mut Random) -> Result<Option<Crisscross>, Problem> {
    let words: Vec<_> = order.material.words.iter().flat_map(|list| &list.words).collect();
    let asked = order.is_level_asked.then_some(order.target.level);
    let (mut grids, mut starters) = (Vec::new(), Starters::new(asked));
    let mut last_tries = 0;
    Weaver::new(order.target.size, &words).weave_all(order.is_tight, random, |grid, random| {
        let started = Some(starters.add_to(grid, random));
        grids.extend(started.filter(|grid| asked.is_none_or(|level| grade(grid).grade.level == level)));
        last_tries += usize::from(starters.is_spent());
        let has_bare = grids.len() >= COMPARED && grids.iter().any(|grid| grid.starters.is_empty());
        has_bare || grids.len() == 4 * COMPARED || last_tries > if grids.is_empty() { LAST_TRIES } else { 0 }
    })?;
    Ok(grids.into_iter().min_by_key(|grid| (grid.starters.len(), usize::MAX - grid.crossings())))
}
