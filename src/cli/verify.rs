//! `verify`: the proof for a spec, a manifest, or a spread over all recipes.

use std::collections::HashMap;
use std::path::Path;

use rayon::prelude::*;

use super::console::{Console, print};
use super::{Stop, args};
use crate::book::{Book, Seed, Spec, survey};
use crate::disk::Disk;
use crate::input::{Files, Folder, Limit};
use crate::problem::{Error, Problem};
use crate::puzzle::{Id, Puzzle, read};

pub fn verify(args: args::Verify, console: &Console) -> Result<(), Stop> {
    let outcomes = match &args.file {
        Some(path) => file(path, console)?,
        None => {
            let seed = args.draw.seed.unwrap_or_else(|| Seed::new("verify"));
            let ids = survey::ids(args.draw.edition.unwrap_or_default(), &seed, args.kind, args.count);
            each(&ids, console, |&id| rebuilds(&make(id)?))
        }
    };
    let total = outcomes.len();
    let faults: Vec<_> = outcomes.into_iter().filter_map(Result::err).collect();
    let printed = print(format!(
        "{} of {total} puzzles are unique, solvable by logic at their level and rebuilt identically from their IDs.\n",
        total - faults.len()
    ));
    if faults.is_empty() { printed } else { Err(Error::failed(faults).into()) }
}

type Outcome = Result<(), Problem>;

fn each<T: Sync>(items: &[T], console: &Console, check: impl Fn(&T) -> Outcome + Sync) -> Vec<Outcome> {
    let bar = console.progress(items.len());
    items.par_iter().with_max_len(1).map(&check).inspect(|_| bar.inc(1)).collect()
}

fn make(id: Id) -> Result<Puzzle, Problem> {
    Puzzle::new(id).map_err(|error| error.problems()[0].clone())
}

/// Goes the reader's way: from the printed ID back to the grid.
fn rebuilds(puzzle: &Puzzle) -> Outcome {
    if make(Id::parse(&puzzle.id().to_string())?)? == *puzzle {
        return Ok(());
    }
    Err(Problem::new(format!("{} rebuilds another puzzle", puzzle.id()))
        .hint("this is a fault in thermobook; please report it with the ID"))
}

fn file(path: &Path, console: &Console) -> Result<Vec<Outcome>, Error> {
    let named_json = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let disk = Disk::default();
    let source = disk.text(
        path,
        if path.extension().is_some_and(|extension| extension == "toml") { Limit::SPEC } else { Limit::MANIFEST },
    )?;
    if !named_json && !source.text.trim_start().starts_with('{') {
        Limit::SPEC.check(&source.name, source.text.len() as u64)?;
        let book = Book::generate(Spec::read(&source, Folder::of(path, &disk))?, &|| {})?;
        return Ok(each(book.puzzles(), console, rebuilds));
    }
    let claims = read::manifest(&source)?;
    if claims.is_empty() {
        return Err(Problem::new(format!("{} holds no puzzle", source.name))
            .hint("`thermobook build SPEC --manifest FILE.json` writes a manifest")
            .into());
    }
    let mut outcomes = each(&claims, console, read::Claim::check);
    let mut seen = HashMap::new();
    for (claim, outcome) in claims.iter().zip(&mut outcomes) {
        if let Some(earlier) = seen.insert(claim.board.fingerprint(), claim.id) {
            *outcome = Err(Problem::new(format!("puzzle {} repeats {earlier}", claim.id))
                .hint("build the book again")
                .at(&claim.place));
        }
    }
    Ok(outcomes)
}
