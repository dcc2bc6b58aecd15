//! Crossword: a criss-cross of the user's words, with a numbered clue for each. None has an ID.

mod board;

use std::sync::Arc;

use self::board::Crossword;
use super::crisscross::{self, Crisscross, Weaver};
use crate::board::{
    Catalogue, Edition, Emblem, Frame, Kind, Level, Made, Maker, Order, Random, Readers, Rulebook, Style, Takes,
};
use crate::problem;
use crate::problem::Problem;
use crate::words::key;

pub static KIND: Kind = &Rulebook {
    name: "crossword",
    aliases: &["crosswords"],
    code: "V",
    label: key!("crossword"),
    rule_words: &[],
    catalogues: &[CATALOGUE],
    maker: Some(&MAKER),
    frame: |size| Frame::with_letters(size).with_numbers(),
    rules: |_| key!("rules_crossword").into(),
    course: None,
    emblem: Emblem::letters,
    readers: Readers::of_json(|object| Ok(Arc::new(Crossword(Crisscross::read(object)?)))),
};

const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: crisscross::SIZES,
    default_side: 15,
    styles: &[Style::STANDARD],
    starters: None,
    levels: |_, _| &[],
    week: [(15, Style::STANDARD, Level::Easy); 7],
    generate: |_, _| None,
};

const MAKER: Maker = Maker {
    takes: &[Takes::Clues],
    gallery: None,
    children_sides: None,
    sizes: crisscross::sizes,
    make,
    listing: |_| None,
    remark: |_, _| None,
};

/// Of so many grids, the one with most crossings is kept.
const COMPARED: usize = 8;

/// Only its setter can tell how hard its clues are.
fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let words: Vec<_> = order.material.words.iter().flat_map(|list| &list.words).collect();
    let mut grids = Vec::new();
    Weaver::new(order.target.size, &words).weave_all(order.is_tight, random, |grid, _| {
        grids.push(grid);
        grids.len() == COMPARED
    })?;
    let best = grids.into_iter().max_by_key(Crisscross::crossings);
    let grid = best.ok_or_else(|| problem!("material-crossword_without_words"))?;
    let level = order.is_level_asked.then_some(order.target.level);
    Ok(Made { answer: grid.answer(), board: Arc::new(Crossword(grid)), level, note: None })
}
