//! Samurai: five 9x9 sudoku, of which the middle one shares a box with each of the others.

mod edition_2;
mod read;
mod variant;

use super::latin::lessons;
use crate::board::{AnyBoard, Catalogue, Course, Frame, Kind, Names, Rulebook, Size, TextReader};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key};

pub const KIND: Kind = &SamuraiSudoku;

const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[key!("lesson_sudoku"), key!("boxes_intro"), key!("lesson_samurai")],
    hint_note: None,
    lessons: &[
        lessons::HIDDEN_SINGLE,
        lessons::NAKED_SINGLE,
        lessons::POINTING,
        lessons::CLAIMING,
        lessons::NAKED_PAIR,
        lessons::HIDDEN_PAIR,
        lessons::NAKED_TRIPLE,
        lessons::HIDDEN_TRIPLE,
        lessons::X_WING,
        lessons::SWORDFISH,
        lessons::XY_WING,
        lessons::XYZ_WING,
        lessons::CHAIN,
    ],
    fifths_on_cover: 1,
};

struct SamuraiSudoku;

impl Rulebook for SamuraiSudoku {
    fn names(&self) -> Names {
        Names {
            name: "samurai",
            aliases: &["samurai sudoku", "gattai", "gattai-5"],
            code: "M",
            label: key!("samurai"),
            rule_words: &["samurai"],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_digits(size, variant::GRID)
    }

    fn rules(&self, _: Phrase) -> Phrase {
        key!("rules_samurai").into()
    }

    fn course(&self) -> Option<&'static Course> {
        Some(&COURSE)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        read::json(object)
    }

    fn text_reader(&self) -> Option<TextReader> {
        Some(read::lines)
    }
}
