//! Killers with no givens, whose cages a half turn puts onto each other. Frozen.

use super::Killer;
use super::logic::Logic;
use crate::board::Level::{Easy, Expert, Hard, Medium};
use crate::board::{Answer, AnyBoard, Catalogue, Cell, Edition, Level, Random, Sizes, Style, Target};
use crate::kinds::cages::edition_2::{Setter, Tiling, steer};
use crate::kinds::cages::{Cage, Op, Prepared, Repeats};
use crate::kinds::latin::edition_2::{ATTEMPTS, fill};
use crate::kinds::latin::logic::Rules;
use crate::kinds::latin::{Boxes, DigitGrid};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::Squares(&[4, 6, 9]),
    default_side: 9,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |size, _| match size.width {
        4 => Easy.and_below(),
        6 => Hard.and_below(),
        _ => Expert.and_below(),
    },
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

struct KillerSetter<'a> {
    boxes: Boxes,
    level: Level,
    tiling: Tiling<'a>,
}

impl Setter for KillerSetter<'_> {
    fn tiling(&self) -> &Tiling<'_> {
        &self.tiling
    }

    fn cage(&self, cells: Vec<Cell>, _: &mut Random) -> Prepared {
        let target = cells.iter().map(|&cell| u32::from(self.tiling.digit(cell))).sum();
        Prepared::new(Cage { cells, op: Op::Add, target }, Repeats::Never, self.tiling.side)
    }

    /// Few cages of one cell, and enough of three or more.
    fn looks_good(&self, cages: &[Prepared]) -> bool {
        let count =
            |sizes: std::ops::Range<usize>| cages.iter().filter(|cage| sizes.contains(&cage.cage.cells.len())).count();
        match self.level {
            Easy => count(1..2) <= self.tiling.side / 2 && 5 * count(3..9) >= cages.len(),
            _ => count(1..2) <= 1 && 5 * count(3..9) >= 2 * cages.len(),
        }
    }

    fn logic(&self, cages: Vec<Prepared>) -> impl Rules {
        Logic::new(self.boxes, cages)
    }
}

fn generate(Target { size, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    let side = size.width;
    let boxes = Boxes::of_side(side)?;
    let sizes: &[usize] = match (level, side) {
        (Level::Starter | Easy, _) => &[2, 2, 2, 3],
        (_, 6) => &[2, 2, 3, 3, 4],
        (Medium | Expert, _) => &[2, 2, 2, 2, 3, 3, 3, 4, 4, 5],
        (Hard, _) => &[2, 2, 2, 3, 3, 3, 4, 4, 5],
    };
    (0..ATTEMPTS).find_map(|_| {
        let answer = fill(&boxes, random)?;
        // A 4x4 has too few layouts to spare those without symmetry.
        let tiling = Tiling { side, answer: &answer, repeats: Repeats::Never, is_symmetric: side > 4, sizes };
        let cages = steer(&KillerSetter { boxes, level, tiling }, level, random)?;
        Some((DigitGrid::board(vec![0; side * side], Killer { boxes, cages }), answer))
    })
}
