//! Futoshiki: rows and columns alone, and signs between neighbours that say which is the smaller.

mod edition_2;
mod logic;
mod read;
mod variant;

use self::variant::Signs;
use super::latin::{DigitGrid, Givens, lessons};
use crate::board::{AnyBoard, Course, Emblem, Frame, Kind, Lesson, Level, Notes, Readers, Rulebook, TextForm};
use crate::input::Lines;
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{key, phrase};

pub static KIND: Kind = &Rulebook {
    name: "futoshiki",
    aliases: &["unequal", "hutoshiki", "more or less"],
    code: "F",
    label: key!("futoshiki"),
    rule_words: &["futoshiki", "inequality", "inequalities", "greaterthan", "less"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: Frame::with_cells_apart,
    rules: |side| phrase!("rules_futoshiki", size = side),
    course: Some(&COURSE),
    emblem: Emblem::digits,
    readers: Readers { text: TextForm::Named(read_text), ..Readers::of_json(read_json) },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_lines")],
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
    ..Course::PLAIN
};

fn read_text(lines: &mut Lines) -> Result<AnyBoard, Problem> {
    let Givens { side, digits } = Givens::of_lines(lines)?;
    Ok(DigitGrid::board(digits, read::lines(lines, side)?))
}

fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    let Givens { side, digits } = Givens::of_object(object, "less")?;
    Ok(DigitGrid::board(digits, object.required("less", |pairs| read::json(pairs, side))?))
}
