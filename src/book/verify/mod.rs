//! The proof for a book, a manifest, or a spread over all recipes.

mod order;

use std::collections::{BTreeSet, HashMap};

use rayon::prelude::*;

use super::dealt::Dealt;
use crate::board::{Edition, Kind, Random};
use crate::import::Manifest;
use crate::problem;
use crate::problem::Problem;
use crate::puzzle::{Claim, Fingerprint, Id, Puzzle, Recipe, Seed};

pub type Outcome = Result<(), Problem>;

/// `count` IDs: every square recipe first, then one rectangle of each size, and so on in rounds.
pub fn spread(edition: Edition, seed: &Seed, kinds: &[Kind], count: usize) -> Vec<Id> {
    let random = &mut Random::new(seed.text());
    let recipes = kinds.iter().flat_map(|&kind| Recipe::all(kind, edition));
    let is_square = |recipe: &Recipe| recipe.target().size.width == recipe.target().size.height;
    let (mut squares, mut rectangles): (Vec<_>, Vec<_>) = recipes.partition(is_square);
    let mut ids = Vec::new();
    for round in 0.. {
        random.shuffle(&mut squares);
        random.shuffle(&mut rectangles);
        let mut sizes = BTreeSet::new();
        let sample = rectangles.iter().filter(|recipe| sizes.insert(recipe.target().size));
        ids.extend(squares.iter().chain(sample).map(|&recipe| seed.id(recipe, None, round, 0)));
        if ids.len() >= count {
            break;
        }
    }
    ids.truncate(count);
    ids
}

fn each<T: Sync>(items: &[T], tick: &(dyn Fn() + Sync), check: impl Fn(&T) -> Outcome + Sync) -> Vec<Outcome> {
    items.par_iter().with_max_len(1).map(&check).inspect(|_| tick()).collect()
}

pub fn ids(ids: &[Id], tick: &(dyn Fn() + Sync)) -> Vec<Outcome> {
    each(ids, tick, |&id| rebuilds(&Puzzle::make(id)?))
}

/// A setter's own were proved when they were read.
pub fn puzzles(puzzles: &[Dealt], tick: &(dyn Fn() + Sync)) -> Vec<Outcome> {
    each(puzzles, tick, |puzzle| puzzle.generated().map_or(Ok(()), rebuilds))
}

pub fn manifest(manifest: &Manifest, tick: &(dyn Fn() + Sync)) -> Vec<Outcome> {
    let claims = &manifest.claims;
    let mut outcomes = each(claims, tick, Claim::check);
    for (at, what) in order::faults(manifest) {
        if outcomes[at].is_ok() {
            outcomes[at] = Err(claims[at].fault(what));
        }
    }
    let mut seen = HashMap::new();
    for (claim, outcome) in claims.iter().zip(&mut outcomes) {
        if let Some(earlier) = seen.insert(Fingerprint::of(&*claim.board), claim) {
            let problem = problem!("build-listed_twice", puzzle = claim.name(), earlier = earlier.name());
            *outcome = Err(problem.at(&claim.place));
        }
    }
    outcomes
}

/// Goes the reader's way: from the printed ID back to the grid.
fn rebuilds(puzzle: &Puzzle) -> Outcome {
    if Puzzle::make(Id::parse(&puzzle.id().to_string())?)? == *puzzle {
        return Ok(());
    }
    Err(problem!("build-rebuilds_another", id = puzzle.id().to_string()))
}
