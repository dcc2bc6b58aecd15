//! The one way from a spec to a PDF, which every command that prints pages goes through.

use std::fmt;

use chrono::NaiveDate;
use rayon::prelude::*;

use super::dealt::Dealt;
use super::{Cache, Deal, NoCache, Plan, Spec, manifest};
use crate::export;
use crate::layout::{Design, Entry, Extract, Layout, Paper, Part, Showing, preflight};
use crate::problem;
use crate::problem::{Error, Problem};
use crate::puzzle::{Hint, Id, Proved, Puzzle};
use crate::words::{Phrase, phrase};

/// The verified puzzles of a spec, ready to be printed.
pub struct Book {
    #[doc(hidden)]
    pub design: Design,
    #[doc(hidden)]
    pub deal: Deal,
    /// Those of them that have an ID.
    puzzles: Vec<Puzzle>,
    /// All of them, as pages see them.
    pub(super) entries: Vec<Entry>,
    #[doc(hidden)]
    pub grids: Vec<Proved>,
    hints: Vec<Vec<Hint>>,
}

/// Which pages to print.
#[derive(Clone, Copy)]
pub enum Selection<'a> {
    Part {
        part: Part,
        booklet: bool,
    },
    /// The page of each of these puzzles, of its answer and of its hints.
    Pages(&'a [Wanted]),
}

/// How a reader names a puzzle of a book.
#[derive(Clone, Copy)]
pub enum Wanted {
    Id(Id),
    Number(usize),
    Date(NaiveDate),
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Id(id) => id.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Date(date) => date.fmt(f),
        }
    }
}

/// Puzzles, in one note.
const MOST_NAMED: usize = 12;
const WHOLE: Selection = Selection::Part { part: Part::All, booklet: false };

pub struct Printed {
    pub pdf: Vec<u8>,
    pub manifest: Option<String>,
    /// What was printed, in a few words.
    pub summary: Phrase,
    pub notes: Vec<Phrase>,
}

impl Book {
    /// In the order in which they are printed. A setter's own have no ID, and are not among them.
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
        Ok(manifest::write(&Extract::part(&self.layout()?, Part::All, false), &self.entries, &self.deal, &self.hints))
    }

    /// `tick` is called once for each puzzle.
    #[doc(hidden)]
    pub fn generate(Spec { plan, design }: Spec, tick: &(dyn Fn() + Sync)) -> Result<Self, Error> {
        Ok(Self::new(design, &plan, plan.deal(&NoCache, tick)?, &NoCache))
    }

    /// The deal is the plan's. Another design can use it again.
    #[doc(hidden)]
    pub fn new(mut design: Design, plan: &Plan, deal: Deal, cache: &dyn Cache) -> Self {
        let dealt = &deal.puzzles;
        let dated = dealt.iter().zip(&plan.puzzles);
        let entries: Vec<_> = dated.map(|(puzzle, planned)| puzzle.entry(planned.date)).collect();
        let puzzles = dealt.iter().filter_map(Dealt::generated).cloned().collect();
        let grids: Vec<_> = dealt.iter().map(|puzzle| puzzle.proved().clone()).collect();
        let hints_for = |puzzle: &Dealt| cache.help(puzzle).map(|help| help.hints(&design.words)).unwrap_or_default();
        let hints = if design.hints { dealt.par_iter().map(hints_for).collect() } else { Vec::new() };
        if design.hints && design.template.shop.is_some() {
            // What still does not fit is reported when it is printed.
            let _ = crate::layout::fit(&mut design, &entries, &hints, 0.0);
        }
        Self { design, deal, puzzles, entries, grids, hints }
    }

    #[doc(hidden)]
    pub fn layout(&self) -> Result<Layout<'_>, Error> {
        Layout::new(&self.design, &self.entries, &self.hints)
    }

    #[doc(hidden)]
    pub fn print(&self, selection: Selection, with_manifest: bool) -> Result<Printed, Error> {
        let layout = self.layout()?;
        let extract = match selection {
            Selection::Part { part, booklet } => Extract::part(&layout, part, booklet),
            Selection::Pages(ids) => Extract::pages(&layout, &self.pages_of(ids, &layout)?, false),
        };
        let whole = matches!(selection, Selection::Part { part: Part::All, .. });
        let blurs = preflight::check(&layout, &self.grids, whole)?;
        let all = Extract::part(&layout, Part::All, false);
        let for_fonts = if extract.stands_alone { &extract } else { &all };
        let pdf = export::pdf(&extract.document(&self.grids), &for_fonts.document(&self.grids), &self.design.fonts)?;

        let book = self.summary(layout.page_count());
        let template = &self.design.template;
        let sheets =
            |paper: Paper| phrase!("build-sheets", count = extract.page_count().div_ceil(2), paper = paper.name());
        let summary = if matches!(selection, Selection::Part { booklet: true, .. }) {
            let spread = Paper { width: 2.0 * template.paper.width, ..template.paper };
            phrase!("build-summary_of_booklet", book = book, sheets = sheets(spread))
        } else if !whole {
            phrase!("build-summary_of_extract", count = extract.page_count(), book = book)
        } else if template.folds_in_half {
            phrase!("build-summary_of_folded", book = book, sheets = sheets(template.paper))
        } else {
            book
        };
        let manifest = with_manifest.then(|| manifest::write(&extract, &self.entries, &self.deal, &self.hints));
        Ok(Printed { pdf, manifest, summary, notes: self.notes().into_iter().chain(blurs).collect() })
    }

    #[doc(hidden)]
    pub fn summary(&self, pages: usize) -> Phrase {
        phrase!("build-summary", count = self.entries.len(), measures = self.design.measures(pages))
    }

    /// What a publisher should know, although it breaks no rule.
    #[doc(hidden)]
    pub fn notes(&self) -> Vec<Phrase> {
        let template = &self.design.template;
        let trim = template.shop.as_ref().and_then(|shop| shop.trim_note(template.paper));
        self.design_notes().chain(self.note_on_codes()).chain(trim).collect()
    }

    fn note_on_codes(&self) -> Option<Phrase> {
        let design = &self.design;
        let lacks_code = |&at: &usize| self.entries[at].id.is_none() && design.code_side(&self.entries[at]).is_none();
        let lacking = (0..self.entries.len()).filter(|_| design.play_url.is_some()).filter(lacks_code);
        let mut numbers: Vec<Phrase> = lacking.map(|at| design.number(at).into()).collect();
        let count = numbers.len();
        if count > MOST_NAMED {
            numbers.truncate(MOST_NAMED - 1);
            numbers.push(phrase!("build-more", count = count - numbers.len()));
        }
        (count > 0).then(|| phrase!("build-no_code", count = count, numbers = Phrase::All(numbers)))
    }

    /// Those that hold for its puzzles wherever they are printed.
    #[doc(hidden)]
    pub fn design_notes(&self) -> impl Iterator<Item = Phrase> {
        let on_level = |(number, dealt): (usize, &Dealt)| {
            let Dealt::Own(own) = dealt else { return None };
            let note = own.note()?;
            Some(match &own.credit.title {
                Some(title) => {
                    phrase!("build-about_titled_puzzle", number = number, title = Phrase::quoted(title), note = note)
                }
                None => phrase!("build-about_puzzle", number = number, note = note),
            })
        };
        self.design
            .notes
            .iter()
            .chain(&self.deal.notes)
            .cloned()
            .chain((self.design.number(0)..).zip(&self.deal.puzzles).filter_map(on_level))
    }

    fn find(&self, wanted: Wanted) -> Result<Vec<usize>, Problem> {
        let is_it = |&at: &usize| match wanted {
            Wanted::Id(id) => self.entries[at].id == Some(id),
            Wanted::Number(number) => self.design.number(at) == number,
            Wanted::Date(date) => self.entries[at].date == Some(date),
        };
        let found: Vec<_> = (0..self.entries.len()).filter(is_it).collect();
        if !found.is_empty() {
            return Ok(found);
        }
        let dates = || self.entries.iter().filter_map(|entry| entry.date);
        Err(match (wanted, dates().min().zip(dates().max())) {
            (Wanted::Id(id), _) => problem!("build-no_such_id", id = id.to_string()),
            (Wanted::Number(number), _) => {
                let (first, last) = (self.design.number(0), self.design.number(self.entries.len() - 1));
                problem!("build-no_such_number", number = number, first = first, last = last)
            }
            (Wanted::Date(date), Some((first, last))) => problem!(
                "build-no_such_date",
                date = date.to_string(),
                first = first.to_string(),
                last = last.to_string()
            ),
            (Wanted::Date(_), None) => problem!("build-no_dates"),
        })
    }

    fn pages_of(&self, wanted: &[Wanted], layout: &Layout) -> Result<Vec<usize>, Problem> {
        let mut pages = Vec::new();
        for entry in wanted.iter().map(|&wanted| self.find(wanted)).collect::<Result<Vec<_>, _>>()?.concat() {
            let grids = Showing::BOTH.into_iter().filter_map(|showing| layout.position(entry, showing));
            for page in grids.map(|(page, _)| page).chain(layout.hint_pages(entry)) {
                if !pages.contains(&page) {
                    pages.push(page);
                }
            }
        }
        Ok(pages)
    }
}
