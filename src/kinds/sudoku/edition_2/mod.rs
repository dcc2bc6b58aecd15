//! The classic sudoku of edition 2: the generator of edition 1, with two more sizes and a level below easy. Frozen.

use super::{Classic, edition_1};
use crate::board::Level::{Easy, Expert, Hard, Medium, Starter};
use crate::board::{Answer, AnyBoard, Catalogue, Edition, Level, Random, Size, Sizes, Style, Target};
use crate::kinds::latin::edition_2::{fill, half_turn_pairs};
use crate::kinds::latin::logic::Rules;
use crate::kinds::latin::{Boxes, DigitGrid, starter};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::Squares(&[4, 6, 8, 9, 12, 16]),
    levels,
    generate,
    ..edition_1::CATALOGUE
};

fn levels(size: Size, style: Style) -> &'static [Level] {
    match size.width {
        4 => &[Starter, Easy],
        6 => &[Starter, Easy, Medium],
        9 => &[Starter, Easy, Medium, Hard, Expert],
        _ => (edition_1::CATALOGUE.levels)(size, style),
    }
}

/// A starter loses every pair of givens that it can.
fn generate(target: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    if target.level != Starter {
        return (edition_1::CATALOGUE.generate)(target, random);
    }
    let boxes = Boxes::of_side(target.size.width)?;
    let answer = fill(boxes.shape(), random)?;
    let mut pairs = half_turn_pairs(boxes.shape());
    random.shuffle(&mut pairs);
    let mut givens = answer.clone();
    for pair in pairs {
        let mut fewer = givens.clone();
        pair.iter().for_each(|cell| fewer[cell.index(target.size.width)] = 0);
        if starter::is_one(boxes.shape(), &fewer) {
            givens = fewer;
        }
    }
    Some((DigitGrid::board(givens, Classic(boxes)), answer))
}
