//! The layout of a whole book, with its margins and its page count settled together.

use super::area::Area;
use super::binder::{Bound, bind, pages};
use super::caption::{Captions, Extremes, Pages};
use super::design::kinds;
use super::leaves::Leaf;
use super::{Chapter, Design, Slot, grids};
use crate::canvas::{Bookmark, INCH, MM, Rect};
use crate::input::Keyword;
use crate::problem::Error;

/// Where everything goes. `draw` turns it into pages.
pub struct Layout<'a> {
    pub design: &'a Design,
    pub(super) slots: &'a [Slot],
    pub(super) area: Area,
    pub(super) leaves: Vec<Leaf>,
    /// For each slot.
    pub(super) pages: Vec<Pages>,
    /// Each with the slot that its run of puzzles ends before.
    pub(super) puzzle_captions: Vec<(usize, Captions)>,
    pub(super) answer_captions: Captions,
    pub(super) bookmarks: Vec<Bookmark>,
    /// The first page of the answer key.
    pub(super) key: usize,
}

impl<'a> Layout<'a> {
    /// `hints` holds the nudges for each slot, or nothing if they are not known yet.
    pub fn new(
        design: &'a Design,
        chapters: &[Chapter],
        slots: &'a [Slot],
        hints: &[Vec<String>],
    ) -> Result<Self, Error> {
        // More pages need a wider inside margin and longer page numbers, which may need more
        // pages. The assumed count starts at the least possible and only grows, so this ends.
        let fewest = |chapter: &Chapter| {
            chapter.slots.len()
                / chapter
                    .per_page
                    .as_ref()
                    .map_or(grids::MOST_PUZZLES.max(design.template.per_page.unwrap_or(0)), |asked| asked.value)
        };
        let mut assumed: usize = chapters.iter().map(fewest).sum();
        loop {
            let area = Area::new(&design.template, assumed);
            let last_page = 10_usize.pow(assumed.max(10).ilog10() + 1) - 2;
            let layout = Self::within(design, area, last_page, chapters, slots, hints)?;
            assumed = assumed.max(layout.page_count());
            if Area::new(&design.template, assumed).width == area.width && assumed <= last_page + 1 {
                return Ok(layout);
            }
        }
    }

    fn within(
        design: &'a Design,
        area: Area,
        last_page: usize,
        chapters: &[Chapter],
        slots: &'a [Slot],
        hints: &[Vec<String>],
    ) -> Result<Self, Error> {
        let extremes = Extremes { last_page, last_number: slots.len(), several_kinds: kinds(slots).len() > 1 };
        let captions = |for_answers: bool, run: &[Slot]| Captions::new(design, for_answers, run, extremes);
        let puzzle_captions: Vec<_> = chapters
            .iter()
            .map(|chapter| (chapter.slots.end, captions(false, &slots[chapter.slots.clone()])))
            .collect();
        let answer_captions = captions(true, slots);
        let sections: Vec<_> = chapters.iter().zip(puzzle_captions.iter().map(|(_, captions)| captions)).collect();
        let Bound { leaves, bookmarks, key } = bind(design, area, &sections, slots, hints, &answer_captions)?;
        let pages = pages(&leaves, slots.len());
        Ok(Self { design, slots, area, leaves, pages, puzzle_captions, answer_captions, bookmarks, key })
    }

    pub fn page_count(&self) -> usize {
        self.leaves.len()
    }

    /// The page count, the trim and, for a print shop, the spine.
    pub fn measures(&self) -> String {
        let (template, stock, pages) = (&self.design.template, self.design.cover.stock, self.page_count());
        let spine = template.shop.as_ref().map(|shop| shop.spine(pages, stock));
        let spine = spine
            .map(|spine| format!(", spine {:.3} in ({:.1} mm) on {} paper", spine / INCH, spine / MM, stock.name()));
        format!("{pages} page{} of {}{}", if pages == 1 { "" } else { "s" }, template.paper, spine.unwrap_or_default())
    }

    /// The page of a slot's puzzle or answer, and the box of its cells there.
    pub fn position(&self, slot: usize, answer: bool) -> Option<(usize, Rect)> {
        let page = if answer { self.pages[slot].answer } else { self.pages[slot].puzzle }?;
        let grids = if answer { &self.leaves[page].answers } else { &self.leaves[page].puzzles };
        let placed = grids.iter().find(|placed| placed.slot == slot)?;
        Some((page, placed.cells.moved(self.area.on(page).corner())))
    }
}
