//! Thermo Sudoku: a sudoku in which digits rise along each thermometer from its bulb.

mod denial;
mod edition_1;
mod edition_2;
mod lessons;
mod order;
pub mod study;
mod tangles;
mod variant;

pub use edition_2::drawings;
pub use variant::Thermo;

use serde_json::Value;

use super::latin::{Boxes, DigitGrid, Givens, cell_names};
use super::tubes::{Routing, Tubes};
use crate::board::{AnyBoard, Frame, Kind, Readers, Rulebook, Size, Style, StyleNames};
use crate::input::json::{Object, each, text};
use crate::problem::Problem;
use crate::words::{key, phrase};

/// With no given digit.
pub const PURE: Style = Style(&StyleNames::new("pure", b'P'));

pub static KIND: Kind = &Rulebook {
    name: "thermo-sudoku",
    aliases: &[],
    code: "S",
    label: key!("thermo_sudoku"),
    rule_words: super::tubes::WORDS,
    catalogues: &[edition_1::CATALOGUE, edition_2::CATALOGUE],
    maker: Some(&edition_2::MAKER),
    frame: |size| Frame::with_digits(size, size.width),
    rules: |side| phrase!("rules_thermo_sudoku", size = side),
    course: Some(&lessons::COURSE),
    emblem: super::thermometers::emblem,
    readers: Readers { f_puzzles: read_f_puzzles, ..Readers::of_json(read_json) },
};

fn read_f_puzzles(object: &Object, givens: &[u8]) -> Result<Option<AnyBoard>, Problem> {
    let side = givens.len().isqrt();
    let mut tubes = Tubes::new(Size::square(side), Routing::Free);
    let mut add = |line: &Value| tubes.add(tubes.list.len() + 1, cell_names::positions(&each(line, text)?.join(" "))?);
    object.optional("thermometer", |list| each(list, |thermometer| each(&thermometer["lines"], &mut add)))?;
    if tubes.list.is_empty() {
        return Ok(None);
    }
    Ok(Some(DigitGrid::board(givens.into(), Thermo { boxes: Boxes::for_side(side)?, tubes: tubes.list })))
}

fn read_json(object: &Object) -> Result<AnyBoard, Problem> {
    let givens = Givens::of_object(object, "thermometers")?;
    let boxes = givens.boxes().map_err(|problem| problem.at(&object.place("size")))?;
    let mut tubes = Tubes::new(boxes.size(), Routing::Free);
    object.optional("thermometers", |value| tubes.add_json(value))?;
    Ok(DigitGrid::board(givens.digits, Thermo { boxes, tubes: tubes.list }))
}

#[cfg(test)]
mod tests;
