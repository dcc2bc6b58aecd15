//! Calcudoku: rows and columns alone, and cages whose digits give a number by a sign.

mod edition_2;
mod signs;
mod variant;

pub use signs::parse as parse_signs;

use self::variant::Calcudoku;
use super::cages::forms::Cages;
use super::cages::{self, Repeats};
use super::latin::{DigitGrid, Givens, lessons, square};
use crate::board::{AnyBoard, Course, Emblem, Frame, Kind, Lesson, Level, Notes, Readers, Rulebook, TextForm};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{key, phrase};

pub static KIND: Kind = &Rulebook {
    name: "calcudoku",
    aliases: &["calcdoku", "mathdoku", "keen", "kenken"],
    code: "A",
    label: key!("calcudoku"),
    rule_words: &["calcudoku", "cage", "kenken"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: Frame::with_labels,
    rules: |side| phrase!("rules_calcudoku", size = side),
    course: Some(&COURSE),
    emblem: Emblem::digits,
    readers: Readers {
        text: TextForm::Named(|lines| board(Givens::of_lines(lines)?, |cages| cages.add_lines(lines))),
        ..Readers::of_json(read_json)
    },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_lines"), key!("cages_intro")],
    lessons: &[
        Lesson { technique: cages::CAGE, level: Level::Easy, text: key!("lesson_signed_cage"), notes: Notes::Involved },
        lessons::HIDDEN_SINGLE_IN_LINES,
        lessons::NAKED_SINGLE,
        Lesson {
            technique: cages::CAGE_CLAIM,
            level: Level::Medium,
            text: key!("lesson_cage_claim"),
            notes: Notes::Involved,
        },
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

fn board(givens: Givens, read: impl FnOnce(&mut Cages) -> Result<(), Problem>) -> Result<AnyBoard, Problem> {
    square::check_side(givens.side, cages::LARGEST_SIDE)?;
    let mut cages = Cages::new(givens.side, Repeats::Allowed);
    read(&mut cages)?;
    Ok(DigitGrid::board(givens.digits, Calcudoku { side: givens.side, cages: cages.finish()? }))
}

fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    board(Givens::of_object(object, "cages")?, |cages| object.required("cages", |list| cages.add_json(list)))
}
