//! Skyscrapers: a Latin square of heights, in which a clue counts the towers that are seen from there.

mod board;
mod edition_2;
mod fillings;
mod forms;
mod lines;
mod views;

use super::deduction::{WHAT_IF, houses};
use crate::board::{AnyBoard, Catalogue, Course, Frame, Kind, Lesson, Level, Names, Rulebook, Size, TextReader};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

pub const KIND: Kind = &Rules;

const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[key!("lesson_lines")],
    hint_note: None,
    lessons: &[
        Lesson::plain(views::ONE_OR_ALL, Level::Easy, key!("lesson_one_or_all")),
        Lesson::with_notes(views::DISTANCE, Level::Easy, key!("lesson_distance")),
        Lesson::with_notes(houses::HIDDEN_SINGLE, Level::Easy, key!("lesson_hidden_single_in_lines")),
        Lesson::plain(houses::NAKED_SINGLE, Level::Easy, key!("lesson_naked_single")),
        Lesson::with_notes(houses::TAKEN, Level::Easy, key!("lesson_taken")),
        Lesson::with_notes(fillings::LAST_TOWERS, Level::Easy, key!("lesson_last_towers")),
        Lesson::with_notes(fillings::ONE_END, Level::Medium, key!("lesson_one_end")),
        Lesson::with_notes(houses::NAKED_PAIR, Level::Hard, key!("lesson_naked_pair_in_lines")),
        Lesson::with_notes(houses::HIDDEN_PAIR, Level::Hard, key!("lesson_hidden_pair")),
        Lesson::with_notes(fillings::BOTH_ENDS, Level::Hard, key!("lesson_both_ends")),
        Lesson::with_notes(views::X_WING, Level::Hard, key!("lesson_x_wing")),
        Lesson::with_notes(WHAT_IF, Level::Expert, key!("lesson_try")),
    ],
    fifths_on_cover: 2,
};

struct Rules;

impl Rulebook for Rules {
    fn names(&self) -> Names {
        Names {
            name: "skyscrapers",
            aliases: &["skyscraper", "towers", "wolkenkratzer", "gratte-ciel", "rascacielos"],
            code: "Y",
            label: key!("skyscrapers"),
            rule_words: &["skyscraper"],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_clues_around(size)
    }

    fn rules(&self, side: Phrase) -> Phrase {
        phrase!("rules_skyscrapers", size = side)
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
}

#[cfg(test)]
mod tests;
