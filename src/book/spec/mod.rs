//! Reads a book spec, and reports all its mistakes before any puzzle is made.

mod design;
mod isbn;
mod recipes;
mod section;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Plan, Seed};
use crate::layout::{Design, Layout, preflight};
use crate::puzzle::{Edition, read};
use crate::source::{Error, Fields, Limit, Node, Problem, Problems, Source, date, fold};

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
    /// Every file that was read, which no output may replace.
    pub inputs: Vec<PathBuf>,
}

impl Spec {
    /// For commands that make their own plan.
    pub fn new(plan: Plan, design: Design) -> Result<Self, Error> {
        let mut problems = Problems::default();
        check_fit(&plan, &design, &mut problems);
        problems.finish(Some(Self { plan, design, inputs: Vec::new() }))
    }

    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::read(&Source::open(path, Limit::SPEC)?, path)
    }

    /// `path` is where the source came from; the paths in it are relative to that.
    pub fn read(source: &Arc<Source>, path: &Path) -> Result<Self, Error> {
        let mut problems = Problems::default();
        let root = Node::parse(source, &mut problems);
        let read = root.map(|root| Self::from_root(&root, path, &mut problems));
        let (spec, pages) = problems.finish(read)?;
        // Sorting a section changes how it packs, so then only a book far over the limit is sure to be.
        let sure = if spec.plan.ramps.is_empty() { pages } else { pages / 2 };
        let too_many = |pages| preflight::too_many(&spec.design.template, spec.design.cover.stock, pages);
        too_many(sure).and(too_many(pages)).map_or(Ok(spec), |problem| Err(Error::failed([problem])))
    }

    /// Also returns the number of pages, hints apart.
    fn from_root(root: &Node, path: &Path, problems: &mut Problems) -> (Self, usize) {
        let folder = path.parent().unwrap_or(Path::new(""));
        let advice = |key: &str| {
            belongs_to(section::KEYS, key)
                .then(|| "this key belongs in a section, below a line [[section]]".to_string())
        };
        let mut fields = Fields::with_advice(root, KEYS, problems, advice);
        let mut inputs = vec![path.to_path_buf()];
        let (design, page_is_known) = design::read(&mut fields, folder, &mut inputs);

        let mut plan = Plan::default();
        fields.set("edition", &mut plan.edition, Edition::parse);
        plan.seed =
            fields.get("seed", |node| node.text(LONGEST_SEED)).map(|seed| Seed::new(&seed.value)).unwrap_or_default();
        read_avoided(&mut fields, folder, &mut plan, &mut inputs);
        let before = fields.problems.len();
        let mut calendar = section::Calendar::new(fields.word("start", date::parse), fields.has("start"));
        let sections = fields.node("section").map(Node::items).unwrap_or_default();
        for node in sections {
            section::read(node, page_is_known.then_some(&design.fonts), &mut calendar, &mut plan, fields.problems);
        }
        if sections.is_empty() && fields.problems.len() == 0 {
            let problem =
                Problem::new(format!("{} has no section, so the book would be empty", root.place.source.name));
            fields
                .problems
                .add(problem.hint("add the two lines [[section]] and count = 10; `thermobook init` writes an example"));
        }

        let count = plan.turns.len();
        if let Some(number) =
            design.cover.puzzle.as_ref().filter(|number| number.value > count && fields.problems.len() == before)
        {
            let problem = Problem::new(format!("the book has no puzzle {}", number.value))
                .hint(format!("choose from 1 to {count}"));
            fields.problems.add(problem.at(&number.place));
        }
        let pages = if page_is_known && count > 0 { check_fit(&plan, &design, fields.problems) } else { 0 };
        (Self { plan, design, inputs }, pages)
    }
}

fn belongs_to(keys: &[&str], folded: &str) -> bool {
    keys.iter().any(|key| fold(key) == folded)
}

fn read_avoided(fields: &mut Fields, folder: &Path, plan: &mut Plan, inputs: &mut Vec<PathBuf>) {
    for path in fields.each("avoid", |node| node.path(folder)) {
        if inputs[1..].contains(&path.value) {
            continue;
        }
        let name = path.value.display().to_string();
        match Source::open(&path.value, Limit::MANIFEST).map_err(Error::from).and_then(|source| read::manifest(&source))
        {
            Ok(claims) => plan.avoid.extend(claims.iter().map(|claim| (claim.board.fingerprint(), name.clone()))),
            Err(error) => {
                error.problems().iter().take(3).for_each(|problem| fields.problems.add(problem.clone().at(&path.place)))
            }
        }
        inputs.push(path.value);
    }
}

/// Lays the book out without its puzzles, to find now what would not fit later. Returns the pages.
fn check_fit(plan: &Plan, design: &Design, problems: &mut Problems) -> usize {
    let pages = Layout::new(design, &plan.chapters, &plan.provisional_slots(), &[]).map(|layout| layout.page_count());
    pages.map_err(|error| error.problems().iter().for_each(|problem| problems.add(problem.clone()))).unwrap_or(0)
}

#[cfg(test)]
mod tests;
