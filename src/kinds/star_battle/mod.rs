//! Star battle: one star, or several, in each row, column and region, and stars never touch.

mod bands;
mod board;
mod cells;
mod counts;
mod edition_2;
mod figure;
mod forms;
mod position;
mod sky;
mod ways;

use super::deduction::WHAT_IF;
use crate::board::{Course, Kind, Lesson, Level, Readers, Rulebook, TextForm};
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "star-battle",
    aliases: &["star battles", "stars", "two not touch", "doppelstern"],
    code: "E",
    label: key!("star_battle"),
    rule_words: &["starbattle"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: figure::frame,
    rules: |_| key!("rules_star_battle").into(),
    course: Some(&COURSE),
    emblem: figure::emblem,
    readers: Readers { text: TextForm::Plain(forms::read_text), ..Readers::of_json(forms::read_json) },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_star_battle")],
    lessons: &[
        Lesson::plain(counts::AROUND_A_STAR, Level::Easy, key!("lesson_around_a_star")),
        Lesson::plain(counts::LAST_PLACES, Level::Easy, key!("lesson_last_places")),
        Lesson::plain(bands::IN_ONE_LINE, Level::Easy, key!("lesson_in_one_line")),
        Lesson::plain(ways::TIGHT_SPOT, Level::Easy, key!("lesson_tight_spot")),
        Lesson::plain(bands::IN_TWO_LINES, Level::Medium, key!("lesson_in_two_lines")),
        Lesson::plain(ways::ROOM_FOR_STARS, Level::Medium, key!("lesson_room_for_stars")),
        Lesson::plain(bands::IN_MORE_LINES, Level::Hard, key!("lesson_in_more_lines")),
        Lesson::plain(ways::BLOCKS, Level::Hard, key!("lesson_blocks")),
        Lesson::plain(bands::SHARES, Level::Hard, key!("lesson_shares")),
        Lesson::plain(WHAT_IF, Level::Expert, key!("lesson_try")),
    ],
    fifths_on_cover: 4,
    ..Course::PLAIN
};

#[cfg(test)]
mod tests;
