//! Why a plan cannot be dealt.

use super::frozen::plan::{Effort, Pick, Planned};
use crate::problem;
use crate::problem::{Problem, Remedy};
use crate::puzzle::Recipe;
use crate::words::{Key, Phrase, key, phrase};

/// Where a puzzle has come before.
pub enum Twin<'a> {
    Numbered(usize),
    /// The file of another book.
    InBook(&'a str),
}

pub fn repeat(planned: &Planned, twin: Twin) -> Problem {
    let again = |what: Phrase, hint: Key| {
        let problem = match twin {
            Twin::InBook(file) => problem!("build-repeats_avoided", what = what, file = file),
            Twin::Numbered(number) => problem!("build-repeats_puzzle", what = what, number = number),
        };
        problem.hint(hint)
    };
    let problem = match &planned.pick {
        Pick::Fixed(id) => again(id.to_string().into(), key!("build-remove_repeated_id")),
        Pick::Own(..) => again(phrase!("build-this_puzzle"), key!("build-remove_repeat")),
        Pick::Drawn { recipe, .. } if recipe.uses_pictures_up() && recipe.target().subject.picture.is_some() => {
            again(phrase!("build-this_picture"), key!("build-remove_repeat"))
        }
        &Pick::Drawn { recipe, earlier } => problem!("build-run_out", recipe = recipe.to_string(), count = earlier),
    };
    problem.at(&planned.place)
}

/// `misses` are the efforts of the puzzles that were tried.
pub fn effort_not_met(recipe: Recipe, range: &Effort, mut misses: Vec<u32>) -> Problem {
    let (least, most) = (*range.value.start() as usize, *range.value.end() as usize);
    let problem =
        problem!("build-effort_not_met", count = misses.len(), recipe = recipe.to_string(), least = least, most = most);
    misses.sort_unstable();
    let [least, most] = [1, 9].map(|tenths| misses[tenths * misses.len() / 10]);
    problem.hint(Remedy::UsualEffort { least, most }).or(key!("build-other_size_or_level")).at(&range.place)
}
