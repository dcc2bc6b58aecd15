//! Diagonal sudoku: both long diagonals also hold each digit once.

mod edition_2;
mod variant;

use self::variant::Diagonal;
use super::latin::{Boxes, DigitGrid, Givens, lessons};
use crate::board::{AnyBoard, Catalogue, Course, Frame, Kind, Names, Rulebook, Size, TextReader};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

pub const KIND: Kind = &DiagonalSudoku;

const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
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
};

struct DiagonalSudoku;

fn board(givens: Givens) -> Result<AnyBoard, Problem> {
    let boxes = givens.boxes()?;
    Ok(DigitGrid::board(givens.digits, Diagonal(boxes)))
}

impl Rulebook for DiagonalSudoku {
    fn names(&self) -> Names {
        Names {
            name: "diagonal",
            aliases: &["diagonal sudoku", "sudoku x", "x sudoku"],
            code: "X",
            label: key!("diagonal"),
            rule_words: &["diagonal", "sudokux", "xsudoku"],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_digits(size, size.width)
    }

    fn rules(&self, side: Phrase) -> Phrase {
        phrase!("rules_diagonal", size = side)
    }

    fn course(&self) -> Option<&'static Course> {
        Some(&COURSE)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        board(Givens::of_object(object, "givens")?).map_err(|problem| problem.at(&object.place("size")))
    }

    fn text_reader(&self) -> Option<TextReader> {
        Some(|lines| board(Givens::of_lines(lines)?))
    }

    fn read_f_puzzles(&self, object: &Object, givens: &[u8]) -> Result<Option<AnyBoard>, Problem> {
        // One diagonal alone is another rule, and stays unread.
        if !variant::KEYS.iter().all(|key| object.raw(key).is_some_and(|value| value.get() == "true")) {
            return Ok(None);
        }
        variant::KEYS.iter().for_each(|key| object.pass_over(key));
        Ok(Some(DigitGrid::board(givens.into(), Diagonal(Boxes::for_side(givens.len().isqrt())?))))
    }
}
