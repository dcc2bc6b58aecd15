//! Skyscrapers: a Latin square of heights, in which a clue counts the towers that are seen from there.

mod board;
mod edition_2;
mod fillings;
mod forms;
mod lines;
mod views;

use super::deduction::{WHAT_IF, houses};
use crate::board::{Course, Emblem, Frame, Kind, Lesson, Level, Readers, Rulebook, TextForm};
use crate::words::{key, phrase};

pub static KIND: Kind = &Rulebook {
    name: "skyscrapers",
    aliases: &["skyscraper", "towers", "wolkenkratzer", "gratte-ciel", "rascacielos"],
    code: "Y",
    label: key!("skyscrapers"),
    rule_words: &["skyscraper"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: Frame::with_clues_around,
    rules: |side| phrase!("rules_skyscrapers", size = side),
    course: Some(&COURSE),
    emblem: Emblem::digits,
    readers: Readers {
        text: TextForm::Plain(forms::read_text),
        game_id: forms::game_id,
        ..Readers::of_json(forms::read_json)
    },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_lines")],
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
    ..Course::PLAIN
};

#[cfg(test)]
mod tests;
