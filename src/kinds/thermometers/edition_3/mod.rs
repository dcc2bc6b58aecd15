//! The Thermometers of edition 3, which are solved by comparing lines. They have the layouts of edition 1. Frozen.

mod effort;
mod reveal;
mod steer;

use std::sync::Arc;

pub use self::effort::{grade, level};
use self::steer::{Aim, SMALLEST};
use super::{TubeGrid, edition_1};
use crate::board::Level::{Easy, Expert, Hard, Medium};
use crate::board::{Answer, Catalogue, Edition, Random, Target};
use crate::kinds::tubes::{CURVED, STRAIGHT};

/// Fresh layouts tried for one puzzle. No recipe comes near the bound.
const ATTEMPTS: usize = 10_000_000;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Three,
    week: [
        (6, STRAIGHT, Easy),
        (8, CURVED, Easy),
        (8, STRAIGHT, Medium),
        (10, CURVED, Medium),
        (10, STRAIGHT, Hard),
        (12, CURVED, Hard),
        (12, CURVED, Expert),
    ],
    generate: |target, random| {
        let (grid, answer) = generate(target, random)?;
        Some((Arc::new(grid), answer))
    },
    ..edition_1::CATALOGUE
};

pub fn generate(target: Target, random: &mut Random) -> Option<(TubeGrid, Answer)> {
    (0..ATTEMPTS).find_map(|_| attempt(target, random))
}

fn attempt(target: Target, random: &mut Random) -> Option<(TubeGrid, Answer)> {
    let mut draft = edition_1::draft(target.size, target.style, random)?;
    // Nearly all such puzzles that exist have thermometers of two cells only.
    let needs_short_ones = (target.size, target.style, target.level) == (SMALLEST, STRAIGHT, Medium);
    if needs_short_ones && 2 * draft.tubes() < draft.cells() {
        return None;
    }
    let mut aim = Aim::new(&mut draft, target, random)?;
    if target.prefill && target.size.longer() > edition_1::SMALL {
        reveal::reveal(&mut aim, &mut draft, random)?;
        return Some(draft.finish(&aim.revealed));
    }
    // Easy logic is the cheapest to ask, and an easy board is few changes away from a harder one.
    if target.level > Easy && !aim.has_sandwich() {
        Aim::new(&mut draft, Target { level: Easy, ..target }, random)?.climb(&mut draft, random).then_some(())?;
    }
    aim.climb(&mut draft, random).then(|| draft.finish(&[]))
}
