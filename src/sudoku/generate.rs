//! The recipe for a sudoku: lay thermometers, draw a solution, and dig out givens for as long
//! as the level's logic still finishes. Frozen with edition 1.

use super::logic::{Grid, Rules};
use super::{Board, Size, Spot, Unit, exhaustive, fill, lay, pure};
use crate::basics::{Answer, Cell, Level, Random, Solutions};

/// Solution grids drawn for one puzzle. The rarest recipes need some hundreds on average.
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

pub(super) fn finishes(rules: &Rules, givens: &[u8], level: Level) -> bool {
    matches!(Grid::new(rules, givens).and_then(|mut grid| grid.settle(level)), Ok(true))
}

/// The givens that are left once all have been tried in a random order.
fn dig(rules: &Rules, answer: &[u8], level: Level, random: &mut Random) -> Vec<u8> {
    let (shape, classic) = (rules.shape, rules.tubes.is_empty());
    let (cells, easy) = (answer.len(), level == Level::Easy);
    // An easy puzzle keeps a share of its cells, and some in every box.
    let percent = match (classic, shape.size) {
        (true, Size::Sixteen) => 50..=54,
        (true, _) => 43..=47,
        (false, Size::Sixteen) => 40..=44,
        (false, _) => 27..=33,
    };
    let (keep, keep_in_box) = if easy { (cells * random.within(percent) / 100, shape.side / 4) } else { (0, 0) };

    let mut order: Vec<_> = (0..if classic { cells.div_ceil(2) } else { cells }).collect();
    random.shuffle(&mut order);
    // Thermometers are dug first, so that they do the work. Easy ones keep a few walls.
    let on_tube = |at: usize| rules.tubes.iter().flatten().any(|&spot| spot == shape.spots[at]);
    let (mut order, rest): (Vec<_>, Vec<_>) =
        order.into_iter().enumerate().partition(|&(turn, at)| on_tube(at) && !(easy && turn % 2 == 1));
    order.extend(rest);

    let (mut givens, mut left) = (answer.to_vec(), cells);
    for (_, at) in order {
        let twin = if classic { cells - 1 - at } else { at };
        let removed = if twin == at { 1 } else { 2 };
        if left - removed < keep {
            continue;
        }
        (givens[at], givens[twin]) = (0, 0);
        let in_box = |spot: Spot| {
            let members = shape.members(shape.units_of[spot][Unit::BOX]).iter();
            members.filter(|member| givens[member.cell().index(shape.side)] > 0).count()
        };
        let spots = [shape.spots[at], shape.spots[twin]];
        if (!easy || in_box(spots[0]) >= keep_in_box) && recovers(rules, &givens, spots, level) {
            left -= removed;
        } else {
            (givens[at], givens[twin]) = (answer[at], answer[twin]);
        }
    }
    givens
}

/// Whether logic finishes a puzzle that it finished with these cells given. It does as soon as
/// it has found them again.
fn recovers(rules: &Rules, givens: &[u8], spots: [Spot; 2], level: Level) -> bool {
    let found = |grid: &Grid| spots.iter().all(|&spot| !grid.candidates(spot).has_several());
    matches!(Grid::new(rules, givens).and_then(|mut grid| grid.settle_until(level, found)), Ok(true))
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
