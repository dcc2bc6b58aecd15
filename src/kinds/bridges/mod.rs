//! Bridges: all islands are joined by one or two straight bridges that never cross, and a clue counts its bridges.

mod board;
mod bounds;
mod capacity;
mod edition_2;
mod figure;
mod forms;
mod groups;
mod sea;

use super::deduction::WHAT_IF;
use crate::board::{Course, Frame, Kind, Lesson, Level, Readers, Rulebook, TextForm};
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "bridges",
    aliases: &["hashi", "hashiwokakero", "brücken", "ponts", "puentes"],
    code: "H",
    label: key!("bridges"),
    rule_words: &["hashi"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: Frame::with_islands,
    rules: |_| key!("rules_bridges").into(),
    course: Some(&COURSE),
    emblem: figure::emblem,
    readers: Readers {
        text: TextForm::Plain(forms::read_text),
        game_id: forms::game_id,
        ..Readers::of_json(forms::read_json)
    },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_bridges")],
    lessons: &[
        Lesson::plain(capacity::FULL_ISLAND, Level::Easy, key!("lesson_full_island")),
        Lesson::plain(capacity::ONE_EACH_WAY, Level::Easy, key!("lesson_one_each_way")),
        Lesson::plain(capacity::NO_CROSSING, Level::Easy, key!("lesson_no_crossing")),
        Lesson::plain(groups::CLOSED_PAIR, Level::Medium, key!("lesson_closed_pair")),
        Lesson::plain(capacity::CAPACITY, Level::Medium, key!("lesson_capacity")),
        Lesson::plain(groups::CLOSED_GROUP, Level::Hard, key!("lesson_closed_group")),
        Lesson::plain(groups::WAY_OUT, Level::Hard, key!("lesson_way_out")),
        Lesson::plain(WHAT_IF, Level::Expert, key!("lesson_try")),
    ],
    fifths_on_cover: 3,
    ..Course::PLAIN
};

#[cfg(test)]
mod tests;
