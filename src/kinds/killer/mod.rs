//! Killer sudoku: the digits of a cage differ, and add up to its number.

mod dashes;
mod edition_2;
mod logic;
mod rule_of_45;
mod variant;

use self::variant::Killer;
use super::cages::forms::Cages;
use super::cages::{self, Repeats};
use super::latin::{DigitGrid, Givens, lessons, square};
use crate::board::{AnyBoard, Catalogue, Course, Frame, Kind, Lesson, Level, Names, Notes, Rulebook, Size, TextReader};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

pub const KIND: Kind = &KillerSudoku;

const COURSE: Course = Course {
    examples: include_str!("examples.txt"),
    primer: &[key!("lesson_sudoku"), key!("boxes_intro"), key!("lesson_killer"), key!("cages_intro")],
    hint_note: Some(key!("boxes_intro")),
    lessons: &[
        Lesson { technique: cages::CAGE, level: Level::Easy, text: key!("lesson_cage"), notes: Notes::Involved },
        lessons::HIDDEN_SINGLE,
        lessons::NAKED_SINGLE,
        Lesson {
            technique: rule_of_45::RULE_OF_45,
            level: Level::Medium,
            text: key!("lesson_rule_of_45"),
            notes: Notes::Involved,
        },
        Lesson {
            technique: cages::CAGE_CLAIM,
            level: Level::Medium,
            text: key!("lesson_cage_claim"),
            notes: Notes::Involved,
        },
        lessons::POINTING,
        lessons::CLAIMING,
        lessons::NAKED_PAIR,
        lessons::HIDDEN_PAIR,
        lessons::SEEN_BY_ALL,
        Lesson {
            technique: rule_of_45::RULE_OF_45,
            level: Level::Hard,
            text: key!("lesson_rule_of_45_several"),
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
    fifths_on_cover: 2,
};

struct KillerSudoku;

fn board(givens: Givens, read: impl FnOnce(&mut Cages) -> Result<(), Problem>) -> Result<AnyBoard, Problem> {
    square::check_side(givens.side, cages::LARGEST_SIDE)?;
    let boxes = givens.boxes()?;
    let mut cages = Cages::new(givens.side, Repeats::Never);
    read(&mut cages)?;
    Ok(DigitGrid::board(givens.digits, Killer { boxes, cages: cages.finish()? }))
}

impl Rulebook for KillerSudoku {
    fn names(&self) -> Names {
        Names {
            name: "killer",
            aliases: &["killer sudoku", "sum sudoku", "sumdoku"],
            code: "K",
            label: key!("killer"),
            rule_words: &["killer", "cage", "killercage"],
        }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[edition_2::CATALOGUE]
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_labels(size)
    }

    fn rules(&self, side: Phrase) -> Phrase {
        phrase!("rules_killer", size = side)
    }

    fn course(&self) -> Option<&'static Course> {
        Some(&COURSE)
    }

    fn highest_summed(&self, side: usize) -> Option<usize> {
        Some(side)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        board(Givens::of_object(object, "cages")?, |cages| object.required("cages", |list| cages.add_json(list)))
    }

    fn text_reader(&self) -> Option<TextReader> {
        Some(|lines| board(Givens::of_lines(lines)?, |cages| cages.add_lines(lines)))
    }

    fn read_f_puzzles(&self, object: &Object, givens: &[u8]) -> Result<Option<AnyBoard>, Problem> {
        let givens = Givens { side: givens.len().isqrt(), digits: givens.into() };
        let read = |list: &serde_json::Value| match list.as_array().map(Vec::as_slice) {
            Some([]) => Ok(None),
            _ => board(givens, |cages| cages.add_json(list)).map(Some),
        };
        Ok(object.optional("killercage", read)?.flatten())
    }
}

#[cfg(test)]
mod tests;
