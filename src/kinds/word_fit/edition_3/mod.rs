//! Edition 2 for topics that have fewer words: it asks for less, the longer no grid is found. Frozen.

mod dense;

use super::edition_2::{self, word_count};
use super::foresight::grade;
use crate::board::{Catalogue, Edition, Level, Made, Order, Random, Size, Style};
use crate::kinds::crisscross::{Crisscross, Weaver};
use crate::kinds::dense::AMERICAN;
use crate::kinds::vocabulary::Topic;
use crate::problem::Problem;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Three,
    styles: &[Style::STANDARD, AMERICAN],
    levels: |size, style| match style {
        AMERICAN if size.width == size.height && size.width <= 15 => Level::Hard.and_below(),
        AMERICAN => &[],
        _ => (edition_2::CATALOGUE.levels)(size, style),
    },
    generate: |target, random| super::MAKER.generate(target, random),
    ..edition_2::CATALOGUE
};

const ATTEMPTS: usize = 20_000;
/// After each so many attempts, a grid may have one word less.
const PATIENCE: usize = 30;
const FEWEST_WORDS: usize = 5;

pub fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    if order.target.style == AMERICAN { dense::make(order, random) } else { edition_2::make(order, of_topic, random) }
}

fn of_topic(topic: &Topic, size: Size, level: Level, random: &mut Random) -> Option<Crisscross> {
    let fitting = Vec::from_iter(topic.words().iter().filter(|word| word.letters.len() <= size.longer()));
    let most = word_count(size).min(fitting.len());
    (0..ATTEMPTS).find_map(|attempt| {
        let least = ((5 * most).div_ceil(6) - 1).saturating_sub(attempt / PATIENCE).max(FEWEST_WORDS);
        // A word that is alone in its length is a way in, so above easy there is none.
        let fellows = if level == Level::Easy { 1 } else { random.within(2..=5) };
        let of_length = |length: usize| fitting.iter().filter(|word| word.letters.len() == length).count();
        let words = Vec::from_iter(fitting.iter().copied().filter(|word| of_length(word.letters.len()) >= fellows));
        let (grid, _) = (words.len() >= least).then(|| Weaver::new(size, &words).weave(most, random))?;
        let has_loop = grid.crossings() >= grid.words.len();
        let is_dense = grid.words.len() >= least && (has_loop || attempt >= 4 * PATIENCE);
        let foresight = is_dense.then(|| grade(&grid))?;
        (foresight.finishes && foresight.grade.level == level).then_some(grid)
    })
}
