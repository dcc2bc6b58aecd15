//! Reads a book spec, and reports all its mistakes before any puzzle is made.

mod design;
mod isbn;
mod recipes;
mod section;

use std::path::Path;
use std::sync::Arc;

use super::{Plan, Seed};
use crate::input::{Fields, Files, Folder, Limit, Node, date, fold};
use crate::layout::{Design, Layout, preflight};
use crate::problem::{Error, Problem, Problems, Source};
use crate::puzzle::{Edition, read};

const KEYS: &[&str] = &[
    "edition",
    "title",
    "subtitle",
    "author",
    "seed",
    "template",
    "paper",
    "language",
    "start",
    "avoid",
    "copyright",
    "isbn",
    "introduction",
    "font",
    "lessons",
    "hints",
    "outline",
    "section",
    "answers",
    "labels",
    "cover",
];
const LONGEST_SEED: usize = 1000;

pub struct Spec {
    pub plan: Plan,
    pub design: Design,
}

impl Spec {
    /// For commands that make their own plan.
    pub fn new(plan: Plan, design: Design) -> Result<Self, Error> {
        let mut problems = Problems::default();
        check_fit(&plan, &design, &mut problems);
        problems.finish(Some(Self { plan, design }))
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
        too_many(sure).and(too_many(pages)).map_or(Ok(spec), |problem| Err(Error::failed([problem])))
    }

    /// Also returns the number of pages, hints apart.
    fn from_root(root: &Node, folder: Folder, problems: &mut Problems) -> (Self, usize) {
        let advice = |key: &str| {
            belongs_to(section::KEYS, key)
                .then(|| "this key belongs in a section, below a line [[section]]".to_string())
        };
        let mut fields = Fields::with_advice(root, KEYS, problems, advice);
        let (design, page_is_known) = design::read(&mut fields, folder);

        let mut plan = Plan::default();
        fields.set("edition", &mut plan.edition, Edition::parse);
        plan.seed =
            fields.get("seed", |node| node.text(LONGEST_SEED)).map(|seed| Seed::new(&seed.value)).unwrap_or_default();
        read_avoided(&mut fields, folder, &mut plan);
        let sections = fields.node("section").map(Node::items).unwrap_or_default();
        let all_sections = fields.unless_wrong(|fields| {
            let mut calendar = section::Calendar::new(fields.word("start", date::parse), fields.has("start"));
            for node in sections {
                section::read(node, page_is_known.then_some(&design.fonts), &mut calendar, &mut plan, fields.problems);
            }
        });
        if sections.is_empty() && fields.problems.is_empty() {
            let problem =
                Problem::new(format!("{} has no section, so the book would be empty", root.place.source.name));
            fields
                .problems
                .add(problem.hint("add the two lines [[section]] and count = 10; `thermobook init` writes an example"));
        }

        let count = plan.turns.len();
        if let Some(number) = design
            .cover
            .puzzle
            .as_ref()
            .filter(|number| number.value > count && all_sections.is_ok() && !sections.is_empty())
        {
            let problem = Problem::new(format!("the book has no puzzle {}", number.value))
                .hint(format!("choose from 1 to {count}"));
            fields.problems.add(problem.at(&number.place));
        }
        let pages = if page_is_known && count > 0 { check_fit(&plan, &design, fields.problems) } else { 0 };
        (Self { plan, design }, pages)
    }
}

fn belongs_to(keys: &[&str], folded: &str) -> bool {
    keys.iter().any(|key| fold(key) == folded)
}

fn read_avoided(fields: &mut Fields, folder: Folder, plan: &mut Plan) {
    let mut seen = std::collections::HashSet::new();
    for path in fields.each("avoid", |node| folder.find(node)) {
        if !seen.insert(path.value.clone()) {
            continue;
        }
        let name = path.value.display().to_string();
        let source = folder.files.text(&path.value, Limit::MANIFEST).map_err(Error::from);
        match source.and_then(|source| read::manifest(&source)) {
            Ok(claims) => plan.avoid.extend(claims.iter().map(|claim| (claim.board.fingerprint(), name.clone()))),
            Err(error) => {
                let first_few = error.problems().iter().take(3);
                fields.problems.add_all(first_few.map(|problem| problem.clone().at(&path.place)));
            }
        }
    }
}

/// Lays the book out without its puzzles, to find now what would not fit later. Returns the pages.
fn check_fit(plan: &Plan, design: &Design, problems: &mut Problems) -> usize {
    let pages = Layout::new(design, &plan.chapters, &plan.provisional_slots(), &[]).map(|layout| layout.page_count());
    pages.map_err(|error| error.problems().iter().for_each(|problem| problems.add(problem.clone()))).unwrap_or(0)
}

#[cfg(test)]
mod tests;
