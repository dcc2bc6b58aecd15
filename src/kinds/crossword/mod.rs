//! Crossword: a criss-cross of the user's words, with a numbered clue for each. None has an ID.

mod board;

use std::sync::Arc;

use self::board::Crossword;
use super::crisscross::{self, Crisscross, Weaver};
use crate::board::{
    AnyBoard, Catalogue, Course, Edition, Emblem, Frame, Kind, Level, Made, Maker, Names, Order, Pen, Random, Rulebook,
    Size, Style, Takes,
};
use crate::input::json::Object;
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

pub const KIND: Kind = &Rules;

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

const MAKER: Maker = Maker { takes: &[Takes::Clues], gallery: None, sizes: crisscross::sizes, make };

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

struct Rules;

impl Rulebook for Rules {
    fn names(&self) -> Names {
        Names { name: "crossword", aliases: &["crosswords"], code: "V", label: key!("crossword"), rule_words: &[] }
    }

    fn catalogues(&self) -> &'static [Catalogue] {
        &[CATALOGUE]
    }

    fn maker(&self) -> Option<&'static Maker> {
        Some(&MAKER)
    }

    fn frame(&self, size: Size) -> Frame {
        Frame::with_letters(size).with_numbers()
    }

    fn rules(&self, _: Phrase) -> Phrase {
        key!("rules_crossword").into()
    }

    fn course(&self) -> Option<&'static Course> {
        None
    }

    fn emblem(&self, width: f64, share: f64, pen: &Pen) -> Emblem {
        Emblem::letters(width, share, pen)
    }

    fn read_json(&self, object: &Object) -> Result<AnyBoard, Problem> {
        Ok(Arc::new(Crossword(Crisscross::read(object)?)))
    }
}
