//! Logic grid: a story, some clues, and a staircase of boxes in which to work out who goes with what.

mod board;
mod edition_3;
mod figure;
mod forms;
mod logic;
mod frozen {
    pub mod clue;
    pub mod sheet;
    pub mod stories;
    pub mod wording;
}

use std::sync::Arc;

use self::board::LogicGrid;
pub use self::forms::check;
use self::frozen::{clue, sheet, stories, wording};
use self::logic::technique;
use self::sheet::Method;
use crate::board::{Course, Group, Kind, Lesson, Listing, Maker, Readers, Rulebook, Size, Target};
use crate::words::{Key, key};

pub static KIND: Kind = &Rulebook {
    name: "logic-grid",
    aliases: &["logic grids", "logic problem", "logic problems", "logic puzzle", "zebra", "einstein"],
    code: "GD",
    label: key!("logic_grid"),
    rule_words: &[],
    catalogues: &[edition_3::CATALOGUE],
    maker: Some(&Maker {
        listing,
        remark: |target, _| stories::of(target.subject)?.mystery.map(|[_, ending]| ending.replace("{}", "Somebody")),
        frame: |target| Some((KIND.frame)(target.size)),
        title: |target| Some(stories::of(target.subject)?.title.into()),
        ..edition_3::MAKER
    }),
    frame: |size| figure::frame(size, figure::USUAL_WORD, figure::USUAL_WORD),
    rules: |_| key!("rules_logic_grid").into(),
    course: Some(&COURSE),
    emblem: figure::emblem,
    readers: Readers::of_json(|object| Ok(Arc::new(LogicGrid::read(object)?))),
};

/// As categories by items.
pub const SIZES: [Size; 2] = [Size::square(3), Size { width: 5, height: 6 }];
/// In characters, of a category or an item.
pub const LONGEST_NAME: usize = 20;

const fn lesson(method: Method, text: Key) -> Lesson {
    Lesson::plain(technique(method), method.level(), text)
}

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_logic_grid")],
    lessons: &[
        lesson(Method::Told, key!("lesson_plain_clue")),
        lesson(Method::OneEach, key!("lesson_one_each")),
        lesson(Method::LastBox, key!("lesson_last_box")),
        lesson(Method::Order, key!("lesson_in_order")),
        lesson(Method::Carry, key!("lesson_carry_over")),
        lesson(Method::Distance, key!("lesson_exact_distance")),
        lesson(Method::Either, key!("lesson_either_or")),
        lesson(Method::Pairs, key!("lesson_two_pairs")),
        lesson(Method::NothingShared, key!("lesson_nothing_shared")),
    ],
    fifths_on_cover: 3,
    ..Course::PLAIN
};

/// About what one of this size has.
fn listing(Target { size, subject, .. }: Target) -> Option<Listing> {
    let story = stories::of(subject).map_or("", |story| story.intro);
    let clue = |number: usize| [number.to_string(), "The one who did such a thing did not do the other thing.".into()];
    let clues = Group { heading: None, items: (1..=(size.width - 1) * (size.height - 1)).map(clue).collect() };
    Some(Listing::Clues(vec![Group::of_words(None, [&story.into()].into_iter()), clues]))
}

#[cfg(test)]
mod tests;
