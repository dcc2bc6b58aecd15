//! The one way from a spec to a PDF, which every command that prints pages goes through.

use rayon::prelude::*;

use super::{Plan, Spec, manifest};
use crate::export;
use crate::layout::{Design, Entry, Extract, Layout, Part, Showing, preflight};
use crate::problem::{Error, Problem};
use crate::puzzle::{Hint, Id, Proved, Puzzle, hints};

/// The verified puzzles of a spec, ready to be printed.
pub struct Book {
    pub(super) design: Design,
    pub(super) puzzles: Vec<Puzzle>,
    /// The same puzzles as pages see them.
    pub(super) entries: Vec<Entry>,
    pub(super) grids: Vec<Proved>,
    hints: Vec<Vec<Hint>>,
}

/// Which pages to print.
#[derive(Clone, Copy)]
pub enum Selection<'a> {
    Part {
        part: Part,
        booklet: bool,
    },
    /// The page of each of these puzzles, and of its answer.
    Pages(&'a [Id]),
}

const WHOLE: Selection = Selection::Part { part: Part::All, booklet: false };

pub struct Printed {
    pub pdf: Vec<u8>,
    pub manifest: Option<String>,
    /// What was printed, in a few words.
    pub summary: String,
    pub notes: Vec<String>,
}

impl Book {
    /// In the order in which they are printed.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The whole book, as `thermobook build` writes it.
    ///
    /// # Errors
    ///
    /// If the pages break a rule of the template or of its print shop.
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        Ok(self.print(WHOLE, false)?.pdf)
    }

    /// The JSON manifest that goes with [`Book::pdf`].
    ///
    /// # Errors
    ///
    /// If the puzzles do not fit their pages.
    pub fn manifest(&self) -> Result<String, Error> {
        Ok(manifest::write(
            &Extract::part(&self.layout()?, Part::All, false),
            &self.entries,
            &self.puzzles,
            &self.hints,
        ))
    }

    /// `tick` is called once for each puzzle.
    pub(crate) fn generate(Spec { plan, design }: Spec, tick: &(dyn Fn() + Sync)) -> Result<Self, Error> {
        Ok(Self::new(design, &plan, plan.deal(tick)?))
    }

    /// `puzzles` are those that the plan has dealt. Another design can use them again.
    pub(crate) fn new(mut design: Design, plan: &Plan, puzzles: Vec<Puzzle>) -> Self {
        let dated = puzzles.iter().zip(&plan.puzzles);
        let entries: Vec<_> = dated.map(|(puzzle, planned)| Entry::generated(puzzle.id(), planned.date)).collect();
        let grids: Vec<_> = puzzles.iter().map(|puzzle| puzzle.proved().clone()).collect();
        let hints_for = |grid: &Proved| hints(grid.board(), &design.words);
        let hints = if design.hints { grids.par_iter().map(hints_for).collect() } else { Vec::new() };
        if design.hints && design.template.shop.is_some() {
            // What still does not fit is reported when it is printed.
            let _ = crate::layout::fit(&mut design, &entries, &hints, 0.0);
        }
        Self { design, puzzles, entries, grids, hints }
    }

    pub(super) fn layout(&self) -> Result<Layout<'_>, Error> {
        Layout::new(&self.design, &self.entries, &self.hints)
    }

    pub(crate) fn print(&self, selection: Selection, with_manifest: bool) -> Result<Printed, Error> {
        let layout = self.layout()?;
        let extract = match selection {
            Selection::Part { part, booklet } => Extract::part(&layout, part, booklet),
            Selection::Pages(ids) => Extract::pages(&layout, &self.pages_of(ids, &layout)?, false),
        };
        let whole = matches!(selection, Selection::Part { part: Part::All, .. });
        let blurs = preflight::check(&layout, &self.grids, whole)?;
        let all = Extract::part(&layout, Part::All, false);
        let pdf = export::pdf(&extract.document(&self.grids), &all.document(&self.grids), &self.design.fonts)?;

        let pages = |count: usize| if count == 1 { "1 page".to_string() } else { format!("{count} pages") };
        let mut summary = match self.puzzles.len() {
            1 => format!("1 verified puzzle, {}", self.design.measures(layout.page_count())),
            count => format!("{count} verified puzzles, {}", self.design.measures(layout.page_count())),
        };
        if matches!(selection, Selection::Part { booklet: true, .. }) {
            summary += &format!(
                "; as a booklet of {}, to print on both sides, flipped on the short edge",
                pages(extract.page_count())
            );
        } else if !whole {
            summary = format!("{} from a book of {summary}", pages(extract.page_count()));
        }
        let manifest = with_manifest.then(|| manifest::write(&extract, &self.entries, &self.puzzles, &self.hints));
        Ok(Printed { pdf, manifest, summary, notes: [self.notes(), blurs].concat() })
    }

    /// What a publisher should know, although it breaks no rule.
    pub(super) fn notes(&self) -> Vec<String> {
        let template = &self.design.template;
        let trim = template.shop.as_ref().and_then(|shop| shop.trim_note(template.paper));
        self.design.notes.iter().cloned().chain(trim).collect()
    }

    fn pages_of(&self, ids: &[Id], layout: &Layout) -> Result<Vec<usize>, Problem> {
        let mut pages = Vec::new();
        for &id in ids {
            let entry = self.entries.iter().position(|entry| entry.id == Some(id)).ok_or_else(|| {
                Problem::new(format!("{id} is not in this book"))
                    .hint("check the spec, or leave out --book to print the puzzle on a sheet of its own")
            })?;
            for (page, _) in Showing::BOTH.into_iter().filter_map(|showing| layout.position(entry, showing)) {
                if !pages.contains(&page) {
                    pages.push(page);
                }
            }
        }
        Ok(pages)
    }
}
