//! An American grid, with as many of its words written in as its level needs. Frozen.

use std::sync::Arc;

use crate::board::{Level, Made, Order, Random, Target};
use crate::kinds::crisscross::Crisscross;
use crate::kinds::dense::{Mesh, theme};
use crate::kinds::vocabulary::Topic;
use crate::kinds::word_fit::board::WordFit;
use crate::kinds::word_fit::foresight::grade;
use crate::problem::Problem;

/// Of words that are written in.
const MOST_STARTERS: usize = 3;
/// Sets of them that are tried in one grid.
const TRIES: usize = 8;

pub fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let level = order.target.level;
    // The level is that of the fitting. No word needs to be known, but all should look like words.
    let filling = Order { target: Target { level: Level::Medium, ..order.target }, ..*order };
    let grid = theme::make(&filling, Mesh::American, &|_| true, random, &mut |dense, random| {
        started(dense.grid, level, random)
    })?;
    let (answer, topic) = (grid.answer(), Topic::of(order.target.subject).map(|topic| topic.name.into()));
    Ok(Made { board: Arc::new(WordFit { grid, topic, is_dense: true }), answer, level: Some(level), note: None })
}

fn started(mut grid: Crisscross, level: Level, random: &mut Random) -> Option<Crisscross> {
    for _ in 0..TRIES {
        grid.starters.clear();
        for count in 0..=MOST_STARTERS {
            // An easy one always shows where to begin.
            if count > 0 || level > Level::Easy {
                let foresight = grade(&grid);
                if foresight.finishes && foresight.grade.level == level {
                    return Some(grid);
                }
                if foresight.finishes && foresight.grade.level < level {
                    (count > 0).then_some(())?;
                    break;
                }
            }
            let word = &grid.words[random.below(grid.words.len())];
            grid.starters.extend(word.cells().map(|(cell, _)| cell));
        }
    }
    None
}
