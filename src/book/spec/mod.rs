//! Reads a book spec, and reports all its mistakes before any puzzle is made.

mod calendar;
mod design;
mod isbn;
mod keys;
mod lists;
mod recipes;
mod section;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use self::calendar::Calendar;
use self::section::Sections;
use super::{Plan, Planned, Seed};
use crate::import;
use crate::input::{Fields, Files, Folder, Limit, Node};
use crate::kind::Edition;
use crate::layout::{Design, Entry, Layout, Section, preflight};
use crate::problem::{Error, Problem, Problems, Source};
use crate::puzzle::Fingerprint;

const LONGEST_SEED: usize = 1000;
/// Of a damaged manifest, only the first mistakes are worth showing.
const MANIFEST_MISTAKES: usize = 3;

/// Which puzzles a book has, and how it looks. Neither half depends on the other.
pub struct Spec {
    pub plan: Plan,
    pub design: Design,
}

impl Spec {
    /// For commands that make their own plan, which becomes one section.
    pub fn new(plan: Plan, mut design: Design) -> Result<Self, Error> {
        design.sections = vec![Section { entries: 0..plan.puzzles.len(), ..Section::default() }];
        let spec = Self { plan, design };
        spec.provisional_pages()?;
        Ok(spec)
    }

    pub fn open(path: &Path, files: &dyn Files) -> Result<Self, Error> {
        Self::read(&files.text(path, Limit::SPEC)?, Folder::of(path, files))
    }

    pub fn read(source: &Arc<Source>, folder: Folder) -> Result<Self, Error> {
        let mut problems = Problems::default();
        let root = Node::parse(source, &mut problems);
        let read = root.map(|root| Self::from_root(&root, folder, &mut problems));
        let (spec, pages) = problems.finish(read)?;
        // Sorting a section changes how it packs, so then only a book far over the limit is sure to be.
        let sure = if spec.plan.ramps.is_empty() { pages } else { pages / 2 };
        let too_many = |pages| preflight::too_many(&spec.design.template, spec.design.cover.stock, pages);
        match too_many(sure).and(too_many(pages)) {
            Some(problem) => Err(Error::failed([problem])),
            None => Ok(spec),
        }
    }

    /// Also returns the number of pages, hints apart.
    fn from_root(root: &Node, folder: Folder, problems: &mut Problems) -> (Self, usize) {
        let advice = |key: &str| {
            keys::belongs_to(keys::SECTION, key)
                .then(|| "this key belongs in a section, below a line [[section]]".to_string())
        };
        let mut fields = Fields::with_advice(root, keys::BOOK, problems, advice);
        let (mut design, page_is_known) = design::read(&mut fields, folder);

        let edition = fields.value("edition", Edition::parse).unwrap_or_default();
        let seed = fields.get("seed", |node| node.text(LONGEST_SEED));
        let mut plan = Plan::new(seed.map(|seed| Seed::new(&seed.value)).unwrap_or_default());
        read_avoided(&mut fields, folder, &mut plan);

        let nodes = fields.node("section").map(Node::items).unwrap_or_default();
        let fonts = page_is_known.then_some(&design.fonts);
        let mut sections = Sections { edition, fonts, calendar: Calendar::Undated, plan: &mut plan, list: Vec::new() };
        let all_sections = fields.unless_wrong(|fields| {
            sections.calendar.read_start(fields);
            for node in nodes {
                sections.read(node, fields.problems);
            }
        });
        design.sections = sections.list;
        if nodes.is_empty() && problems.is_empty() {
            let problem =
                Problem::new(format!("{} has no section, so the book would be empty", root.place.source.name));
            problems
                .add(problem.hint("add the two lines [[section]] and count = 10; `thermobook init` writes an example"));
        }

        let count = plan.puzzles.len();
        if let Some(number) = &design.cover.puzzle
            && all_sections.is_ok()
            && (1..number.value).contains(&count)
        {
            let problem = Problem::new(format!("the book has no puzzle {}", number.value));
            problems.add(problem.hint(format!("choose from 1 to {count}")).at(&number.place));
        }
        let spec = Self { plan, design };
        let mut pages = 0;
        if page_is_known && count > 0 {
            match spec.provisional_pages() {
                Ok(count) => pages = count,
                Err(error) => problems.add_all(error.problems().to_vec()),
            }
        }
        (spec, pages)
    }

    /// Lays the book out without its puzzles, to find now what would not fit later. The entries
    /// are right unless a puzzle is drawn again or sorted.
    fn provisional_pages(&self) -> Result<usize, Error> {
        let entry = |planned: &Planned| Entry::generated(planned.id(&self.plan.seed, 0), planned.date);
        let entries: Vec<_> = self.plan.puzzles.iter().map(entry).collect();
        Ok(Layout::new(&self.design, &entries, &[])?.page_count())
    }
}

fn read_avoided(fields: &mut Fields, folder: Folder, plan: &mut Plan) {
    let mut seen = HashSet::new();
    for path in fields.each("avoid", |node| folder.find(node)) {
        if !seen.insert(path.value.clone()) {
            continue;
        }
        let name = path.value.display().to_string();
        let source = folder.files.text(&path.value, Limit::MANIFEST).map_err(Error::from);
        match source.and_then(|source| import::manifest(&source)) {
            Ok(claims) => plan.avoid.extend(claims.iter().map(|claim| (Fingerprint::of(&*claim.board), name.clone()))),
            Err(error) => {
                let first_few = error.problems().iter().take(MANIFEST_MISTAKES);
                fields.problems.add_all(first_few.map(|problem| problem.clone().at(&path.place)));
            }
        }
    }
}

#[cfg(test)]
mod tests;
