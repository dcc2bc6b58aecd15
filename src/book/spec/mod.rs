//! Reads a book spec, and reports all its mistakes before any puzzle is made.

mod assets;
mod avoid;
mod calendar;
mod cover;
mod decor;
mod design;
mod fitting;
mod fonts;
mod frozen;
mod isbn;
pub(super) mod keys;
pub mod lists;
mod markdown;
mod material;
mod matter;
mod own;
mod price;
mod puzzles;
mod remembered;
mod section;
mod teasers;
mod words;

use std::path::Path;
use std::sync::Arc;

pub use self::frozen::recipes;
pub use self::keys::{material_keys, schema};

use self::assets::Assets;
use self::avoid::Series;
use super::{Cache, NoCache, Plan};
use crate::input::{Fields, Files, Folder, Limit, Node};
use crate::layout::{Design, Lessons, Section, name_a_paper};
use crate::problem;
use crate::problem::{Error, Located, Place, Problem, Problems, Remedy, Source};
use crate::words::phrase;

/// Which puzzles a book has, and how it looks. Neither half depends on the other.
pub struct Spec {
    pub plan: Plan,
    pub design: Design,
}

impl Spec {
    /// For commands that make their own plan, which becomes one section.
    pub fn new(plan: Plan, mut design: Design, per_page: Option<usize>) -> Result<Self, Error> {
        let per_page = per_page.map(|value| Located { value, place: Place::of_flag(&format!("--per-page {value}")) });
        design.sections = vec![Section { entries: 0..plan.puzzles.len(), per_page, ..Section::default() }];
        let mut spec = Self { plan, design };
        let mut problems = Problems::default();
        let too_many = spec.check_fit(&mut problems);
        spec.finish(problems, too_many)
    }

    pub fn open(path: &Path, files: &dyn Files) -> Result<Self, Error> {
        Self::read(&files.text(path, Limit::SPEC)?, Folder::of(path, files), &NoCache)
    }

    pub fn read(source: &Arc<Source>, folder: Folder, cache: &dyn Cache) -> Result<Self, Error> {
        let mut problems = Problems::default();
        let root = Node::parse(source, &mut problems);
        let Some(root) = root else { return problems.finish(None) };
        let (spec, too_many) = Self::from_root(&root, folder, cache, &mut problems);
        spec.finish(problems, too_many)
    }

    /// Mistakes in the spec come before a breach of a shop's rules.
    fn finish(self, problems: Problems, too_many: Option<Problem>) -> Result<Self, Error> {
        let spec = problems.finish(Some(self))?;
        too_many.map_or(Ok(spec), |problem| Err(Error::failed([problem])))
    }

    /// Also says if the book has too many pages.
    fn from_root(root: &Node, folder: Folder, cache: &dyn Cache, problems: &mut Problems) -> (Self, Option<Problem>) {
        let advice = |key: &str| match key.to_lowercase().as_str() {
            table @ ("categories" | "weekday") => Some(phrase!("spec-table_of_a_section", key = table)),
            _ => keys::SECTION.find(key).map(|_| phrase!("spec-key_of_a_section")),
        };
        let mut fields = Fields::with_advice(root, &keys::BOOK.names(), problems, advice);
        let design::Look { mut design, has_all_fonts, page_is_known } = design::read(&mut fields, folder);
        // Without one of its fonts, a spec would be blamed for characters that are in that font.
        let fonts = has_all_fonts.then_some(&design.fonts);
        let assets = |setting| Assets::new(folder, cache, fonts, design.words.language, setting);
        let (interior, cover) = (assets(design::interior(&design.template)), assets(design::cover(&design.template)));
        design.front = matter::front(&mut fields, &interior, &design.words);
        design.pages = matter::pages(&mut fields, &interior);
        design.play_url = matter::play_url(&mut fields, &interior);
        design.cover = cover::read(&mut fields, &cover);
        design::check_stock(&mut fields, &design);

        let volume = design.front.volume.as_deref();
        let mut series = Series::default();
        let (mut plan, sections) = puzzles::read(&mut fields, volume, &[], &interior, &mut series);
        let has_all_sections = sections.is_whole;
        design.sections = sections.list;
        design.notes = [interior.notes.take(), cover.notes.take()].concat();
        design.notes.dedup();
        design.notes.extend(plan.rota.note());
        if plan.puzzles.is_empty() && problems.is_empty() {
            let problem = problem!("spec-no_section", file = &root.place.source.name);
            problems.add(problem.hint(Remedy::AddSection));
        }

        let count = plan.puzzles.len();
        design.first_number = plan.number(0);
        if let Some(number) = design.cover.puzzle.as_ref().filter(|_| has_all_sections && count > 0) {
            problems.keep(plan.place_of(number.value).map_err(|problem| problem.at(&number.place)));
        }
        if page_is_known && problems.is_empty() {
            // Its words have been checked against the fonts.
            let assets = Assets::new(folder, cache, None, design.words.language, design::interior(&design.template));
            let template = design.template.clone();
            plan = fitting::refitted(root, &plan, &mut design, &assets, &mut series).unwrap_or(plan);
            // Smaller grids may leave room for the extras again.
            (design.template, design.is_roomy) = (template, true);
        }
        let mut others = Problems::default();
        // After that, so that no puzzle depends on it.
        let fonts = has_all_fonts.then_some(&design.fonts);
        let assets = |setting| Assets::new(folder, cache, fonts, design.words.language, setting);
        let (figures, grounds) = (assets(design::interior(&design.template)), assets(design::ground(&design.template)));
        let mut fields = Fields::new(root, &keys::BOOK.names(), &mut others).reporting_to(problems);
        let readers = decor::Readers { figures: &figures, grounds: &grounds };
        design.colour = decor::read(&mut fields, &readers, &mut design.sections, &design.words, &plan).colour;
        design.notes.extend([figures.notes.take(), grounds.notes.take()].concat());
        decor::settle_ink(&mut design);
        let mut spec = Self { plan, design };
        let too_many = if page_is_known && count > 0 { spec.check_fit(problems) } else { None };
        (spec, too_many)
    }

    /// Lays the book out without its puzzles, to note now what would not fit later. Says if it has
    /// too many pages.
    fn check_fit(&mut self, problems: &mut Problems) -> Option<Problem> {
        let entries = self.plan.entries();
        decor::note_on_topics(&mut self.design, &entries);
        self.design.hints &= entries.iter().any(|entry| entry.description.kind.has_hints());
        if entries.iter().all(|entry| entry.description.kind.course.is_none()) {
            self.design.template.lessons = self.design.template.lessons.min(Lessons::Rules);
        }
        // Sorting a section changes how it packs, so then only a book far over the limit is sure to be.
        let sure = if self.plan.sorted.is_empty() { 1.0 } else { 0.5 };
        let error = match crate::layout::fit(&mut self.design, &entries, &[], sure) {
            Ok(too_many) => return too_many,
            Err(error) => error,
        };
        problems.add_all(name_a_paper(&mut self.design, &entries, &error));
        None
    }
}

#[cfg(test)]
mod tests;
