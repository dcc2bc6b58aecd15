//! Weaves grids until one has a single filling at the level. Frozen.

use std::sync::Arc;

use super::board::WordFit;
use super::fillings::search;
use super::foresight::grade;
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{
    Budget, Catalogue, Edition, Level, Made, Maker, Order, Random, Size, Solutions, Style, Takes, Target,
};
use crate::input::Keyword;
use crate::kinds::crisscross::{self, Crisscross, Weaver};
use crate::kinds::vocabulary::Topic;
use crate::problem::Problem;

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

pub const MAKER: Maker = Maker { takes: &[Takes::Topic, Takes::Words], gallery: None, sizes: crisscross::sizes, make };

const ATTEMPTS: usize = 5000;
/// Of the user's words: so many grids are compared for the fewest starters, and then the most crossings.
const COMPARED: usize = 8;

/// The most that a topic gives.
pub fn word_count(size: Size) -> usize {
    (size.area() / 10).min(30)
}

fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let Target { size, level, subject, .. } = order.target;
    let topic = Topic::of(subject).filter(|_| order.material.words.is_none());
    let grid = match topic {
        Some(topic) => of_topic(topic, size, level, random),
        None => of_own_words(order, random)?,
    };
    let grid = grid.ok_or_else(|| {
        let problem = Problem::new(format!("these words give no {} word-fit of {size}", level.name()));
        problem.hint("remove level; a puzzle gets harder with more words of the same length").about("level")
    })?;
    let (answer, level) = (grid.answer(), Some(grade(&grid).grade.level));
    Ok(Made {
        board: Arc::new(WordFit { grid, topic: topic.map(|topic| topic.name.into()) }),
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
    let mut grids = Vec::new();
    Weaver::new(order.target.size, &words).weave_all(random, |grid, random| {
        let started = Some(with_starters(grid, asked == Some(Easy), random));
        grids.extend(started.filter(|grid| asked.is_none_or(|level| grade(grid).grade.level == level)));
        grids.len() >= COMPARED && grids.iter().any(|grid| grid.starters.is_empty()) || grids.len() == 4 * COMPARED
    })?;
    Ok(grids.into_iter().min_by_key(|grid| (grid.starters.len(), usize::MAX - grid.crossings())))
}

/// With letters that leave one filling, or that make it easy. None of them can be spared.
fn with_starters(mut grid: Crisscross, must_be_easy: bool, random: &mut Random) -> Crisscross {
    let is_enough = |grid: &Crisscross| {
        let foresight = grade(grid);
        if must_be_easy {
            return foresight.grade.level == Easy;
        }
        foresight.finishes || matches!(search(grid, Budget::Limited), Solutions::One(_))
    };
    if is_enough(&grid) {
        return grid;
    }
    let mut cells: Vec<_> = grid.cells().collect();
    random.shuffle(&mut cells);
    for &cell in &cells {
        grid.starters = [cell].into();
        if is_enough(&grid) {
            return grid;
        }
    }
    grid.starters.extend(&cells);
    for cell in cells {
        grid.starters.remove(&cell);
        if !is_enough(&grid) {
            grid.starters.insert(cell);
        }
    }
    grid
}
