//! The one way from a spec to a PDF, which every command that prints pages goes through.

use rayon::prelude::*;

use super::{Dealer, Spec, manifest};
use crate::export;
use crate::layout::{Chapter, Design, Extract, Layout, Part, Slot, cover, preflight};
use crate::problem::{Error, Problem};
use crate::puzzle::{Id, Puzzle};

/// Turns dealt at a time, so that a recipe that runs out is noticed before all the rest is made.
const BATCH: usize = 512;

/// The verified puzzles of a spec, ready to be printed.
pub struct Book {
    design: Design,
    chapters: Vec<Chapter>,
    slots: Vec<Slot>,
    puzzles: Vec<Puzzle>,
    hints: Vec<Vec<String>>,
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
    pub note: Option<String>,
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
        Ok(manifest::write(&Extract::part(&self.layout()?, Part::All, false), &self.slots, &self.puzzles))
    }

    /// `tick` is called once for each puzzle.
    pub(crate) fn generate(Spec { plan, design, .. }: Spec, tick: &(dyn Fn() + Sync)) -> Result<Self, Error> {
        let (mut dealer, mut puzzles) = (Dealer::new(&plan), Vec::with_capacity(plan.turns.len()));
        for turns in plan.turns.chunks(BATCH) {
            dealer.deal(turns, tick, |puzzle| puzzles.push(puzzle))?;
        }
        for ramp in &plan.ramps {
            // The sort is stable, so equal efforts stay in their order of drawing.
            puzzles[ramp.clone()].sort_by_key(Puzzle::effort);
        }
        let slots =
            plan.turns.iter().zip(&puzzles).map(|(turn, puzzle)| Slot { id: puzzle.id(), date: turn.date }).collect();
        let hinted = if design.hints { &puzzles[..] } else { &[] };
        let hints = hinted.par_iter().map(|puzzle| design.words.hints(puzzle.board())).collect();
        Ok(Self { design, chapters: plan.chapters, slots, puzzles, hints })
    }

    fn layout(&self) -> Result<Layout<'_>, Error> {
        Layout::new(&self.design, &self.chapters, &self.slots, &self.hints)
    }

    pub(crate) fn print(&self, selection: Selection, with_manifest: bool) -> Result<Printed, Error> {
        let layout = self.layout()?;
        let extract = match selection {
            Selection::Part { part, booklet } => Extract::part(&layout, part, booklet),
            Selection::Pages(ids) => Extract::pages(&layout, &self.pages_of(ids, &layout)?, false),
        };
        let whole = matches!(selection, Selection::Part { part: Part::All, .. });
        preflight::check(&layout, &self.puzzles, whole)?;
        let all = Extract::part(&layout, Part::All, false);
        let pdf = export::pdf(&extract.document(&self.puzzles), &all.document(&self.puzzles), &self.design.fonts)?;

        let pages = |count: usize| if count == 1 { "1 page".to_string() } else { format!("{count} pages") };
        let mut summary = match self.puzzles.len() {
            1 => format!("1 verified puzzle, {}", layout.measures()),
            count => format!("{count} verified puzzles, {}", layout.measures()),
        };
        if matches!(selection, Selection::Part { booklet: true, .. }) {
            summary += &format!(
                "; as a booklet of {}, to print on both sides, flipped on the short edge",
                pages(extract.page_count())
            );
        } else if !whole {
            summary = format!("{} from a book of {summary}", pages(extract.page_count()));
        }
        let manifest = with_manifest.then(|| manifest::write(&extract, &self.slots, &self.puzzles));
        Ok(Printed { pdf, manifest, summary, note: None })
    }

    fn pages_of(&self, ids: &[Id], layout: &Layout) -> Result<Vec<usize>, Problem> {
        let mut pages = Vec::new();
        for &id in ids {
            let slot = self.slots.iter().position(|slot| slot.id == id).ok_or_else(|| {
                Problem::new(format!("{id} is not in this book"))
                    .hint("check the spec, or leave out --book to print the puzzle on a sheet of its own")
            })?;
            for (page, _) in [false, true].into_iter().filter_map(|answer| layout.position(slot, answer)) {
                pages.extend((!pages.contains(&page)).then_some(page));
            }
        }
        Ok(pages)
    }

    pub(crate) fn cover(&self) -> Result<Printed, Error> {
        let layout = self.layout()?;
        preflight::check(&layout, &self.puzzles, true)?;
        let cover::Wrap { document, size, note } = cover::cover(&layout, &self.puzzles)?;
        let summary = format!("a cover of {size} with bleed, for {}", layout.measures());
        Ok(Printed { pdf: export::pdf(&document, &document, &self.design.fonts)?, manifest: None, summary, note })
    }
}
