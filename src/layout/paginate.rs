//! The layout of a whole book, with its margins and its page count settled together.

use std::collections::HashSet;

use super::decor::{Border, Motif};
use super::design::{Design, Purpose, Section};
use super::entry::{Entry, Showing, coded_topics, kinds_of};
use super::flow::{Anchor, Area, PagePlan};
use super::parts::{Bound, Captions, Extremes, MOST_PUZZLES, Pages, bind, pages_of};
use crate::canvas::{Bookmark, Rect};
use crate::problem::Error;
use crate::puzzle::Hint;

/// Where everything goes. `draw` turns it into pages.
pub struct Layout<'a> {
    pub design: &'a Design,
    pub(super) sections: &'a [Section],
    pub(super) entries: &'a [Entry],
    pub(super) hints: &'a [Vec<Hint>],
    pub(super) area: Area,
    pub(super) plans: Vec<PagePlan>,
    /// For each page: whose turn it is among the pictures, and among the notes.
    pub(super) turns: Vec<[usize; 2]>,
    /// For each section, those of its frame.
    pub(super) motifs: Vec<Vec<Motif>>,
    pub(super) coded: HashSet<&'static str>,
    /// For each entry.
    pub(super) pages: Vec<Pages>,
    /// For each section.
    pub(super) puzzle_captions: Vec<Captions>,
    pub(super) answer_captions: Captions,
    pub bookmarks: Vec<Bookmark>,
    /// The first page of the answer key.
    pub(super) key: usize,
    /// The pages before it, less one that is there only to keep it apart.
    pub(super) before_key: usize,
}

impl<'a> Layout<'a> {
    /// `hints` holds the nudges for each entry, or nothing if they are not known yet.
    pub fn new(design: &'a Design, entries: &'a [Entry], hints: &'a [Vec<Hint>]) -> Result<Self, Error> {
        Self::with_sections(design, &design.sections, entries, hints)
    }

    /// With other sections than the design's own, to try out a piece of advice.
    pub(super) fn with_sections(
        design: &'a Design,
        sections: &'a [Section],
        entries: &'a [Entry],
        hints: &'a [Vec<Hint>],
    ) -> Result<Self, Error> {
        // More pages need a wider inside margin and longer page numbers, which may need more
        // pages. The assumed count starts at the least possible and only grows, so this ends.
        let usual = MOST_PUZZLES.max(design.template.per_page.unwrap_or(0));
        let fewest =
            |section: &Section| section.entries.len() / section.per_page.as_ref().map_or(usual, |asked| asked.value);
        let mut assumed: usize = sections.iter().map(fewest).sum();
        loop {
            let area = Area::new(&design.template, assumed);
            // The last page whose number has as many digits.
            let last_page = 10_usize.pow(assumed.max(10).ilog10() + 1) - 2;
            let layout = Self::within(design, sections, area, last_page, entries, hints)?;
            assumed = assumed.max(layout.page_count());
            if Area::new(&design.template, assumed).width == area.width && assumed <= last_page + 1 {
                return Ok(layout);
            }
        }
    }

    fn within(
        design: &'a Design,
        sections: &'a [Section],
        area: Area,
        last_page: usize,
        entries: &'a [Entry],
        hints: &'a [Vec<Hint>],
    ) -> Result<Self, Error> {
        let has_references = !matches!(design.purpose, Purpose::Worksheets | Purpose::Unanswered);
        let extremes = Extremes {
            last_page: has_references.then_some(last_page),
            last_number: design.number(entries.len().saturating_sub(1)),
            several_kinds: kinds_of(entries).len() > 1,
        };
        let captions_of = |section: &Section| Captions::of_section(design, section, entries, extremes);
        let puzzle_captions: Vec<_> = sections.iter().map(captions_of).collect();
        let answer_captions = Captions::new(design, Showing::Answer, entries, extremes);
        let Bound { pages: plans, bookmarks, key, before_key } =
            bind(design, sections, area, entries, hints, &puzzle_captions, &answer_captions)?;
        let pages = pages_of(&plans, entries.len());
        let motifs = |section: &Section| match section.decor.border {
            Border::Pictures => design.border_motifs(section, entries),
            _ => Vec::new(),
        };
        Ok(Self {
            turns: turns(sections, &plans),
            motifs: sections.iter().map(motifs).collect(),
            coded: coded_topics(entries),
            design,
            sections,
            entries,
            hints,
            area,
            plans,
            pages,
            puzzle_captions,
            answer_captions,
            bookmarks,
            key,
            before_key,
        })
    }

    /// Within its frame.
    pub(super) fn area_of(&self, page: usize) -> Area {
        self.area.inset(self.plans[page].dress.map_or(0.0, |dress| dress.inset))
    }

    pub fn page_count(&self) -> usize {
        self.plans.len()
    }

    pub fn hint_pages(&self, entry: usize) -> impl Iterator<Item = usize> {
        let is_its =
            move |anchor| matches!(anchor, Some(Anchor::Hint { entry: own, .. } | Anchor::Puzzle(own)) if own == entry);
        (0..self.plans.len()).filter(move |&page| self.plans[page].rows.iter().any(|(_, row)| is_its(row.anchor)))
    }

    /// The page of an entry's puzzle or answer, and the box of its cells there.
    pub fn position(&self, entry: usize, showing: Showing) -> Option<(usize, Rect)> {
        let page = match showing {
            Showing::Puzzle => self.pages[entry].puzzle?,
            Showing::Answer => self.pages[entry].answer?,
        };
        let placed = self.plans[page].grids(showing).iter().find(|placed| placed.entry == entry)?;
        Some((page, placed.cells.moved(self.area_of(page).on(page).corner())))
    }
}

/// A list of the book's runs on through all sections that have it.
fn turns(sections: &[Section], plans: &[PagePlan]) -> Vec<[usize; 2]> {
    let mut pages_so_far = vec![0; sections.len()];
    let turn = |plan: &PagePlan| {
        let Some(placed) = plan.puzzles.first() else { return [0; 2] };
        let own = sections.partition_point(|section| section.entries.end <= placed.entry);
        let (decor, mut turns) = (&sections[own].decor, [0; 2]);
        for (other, pages) in sections[..=own].iter().zip(&pages_so_far) {
            turns[0] += if decor.picture.is_shared_with(&other.decor.picture) { *pages } else { 0 };
            turns[1] += if decor.note.is_shared_with(&other.decor.note) { *pages } else { 0 };
        }
        pages_so_far[own] += 1;
        turns
    };
    plans.iter().map(turn).collect()
}
