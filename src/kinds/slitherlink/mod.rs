//! Slitherlink: one loop along the grid, and a clue counts its sides on the loop.

mod board;
mod corners;
mod counts;
mod edition_2;
mod figure;
mod forms;
mod loops;
mod meeting;
mod net;
mod sides;

use std::sync::Arc;

use self::board::Slitherlink;
use super::deduction::WHAT_IF;
use crate::board::{Course, Frame, Insets, Kind, Lesson, Level, Readers, Rulebook, TextForm};
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "slitherlink",
    aliases: &["loopy", "fences", "loop the loop", "slither"],
    code: "N",
    label: key!("slitherlink"),
    rule_words: &["slitherlink"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: |size| Frame::with_clues(size, Insets::all(figure::OVERHANG)),
    rules: |_| key!("rules_slitherlink").into(),
    course: Some(&COURSE),
    emblem: figure::emblem,
    readers: Readers {
        text: TextForm::Plain(|lines| Ok(Arc::new(Slitherlink::from(forms::CLUES.read(lines)?)))),
        game_id: forms::game_id,
        ..Readers::of_json(|object| Ok(Arc::new(Slitherlink::from(forms::CLUES.read_json(object, "givens")?))))
    },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_slitherlink")],
    lessons: &[
        Lesson::plain(counts::COUNT, Level::Easy, key!("lesson_count")),
        Lesson::plain(counts::DOT, Level::Easy, key!("lesson_dot")),
        Lesson::plain(counts::THREES, Level::Easy, key!("lesson_threes")),
        Lesson::plain(loops::EARLY_LOOP, Level::Easy, key!("lesson_early_loop")),
        Lesson::plain(corners::CORNER, Level::Medium, key!("lesson_corner")),
        Lesson::plain(corners::DIAGONAL, Level::Medium, key!("lesson_along_diagonal")),
        Lesson::plain(loops::CORRIDOR, Level::Hard, key!("lesson_corridor")),
        Lesson::plain(meeting::MEETING, Level::Hard, key!("lesson_corners_meet")),
        Lesson::plain(meeting::WAYS_ROUND, Level::Hard, key!("lesson_ways_round")),
        Lesson::plain(sides::INSIDE_OUTSIDE, Level::Hard, key!("lesson_inside_outside")),
        Lesson::plain(WHAT_IF, Level::Expert, key!("lesson_try")),
    ],
    fifths_on_cover: 3,
    ..Course::PLAIN
};

#[cfg(test)]
mod tests;
