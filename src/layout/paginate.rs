//! Puts the parts of a book in order, and settles its margins and its page count together.

use std::collections::BTreeSet;

use super::area::Area;
use super::caption::{Captions, Extremes, Pages};
use super::design::kinds;
use super::grids::{self, Run};
use super::leaves::{Leaf, Leaves};
use super::rows::Tie;
use super::{Chapter, Design, Purpose, Slot};
use crate::canvas::{Align, Bookmark, INCH, MM, Rect};

use crate::puzzle::Kind;
use crate::source::{Error, Keyword, Problems};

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
        // pages. The assumed count only ever grows, so this ends.
        let mut assumed = 0;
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
        let titles: Vec<_> = chapters.iter().map(|chapter| title(design, slots, chapter)).collect();
        let mut book = Book {
            leaves: Leaves::new(design, area, &titles)?,
            slots,
            bookmarks: Vec::new(),
            problems: Problems::default(),
            explained: BTreeSet::new(),
        };
        let puzzle_captions: Vec<_> = chapters
            .iter()
            .map(|chapter| (chapter.slots.end, captions(false, &slots[chapter.slots.clone()])))
            .collect();
        let contents = book.front_matter(titles, hints);
        if design.purpose != Purpose::Key {
            for (number, (chapter, (_, captions))) in chapters.iter().zip(&puzzle_captions).enumerate() {
                book.chapter(chapter, captions, number == 0);
            }
        }
        if !hints.is_empty() {
            let page = book.leaves.hints(hints, slots);
            book.mark(design.words.get("hints"), page);
        }
        let answer_captions = captions(true, slots);
        let key = book.answer_key(&answer_captions);
        book.leaves.pad();
        if let Some(page) = contents {
            book.fill_in_contents(page);
        }
        let Book { leaves, bookmarks, problems, .. } = book;
        let pages = pages(&leaves.list, slots.len());
        problems.finish(Some(Self {
            design,
            slots,
            area,
            leaves: leaves.list,
            pages,
            puzzle_captions,
            answer_captions,
            bookmarks,
            key,
        }))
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

fn pages(leaves: &[Leaf], slots: usize) -> Vec<Pages> {
    let mut pages = vec![Pages::default(); slots];
    for (page, leaf) in leaves.iter().enumerate() {
        leaf.puzzles.iter().for_each(|placed| pages[placed.slot].puzzle = Some(page));
        leaf.answers.iter().for_each(|placed| pages[placed.slot].answer = Some(page));
        for (_, row) in &leaf.rows {
            if let Some(Tie::Hint(slot)) = row.tie {
                pages[slot].hint = Some(page);
            }
        }
    }
    pages
}

/// A section's own title, or else what it holds: "Thermometers 8×8, Easy".
fn title(design: &Design, slots: &[Slot], chapter: &Chapter) -> String {
    let own = &slots[chapter.slots.clone()];
    let described = || {
        let name = if let [kind] = kinds(own)[..] { design.words.kind(kind) } else { design.words.get("puzzles") };
        let size = Some(own[0].id.recipe.size()).filter(|&size| own.iter().all(|slot| slot.id.recipe.size() == size));
        format!(
            "{name}{}, {}",
            size.map(|size| format!(" {}×{}", size.width, size.height)).unwrap_or_default(),
            design.levels(own)
        )
    };
    chapter
        .title
        .clone()
        .unwrap_or_else(|| if own.len() < slots.len() { described() } else { design.words.get("puzzles").into() })
}

struct Book<'a> {
    leaves: Leaves<'a>,
    slots: &'a [Slot],
    bookmarks: Vec<Bookmark>,
    problems: Problems,
    /// The kinds whose rules have been given, and whether with starter cells.
    explained: BTreeSet<(Kind, bool)>,
}

impl Book<'_> {
    fn mark(&mut self, title: &str, page: usize) {
        self.bookmarks.push(Bookmark { title: title.to_string(), page, children: Vec::new() });
    }

    /// Returns the first page of the contents, whose numbers are still to come.
    fn front_matter(&mut self, sections: Vec<String>, hints: &[Vec<String>]) -> Option<usize> {
        let (design, words) = (self.leaves.design, &self.leaves.design.words);
        let mut contents = None;
        if design.template.front_matter {
            self.leaves.title_page(self.slots);
            self.leaves.copyright_page(self.slots);
            let before = [("introduction", design.matter.introduction.is_some()), ("lessons", design.template.lessons)];
            let after = [("hints", !hints.is_empty()), ("answers", true)];
            let names = |parts: [(&str, bool); 2]| -> Vec<_> {
                parts.iter().filter(|part| part.1).map(|part| words.get(part.0).to_string()).collect()
            };
            let titles = [names(before), sections, names(after)].concat();
            let entries: Vec<_> =
                titles.into_iter().map(|title| Bookmark { title, page: 0, children: Vec::new() }).collect();
            contents = Some(self.leaves.contents(&entries));
            if let Some(text) = &design.matter.introduction {
                let page = self.leaves.introduction(text);
                self.mark(words.get("introduction"), page);
            }
        } else {
            self.leaves.title_heading(self.slots);
        }
        if design.template.lessons {
            let page = self.leaves.lessons(self.slots);
            self.mark(words.get("lessons"), page);
        }
        contents
    }

    /// Sets the contents again in the same pages, now that the numbers are known.
    fn fill_in_contents(&mut self, page: usize) {
        let mut rest = self.leaves.list.split_off(page);
        self.leaves.contents(&self.bookmarks);
        let taken = self.leaves.list.len() - page;
        self.leaves.list.extend(rest.drain(taken.min(rest.len())..));
        let title = self.leaves.design.words.get("contents").to_string();
        self.bookmarks.insert(0, Bookmark { title, page, children: Vec::new() });
    }

    fn chapter(&mut self, chapter: &Chapter, captions: &Captions, first: bool) {
        let (design, title) = (self.leaves.design, title(self.leaves.design, self.slots, chapter));
        let own = &self.slots[chapter.slots.clone()];
        let page = if design.template.front_matter {
            let lines: Vec<_> = design.period(own).into_iter().chain([design.extent(own)]).collect();
            let page = self.leaves.opener(
                &title,
                &lines,
                0.08 + 0.84 * chapter.slots.start as f64 / self.slots.len() as f64,
                own,
            );
            self.leaves.turn();
            page
        } else {
            self.chapter_heading(chapter, first && !design.template.lessons)
        };
        let run = Run {
            slots: chapter.slots.clone(),
            captions,
            per_page: chapter.per_page.as_ref(),
            place: chapter.place.as_ref(),
        };
        self.problems.keep(grids::fill(&mut self.leaves, self.slots, &run));
        let grids = self
            .leaves
            .list
            .iter()
            .enumerate()
            .skip(page)
            .flat_map(|(page, leaf)| leaf.puzzles.iter().map(move |placed| (page, placed.slot)));
        let children = grids.filter(|_| design.template.bookmarks).map(|(page, slot)| {
            let Slot { id, date } = self.slots[slot];
            let name = date.map_or_else(
                || design.words.level(id.recipe.level()).to_string(),
                |date| design.words.day(date)[0].clone(),
            );
            Bookmark { title: format!("{}  {name}", slot + 1), page, children: Vec::new() }
        });
        self.bookmarks.push(Bookmark { title, page, children: children.collect() });
    }

    /// The section's title, and the rules that have not been given yet, above its first puzzles.
    fn chapter_heading(&mut self, chapter: &Chapter, below_title: bool) -> usize {
        let design = self.leaves.design;
        if !below_title || self.leaves.room().1 < 0.55 * self.leaves.full_height() {
            self.leaves.start("");
        }
        self.leaves.enter(chapter.title.as_deref().unwrap_or(""));
        let mut column = self.leaves.column(Align::Left);
        column.gap(0.6);
        if let Some(title) = &chapter.title {
            column.title(title, design.heading(5.0), self.leaves.full_height() / 6.0).gap(0.3);
        }
        // The rules with starter cells include those without.
        let is_new = |slot: &Slot| {
            let (kind, prefill) = (slot.id.recipe.kind(), slot.id.recipe.prefill());
            !self.explained.contains(&(kind, true)) && self.explained.insert((kind, prefill))
        };
        let new: Vec<_> = self.slots[chapter.slots.clone()].iter().copied().filter(is_new).collect();
        column.rules(&new, chapter.title.as_deref().unwrap_or(""), design.small());
        let page = self.leaves.page();
        if !column.rows.is_empty() {
            self.leaves.flow(column.rows);
            self.leaves.skip(1.3 * design.template.text);
        }
        page
    }

    /// Returns the first page of the key.
    fn answer_key(&mut self, captions: &Captions) -> usize {
        let (design, title) = (self.leaves.design, self.leaves.design.words.get("answers"));
        let (before, failed) = (self.leaves.list.len(), self.problems.len() > 0);
        let mut spaced = false;
        loop {
            let page = match design.purpose {
                Purpose::Key => 0,
                _ if design.template.front_matter => {
                    let page = self.leaves.opener(title, &[design.words.get("answers_intro").to_string()], 1.0, &[]);
                    self.leaves.turn();
                    page
                }
                _ => {
                    let mut column = self.leaves.column(Align::Left);
                    column.heading(title);
                    let page = self.leaves.start(title);
                    self.leaves.flow(column.rows);
                    page
                }
            };
            self.leaves.skip(if self.leaves.list[self.leaves.page()].rows.is_empty() {
                0.0
            } else {
                1.2 * design.template.text
            });
            let run =
                Run { slots: 0..self.slots.len(), captions, per_page: design.answers_per_page.as_ref(), place: None };
            // A grid that is too large for the page has been reported once already.
            if !failed || run.per_page.is_some() {
                self.problems.keep(grids::fill(&mut self.leaves, self.slots, &run));
            }
            let touches =
                |pages: &Pages| pages.puzzle.zip(pages.answer).is_some_and(|(puzzle, answer)| puzzle + 1 == answer);
            if spaced
                || design.purpose != Purpose::Book
                || !pages(&self.leaves.list, self.slots.len()).iter().any(touches)
            {
                self.mark(title, page);
                return page;
            }
            self.leaves.list.truncate(before);
            self.leaves.notes();
            spaced = true;
        }
    }
}
