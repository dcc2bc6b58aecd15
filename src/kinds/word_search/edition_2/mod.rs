//! Lays the words so that many cross, and fills the rest with letters that spell nothing. Frozen.

mod field;
mod filling;

use std::sync::Arc;

pub use self::field::Field;
use super::board::WordSearch;
use super::ways;
use crate::board::Level::{Easy, Expert, Hard, Medium};
use crate::board::{
    Arrange, Catalogue, Edition, Made, Maker, Material, Order, Random, Size, Sizes, Style, Takes, Word,
};
use crate::kinds::shapes;
use crate::kinds::vocabulary::{Topic, named};
use crate::problem;
use crate::problem::Problem;

const SHORTEST: usize = 6;
const LONGEST: usize = 30;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::EachWay { shortest: SHORTEST, longest: LONGEST },
    default_side: 15,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |_, _| Expert.and_below(),
    week: [
        (12, Style::STANDARD, Easy),
        (15, Style::STANDARD, Easy),
        (12, Style::STANDARD, Medium),
        (15, Style::STANDARD, Medium),
        (15, Style::STANDARD, Hard),
        (15, Style::STANDARD, Hard),
        (15, Style::STANDARD, Expert),
    ],
    generate: |target, random| MAKER.generate(target, random),
};

pub const MAKER: Maker = Maker {
    gallery: Some(shapes::GALLERY),
    children_sides: Some([7, 10, 13]),
    sizes,
    ..Maker::new(&[Takes::Topic, Takes::Words, Takes::Message, Takes::Shape], |order, random| {
        make(order, lay_topic, random)
    })
};

pub const ATTEMPTS: usize = 150;
/// Of a topic, in any shape.
pub const FEWEST_WORDS: usize = 3;
/// From this side on, a topic's words are held to their shares.
const FULL_SIDE: usize = 12;

/// Of a topic, in so many cells.
pub fn word_count(cells: usize) -> usize {
    (cells / 11).clamp(4, 40)
}

/// From one in which the words take about half of the cells.
fn sizes(material: &Material) -> Vec<Size> {
    let Some(list) = &material.words else { return Vec::new() };
    let lengths = list.words.iter().map(|word| word.letters.len());
    let message = material.message.as_ref().map_or(0, |message| message.letters.len());
    let side = (2 * lengths.clone().sum::<usize>() + message).isqrt().max(lengths.max().unwrap_or(0));
    (side.clamp(SHORTEST + 2, LONGEST)..=LONGEST).map(Size::square).collect()
}

fn reversed(word: &Word) -> Vec<char> {
    word.letters.iter().rev().copied().collect()
}

/// Lays words of a topic in an empty field, at the attempt of this number.
pub type LayTopic = fn(&mut Field, &Topic, &Order, usize, &mut Random) -> Laying;

#[derive(Clone, Copy, PartialEq)]
pub enum Laying {
    TooFew,
    Lopsided,
    Good,
}

pub fn make(order: &Order, lay_topic: LayTopic, random: &mut Random) -> Result<Made, Problem> {
    let Order { target, material, .. } = *order;
    let own = material.words.as_ref().map(|list| &list.words[..]);
    let words = own.unwrap_or_default();
    for (at, word) in words.iter().enumerate().filter(|_| target.level >= Hard) {
        if let Some(mirror) = words[..at].iter().find(|other| other.letters == reversed(word)) {
            return Err(problem!("material-mirrored_words", words = named([mirror, word])).about("words"));
        }
    }
    let empty = Field::new(
        target.size,
        shapes::ordered(order)?,
        crate::kinds::vocabulary::Rude::of(target.subject.language, target.subject.edition),
    );
    let topic = Topic::of(target.subject).filter(|_| own.is_none());
    let message = material.message.as_ref().map_or(&[][..], |message| &message.letters);
    let language = material.words.as_ref().map_or(target.subject.language, |list| list.language);
    let (mut fewest_left, mut most_room): (Option<Vec<&Word>>, usize) = (None, 0);
    for attempt in 0..ATTEMPTS {
        let mut field = empty.clone();
        let laying = topic.map(|topic| lay_topic(&mut field, topic, order, attempt, random));
        let left = match topic {
            Some(topic) => topic.words().iter().filter(|_| laying == Some(Laying::TooFew)).collect(),
            None => lay_all(&mut field, words, order, attempt, random),
        };
        if !left.is_empty() {
            fewest_left = fewest_left.filter(|fewest| fewest.len() <= left.len()).or(Some(left));
            continue;
        }
        fewest_left = Some(Vec::new());
        most_room = most_room.max(field.room());
        let is_spread = laying != Some(Laying::Lopsided);
        if is_spread && let Some(letters) = filling::fill(&field, message, target.level == Expert, language, random) {
            let mut laid = field.words;
            match own {
                Some(words) => laid.arrange_by(|laid| words.iter().position(|word| *word == laid.word)),
                None => laid.arrange_by(|laid| laid.word.letters.clone()),
            }
            let (topic, message) = (topic.map(|topic| topic.name.into()), material.message.clone());
            let answer = vec![1; laid.len()];
            let message = message.map(|message| message.text);
            let board = Arc::new(WordSearch { size: target.size, letters, words: laid, topic, message });
            return Ok(Made { board, answer, level: Some(target.level), note: None });
        }
    }
    let size = target.size;
    Err(match fewest_left.unwrap_or_default() {
        left if topic.is_some() && !left.is_empty() => {
            problem!("material-no_room_in_shape", size = size).about("shape")
        }
        left if !left.is_empty() => problem!("material-no_room_for_words", size = size, words = named(left)),
        _ if message.len() > most_room => {
            problem!("material-message_too_long", count = message.len(), most = most_room, size = size).about("message")
        }
        _ => problem!("material-read_twice", size = size),
    })
}

/// Gives those that found no place.
fn lay_all<'a>(
    field: &mut Field,
    words: &'a [Word],
    order: &Order,
    attempt: usize,
    random: &mut Random,
) -> Vec<&'a Word> {
    let mut waiting: Vec<_> = words.iter().collect();
    random.shuffle(&mut waiting);
    waiting.arrange_by(|word| usize::MAX - word.letters.len());
    // Once room has proved short, words cross wherever they can.
    let is_tight = attempt >= ATTEMPTS / 10;
    waiting.retain(|word| !field.lay(word, ways(order.target.level), is_tight, random));
    waiting
}

fn lay_topic(field: &mut Field, topic: &Topic, order: &Order, attempt: usize, random: &mut Random) -> Laying {
    let message = order.material.message.as_ref().map_or(0, |message| message.letters.len());
    let wanted = word_count(field.room().min(2 * field.room().saturating_sub(message)));
    let wanted = (wanted - wanted * attempt / (2 * ATTEMPTS)).max(FEWEST_WORDS);
    let mut shuffled: Vec<_> = topic.words().iter().collect();
    random.shuffle(&mut shuffled);
    let holds = |long: &Word, short: &Word| {
        let backwards = reversed(short);
        long.letters.windows(backwards.len()).any(|part| part == short.letters || part == backwards)
    };
    let mut waiting: Vec<&Word> = Vec::new();
    for word in shuffled.into_iter().filter(|word| word.letters.len() <= field.size.shorter()) {
        if !waiting.iter().any(|other| holds(word, other) || holds(other, word)) {
            waiting.push(word);
        }
    }
    let first = wanted.min(waiting.len());
    waiting[..first].arrange_by(|word| usize::MAX - word.letters.len());
    waiting.retain(|word| field.words.len() < wanted && !field.lay(word, ways(order.target.level), false, random));
    match field.words.len() {
        ..FEWEST_WORDS => Laying::TooFew,
        _ if is_spread(field, order, attempt) => Laying::Good,
        _ => Laying::Lopsided,
    }
}

/// Whether the words cover enough, cross enough and use every way. In a shape they do what they can.
fn is_spread(field: &Field, order: &Order, attempt: usize) -> bool {
    let Order { target, material, .. } = *order;
    let is_plain = target.subject.picture.is_none() && material.picture.is_none() && material.message.is_none();
    if target.size.shorter() < FULL_SIDE || !is_plain && attempt >= ATTEMPTS / 10 {
        return true;
    }
    let (count, cells) = (field.words.len(), target.size.area());
    let mut uses = ways(target.level).iter().map(|&way| field.words.iter().filter(|laid| laid.way == way).count());
    // A topic has too few words to cover the largest grids.
    (!is_plain || cells > 18 * 18 || 100 * (cells - field.room()) >= 45 * cells)
        && 4 * field.crossed() >= count
        && uses.all(|uses| uses > 0 && (target.level < Hard || 10 * uses <= 4 * count))
}
