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
use crate::board::{AnyBoard, Course, Emblem, Frame, Kind, Lesson, Level, Notes, Readers, Rulebook, TextForm};
use crate::input::json::Object;
use crate::problem::Problem;
use crate::words::{key, phrase};

pub static KIND: Kind = &Rulebook {
    name: "killer",
    aliases: &["killer sudoku", "sum sudoku", "sumdoku"],
    code: "K",
    label: key!("killer"),
    rule_words: &["killer", "cage", "killercage"],
    catalogues: &[edition_2::CATALOGUE],
    maker: None,
    frame: Frame::with_labels,
    rules: |side| phrase!("rules_killer", size = side),
    course: Some(&COURSE),
    emblem: Emblem::digits,
    readers: Readers {
        text: TextForm::Named(|lines| board(Givens::of_lines(lines)?, |cages| cages.add_lines(lines))),
        f_puzzles: read_f_puzzles,
        ..Readers::of_json(read_json)
    },
};

const COURSE: Course = Course {
    examples: Course::for_books(include_str!("examples.txt")),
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
    highest_summed: Some(|side| side),
    fifths_on_cover: 2,
    ..Course::PLAIN
};

fn board(givens: Givens, read: impl FnOnce(&mut Cages) -> Result<(), Problem>) -> Result<AnyBoard, Problem> {
    square::check_side(givens.side, cages::LARGEST_SIDE)?;
    let boxes = givens.boxes()?;
    let mut cages = Cages::new(givens.side, Repeats::Never);
    read(&mut cages)?;
    Ok(DigitGrid::board(givens.digits, Killer { boxes, cages: cages.finish()? }))
}

fn read_f_puzzles(object: &Object, givens: &[u8]) -> Result<Option<AnyBoard>, Problem> {
    let givens = Givens { side: givens.len().isqrt(), digits: givens.into() };
    let read = |list: &serde_json::Value| match list.as_array().map(Vec::as_slice) {
        Some([]) => Ok(None),
        _ => board(givens, |cages| cages.add_json(list)).map(Some),
    };
    Ok(object.optional("killercage", read)?.flatten())
}

fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    board(Givens::of_object(object, "cages")?, |cages| object.required("cages", |list| cages.add_json(list)))
}

#[cfg(test)]
mod tests;
