//! The cover that goes with a book.

use std::collections::HashSet;

use super::pipeline::{Book, Printed};
use crate::export;
use crate::layout::cover::{self, Contents, Progress, Wrap};
use crate::layout::preflight;
use crate::problem::{Error, Problem};
use crate::puzzle::{Fingerprint, Proved, Puzzle, Seed};

/// A recipe with few puzzles may have none that the book lacks.
const ATTEMPTS: usize = 20;

#[derive(Clone, Copy, Default)]
pub struct CoverRequest {
    /// In the place of the book's own count.
    pub pages: Option<usize>,
    /// A blank to design on.
    pub is_guide: bool,
}

impl Book {
    #[doc(hidden)]
    pub fn cover(&self, request: CoverRequest) -> Result<Printed, Error> {
        let design = &self.design;
        let pages = match request.pages {
            Some(pages) => self.bindable(pages)?,
            None => {
                let layout = self.layout()?;
                preflight::check(&layout, &self.grids, true)?;
                layout.page_count()
            }
        };
        let Wrap { document, size, note } =
            if request.is_guide { cover::guide(design, pages)? } else { self.wrap(pages)? };
        let notes = self.notes().into_iter().chain(note).collect();
        let what = if request.is_guide { "a guide for a cover" } else { "a cover" };
        let summary = format!("{what} of {size} with bleed, for {}", design.measures(pages));
        Ok(Printed { pdf: export::pdf(&document, &document, &design.fonts)?, manifest: None, summary, notes })
    }

    #[doc(hidden)]
    pub fn wrap(&self, pages: usize) -> Result<Wrap, Error> {
        let (puzzle, progress) = self.showpiece()?;
        let contents = Contents { entries: &self.entries, puzzles: &self.grids, showpiece: (&puzzle, progress) };
        cover::cover(&self.design, pages, &contents)
    }

    fn bindable(&self, pages: usize) -> Result<usize, Problem> {
        let shop = cover::shop(&self.design)?;
        let most = shop.most_pages(self.design.template.paper, self.design.cover.stock).unwrap_or(pages);
        if (shop.fewest_pages..=most).contains(&pages) {
            return Ok(pages);
        }
        let problem = Problem::new(format!("{} binds no book of {pages} pages in this size", shop.name));
        Err(problem.hint(format!("give --pages from {} to {most}", shop.fewest_pages)))
    }

    /// The puzzle that the spec names for the front, or else one like the book's that is not in it.
    fn showpiece(&self) -> Result<(Proved, Progress), Error> {
        if let Some(number) = &self.design.cover.puzzle {
            return Ok((self.grids[number.value - 1].clone(), Progress::Begun));
        }
        let model = cover::choose(&self.entries);
        let taken: HashSet<_> = self.grids.iter().map(|grid| Fingerprint::of(grid.board())).collect();
        if let Some(id) = self.entries[model].id {
            let seed = Seed::new(&format!("cover {id}"));
            for attempt in 0..ATTEMPTS {
                let puzzle = Puzzle::new(seed.id(id.recipe, None, 0, attempt))?;
                if !taken.contains(&Fingerprint::of(puzzle.board())) {
                    return Ok((puzzle.proved().clone(), Progress::Begun));
                }
            }
        }
        Ok((self.grids[model].clone(), Progress::Untouched))
    }
}
