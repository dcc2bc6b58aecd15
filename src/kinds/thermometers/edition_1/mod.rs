//! The Thermometers of edition 1. Frozen: printed IDs depend on every draw in this folder.

pub mod draft;
mod reveal;
mod steer;
mod tiling;

use std::sync::Arc;

use self::draft::Draft;
use super::TubeGrid;
use crate::board::Level::{Easy, Expert, Hard, Medium};
use crate::board::{Answer, Catalogue, Edition, Level, Random, Size, Sizes, Starters, Style, Target};
use crate::kinds::tubes::{CURVED, STRAIGHT};

/// Fresh layouts tried for one puzzle. No recipe comes near the bound.
const ATTEMPTS: usize = 1_000_000;
/// Up to this side a starter cell would give too much away.
pub const SMALL: usize = 6;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::One,
    sizes: Sizes::Rectangles { shortest: 4, longest: 20 },
    default_side: 8,
    styles: &[CURVED, STRAIGHT],
    starters: Some(Starters { from_side: SMALL + 1, rules: &[super::STARTERS] }),
    levels,
    week: [
        (6, STRAIGHT, Easy),
        (8, CURVED, Easy),
        (8, STRAIGHT, Medium),
        (8, CURVED, Medium),
        (10, STRAIGHT, Hard),
        (10, CURVED, Hard),
        (10, CURVED, Expert),
    ],
    generate: |target, random| {
        let (grid, answer) = generate(target, random)?;
        Some((Arc::new(grid), answer))
    },
};

fn levels(size: Size, _: Style) -> &'static [Level] {
    match size.shorter() {
        4 => Medium.and_below(),
        5..=7 => Hard.and_below(),
        _ => Expert.and_below(),
    }
}

pub fn generate(target: Target, random: &mut Random) -> Option<(TubeGrid, Answer)> {
    (0..ATTEMPTS).find_map(|_| {
        let mut draft = draft(target.size, target.style, random)?;
        let revealed = if !target.prefill {
            steer::steer(&mut draft, target.level, random).then(Vec::new)
        } else if target.size.longer() <= SMALL {
            reveal::passes_unaided(&mut draft, target.level, random).then(Vec::new)
        } else {
            reveal::reveal(&draft, target.level, random)
        };
        Some(draft.finish(&revealed?))
    })
}

/// A layout with a hidden solution that nothing has steered yet.
pub fn draft(size: Size, style: Style, random: &mut Random) -> Option<Draft> {
    let tubes = tiling::tile(size.width, size.height, style == CURVED, random)?;
    Some(Draft::new(size, tubes, random))
}
