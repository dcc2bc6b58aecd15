//! The Thermo Sudoku of edition 2, whose thermometers and givens share a symmetry. Frozen: printed
//! IDs depend on every draw in this folder.

mod lay;
mod picture;
mod pure;
mod symmetry;

pub use picture::{MAKER, drawings};

use std::ops::RangeInclusive;

use self::lay::Laying;
use self::symmetry::Symmetry;
use super::Thermo;
use super::edition_1::{self, Made};
use crate::board::Level::{Easy, Expert, Hard, Medium};
use crate::board::{Arrange, Catalogue, Cell, Edition, Level, Random, Sizes, Solutions, Style};
use crate::kinds::icons::PICTURE;
use crate::kinds::latin::edition_2::{ATTEMPTS, Digging, Givens, fill};
use crate::kinds::latin::logic::finishes;
use crate::kinds::latin::{Boxes, DigitGrid};
use crate::kinds::thermo_sudoku::PURE;
use crate::kinds::tubes::{CURVED, STRAIGHT};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::Squares(&[4, 6, 8, 9, 12, 16]),
    styles: &[CURVED, STRAIGHT, PURE, PICTURE],
    levels: |size, style| match style {
        PICTURE if size == picture::SIZE => Expert.and_below(),
        PICTURE => &[],
        _ => (edition_1::CATALOGUE.levels)(size, style),
    },
    generate: |target, random| {
        if target.style == PICTURE {
            return MAKER.generate(target, random);
        }
        let made = generate(Boxes::of_side(target.size.width)?, target.style, target.level, random)?;
        Some((DigitGrid::board(made.givens, made.thermo), made.answer))
    },
    ..edition_1::CATALOGUE
};

/// Layouts tried in one symmetry, so that the easiest to meet does not crowd out the others.
const LAYOUTS: usize = 24;

pub fn generate(boxes: Boxes, style: Style, level: Level, random: &mut Random) -> Option<Made> {
    let mut made = (0..ATTEMPTS).find_map(|_| match style {
        PURE => pure::attempt(boxes, level, random),
        _ => in_one_symmetry(boxes, style, level, random),
    })?;
    made.thermo.tubes.arrange();
    Some(made)
}

fn in_one_symmetry(boxes: Boxes, style: Style, level: Level, random: &mut Random) -> Option<Made> {
    let (lengths, cover) = match (boxes.side(), level) {
        (4, _) => (2..=4, 4..=8),
        (6, _) => (2..=5, 11..=18),
        (8, _) => (3..=6, 20..=32),
        (9, Expert) => (3..=7, 32..=40),
        (9, _) => (3..=7, 26..=40),
        (12, _) => (3..=9, 44..=68),
        _ => (4..=11, 70..=115),
    };
    let symmetry = Symmetry::draw(boxes, random);
    let laying = Laying { symmetry, is_curved: style == CURVED, lengths, cover };
    // Givens that go in fours are too coarse to dig to a level with.
    let groups = if level == Easy { symmetry } else { symmetry.simplest() }.groups();
    (0..LAYOUTS).find_map(|_| attempt(laying.lay(random)?, &groups, level, random))
}

/// The givens that a 9x9 may have, so that they fall from level to level without a cliff.
fn band(level: Level) -> RangeInclusive<usize> {
    match level {
        Level::Starter | Easy => 24..=32,
        Medium => 17..=23,
        Hard => 10..=18,
        Expert => 4..=14,
    }
}

fn givens(side: usize, level: Level) -> Givens {
    let (floor, wanted) = match (side, level) {
        (9, Easy) => return Givens { floor: 0, wanted: 25..=29 },
        (9, Medium) => return Givens { floor: 13, wanted: 18..=22 },
        (9, Hard) => return Givens { floor: 0, wanted: 12..=16 },
        (9, Expert) => return Givens { floor: 0, wanted: 5..=10 },
        (..9, Easy) => (0, 27..=34),
        (..9, Medium) => (0, 16..=24),
        (..9, _) => (0, 10..=17),
        // Dug to the bone, a large grid would be long and not hard.
        (12, Easy) => (0, 36..=40),
        (12, Medium) => (20, 24..=28),
        (12, _) => (15, 18..=22),
        (_, Easy) => (0, 40..=44),
        (_, Medium) => (24, 27..=31),
        _ => (18, 22..=26),
    };
    Givens::shares(side * side, floor, wanted)
}

fn attempt(thermo: Thermo, groups: &[Vec<Cell>], level: Level, random: &mut Random) -> Option<Made> {
    let side = thermo.boxes.side();
    let answer = fill(&thermo, random)?;
    // Thermometers are dug first, so that they do the work.
    let digging = Digging { rules: &thermo, level, groups, givens: givens(side, level), first: &thermo.tubes.concat() };
    let givens = digging.attempt(&answer, random, |givens| {
        let count = givens.iter().filter(|&&digit| digit > 0).count();
        (side != 9 || band(level).contains(&count)) && thermometers_matter(&thermo, givens, level)
    })?;
    Some(Made { thermo, givens, answer })
}

/// None consists of givens, and without them there are several solutions. In a large grid, where
/// that can take long to show, it is enough that the level's logic fails without them.
fn thermometers_matter(Thermo { boxes, tubes }: &Thermo, givens: &[u8], level: Level) -> bool {
    let has_blank = |tube: &Vec<Cell>| tube.iter().any(|cell| givens[cell.index(boxes.side())] == 0);
    tubes.iter().all(has_blank)
        && match boxes.side() {
            ..=9 => matches!(boxes.search().solutions(givens, u64::MAX), Solutions::Several(..)),
            _ => !finishes(boxes, givens, level),
        }
}
