//! Bridges: all islands are joined by one or two straight bridges that never cross, and a clue counts its bridges.

mod board;
mod capacity;
mod edition_2;
mod figure;
mod forms;
mod groups;
mod sea;

use super::deduction::WHAT_IF;
use crate::board::{
    AnyBoard, Catalogue, Course, Emblem, Frame, Kind, Lesson, Level, Names, Pen, Rulebook, Size, TextReader,
};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key};

pub const KIND: Kind = &Rules;

const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[key!("lesson_bridges")],
    hint_note: None,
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
};

struct Rules;

impl Rulebook for Rules {
    fn names(&self) -> Names {
        Names {
            name: "bridges",
            aliases: &["hashi", "hashiwokakero", "brücken", "ponts", "puentes"],
            code: "H",
            label: key!("bridges"),
            rule_words: &["hashi"],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_islands(size)
    }

    fn rules(&self, _: Phrase) -> Phrase {
        key!("rules_bridges").into()
    }

    fn course(&self) -> Option<&'static Course> {
        Some(&COURSE)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        forms::read_json(object)
    }

    fn plain_reader(&self) -> Option<TextReader> {
        Some(forms::read_text)
    }

    fn read_game_id(&self, text: &str) -> Option<Result<AnyBoard, Problem>> {
        forms::game_id(text)
    }

    fn emblem(&self, width: f64, share: f64, pen: &Pen) -> Emblem {
        figure::emblem(width, share, pen)
    }
}

#[cfg(test)]
mod tests;
