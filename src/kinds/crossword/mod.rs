//! Crossword: a numbered clue for each word, in a dense grid or in a free form of the user's words alone.

mod board;
mod edition_2;
mod edition_3;
mod extras;
mod forms;

use std::sync::Arc;

pub use self::board::{Crossword, Look};
pub use self::extras::Extras;
use super::dense::theme;
use crate::board::{Emblem, Frame, Group, Kind, Level, Listing, Maker, Readers, Rulebook, Takes, Target};
use crate::kinds::dense::AMERICAN;
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "crossword",
    aliases: &["crosswords"],
    code: "V",
    label: key!("crossword"),
    rule_words: &[],
    catalogues: &[edition_3::CATALOGUE],
    maker: Some(&MAKER),
    frame: |size| Frame::with_letters(size).with_numbers(),
    rules: |_| key!("rules_crossword").into(),
    course: None,
    emblem: Emblem::blocks,
    readers: Readers::of_json(|object| Ok(Arc::new(Crossword::read(object)?))),
};

const MAKER: Maker = Maker {
    children_sides: Some([5, 7, 9]),
    sizes: super::crisscross::sizes,
    listing,
    frame: |target| Some(Frame::with_many_words(target.size).with_numbers()),
    check: |target| theme::check(edition_3::mesh(target.style), target),
    free_form: Some(&edition_2::FREE_FORM),
    ..Maker::new(&[Takes::Topic, Takes::Clues, Takes::Answers, Takes::Bank], |order, random| {
        if order.target.style.0.is_dense { edition_3::make(order, random) } else { edition_2::make(order, random) }
    })
};

/// Like that of a middling grid.
fn listing(Target { size, style, level, .. }: Target) -> Option<Listing> {
    const CLUES: [&str; 9] = [
        "Briefly",
        "Short clue",
        "A plain clue",
        "Another plain one",
        "A little longer one",
        "One that is less direct",
        "It is not at all what it is",
        "One that comes from the side",
        "A lively clue, with a twist in its tail",
    ];
    let clues = match level {
        Level::Hard => &CLUES[3..],
        Level::Medium => &CLUES[1..7],
        _ => &CLUES[..6],
    };
    let (count, lengths) = if style == AMERICAN { (3 * size.area() / 16, "") } else { (size.area() / 12, "\u{a0}(7)") };
    let item = |(number, clue): (usize, &&str)| [number.to_string(), format!("{clue}{lengths}")];
    let group = |(heading, _)| Group {
        heading: Some(crate::words::Phrase::Word(heading)),
        items: (1..=count).zip(clues.iter().cycle()).map(item).collect(),
    };
    Some(Listing::Clues(board::GROUPS.map(group).into()))
}

#[cfg(test)]
mod tests;
