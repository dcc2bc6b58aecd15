//! The ways to fit the stars of one unit, or of a block.

use super::cells::Cells;
use super::position::Position;
use super::sky::Sky;
use crate::board::Technique;
use crate::kinds::deduction::Look;
use crate::words::{Phrase, key, phrase};

pub const TIGHT_SPOT: Technique = Technique::new(key!("tight_spot"));
pub const ROOM_FOR_STARS: Technique = Technique::new(key!("room_for_stars"));
pub const BLOCKS: Technique = Technique::new(key!("blocks"));

/// More open cells than this are too many to go through.
pub const MOST_OPEN: usize = 14;

/// So many can be gone through at a glance.
fn few_open(sky: &Sky) -> usize {
    3 * sky.stars
}

fn fit_units(sky: &Sky, is_tried: impl Fn(usize) -> bool, look: &mut Look) {
    let mut position = Position::new(sky, look.sheet);
    for unit in sky.all() {
        let (cells, count) = (position.open_in(unit), position.missing(unit));
        if count > 0 && is_tried(cells.len()) {
            position.fit(cells, count, look, || {
                let name = sky.name(unit);
                let cause = if count == 1 {
                    phrase!("step_needs_star", unit = name.clone())
                } else {
                    phrase!("step_needs_stars", unit = name.clone(), count = count)
                };
                (name, cause)
            });
        }
    }
}

pub fn tight_spot(sky: &Sky, _: usize, look: &mut Look) {
    fit_units(sky, |open| open <= few_open(sky), look);
}

pub fn room_for_stars(sky: &Sky, _: usize, look: &mut Look) {
    fit_units(sky, |open| open > few_open(sky) && open <= MOST_OPEN, look);
}

/// A block of 2x2 holds one star at most. If two lines are covered by as many blocks as they lack stars, each has one.
pub fn blocks(sky: &Sky, _: usize, look: &mut Look) {
    let side = sky.side;
    let mut position = Position::new(sky, look.sheet);
    for (first, first_across) in [(0, side), (side, 0)] {
        for lines in (first..first + side - 1).map(|line| line..line + 2) {
            let (cells, count) = position.band(&lines);
            let slice = |at: usize| cells & sky.units[first_across + at];
            // Laid from one end, they start as late as they can; from the other, they end as early.
            let starts = cover((0..side).filter(|&at| !slice(at).is_empty()));
            if starts.len() != count {
                continue;
            }
            let ends = cover((0..side).rev().filter(|&at| !slice(at).is_empty()));
            for (&start, &end) in starts.iter().zip(ends.iter().rev()) {
                let block = (start..=end).fold(Cells::default(), |block, at| block | slice(at));
                position.fit(block, 1, look, || {
                    let (band, cells) = (sky.band_name(&lines), Phrase::any(block.iter().map(|slot| sky.cell(slot))));
                    (band.clone(), phrase!("step_blocks", band = band, count = count, cells = cells))
                });
            }
        }
    }
}

/// Where each of the fewest blocks begins that cover these places.
fn cover(places: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut starts: Vec<usize> = Vec::new();
    for at in places {
        if starts.last().is_none_or(|last| last.abs_diff(at) > 1) {
            starts.push(at);
        }
    }
    starts
}
