//! Draws regions and a solution that fits them, and digs givens in pairs. Frozen.

mod cut;

use crate::board::Level::{Easy, Expert, Hard, Medium, Starter};
use crate::board::{Answer, AnyBoard, Catalogue, Edition, Random, Sizes, Style, Target};
use crate::kinds::latin::edition_2::{ATTEMPTS, Digging, Givens, fill, half_turn_pairs};
use crate::kinds::latin::{DigitGrid, Variant};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::Squares(&[6, 7, 8, 9]),
    default_side: 9,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |size, _| match size.width {
        6 => Medium.and_below(),
        9 => Expert.and_below(),
        _ => Hard.and_below(),
    },
    week: [
        (6, Style::STANDARD, Easy),
        (7, Style::STANDARD, Easy),
        (9, Style::STANDARD, Easy),
        (8, Style::STANDARD, Medium),
        (9, Style::STANDARD, Medium),
        (9, Style::STANDARD, Hard),
        (9, Style::STANDARD, Expert),
    ],
    generate,
};

/// Solutions drawn for one set of regions, unless the first shows that they are hard to fill.
const SOLUTIONS: usize = 4;

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    let wanted = match level {
        Starter | Easy => 36..=40,
        Medium => 26..=32,
        Hard | Expert => 23..=29,
    };
    (0..ATTEMPTS).find_map(|_| {
        let regions = cut::regions(size.width, random)?;
        let rules = regions.logic();
        let givens = Givens::shares(size.width * size.height, 0, wanted.clone());
        let digging = Digging { rules: &*rules, level, groups: &half_turn_pairs(rules.shape()), givens, first: &[] };
        for _ in 0..SOLUTIONS {
            let answer = fill(&*rules, random)?;
            if let Some(givens) = digging.attempt(&answer, random, |_| true) {
                return Some((DigitGrid::board(givens, regions), answer));
            }
        }
        None
    })
}
