//! The classic sudoku of edition 1, with givens a half turn apart. Frozen.

use super::Classic;
use crate::board::Level::{Easy, Expert, Hard, Medium};
use crate::board::{Answer, AnyBoard, Catalogue, Edition, Level, Random, Size, Sizes, Style, Target};
use crate::kinds::latin::edition_1::{ATTEMPTS, Digging};
use crate::kinds::latin::{Boxes, DigitGrid};
use crate::kinds::sudoku::SYMMETRIC;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::One,
    sizes: Sizes::Squares(&[4, 6, 9, 16]),
    default_side: 9,
    styles: &[SYMMETRIC],
    starters: None,
    levels,
    week: [
        (6, SYMMETRIC, Easy),
        (9, SYMMETRIC, Easy),
        (9, SYMMETRIC, Easy),
        (9, SYMMETRIC, Medium),
        (9, SYMMETRIC, Medium),
        (9, SYMMETRIC, Hard),
        (9, SYMMETRIC, Expert),
    ],
    generate,
};

fn levels(size: Size, _: Style) -> &'static [Level] {
    match size.width {
        4 => Easy.and_below(),
        6 => Medium.and_below(),
        9 => Expert.and_below(),
        _ => Hard.and_below(),
    }
}

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    let boxes = Boxes::of_side(size.width)?;
    // An easy puzzle is not dug to the bone.
    let kept = match (level, size.width) {
        (Easy, 16) => 50..=54,
        (Easy, _) => 43..=47,
        _ => 0..=0,
    };
    let digging = Digging { rules: &boxes, boxes, level, kept, in_pairs: true, first: &[] };
    let (givens, answer) = (0..ATTEMPTS).find_map(|_| digging.attempt(random, |_| true))?;
    Some((DigitGrid::board(givens, Classic(boxes)), answer))
}
