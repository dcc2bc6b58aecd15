//! The key `avoid`: the puzzles of other books, from their manifests or their specs.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::assets::Assets;
use super::keys::limits::LONGEST_VOLUME;
use super::{design, fitting, keys, puzzles};
use crate::board::{Board, Takes};
use crate::book::Planned;
use crate::book::frozen::plan::Elsewhere;
use crate::import;
use crate::input::{Fields, Folder, Limit, Node};
use crate::layout::Template;
use crate::problem;
use crate::problem::{Error, Problems, Source};
use crate::puzzle::Fingerprint;
use crate::words::Language;

/// Of a damaged file, only the first mistakes are worth showing.
const MISTAKES: usize = 3;
const MOST_SPECS: usize = 100;

#[derive(Default)]
pub struct Avoided {
    pub puzzles: HashMap<Fingerprint, Elsewhere>,
    /// The latest of those in specs that have a date.
    pub latest: Option<Planned>,
}

impl Avoided {
    /// A puzzle counts as redrawn only if no book was dealt it.
    fn add(&mut self, fingerprint: Fingerprint, other: Elsewhere) {
        let is_redrawn = other.is_redrawn;
        self.puzzles.entry(fingerprint).or_insert(other).is_redrawn &= is_redrawn;
    }

    /// Those of one book: first the `printed` ones, and then those that it has put aside.
    fn add_book<'a>(
        &mut self,
        boards: impl Iterator<Item = &'a dyn Board>,
        printed: usize,
        redrawn: &HashSet<Fingerprint>,
        file: &str,
    ) {
        for (at, board) in boards.enumerate() {
            let fingerprint = Fingerprint::of(board);
            // A sentence that was turned down must not come back.
            let topic = board.topic().filter(|_| at < printed || board.kind().takes(Takes::Texts)).map(String::from);
            self.add(fingerprint, Elsewhere { file: file.into(), is_redrawn: redrawn.contains(&fingerprint), topic });
        }
    }

    fn add_all(&mut self, others: &HashMap<Fingerprint, Elsewhere>) {
        others.iter().for_each(|(&fingerprint, other)| self.add(fingerprint, other.clone()));
    }
}

/// The files that one book avoids, itself or through others. Each volume names all before it, so each is read once.
#[derive(Default)]
pub struct Series {
    known: Vec<(PathBuf, Result<Avoided, Error>)>,
    /// The specs that are being read.
    chain: Vec<PathBuf>,
    specs: usize,
}

impl Series {
    pub fn avoided(&mut self, fields: &mut Fields, assets: &Assets) -> Avoided {
        let mut all = Avoided::default();
        for path in fields.each("avoid", |node| assets.folder.find(node)) {
            let is_it = |other: &PathBuf| *other == path.value || assets.folder.files.is_same(other, &path.value);
            if self.chain.iter().any(is_it) {
                let problem = problem!("spec-avoids_itself", file = path.value.display().to_string());
                fields.problems.add(problem.at(&path.place));
                continue;
            }
            let at = self.known.iter().position(|(other, _)| is_it(other)).unwrap_or_else(|| {
                let avoided = self.file(&path.value, assets);
                self.known.push((path.value.clone(), avoided));
                self.known.len() - 1
            });
            match &self.known[at].1 {
                Ok(avoided) => {
                    all.add_all(&avoided.puzzles);
                    all.latest =
                        all.latest.into_iter().chain(avoided.latest.clone()).max_by_key(|planned| planned.date);
                }
                Err(error) => {
                    let first_few = error.problems().iter().take(MISTAKES);
                    fields.problems.add_all(first_few.map(|problem| problem.clone().at(&path.place)));
                }
            }
        }
        all
    }

    fn file(&mut self, path: &Path, assets: &Assets) -> Result<Avoided, Error> {
        let is_spec = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        let source = assets.folder.files.text(path, if is_spec { Limit::SPEC } else { Limit::MANIFEST })?;
        if !is_spec {
            let manifest = import::manifest(&source)?;
            let boards = manifest.claims.iter().map(|claim| &claim.board).chain(&manifest.put_aside);
            let redrawn: HashSet<_> = manifest.redrawn.iter().map(|board| Fingerprint::of(&**board)).collect();
            let mut avoided = Avoided::default();
            avoided.add_book(boards.map(|board| &**board), manifest.claims.len(), &redrawn, &source.name);
            return Ok(avoided);
        }
        self.specs += 1;
        if self.specs > MOST_SPECS {
            return Err(problem!("spec-too_many_avoided", most = MOST_SPECS).into());
        }
        self.chain.push(path.into());
        let avoided = self.spec(&source, Folder::of(path, assets.folder.files), assets);
        self.chain.pop();
        avoided
    }

    /// Its puzzles, and all that it avoids. Of its look, only the room for its grids counts.
    fn spec(&mut self, source: &Arc<Source>, folder: Folder, assets: &Assets) -> Result<Avoided, Error> {
        let mut problems = Problems::default();
        let plan = Node::parse(source, &mut problems).map(|root| {
            let mut fields = Fields::new(&root, &keys::BOOK.names(), &mut problems);
            let language = fields.value("language", Language::read).unwrap_or_default();
            let volume = design::printed(&mut fields, "volume", LONGEST_VOLUME, None);
            let own = Assets::new(folder, assets.cache, None, language, design::interior(&Template::built_in("home")));
            let (plan, sections) = puzzles::read(&mut fields, volume.as_deref(), &[], &own, self);
            if !sections.is_whole || !plan.entries().iter().any(|entry| entry.description.kind.can_shrink()) {
                return plan;
            }
            let mut design =
                design::read(&mut Fields::new(&root, &keys::BOOK.names(), &mut Problems::default()), folder).design;
            (design.sections, design.front.volume) = (sections.list, volume);
            fitting::refitted(&root, &plan, &mut design, &own, self).unwrap_or(plan)
        });
        let plan = problems.finish(plan)?;
        if plan.puzzles.is_empty() {
            return Err(problem!("spec-nothing_to_avoid", file = &source.name).into());
        }
        let deal = plan.deal(assets.cache, &|| {})?;
        let dated =
            plan.puzzles.iter().zip(&deal.puzzles).filter_map(|(planned, puzzle)| Some((planned.date?, puzzle)));
        let latest = dated.max_by_key(|&(date, _)| date).map(|(date, puzzle)| Planned::dealt(puzzle, date));
        let mut avoided = Avoided { puzzles: plan.avoid, latest };
        let all = deal.puzzles.iter().chain(&deal.put_aside).chain(&deal.passed_over);
        avoided.add_book(all.map(|puzzle| puzzle.proved().board()), deal.puzzles.len(), &deal.redrawn, &source.name);
        Ok(avoided)
    }
}
