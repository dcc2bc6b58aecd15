//! Draws a solution and digs givens in pairs, until the diagonals are needed. Frozen.

use super::Diagonal;
use crate::board::Level::{Easy, Expert, Hard, Medium, Starter};
use crate::board::{Answer, AnyBoard, Catalogue, Edition, Random, Sizes, Solutions, Style, Target};
use crate::kinds::latin::edition_2::{ATTEMPTS, Digging, Givens, fill, half_turn_pairs};
use crate::kinds::latin::logic::Rules;
use crate::kinds::latin::{Boxes, DigitGrid};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::Squares(&[6, 9]),
    default_side: 9,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |size, _| if size.width == 6 { Medium.and_below() } else { Expert.and_below() },
    week: [
        (6, Style::STANDARD, Easy),
        (9, Style::STANDARD, Easy),
        (6, Style::STANDARD, Medium),
        (9, Style::STANDARD, Medium),
        (9, Style::STANDARD, Medium),
        (9, Style::STANDARD, Hard),
        (9, Style::STANDARD, Expert),
    ],
    generate,
};

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    let boxes = Boxes::of_side(size.width)?;
    let rules = Diagonal(boxes);
    let wanted = match level {
        Starter | Easy => 36..=40,
        Medium => 27..=32,
        Hard | Expert => 24..=29,
    };
    let givens = Givens::shares(size.width * size.height, 0, wanted);
    let digging = Digging { rules: &rules, level, groups: &half_turn_pairs(rules.shape()), givens, first: &[] };
    let classic = boxes.search();
    let needs_diagonals = |givens: &[u8]| matches!(classic.solutions(givens, u64::MAX), Solutions::Several(..));
    (0..ATTEMPTS).find_map(|_| {
        let answer = fill(&rules, random)?;
        Some((DigitGrid::board(digging.attempt(&answer, random, needs_diagonals)?, rules), answer))
    })
}
