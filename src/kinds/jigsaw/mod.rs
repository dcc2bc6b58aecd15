//! Jigsaw sudoku: irregular regions take the place of boxes.

mod edition_2;
mod leftovers;
mod regions;
mod variant;

use self::regions::Regions;
use super::latin::{DigitGrid, Givens, lessons};
use crate::board::{AnyBoard, Course, Emblem, Frame, Kind, Lesson, Level, Notes, Readers, Rulebook, TextForm};
use crate::input::Lines;
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{key, phrase};

pub static KIND: Kind = &Rulebook {
    name: "jigsaw",
    aliases: &["jigsaw sudoku", "irregular", "irregular sudoku", "squiggly", "squiggly sudoku"],
    code: "J",
    label: key!("jigsaw"),
    rule_words: &["jigsaw", "irregular", "squiggly", "region"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: |size| Frame::with_digits(size, size.width),
    rules: |side| phrase!("rules_jigsaw", size = side),
    course: Some(&COURSE),
    emblem: Emblem::digits,
    readers: Readers { text: TextForm::Named(read_text), f_puzzles: read_f_puzzles, ..Readers::of_json(read_json) },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_sudoku"), key!("lesson_jigsaw")],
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
    ..Course::PLAIN
};

fn read_text(lines: &mut Lines) -> Result<AnyBoard, Problem> {
    let Givens { side, digits } = Givens::of_lines(lines)?;
    Ok(DigitGrid::board(digits, Regions::of_lines(lines, side)?))
}

fn read_f_puzzles(object: &Object, givens: &[u8]) -> Result<Option<AnyBoard>, Problem> {
    let regions = object.required("grid", |grid| Regions::of_f_puzzles(grid, givens.len().isqrt()))?;
    Ok(regions.map(|regions| DigitGrid::board(givens.into(), regions)))
}

fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    let Givens { side, digits } = Givens::of_object(object, "regions")?;
    Ok(DigitGrid::board(digits, object.required("regions", |rows| Regions::of_json(rows, side))?))
}
