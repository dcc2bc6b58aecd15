//! The free form: a criss-cross of the user's words. Frozen.

use std::sync::Arc;

use super::{Crossword, Look};
use crate::board::{Catalogue, Edition, Level, Made, Order, Random, Style};
use crate::kinds::crisscross::{self, Crisscross, Weaver};
use crate::problem;
use crate::problem::Problem;

pub const FREE_FORM: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: crisscross::SIZES,
    default_side: 15,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |_, _| &[],
    week: [(15, Style::STANDARD, Level::Easy); 7],
    generate: |_, _| None,
};

/// Of so many grids, the one with most crossings is kept.
const COMPARED: usize = 8;

/// Only its setter can tell how hard its clues are.
pub fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let words: Vec<_> = order.material.words.iter().flat_map(|list| &list.words).collect();
    let mut grids = Vec::new();
    Weaver::new(order.target.size, &words).weave_all(order.is_tight, random, |grid, _| {
        grids.push(grid);
        grids.len() == COMPARED
    })?;
    let best = grids.into_iter().max_by_key(Crisscross::crossings);
    let grid = best.ok_or_else(|| problem!("material-crossword_without_words"))?;
    let level = order.is_level_asked.then_some(order.target.level);
    Ok(Made { answer: grid.answer(), board: Arc::new(Crossword::new(grid, Look::Free)), level, note: None })
}
