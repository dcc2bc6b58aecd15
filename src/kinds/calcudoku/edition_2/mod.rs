//! Calcudoku with no givens and a mix of all its signs. Frozen.

use super::signs;
use super::variant::{Calcudoku, Logic};
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Answer, AnyBoard, Arrange, Catalogue, Cell, Edition, Level, Random, Sizes, Style, Target};
use crate::kinds::cages::Op::{Add, Divide, Multiply, Subtract};
use crate::kinds::cages::edition_2::{Setter, Tiling, steer};
use crate::kinds::cages::{Cage, Op, Prepared, Repeats};
use crate::kinds::latin::edition_2::{ATTEMPTS, fill};
use crate::kinds::latin::logic::Rules;
use crate::kinds::latin::{DigitGrid, square};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: Sizes::Squares(&[4, 5, 6, 7, 8, 9]),
    default_side: 6,
    styles: &signs::STYLES,
    starters: None,
    levels: |size, style| match size.width {
        ..=5 => Medium.and_below(),
        side if side > 6 && style != Style::STANDARD => &[],
        _ => Hard.and_below(),
    },
    week: [
        (4, Style::STANDARD, Easy),
        (5, Style::STANDARD, Easy),
        (6, Style::STANDARD, Easy),
        (6, Style::STANDARD, Medium),
        (7, Style::STANDARD, Medium),
        (6, Style::STANDARD, Hard),
        (8, Style::STANDARD, Hard),
    ],
    generate,
};

/// A number with more digits would not fit into its cell.
const HIGHEST_PRODUCT: u32 = 999;

struct CalcudokuSetter<'a> {
    level: Level,
    signs: &'static [Op],
    tiling: Tiling<'a>,
}

impl Setter for CalcudokuSetter<'_> {
    fn tiling(&self) -> &Tiling<'_> {
        &self.tiling
    }

    fn cage(&self, cells: Vec<Cell>, random: &mut Random) -> Prepared {
        let mut digits: Vec<_> = cells.iter().map(|&cell| u32::from(self.tiling.digit(cell))).collect();
        digits.arrange();
        let product = digits.iter().product();
        let ops: &[Op] = match digits[..] {
            [low, high] if high % low == 0 => &[Add, Subtract, Multiply, Divide, Divide, Divide],
            [_, _] => &[Add, Subtract, Subtract, Multiply],
            [_, _, ..] if product <= HIGHEST_PRODUCT => &[Add, Multiply],
            _ => &[Add],
        };
        // A cage that has none of the signs is refused with its layout.
        let allowed: Vec<_> = ops.iter().copied().filter(|op| self.signs.contains(op)).collect();
        let op = if allowed.is_empty() { Add } else { allowed[random.below(allowed.len())] };
        let target = match op {
            Add => digits.iter().sum(),
            Subtract => digits[1] - digits[0],
            Multiply => product,
            Divide => digits[1] / digits[0],
        };
        Prepared::new(Cage { cells, op, target }, Repeats::Allowed, self.tiling.side)
    }

    /// Few cages of one cell, enough of three or more, and no sign that crowds out the others.
    fn looks_good(&self, cages: &[Prepared]) -> bool {
        let side = self.tiling.side;
        let count = |has: &dyn Fn(&Cage) -> bool| cages.iter().filter(|cage| has(&cage.cage)).count();
        let (alone, large) = (count(&|cage| cage.cells.len() == 1), count(&|cage| cage.cells.len() > 2));
        let signs: Vec<_> = self.signs.iter().map(|&op| count(&|cage| cage.op == op && cage.cells.len() > 1)).collect();
        let missing = signs.iter().filter(|&&count| count == 0).count();
        let is_mixed = match signs.len() {
            4 => missing <= usize::from(side < 6) && signs.iter().all(|&count| 2 * count <= cages.len()),
            _ => missing == 0 && alone + signs.iter().sum::<usize>() == cages.len(),
        };
        is_mixed
            && match self.level {
                Easy => alone <= side / 2 && 6 * large >= cages.len(),
                Medium => alone <= 2 && 3 * large >= cages.len(),
                _ => alone <= 1 && 3 * large >= cages.len(),
            }
    }

    fn logic(&self, cages: Vec<Prepared>) -> impl Rules {
        Logic { side: self.tiling.side, cages }
    }
}

fn generate(Target { size, style, level, .. }: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
    let side = size.width;
    let sizes: &[usize] =
        if level == Easy { &[1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3] } else { &[2, 2, 2, 2, 3, 3, 3, 4] };
    (0..ATTEMPTS).find_map(|_| {
        let answer = fill(square::shape(side), random)?;
        let tiling = Tiling { side, answer: &answer, repeats: Repeats::Allowed, is_symmetric: false, sizes };
        let cages = steer(&CalcudokuSetter { level, signs: signs::of(style), tiling }, level, random)?;
        Some((DigitGrid::board(vec![0; side * side], Calcudoku { side, cages }), answer))
    })
}
