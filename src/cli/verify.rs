//! `verify`: the proof for a spec, a manifest, or a spread over all recipes.

use std::path::Path;

use super::console::{Console, print};
use super::{Stop, args, plain};
use crate::book::verify::{self, Outcome};
use crate::book::{NoCache, Spec};
use crate::disk::Disk;
use crate::input::{Files, Folder, Limit};
use crate::problem::Error;
use crate::puzzle::{Origin, Seed};
use crate::{import, kinds};

pub fn verify(args: args::Verify, console: &Console) -> Result<(), Stop> {
    let (outcomes, are_own) = match &args.file {
        Some(path) => file(path, console)?,
        None => {
            let seed = args.draw.seed.unwrap_or_else(|| Seed::new("verify"));
            let edition = args.draw.edition.unwrap_or_default();
            let of_edition = kinds::ALL.iter().copied().filter(|kind| kind.catalogue(edition).edition == edition);
            let kinds = args.kind.map_or_else(|| of_edition.collect(), |kind| vec![kind]);
            let ids = verify::spread(edition, &seed, &kinds, args.count);
            let bar = console.progress(ids.len());
            (verify::ids(&ids, &|| bar.inc(1)), vec![false; ids.len()])
        }
    };
    let mut summary = String::new();
    for (is_own, what) in [
        (false, "puzzles are unique, true to their level and rebuilt identically from their IDs"),
        (true, "puzzles of your own have exactly one solution"),
    ] {
        let these = || outcomes.iter().zip(&are_own).filter(|&(_, &own)| own == is_own);
        if these().count() > 0 {
            summary +=
                &format!("{} of {} {what}.\n", these().filter(|(outcome, _)| outcome.is_ok()).count(), these().count());
        }
    }
    let printed = print(summary);
    let faults: Vec<_> = outcomes.into_iter().filter_map(Result::err).collect();
    if faults.is_empty() { printed } else { Err(Error::failed(faults).into()) }
}

/// Also says of each puzzle whether it is a setter's own.
fn file(path: &Path, console: &Console) -> Result<(Vec<Outcome>, Vec<bool>), Error> {
    let ends_in = |ending: &str| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(ending));
    let disk = Disk::default();
    let source = disk.text(path, if ends_in("toml") { Limit::SPEC } else { Limit::MANIFEST })?;
    if !ends_in("json") && !source.text.trim_start().starts_with('{') {
        Limit::SPEC.check(&source.name, source.text.len() as u64)?;
        let puzzles = Spec::read(&source, Folder::of(path, &disk), &NoCache)?.plan.deal(&NoCache, &|| {})?.puzzles;
        let bar = console.progress(puzzles.len());
        let are_own = puzzles.iter().map(|puzzle| puzzle.generated().is_none()).collect();
        return Ok((verify::puzzles(&puzzles, &|| bar.inc(1)), are_own));
    }
    let manifest = import::manifest(&source)?;
    if manifest.claims.is_empty() {
        let message = format!("{} holds no puzzle", source.name);
        return Err(plain(message, "`thermobook build SPEC --manifest FILE.json` writes a manifest").into());
    }
    let bar = console.progress(manifest.claims.len());
    let are_own = manifest.claims.iter().map(|claim| matches!(claim.origin, Origin::Own { .. })).collect();
    Ok((verify::manifest(&manifest, &|| bar.inc(1)), are_own))
}
