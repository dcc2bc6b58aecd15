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
use crate::board::{
    AnyBoard, Catalogue, Course, Emblem, Frame, Kind, Lesson, Level, Names, Pen, Rulebook, Size, TextReader,
};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key};

pub const KIND: Kind = &Rules;

const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[key!("lesson_star_battle")],
    hint_note: None,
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
};

struct Rules;

impl Rulebook for Rules {
    fn names(&self) -> Names {
        Names {
            name: "star-battle",
            aliases: &["star battles", "stars", "two not touch", "doppelstern"],
            code: "E",
            label: key!("star_battle"),
            rule_words: &["starbattle"],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn frame(&self, size: Size) -> Frame {
        figure::frame(size)
    }

    fn rules(&self, _: Phrase) -> Phrase {
        key!("rules_star_battle").into()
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

    fn emblem(&self, width: f64, share: f64, pen: &Pen) -> Emblem {
        figure::emblem(width, share, pen)
    }
}

#[cfg(test)]
mod tests;
