//! A spread of IDs over all the recipes, for `verify` to try.

use std::collections::BTreeSet;

use super::{Seed, Turn};
use crate::basics::Random;
use crate::puzzle::{Edition, Id, Kind, Recipe};

/// `count` IDs: every square recipe first, then one rectangle of each size, and so on in rounds.
pub fn ids(edition: Edition, seed: &Seed, kind: Option<Kind>, count: usize) -> Vec<Id> {
    let random = &mut Random::new(seed.text());
    let recipes = Recipe::all().filter(|recipe| kind.is_none_or(|kind| kind == recipe.kind()));
    let (mut squares, mut rectangles): (Vec<_>, Vec<_>) =
        recipes.partition(|recipe| recipe.size().width == recipe.size().height);
    let rounds = (0..).flat_map(|round| {
        random.shuffle(&mut squares);
        random.shuffle(&mut rectangles);
        let mut sizes = BTreeSet::new();
        let sample = rectangles.iter().filter(|recipe| sizes.insert(recipe.size()));
        squares.iter().chain(sample).map(|&recipe| Turn::drawn(recipe, round)).collect::<Vec<_>>()
    });
    rounds.take(count).map(|turn| turn.id(edition, seed, 0)).collect()
}
