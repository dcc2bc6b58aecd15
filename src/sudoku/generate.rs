//! The recipe for a sudoku: lay thermometers, draw a solution, and dig out givens for as long
//! as the level's logic still finishes. Frozen with edition 1.

use std::ops::RangeInclusive;

use super::logic::{Grid, Rules, finishes, still_finishes};
use super::{Board, Size, Unit, exhaustive, fill, lay, pure};
use crate::basics::{Answer, Cell, Level, Random, Solutions};

/// Solution grids drawn for one puzzle. No recipe comes near the bound.
const ATTEMPTS: usize = 1_000_000;
/// Orders of digging tried on one solution grid.
const DIGS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// No thermometers, and givens with half-turn symmetry.
    Classic,
    Straight,
    Curved,
    /// Thermometers and no givens.
    Pure,
}

pub fn generate(size: Size, setting: Setting, level: Level, random: &mut Random) -> Option<(Board, Answer)> {
    let (mut board, answer) = (0..ATTEMPTS).find_map(|_| match setting {
        Setting::Pure => pure::attempt(size, level, random),
        Setting::Classic => attempt(size, Vec::new(), level, random),
        Setting::Straight | Setting::Curved => {
            let (lengths, cover) = match size {
                Size::Four => (2..=4, 4..=8),
                Size::Six => (2..=5, 11..=18),
                Size::Nine => (3..=7, 24..=40),
                Size::Sixteen => (4..=11, 70..=115),
            };
            let layout = lay::lay(size, setting == Setting::Curved, lengths, cover, random)?;
            attempt(size, layout.tubes, level, random)
        }
    })?;
    board.tubes.sort();
    Some((board, answer))
}

fn attempt(size: Size, tubes: Vec<Vec<Cell>>, level: Level, random: &mut Random) -> Option<(Board, Answer)> {
    let rules = Rules::new(size, &tubes);
    let answer = fill::fill(&rules, random)?;
    let mut board = Board { size, givens: Vec::new(), tubes };
    for _ in 0..DIGS {
        board.givens = dig(&rules, &answer, level, random);
        let fits = match level.below() {
            Some(below) => !finishes(&rules, &board.givens, below),
            None => is_gentle(&rules, &board.givens),
        };
        if fits && (board.tubes.is_empty() || thermometers_matter(&board, level)) {
            return Some((board, answer));
        }
    }
    None
}

/// The percentage of its cells that a puzzle keeps as givens. An easy one is not dug to the bone,
/// nor are those with thermometers that would then be long and not hard.
fn kept(size: Size, classic: bool, level: Level) -> RangeInclusive<usize> {
    match (classic, size, level) {
        (true, Size::Sixteen, Level::Easy) => 50..=54,
        (true, _, Level::Easy) => 43..=47,
        (false, Size::Sixteen, Level::Easy) => 40..=44,
        (false, _, Level::Easy) => 27..=33,
        (false, Size::Sixteen, Level::Medium) => 24..=27,
        (false, Size::Sixteen, _) => 18..=21,
        (false, _, Level::Medium) => 13..=18,
        _ => 0..=0,
    }
}

/// The givens that are left once all have been tried in a random order.
fn dig(rules: &Rules, answer: &[u8], level: Level, random: &mut Random) -> Vec<u8> {
    let (shape, classic) = (rules.shape, rules.tubes.is_empty());
    let (cells, easy) = (answer.len(), level == Level::Easy);
    let keep = cells * random.within(kept(shape.size, classic, level)) / 100;

    // A classic puzzle loses its givens in pairs, a half turn apart.
    let mut order: Vec<_> = (0..if classic { cells.div_ceil(2) } else { cells }).collect();
    random.shuffle(&mut order);
    // Thermometers are dug first, so that they do the work. Easy ones keep a few walls.
    let goes_first = |&(turn, at): &(usize, usize)| {
        rules.tubes.iter().any(|tube| tube.contains(&shape.spots[at])) && !(easy && turn % 2 == 1)
    };
    let (first, rest): (Vec<_>, Vec<_>) = order.into_iter().enumerate().partition(goes_first);

    let (mut givens, mut left) = (answer.to_vec(), cells);
    for (_, at) in first.into_iter().chain(rest) {
        let twin = if classic { cells - 1 - at } else { at };
        let removed = if twin == at { 1 } else { 2 };
        if left - removed < keep {
            continue;
        }
        (givens[at], givens[twin]) = (0, 0);
        // An easy puzzle has givens in every box.
        let in_box = shape.members(shape.units_of[shape.spots[at]][Unit::BOX]).iter();
        let even = !easy || in_box.filter(|spot| givens[spot.cell().index(shape.side)] > 0).count() >= shape.side / 4;
        if even && still_finishes(rules, &givens, answer, [shape.spots[at], shape.spots[twin]], level) {
            left -= removed;
        } else {
            (givens[at], givens[twin]) = (answer[at], answer[twin]);
        }
    }
    givens
}

/// Whether at least three rounds in four of the solve offer several cells to fill.
fn is_gentle(rules: &Rules, givens: &[u8]) -> bool {
    let Ok(mut grid) = Grid::new(rules, givens) else { return false };
    let several = if rules.shape.side >= 9 { 3 } else { 2 };
    let (mut rounds, mut narrow) = (0, 0);
    while let Ok(Some((_, filled))) = grid.round() {
        rounds += 1;
        narrow += usize::from(filled < several && !grid.is_solved());
    }
    4 * narrow <= rounds
}

/// None consists of givens, and without them there are several solutions. At 16x16, where that
/// can take long to show, it is enough that the level's logic fails without them.
fn thermometers_matter(board: &Board, level: Level) -> bool {
    board.tubes.iter().all(|tube| tube.iter().any(|&cell| board.given(cell).is_none()))
        && match board.size {
            Size::Sixteen => !finishes(&Rules::new(board.size, &[]), &board.givens, level),
            _ => matches!(exhaustive::solutions(&board.without_tubes(), u64::MAX), Solutions::Several(..)),
        }
}
