//! Puts the parts of a book in order.

use std::collections::BTreeSet;

use super::area::Area;
use super::caption::{Captions, Pages};
use super::design::kinds;
use super::grids::{self, Run};
use super::leaves::{Leaf, Leaves};
use super::rows::Tie;
use super::{Chapter, Design, Purpose, Slot};
use crate::canvas::{Align, Bookmark};
use crate::problem::{Error, Problems};
use crate::puzzle::Kind;

pub struct Bound {
    pub leaves: Vec<Leaf>,
    pub bookmarks: Vec<Bookmark>,
    /// The first page of the answer key.
    pub key: usize,
}

pub fn bind(
    design: &Design,
    area: Area,
    sections: &[(&Chapter, &Captions)],
    slots: &[Slot],
    hints: &[Vec<String>],
    answers: &Captions,
) -> Result<Bound, Error> {
    let titles: Vec<_> = sections.iter().map(|(chapter, _)| title(design, slots, chapter)).collect();
    let leaves = Leaves::new(design, area, &titles)?;
    let mut binder =
        Binder { leaves, slots, bookmarks: Vec::new(), problems: Problems::default(), explained: BTreeSet::new() };
    let contents = binder.front_matter(titles.clone(), hints);
    if design.purpose != Purpose::Key {
        for (number, ((chapter, captions), title)) in sections.iter().zip(titles).enumerate() {
            binder.chapter(chapter, title, captions, number == 0);
        }
    }
    if !hints.is_empty() {
        let page = binder.leaves.hints(hints, slots);
        binder.mark(design.words.get("hints"), page);
    }
    let key = binder.answer_key(answers);
    binder.leaves.pad();
    if let Some(page) = contents {
        binder.fill_in_contents(page);
    }
    binder.problems.finish(Some(Bound { leaves: binder.leaves.list, bookmarks: binder.bookmarks, key }))
}

/// Where each slot's puzzle, hints and answer have ended up.
pub fn pages(leaves: &[Leaf], slots: usize) -> Vec<Pages> {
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

struct Binder<'a> {
    leaves: Leaves<'a>,
    slots: &'a [Slot],
    bookmarks: Vec<Bookmark>,
    problems: Problems,
    /// The kinds whose rules have been given.
    explained: BTreeSet<Kind>,
}

impl Binder<'_> {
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

    fn chapter(&mut self, chapter: &Chapter, title: String, captions: &Captions, first: bool) {
        let design = self.leaves.design;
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
        let mut new = kinds(&self.slots[chapter.slots.clone()]);
        new.retain(|&kind| self.explained.insert(kind));
        column.rules(&new, self.slots, chapter.title.as_deref().unwrap_or(""), design.small());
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
        let (before, failed) = (self.leaves.list.len(), !self.problems.is_empty());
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
