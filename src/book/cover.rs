//! The cover that goes with a book.

use std::collections::HashSet;

use super::pipeline::{Book, Printed};
use crate::board::{Size, Subject, Takes};
use crate::export;
use crate::kinds::vocabulary::Topic;
use crate::layout::cover::{self, Contents, Progress, Showpiece, Wrap};
use crate::layout::{Showing, preflight};
use crate::problem;
use crate::problem::{Error, Problem};
use crate::puzzle::{Fingerprint, Id, Proved, Puzzle, Recipe, Seed, sample, sample_sides};
use crate::words::phrase;

/// A recipe with few puzzles may have none that the book lacks.
const ATTEMPTS: usize = 20;
/// A larger grid is a grey blur in a shop's small picture.
const LONGEST_SIDE: usize = 10;
/// Of one that is not written in.
const LONGEST_FINE_SIDE: usize = 15;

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
        let (size, measures) = (size.to_string(), design.measures(pages));
        let summary = if request.is_guide {
            phrase!("build-summary_of_guide", size = size, measures = measures)
        } else {
            phrase!("build-summary_of_cover", size = size, measures = measures)
        };
        Ok(Printed { pdf: export::pdf(&document, &document, &design.fonts)?, manifest: None, summary, notes })
    }

    #[doc(hidden)]
    pub fn wrap(&self, pages: usize) -> Result<Wrap, Error> {
        let cover = &self.design.cover;
        let mut models = cover::choose(&self.entries);
        let named = cover.puzzle.as_ref().map(|number| number.value - self.design.first_number);
        if let Some(named) = named {
            let kind = self.entries[named].description.kind;
            let like = models[0].iter().position(|&model| self.entries[model].description.kind == kind);
            models[0].remove(like.unwrap_or(models[0].len() - 1));
        }
        if cover.front_art.is_some() {
            models[0].clear();
        }
        let mut taken: HashSet<_> = self.grids.iter().map(|grid| Fingerprint::of(grid.board())).collect();
        let [mut front, back] =
            models.map(|models| Vec::from_iter(models.into_iter().map(|model| self.showpiece(model, &mut taken))));
        front
            .splice(..0, named.map(|named| Showpiece { puzzle: self.grids[named].clone(), progress: Progress::Begun }));
        let contents = Contents { entries: &self.entries, front, back };
        cover::cover(&self.design, pages, &contents)
    }

    fn bindable(&self, pages: usize) -> Result<usize, Problem> {
        let shop = cover::shop(&self.design)?;
        let most = shop.most_pages(self.design.template.paper, self.design.cover.stock).unwrap_or(pages);
        if (shop.fewest_pages..=most).contains(&pages) {
            return Ok(pages);
        }
        Err(problem!("build-not_bindable", shop = shop.name(), pages = pages, least = shop.fewest_pages, most = most))
    }

    /// A puzzle with the topic or the shape of this one that is not in the book, so that it gives nothing away; or else the book's own, unsolved.
    fn showpiece(&self, model: usize, taken: &mut HashSet<Fingerprint>) -> Showpiece {
        let entry = &self.entries[model];
        let (kind, language) = (entry.description.kind, self.design.words.language);
        let like = match (entry.id, entry.model()) {
            // Any other picture would be one that the book lacks.
            _ if kind.takes(Takes::Pictures) && entry.listing(Showing::Answer, language).is_some() => {
                Some(self.grids[model].clone())
            }
            (Some(id), _) => self.like(id, taken),
            (None, Some(model)) => sample(kind, sample_sides(kind, LONGEST_SIDE)[0], Some(&model), &self.design.words),
            (None, None) => None,
        };
        match like {
            Some(puzzle) => Showpiece { puzzle, progress: Progress::Begun },
            None => Showpiece { puzzle: self.grids[model].clone(), progress: Progress::Untouched },
        }
    }

    /// One that the book lacks, for the same readers and from the same collection if it can be.
    fn with_other_topic(&self, recipe: Recipe) -> Option<Recipe> {
        let subject = recipe.target().subject;
        let own = Topic::of(subject)?;
        let used: HashSet<_> = self.entries.iter().filter_map(|entry| Some(entry.topic?.name)).collect();
        let all = (0..).zip(Topic::all(subject.language, subject.edition));
        let mut free = Vec::from_iter(all.filter(|(_, topic)| topic.ages == own.ages && !used.contains(topic.name)));
        free.sort_by_key(|(_, topic)| topic.collection != own.collection);
        let about = |(number, _)| recipe.about(Subject { topic: Some(number), ..subject }).check(subject.language).ok();
        free.into_iter().find_map(about)
    }

    fn like(&self, id: Id, taken: &mut HashSet<Fingerprint>) -> Option<Proved> {
        let size = id.recipe.target().size;
        let longest = if id.recipe.description().frame.ease() > 1.0 { LONGEST_FINE_SIDE } else { LONGEST_SIDE };
        let subject = id.recipe.target().subject;
        // A shape needs its size.
        let smaller =
            id.recipe.resized(Size::square(longest)).filter(|_| size.longer() > longest && subject.picture.is_none());
        let mut recipe = smaller.unwrap_or(id.recipe);
        // There the topic's words are the answer.
        if recipe.kind().takes(Takes::Dictionary) {
            recipe = self.with_other_topic(recipe)?;
        }
        let seed = Seed::new(&format!("cover {id}"));
        let mut made = (0..ATTEMPTS).filter_map(|attempt| Puzzle::make(seed.id(recipe, None, 0, attempt)).ok());
        Some(made.find(|puzzle| taken.insert(Fingerprint::of(puzzle.board())))?.proved().clone())
    }
}
