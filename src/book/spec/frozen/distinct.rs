//! The puzzles of all a section's jobs, with none coming twice. Grids of one list all get one size.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::job::{Attempt, Job};
use crate::board::{Made, Size, Takes};
use crate::book::frozen::plan::Remaker;
use crate::book::spec::material::SectionMaterial;
use crate::book::{Cache, Plan};
use crate::problem;
use crate::problem::{Located, Problem};
use crate::puzzle::{Fingerprint, Own};

/// A puzzle, and how to get others in its place.
type Redrawable = (Located<Arc<Own>>, Remaker);

/// After this many repeats, a list has no more grids.
const REPEATS: usize = 100;

/// In the order of the jobs.
pub fn make_all(
    jobs: &[&Job],
    plan: &Plan,
    material: &SectionMaterial,
    cache: &dyn Cache,
) -> Result<Vec<Redrawable>, Problem> {
    let first = Attempt { number: 0, seed: &plan.seed, cache };
    let grids = first_grids(jobs, material, first)?;
    let sizes = largest_sizes(&grids);
    let mut seen = HashSet::new();
    let mut puzzles = Vec::new();
    for (mut job, mut made) in grids {
        let least = sizes.get(&job.series).copied();
        if least > Some(made.board.size()) {
            (job, made) = first_grid(&job, least, material, first)?;
        }
        // A picture that comes twice is reported with the book's other repeats.
        let may_repeat = job.asked.kind.takes(Takes::Pictures);
        let mut is_new = |made: &Made| {
            let fingerprint = Fingerprint::of(&*made.board);
            !plan.avoid.contains_key(&fingerprint) && seen.insert(fingerprint)
        };
        if !may_repeat && !is_new(&made) {
            let mut others = (1..REPEATS).filter_map(|number| job.make(least, Attempt { number, ..first }).ok());
            made = others
                .find(is_new)
                .ok_or_else(|| problem!("spec-no_other_grid", count = puzzles.len()).at(&job.place))?;
        }
        let own = job.proved(&made, cache).map_err(|problem| problem.at(&job.place))?;
        let size = if job.asked.kind.is_sized_in_cells() || job.asked.kind.takes(Takes::Counting) {
            own.proved.board().size()
        } else {
            job.target.size
        };
        puzzles.push((Located { value: own, place: job.place.clone() }, job.remaker(size, plan.seed.clone())));
    }
    Ok(puzzles)
}

fn first_grids(jobs: &[&Job], material: &SectionMaterial, first: Attempt) -> Result<Vec<(Job, Made)>, Problem> {
    let Some((job, others)) = jobs.split_first() else { return Ok(Vec::new()) };
    // The first goes alone, so that a list that cannot be met fails once, and not on every core.
    let mut grids = vec![Ok(first_grid(job, None, material, first)?)];
    grids.par_extend(others.par_iter().map(|job| first_grid(job, None, material, first)));
    grids.into_iter().collect()
}

/// With the job as it was when it made it.
fn first_grid(
    job: &Job,
    least: Option<Size>,
    material: &SectionMaterial,
    first: Attempt,
) -> Result<(Job, Made), Problem> {
    let mut job = job.clone();
    match job.make_or_tighten(least, first) {
        Ok(made) => Ok((job, made)),
        Err(problem) => Err(material.locate(problem, &job.material, &job.place)),
    }
}

/// For each series of a list whose size we choose.
fn largest_sizes(grids: &[(Job, Made)]) -> HashMap<String, Size> {
    let mut sizes = HashMap::new();
    for (job, made) in grids {
        if job.material.words.is_some() && job.asked.size.is_none() && job.asked.kind.is_sized_in_cells() {
            let size = sizes.entry(job.series.clone()).or_insert(made.board.size());
            *size = made.board.size().max(*size);
        }
    }
    sizes
}
