//! The Thermo Sudoku of edition 1: lay thermometers, draw a solution that fits them, and dig.
//! Frozen: printed IDs depend on every draw in this folder.

pub mod lay;
mod pure;

use std::ops::RangeInclusive;

use super::Thermo;
use crate::board::Level::{Easy, Expert, Hard, Medium};
use crate::board::{Answer, Arrange, Catalogue, Cell, Edition, Level, Random, Size, Sizes, Solutions, Style};
use crate::kinds::latin::edition_1::{ATTEMPTS, Digging};
use crate::kinds::latin::logic::finishes;
use crate::kinds::latin::{Boxes, DigitGrid};
use crate::kinds::thermo_sudoku::PURE;
use crate::kinds::tubes::{CURVED, STRAIGHT};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::One,
    sizes: Sizes::Squares(&[4, 6, 9, 16]),
    default_side: 9,
    styles: &[CURVED, STRAIGHT, PURE],
    starters: None,
    levels,
    week: [
        (6, STRAIGHT, Easy),
        (9, CURVED, Easy),
        (6, CURVED, Medium),
        (9, STRAIGHT, Medium),
        (9, CURVED, Medium),
        (9, CURVED, Hard),
        (9, CURVED, Expert),
    ],
    generate: |target, random| {
        let made = generate(Boxes::of_side(target.size.width)?, target.style, target.level, random)?;
        Some((DigitGrid::board(made.givens, made.thermo), made.answer))
    },
};

fn levels(size: Size, style: Style) -> &'static [Level] {
    match (style, size.width) {
        (PURE, 6 | 9) => &[Medium, Hard],
        (PURE, _) => &[],
        (_, 4) => Easy.and_below(),
        (_, 9) => Expert.and_below(),
        _ => Hard.and_below(),
    }
}

pub struct Made {
    pub thermo: Thermo,
    pub givens: Vec<u8>,
    pub answer: Answer,
}

pub fn generate(boxes: Boxes, style: Style, level: Level, random: &mut Random) -> Option<Made> {
    let mut made = (0..ATTEMPTS).find_map(|_| match style {
        PURE => pure::attempt(boxes, level, random),
        _ => attempt(boxes, style == CURVED, level, random),
    })?;
    made.thermo.tubes.arrange();
    Some(made)
}

fn attempt(boxes: Boxes, curved: bool, level: Level, random: &mut Random) -> Option<Made> {
    let (lengths, cover) = match boxes.side() {
        4 => (2..=4, 4..=8),
        6 => (2..=5, 11..=18),
        9 => (3..=7, 24..=40),
        _ => (4..=11, 70..=115),
    };
    let thermo = lay::lay(boxes, curved, lengths, cover, random)?;
    // Thermometers are dug first, so that they do the work.
    let first = thermo.tubes.concat();
    let digging = Digging { rules: &thermo, boxes, level, kept: kept(boxes, level), in_pairs: false, first: &first };
    let (givens, answer) = digging.attempt(random, |givens| thermometers_matter(&thermo, givens, level))?;
    Some(Made { thermo, givens, answer })
}

/// An easy puzzle is not dug to the bone, nor are those that would then be long and not hard.
fn kept(boxes: Boxes, level: Level) -> RangeInclusive<usize> {
    match (boxes.side(), level) {
        (16, Easy) => 40..=44,
        (16, Medium) => 24..=27,
        (16, _) => 18..=21,
        (_, Easy) => 27..=33,
        (_, Medium) => 13..=18,
        _ => 0..=0,
    }
}

/// None consists of givens, and without them there are several solutions. At 16x16, where that
/// can take long to show, it is enough that the level's logic fails without them.
fn thermometers_matter(Thermo { boxes, tubes }: &Thermo, givens: &[u8], level: Level) -> bool {
    let is_blank = |cell: &Cell| givens[cell.index(boxes.side())] == 0;
    if !tubes.iter().all(|tube| tube.iter().any(is_blank)) {
        return false;
    }
    match boxes.side() {
        16 => !finishes(boxes, givens, level),
        _ => matches!(boxes.search().solutions(givens, u64::MAX), Solutions::Several(..)),
    }
}
