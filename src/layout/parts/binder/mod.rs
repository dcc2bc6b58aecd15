//! Puts the parts of a book in order.

mod answers;
mod dressing;

use std::collections::HashMap;

use chrono::Datelike;

use super::captions::{Captions, Pages};
use super::grids::{self, Run};
use super::listing::Room;
use super::opener::{self, Opener};
use super::summary::{extent_under, period, section_title};
use super::worksheet::Sheets;
use super::{contents, hints, lessons, notes, own_pages, rules, title};
use crate::board::{Kind, distinct};
use crate::canvas::{Align, Bookmark};
use crate::layout::design::{Design, Purpose, Section};
use crate::layout::entry::{Entry, kinds_of};
use crate::layout::flow::{Anchor, Area, PagePlan, Pager};
use crate::layout::{End, Lessons};
use crate::problem::{Error, Problems};
use crate::puzzle::Hint;
use crate::words::{Year, key};

/// How full the thermometer of the first opener is, and how much it rises through the puzzles.
const FIRST_FILL: f64 = 0.08;
const RISE: f64 = 0.84;
/// The first puzzles go below the book's title if that leaves them this share of a page.
const ROOM_BELOW_TITLE: f64 = 0.55;

/// The most pages that one of hints may stand for.
const SAVED_BY_A_HINT_PAGE: usize = 2;
/// Of the contents. Fewer are not worth a page.
const FEWEST_LINES: usize = 3;

pub struct Bound {
    pub pages: Vec<PagePlan>,
    pub bookmarks: Vec<Bookmark>,
    /// The first page of the answer key.
    pub key: usize,
    /// The pages before it, less one that is there only to keep it apart.
    pub before_key: usize,
}

/// `puzzles` are the captions of each section.
pub fn bind(
    design: &Design,
    sections: &[Section],
    area: Area,
    entries: &[Entry],
    hints: &[Vec<Hint>],
    puzzles: &[Captions],
    answers: &Captions,
) -> Result<Bound, Error> {
    let titles: Vec<_> = sections.iter().map(|section| section_title(design, entries, section)).collect();
    let pager = Pager::new(design, area, &titles)?;
    let mut binder = Binder {
        design,
        pager,
        sections,
        entries,
        bookmarks: Vec::new(),
        problems: Problems::default(),
        explained: HashMap::new(),
        shown: Vec::new(),
    };
    let contents = binder.front_matter(&titles, !hints.is_empty());
    if design.purpose != Purpose::Key {
        for (at, title) in titles.into_iter().enumerate() {
            binder.section(at, title, &puzzles[at]);
        }
    }
    binder.pager.dress(None);
    if design.template.lessons == Lessons::Techniques {
        let page = lessons::set(&mut binder.pager, entries);
        binder.mark(design.words.get(key!("lessons")), page);
    }
    let mut hint_pages = 0;
    if !hints.is_empty() {
        let page = hints::set(&mut binder.pager, hints, entries);
        hint_pages = binder.pager.pages.len() - page;
        binder.mark(design.words.get(key!("hints")), page);
    }
    let before_filler = binder.pager.pages.len();
    let (key, has_filler) =
        if design.purpose == Purpose::Unanswered { (before_filler, false) } else { binder.answer_key(answers) };
    let before_key = if has_filler { before_filler } else { key };
    let close_set = entries.iter().filter(|entry| entry.description.frame.is_close_set_in_key()).count();
    let saved_by_key = if design.is_large_print() { close_set } else { 0 };
    binder.own_pages(End::Back);
    binder.pager.pad();
    binder.make_up(SAVED_BY_A_HINT_PAGE * hint_pages + saved_by_key + if contents.is_none() { 2 } else { 0 });
    if let Some((page, parts)) = contents {
        binder.fill_in_contents(page, parts);
    }
    binder.problems.finish(Some(Bound { pages: binder.pager.pages, bookmarks: binder.bookmarks, key, before_key }))
}

/// Where each entry's puzzle, hints and answer have ended up.
pub fn pages_of(plans: &[PagePlan], entries: usize) -> Vec<Pages> {
    let mut pages = vec![Pages::default(); entries];
    for (page, plan) in plans.iter().enumerate() {
        for placed in &plan.puzzles {
            pages[placed.entry].puzzle = Some(page);
        }
        for placed in &plan.answers {
            pages[placed.entry].answer = Some(page);
        }
        for (_, row) in &plan.rows {
            if let Some(Anchor::Hint { entry, stage: 0 }) = row.anchor {
                pages[entry].hint.get_or_insert(page);
            }
        }
    }
    pages
}

fn bookmark(title: &str, page: usize) -> Bookmark {
    Bookmark { title: title.to_string(), page, children: Vec::new() }
}

struct Binder<'a> {
    design: &'a Design,
    pager: Pager<'a>,
    sections: &'a [Section],
    entries: &'a [Entry],
    bookmarks: Vec<Bookmark>,
    problems: Problems,
    /// The rules that were last given for each kind.
    explained: HashMap<Kind, String>,
    /// The kinds that have had their example.
    shown: Vec<Kind>,
}

impl Binder<'_> {
    /// Whether every page of puzzles has its rules.
    fn has_sheets(&self) -> bool {
        self.design.purpose == Purpose::Worksheets || self.design.template.rules_on_every_page
    }

    /// A spec that was written for a layout of so many pages more must still reach its shop's fewest, so it ends with
    /// pages for notes.
    fn make_up(&mut self, saved: usize) {
        let Some(shop) = self.design.template.shop.as_ref().filter(|_| self.design.purpose == Purpose::Book) else {
            return;
        };
        if self.pager.pages.len() + saved >= shop.fewest_pages {
            while self.pager.pages.len() < shop.fewest_pages {
                notes::set(&mut self.pager);
                self.pager.pad();
            }
        }
    }

    fn mark(&mut self, title: &str, page: usize) {
        self.bookmarks.push(bookmark(title, page));
    }

    /// Returns the first page of the contents and their lines, whose numbers are still to come.
    fn front_matter(&mut self, sections: &[String], has_hints: bool) -> Option<(usize, Vec<Bookmark>)> {
        let design = self.design;
        let mut contents = None;
        if design.template.front_matter {
            self.dress_title_page();
            let foot = self.pager.column(design.theme.align());
            title::title_page(&mut self.pager, self.entries, foot);
            self.pager.dress(None);
            title::copyright_page(&mut self.pager, self.entries);
            if let Some(text) = &design.front.dedication {
                title::dedication(&mut self.pager, text);
            }
            let parts = self.parts(sections, has_hints);
            if parts.iter().map(|part| 1 + part.children.len()).sum::<usize>() >= FEWEST_LINES {
                contents = Some((contents::set(&mut self.pager, &parts), parts));
            }
            self.own_pages(End::Front);
            if let Some(text) = &design.front.introduction {
                let page = title::introduction(&mut self.pager, text);
                self.mark(design.words.get(key!("introduction")), page);
            }
        } else if design.purpose == Purpose::Worksheets {
            self.own_pages(End::Front);
            self.how_to_play();
        } else if self.has_sheets() {
            title::front_page(&mut self.pager, self.entries);
            self.own_pages(End::Front);
            self.how_to_play();
        } else {
            // The first puzzles stand below the title.
            if !design.pages.iter().any(|own| own.end == End::Front) && design.purpose != Purpose::Key {
                self.dress(0, true);
            }
            title::heading(&mut self.pager, self.entries);
            self.own_pages(End::Front);
        }
        contents
    }

    /// Those of the kinds that are to have their example now.
    fn new_kinds(&mut self, entries: &[Entry]) -> Vec<Kind> {
        let mut kinds = kinds_of(entries);
        kinds.retain(|kind| self.design.template.lessons >= Lessons::Rules && !self.shown.contains(kind));
        self.shown.extend(&kinds);
        kinds
    }

    /// Such pages have no openers to carry the examples.
    fn how_to_play(&mut self) {
        let (kinds, title) = (self.new_kinds(self.entries), self.design.words.get(key!("how_to_play")));
        if !kinds.is_empty() {
            let mut column = self.pager.prose(Align::Left);
            opener::examples(column.heading(title), &kinds, self.entries, "", [self.pager.full_height(); 2]);
            let page = self.pager.part(title, column);
            self.mark(title, page);
        }
    }

    fn own_pages(&mut self, end: End) {
        for own in self.design.pages.iter().filter(|own| own.end == end) {
            let page = own_pages::set(&mut self.pager, own);
            if let Some(title) = &own.title {
                self.mark(title, page);
            }
        }
    }

    /// What the contents will list: the parts, with the puzzles that have titles or else their months. Those have their entry for a page.
    fn parts(&self, sections: &[String], has_hints: bool) -> Vec<Bookmark> {
        let words = &self.design.words;
        let own = |end: End| {
            self.design.pages.iter().filter(move |own| own.end == end).filter_map(|own| own.title.as_deref())
        };
        let mut titles: Vec<_> = own(End::Front).collect();
        if self.design.front.introduction.is_some() {
            titles.push(words.get(key!("introduction")));
        }
        let first_section = titles.len();
        titles.extend(sections.iter().map(String::as_str));
        if self.design.template.lessons == Lessons::Techniques {
            titles.push(words.get(key!("lessons")));
        }
        if has_hints {
            titles.push(words.get(key!("hints")));
        }
        titles.push(words.get(key!("answers")));
        titles.extend(own(End::Back));
        let mut parts: Vec<_> = titles.into_iter().map(|title| bookmark(title, 0)).collect();
        for (part, section) in parts[first_section..].iter_mut().zip(self.sections) {
            let titled =
                section.entries.clone().filter_map(|entry| Some(bookmark(self.entries[entry].own_title()?, entry)));
            part.children = titled.collect();
            part.children.dedup_by(|a, b| a.title == b.title);
            if part.children.is_empty() {
                part.children = self.months(section);
            }
        }
        parts
    }

    /// Each with its first entry, if the section has several.
    fn months(&self, section: &Section) -> Vec<Bookmark> {
        let years = distinct(self.entries.iter().filter_map(|entry| Some(entry.date?.year())));
        let year = if years.len() > 1 { Year::Shown } else { Year::LeftOut };
        let mut dated =
            Vec::from_iter(section.entries.clone().filter_map(|entry| Some((entry, self.entries[entry].date?))));
        dated.dedup_by_key(|(_, date)| (date.year(), date.month()));
        if dated.len() < 2 {
            return Vec::new();
        }
        dated.into_iter().map(|(entry, date)| bookmark(&self.design.words.month(date, year), entry)).collect()
    }

    /// Sets the contents again in the same pages, now that the numbers are known.
    fn fill_in_contents(&mut self, page: usize, mut parts: Vec<Bookmark>) {
        let pages = pages_of(&self.pager.pages, self.entries.len());
        for (part, mark) in parts.iter_mut().zip(&self.bookmarks) {
            part.page = mark.page;
            part.children.iter_mut().for_each(|puzzle| puzzle.page = pages[puzzle.page].puzzle.unwrap_or(mark.page));
        }
        let mut rest = self.pager.pages.split_off(page);
        contents::set(&mut self.pager, &parts);
        let taken = self.pager.pages.len() - page;
        self.pager.pages.extend(rest.drain(taken.min(rest.len())..));
        self.bookmarks.insert(0, bookmark(self.design.words.get(key!("contents")), page));
    }

    fn section(&mut self, at: usize, title: String, captions: &Captions) {
        let (words, section) = (&self.design.words, &self.sections[at]);
        let number = (self.sections.len() > 1).then_some(at + 1);
        self.dress(at, !self.design.template.front_matter);
        let own = &self.entries[section.entries.clone()];
        let (new_kinds, sheets) = (&self.new_kinds(own), Sheets::new(section, own));
        let run = Run {
            entries: section.entries.clone(),
            captions,
            per_page: section.per_page.as_ref(),
            place: section.place.as_ref(),
            can_resize: section.can_resize,
            room: Room::on_page(self.design, self.pager.area.width, section),
            sheets: self.has_sheets().then_some(&sheets),
            share: 1.0,
            section: Some(section),
        };
        let page = if self.design.template.front_matter {
            let lines: Vec<_> = period(words, own).into_iter().chain([extent_under(&title, words, own)]).collect();
            let progress = FIRST_FILL + RISE * section.entries.start as f64 / self.entries.len() as f64;
            let (title, lines, text) = (title.as_str(), &lines[..], &section.text);
            let opener = Opener { title, number, lines, text, progress, entries: own, has_rules: true, new_kinds };
            let page = opener::page(&mut self.pager, &opener);
            self.dress(at, true);
            self.fill(&run);
            page
        } else if self.has_sheets() {
            let page = self.pager.pages.len();
            self.fill(&run);
            page
        } else {
            self.below_heading(section, new_kinds, &run)
        };
        let children = if self.design.template.bookmarks { self.puzzle_bookmarks(page) } else { Vec::new() };
        self.bookmarks.push(Bookmark { title, page, children });
    }

    fn fill(&mut self, run: &Run) {
        self.problems.add_all(grids::fill(&mut self.pager, self.entries, run).err().unwrap_or_default());
    }

    fn puzzle_bookmarks(&self, first_page: usize) -> Vec<Bookmark> {
        let words = &self.design.words;
        let mut bookmarks = Vec::new();
        for (page, plan) in self.pager.pages.iter().enumerate().skip(first_page) {
            for placed in &plan.puzzles {
                let entry = &self.entries[placed.entry];
                let name = match entry.date {
                    Some(date) => words.day(date, Year::Shown),
                    None => entry.own_title().map(String::from).or(entry.level_name(words)).unwrap_or_default(),
                };
                bookmarks.push(bookmark(format!("{}  {name}", self.design.number(placed.entry)).trim_end(), page));
            }
        }
        bookmarks
    }

    /// The section's title, and the rules that differ from the last given, above its first puzzles.
    fn below_heading(&mut self, section: &Section, new_kinds: &[Kind], run: &Run) -> usize {
        let has_front_pages = self.design.pages.iter().any(|own| own.end == End::Front);
        let is_below_title = section.entries.start == 0 && !has_front_pages;
        if !is_below_title || self.pager.room() < ROOM_BELOW_TITLE * self.pager.full_height() {
            self.pager.start("");
        }
        let own = &self.entries[section.entries.clone()];
        let mut new = kinds_of(own);
        new.retain(|&kind| {
            let text = rules::text(&self.design.words, kind, own, None);
            self.explained.insert(kind, text.clone()) != Some(text)
        });
        // The rules of another kind must not stand alone above the first puzzle.
        if new.first().is_some_and(|&kind| kind != own[0].description.kind) {
            new.insert(0, own[0].description.kind);
        }
        let page = self.pager.page();
        if new_kinds.is_empty() {
            let state = self.pager.state();
            opener::heading(&mut self.pager, section, &new, own);
            self.fill(run);
            let first = &self.pager.pages[page];
            if !first.puzzles.is_empty() || first.rows.is_empty() || first.text_height() >= self.pager.least_fill() {
                return page;
            }
            // No puzzle fits below those few lines, so examples fill their page.
            self.pager.restore(state);
        }
        opener::heading_with_examples(&mut self.pager, section, &kinds_of(own), own);
        self.fill(run);
        page
    }
}
