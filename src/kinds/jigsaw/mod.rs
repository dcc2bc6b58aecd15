//! Jigsaw sudoku: irregular regions take the place of boxes.

mod edition_2;
mod leftovers;
mod regions;
mod variant;

use self::regions::Regions;
use super::latin::{DigitGrid, Givens, lessons};
use crate::board::{AnyBoard, Catalogue, Course, Frame, Kind, Lesson, Level, Names, Notes, Rulebook, Size, TextReader};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

pub const KIND: Kind = &Jigsaw;

const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[key!("lesson_sudoku"), key!("lesson_jigsaw")],
    hint_note: None,
    lessons: &[
        lessons::HIDDEN_SINGLE,
        lessons::NAKED_SINGLE,
        lessons::POINTING,
        lessons::CLAIMING,
        lessons::NAKED_PAIR,
        lessons::HIDDEN_PAIR,
        lessons::SEEN_BY_ALL,
        Lesson {
            technique: leftovers::LEFTOVERS,
            level: Level::Hard,
            text: key!("lesson_leftovers"),
            notes: Notes::Involved,
        },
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

struct Jigsaw;

impl Rulebook for Jigsaw {
    fn names(&self) -> Names {
        Names {
            name: "jigsaw",
            aliases: &["jigsaw sudoku", "irregular", "irregular sudoku", "squiggly", "squiggly sudoku"],
            code: "J",
            label: key!("jigsaw"),
            rule_words: &["jigsaw", "irregular", "squiggly", "region"],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_digits(size, size.width)
    }

    fn rules(&self, side: Phrase) -> Phrase {
        phrase!("rules_jigsaw", size = side)
    }

    fn course(&self) -> Option<&'static Course> {
        Some(&COURSE)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        let Givens { side, digits } = Givens::of_object(object, "regions")?;
        Ok(DigitGrid::board(digits, object.required("regions", |rows| Regions::of_json(rows, side))?))
    }

    fn text_reader(&self) -> Option<TextReader> {
        Some(|lines| {
            let Givens { side, digits } = Givens::of_lines(lines)?;
            Ok(DigitGrid::board(digits, Regions::of_lines(lines, side)?))
        })
    }

    fn read_f_puzzles(&self, object: &Object, givens: &[u8]) -> Result<Option<AnyBoard>, Problem> {
        let regions = object.required("grid", |grid| Regions::of_f_puzzles(grid, givens.len().isqrt()))?;
        Ok(regions.map(|regions| DigitGrid::board(givens.into(), regions)))
    }
}
