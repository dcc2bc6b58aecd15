//! Takes as many words of a topic as fill the grid well: more of short ones, and fewer of long ones. Frozen.

use super::edition_2::{self, ATTEMPTS, FEWEST_WORDS, Field, Laying};
use super::ways;
use crate::board::{Arrange, Catalogue, Edition, Made, Order, Random, Size, Word};
use crate::kinds::vocabulary::Topic;
use crate::problem::Problem;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Three,
    generate: |target, random| super::MAKER.generate(target, random),
    ..edition_2::CATALOGUE
};

/// Of the cells, in percent: what the words should take if none crossed another.
const COVER: usize = 64;

pub fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    edition_2::make(order, lay_topic, random)
}

/// Those that have room, and some to spare in a grid that is not tiny.
pub fn words_for(topic: &Topic, size: Size) -> Vec<&Word> {
    let within = |longest: usize| Vec::from_iter(topic.words().iter().filter(|word| word.letters.len() <= longest));
    let shorter = within(size.shorter() - 1);
    if shorter.len() > 2 * most_words(size.area()) { shorter } else { within(size.shorter()) }
}

/// A longer list would take the grid's room on the page.
fn most_words(cells: usize) -> usize {
    (3 * cells.isqrt() / 2).saturating_sub(1)
}

pub fn word_count(words: &[&Word], cells: usize) -> usize {
    let letters: usize = words.iter().map(|word| word.letters.len()).sum();
    let covering = COVER * cells * words.len() / (100 * letters.max(1));
    covering.max(cells / 12).min(most_words(cells)).max(FEWEST_WORDS).min(words.len())
}

fn lay_topic(field: &mut Field, topic: &Topic, order: &Order, attempt: usize, random: &mut Random) -> Laying {
    let message = order.material.message.as_ref().map_or(0, |message| message.letters.len());
    let cells = field.room().min(2 * field.room().saturating_sub(message));
    let is_plain = cells == field.size.area();
    let mut waiting = words_for(topic, field.size);
    // A plain grid gives up no word until many attempts have failed.
    let patience = if is_plain { ATTEMPTS / 3 } else { 0 };
    let wanted = word_count(&waiting, cells);
    let wanted = (wanted - wanted * attempt.saturating_sub(patience) / ATTEMPTS).max(FEWEST_WORDS);
    random.shuffle(&mut waiting);
    let first = wanted.min(waiting.len());
    waiting[..first].arrange_by(|word| usize::MAX - word.letters.len());
    let ways = ways(order.target.level);
    let is_tight = attempt >= ATTEMPTS / 10;
    waiting.retain(|word| field.words.len() < wanted && !field.lay(word, ways, is_tight, random));

    let count = field.words.len();
    let uses_all_ways = ways.iter().all(|&way| field.words.iter().any(|laid| laid.way == way));
    let is_spread = (uses_all_ways || count < 2 * ways.len()) && (4 * field.crossed() >= count || count < 10);
    match count {
        ..FEWEST_WORDS => Laying::TooFew,
        _ if attempt >= 2 * patience || count == wanted && is_spread => Laying::Good,
        _ => Laying::Lopsided,
    }
}
