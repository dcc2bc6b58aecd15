//! Diagonal sudoku: both long diagonals also hold each digit once.

mod edition_2;
mod variant;

use self::variant::Diagonal;
use super::latin::{Boxes, DigitGrid, Givens, lessons};
use crate::board::{AnyBoard, Course, Emblem, Frame, Kind, Readers, Rulebook, TextForm};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{key, phrase};

pub static KIND: Kind = &Rulebook {
    name: "diagonal",
    aliases: &["diagonal sudoku", "sudoku x", "x sudoku"],
    code: "X",
    label: key!("diagonal"),
    rule_words: &["diagonal", "sudokux", "xsudoku"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: |size| Frame::with_digits(size, size.width),
    rules: |side| phrase!("rules_diagonal", size = side),
    course: Some(&COURSE),
    emblem: Emblem::digits,
    readers: Readers {
        text: TextForm::Named(|lines| board(Givens::of_lines(lines)?)),
        f_puzzles: read_f_puzzles,
        ..Readers::of_json(read_json)
    },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
    primer: &[key!("lesson_sudoku"), key!("boxes_intro"), key!("lesson_diagonal")],
    hint_note: Some(key!("boxes_intro")),
    lessons: &[
        lessons::HIDDEN_SINGLE,
        lessons::NAKED_SINGLE,
        lessons::POINTING,
        lessons::CLAIMING,
        lessons::NAKED_PAIR,
        lessons::HIDDEN_PAIR,
        lessons::SEEN_BY_ALL,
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

fn board(givens: Givens) -> Result<AnyBoard, Problem> {
    let boxes = givens.boxes()?;
    Ok(DigitGrid::board(givens.digits, Diagonal(boxes)))
}

fn read_f_puzzles(object: &Object, givens: &[u8]) -> Result<Option<AnyBoard>, Problem> {
    // One diagonal alone is another rule, and stays unread.
    if !variant::KEYS.iter().all(|key| object.raw(key).is_some_and(|value| value.get() == "true")) {
        return Ok(None);
    }
    variant::KEYS.iter().for_each(|key| object.pass_over(key));
    Ok(Some(DigitGrid::board(givens.into(), Diagonal(Boxes::for_side(givens.len().isqrt())?))))
}

fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    board(Givens::of_object(object, "givens")?).map_err(|problem| problem.at(&object.place("size")))
}
