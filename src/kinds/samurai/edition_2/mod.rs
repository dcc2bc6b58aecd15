//! Draws a solution and digs givens in pairs, until no grid can be solved alone. Frozen.

use super::variant::{GRID, GRIDS, SIDE, Samurai, grids_with};
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Answer, AnyBoard, Catalogue, Edition, Random, Sizes, Solutions, Style, Target};
use crate::kinds::latin::edition_2::{ATTEMPTS, Digging, Givens, fill, half_turn_pairs};
use crate::kinds::latin::logic::Rules;
use crate::kinds::latin::{Boxes, DigitGrid};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::Squares(&[SIDE]),
    default_side: SIDE,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |_, _| Hard.and_below(),
    week: [
        (SIDE, Style::STANDARD, Easy),
        (SIDE, Style::STANDARD, Easy),
        (SIDE, Style::STANDARD, Easy),
        (SIDE, Style::STANDARD, Medium),
        (SIDE, Style::STANDARD, Medium),
        (SIDE, Style::STANDARD, Hard),
        (SIDE, Style::STANDARD, Hard),
    ],
    generate,
};

fn needs_all_five(givens: &[u8]) -> bool {
    let search = Boxes::NINE.search();
    GRIDS.iter().all(|&(top, left, _)| {
        let rows = givens.chunks(SIDE).skip(top).take(GRID);
        let alone: Vec<_> = rows.flat_map(|row| &row[left..left + GRID]).copied().collect();
        matches!(search.solutions(&alone, u64::MAX), Solutions::Several(..))
    })
}

fn generate(Target { level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    let shape = Samurai.shape();
    let (floor, wanted) = match level {
        Easy => (0, 36..=38),
        Medium => (30, 30..=32),
        _ => (0, 28..=30),
    };
    // With few givens in the shared boxes, the grids need each other.
    let shared: Vec<_> = shape.cells.iter().copied().filter(|&cell| grids_with(cell) > 1).collect();
    let givens = Givens::shares(shape.cells.len(), floor, wanted);
    let digging = Digging { rules: &Samurai, level, groups: &half_turn_pairs(shape), givens, first: &shared };
    (0..ATTEMPTS).find_map(|_| {
        let answer = fill(&Samurai, random)?;
        Some((DigitGrid::board(digging.attempt(&answer, random, needs_all_five)?, Samurai), answer))
    })
}
