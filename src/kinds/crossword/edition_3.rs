//! The dense styles. Frozen.

use std::sync::Arc;

use super::{Crossword, Look};
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Catalogue, Edition, Made, Order, Random, Sizes, Style};
use crate::kinds::dense::{self, AMERICAN, BRITISH, Dense, Mesh, clues, theme};
use crate::kinds::vocabulary::Topic;
use crate::problem::Problem;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Three,
    sizes: Sizes::Squares(&[5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]),
    default_side: 13,
    styles: &[AMERICAN, BRITISH],
    starters: None,
    levels: |size, style| if style == AMERICAN { Hard.and_below() } else { dense::levels_of_lattice(size, 9) },
    week: [
        (9, AMERICAN, Easy),
        (11, AMERICAN, Easy),
        (13, AMERICAN, Easy),
        (13, AMERICAN, Medium),
        (15, AMERICAN, Medium),
        (13, AMERICAN, Hard),
        (15, AMERICAN, Hard),
    ],
    generate: |target, random| super::MAKER.generate(target, random),
};

pub fn mesh(style: Style) -> Mesh {
    if style == AMERICAN { Mesh::American } else { Mesh::Lattice }
}

pub fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let style = order.target.style;
    let (grid, grades) = theme::make(order, mesh(style), &|_| true, random, &mut |Dense { grid, grades }, random| {
        Some((clues::give(grid, order, &|_| true, random)?, grades))
    })?;
    let level = (order.is_level_asked || order.material.bank.is_none()).then_some(order.target.level);
    let (answer, topic) = (grid.answer(), Topic::of(order.target.subject).map(|topic| topic.name.into()));
    Ok(Made {
        answer,
        board: Arc::new(Crossword { grades, topic, ..Crossword::new(grid, Look::Ours(style)) }),
        level,
        note: None,
    })
}
