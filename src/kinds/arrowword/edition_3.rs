//! A grid whose top row and left column are clues and letters in turn. Frozen.

use std::sync::Arc;

use super::board::Arrowword;
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Catalogue, Edition, Made, Maker, Order, Random, Size, Sizes, Style, Takes, Word};
use crate::kinds::dense::{Dense, Mesh, clues, theme};
use crate::kinds::vocabulary::{Topic, named};
use crate::problem;
use crate::problem::Problem;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Three,
    sizes: Sizes::Oblongs { least: Size::square(7), most: Size::square(17), usual: Size { width: 11, height: 13 } },
    default_side: 11,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |_, _| Hard.and_below(),
    week: [
        (9, Style::STANDARD, Easy),
        (10, Style::STANDARD, Easy),
        (11, Style::STANDARD, Easy),
        (10, Style::STANDARD, Medium),
        (11, Style::STANDARD, Medium),
        (10, Style::STANDARD, Hard),
        (11, Style::STANDARD, Hard),
    ],
    generate: |target, random| MAKER.generate(target, random),
};

pub const MAKER: Maker = Maker {
    children_sides: Some([7, 7, 9]),
    check: |target| theme::check(Mesh::Arrows, target),
    ..Maker::new(&[Takes::Topic, Takes::Clues, Takes::Answers, Takes::Bank], make)
};

/// Half a cell has so many lines of so many characters, in any usual font.
const LINES: usize = 3;
const CHARACTERS: usize = 11;

/// A line may end after one of these.
pub fn pieces(clue: &str) -> impl Iterator<Item = &str> {
    clue.split_inclusive([' ', '-'])
}

/// By its characters, so that no font decides which words a grid has. A wide one counts for half as much again.
pub fn fits(clue: &str) -> bool {
    let halves = |text: &str| {
        text.chars().map(|sign| if sign.is_uppercase() || "mw".contains(sign) { 3 } else { 2 }).sum::<usize>()
    };
    let (mut lines, mut filled) = (1, 0);
    for piece in pieces(clue) {
        if filled + halves(piece.trim_end()) > 2 * CHARACTERS + 1 {
            (lines, filled) = (lines + 1, 0);
        }
        filled += halves(piece);
    }
    lines <= LINES && pieces(clue).all(|piece| halves(piece.trim_end()) <= 2 * CHARACTERS + 1)
}

fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let has_room = |word: &Word| word.clue.as_deref().is_some_and(fits);
    let own = order.material.words.iter().flat_map(|list| &list.words);
    if own.clone().any(|word| !has_room(word)) {
        return Err(problem!("material-clue_too_long_for_cell", words = named(own.filter(|word| !has_room(word))))
            .about("words"));
    }
    let (grid, grades) = theme::make(order, Mesh::Arrows, &has_room, random, &mut |Dense { grid, grades }, random| {
        Some((clues::give(grid, order, &fits, random)?, grades))
    })?;
    let level = (order.is_level_asked || order.material.bank.is_none()).then_some(order.target.level);
    let (answer, topic) = (grid.answer(), Topic::of(order.target.subject).map(|topic| topic.name.into()));
    Ok(Made { answer, board: Arc::new(Arrowword { grid, grades, topic }), level, note: None })
}
