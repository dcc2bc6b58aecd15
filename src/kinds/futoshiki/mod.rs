//! Futoshiki: rows and columns alone, and signs between neighbours that say which is the smaller.

mod edition_2;
mod logic;
mod read;
mod variant;

use self::variant::Signs;
use super::latin::{DigitGrid, Givens, lessons};
use crate::board::{AnyBoard, Catalogue, Course, Frame, Kind, Lesson, Level, Names, Notes, Rulebook, Size, TextReader};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

pub const KIND: Kind = &Futoshiki;

const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[key!("lesson_lines")],
    hint_note: None,
    lessons: &[
        Lesson { technique: logic::SIGN, level: Level::Easy, text: key!("lesson_sign"), notes: Notes::Involved },
        lessons::HIDDEN_SINGLE_IN_LINES,
        lessons::NAKED_SINGLE,
        Lesson { technique: logic::FORK, level: Level::Medium, text: key!("lesson_fork"), notes: Notes::Involved },
        lessons::NAKED_PAIR_IN_LINES,
        lessons::HIDDEN_PAIR,
        lessons::NAKED_TRIPLE,
        lessons::HIDDEN_TRIPLE,
        lessons::X_WING,
        lessons::SWORDFISH,
        lessons::XY_WING,
        lessons::XYZ_WING,
        lessons::CHAIN,
    ],
    fifths_on_cover: 2,
};

struct Futoshiki;

impl Rulebook for Futoshiki {
    fn names(&self) -> Names {
        Names {
            name: "futoshiki",
            aliases: &["unequal", "hutoshiki", "more or less"],
            code: "F",
            label: key!("futoshiki"),
            rule_words: &["futoshiki", "inequality", "inequalities", "greaterthan", "less"],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_cells_apart(size)
    }

    fn rules(&self, side: Phrase) -> Phrase {
        phrase!("rules_futoshiki", size = side)
    }

    fn course(&self) -> Option<&'static Course> {
        Some(&COURSE)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        let Givens { side, digits } = Givens::of_object(object, "less")?;
        Ok(DigitGrid::board(digits, object.required("less", |pairs| read::json(pairs, side))?))
    }

    fn text_reader(&self) -> Option<TextReader> {
        Some(|lines| {
            let Givens { side, digits } = Givens::of_lines(lines)?;
            Ok(DigitGrid::board(digits, read::lines(lines, side)?))
        })
    }
}
