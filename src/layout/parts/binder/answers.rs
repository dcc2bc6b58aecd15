//! The answer key, kept away from its puzzles.

use super::{Binder, pages_of};
use crate::canvas::{Align, TextStyle};
use crate::layout::design::{Purpose, Section};
use crate::layout::parts::captions::{Captions, Pages};
use crate::layout::parts::grids::{self, Run};
use crate::layout::parts::listing::Room;
use crate::layout::parts::opener::{self, Opener};
use crate::layout::parts::summary::section_title;
use crate::layout::parts::{notes, title};
use crate::layout::prose::Prose;
use crate::words::key;

// In ems of body text.
const ABOVE_ANSWERS: f64 = 1.2;
const BELOW_HINTS: f64 = 4.0;
const BELOW_GROUP_TITLE: f64 = 0.5;
/// Above body type.
const GROUP_TITLE: f64 = 2.0;

impl<'a> Binder<'a> {
    /// Returns the first page of the key, and whether a page for notes stands before it.
    pub(super) fn answer_key(&mut self, captions: &'a Captions) -> (usize, bool) {
        let before = self.pager.pages.len();
        // A grid that is too large for the page has been reported once already.
        let with_grids = self.problems.is_empty() || self.design.answers_per_page.is_some();
        if let Some(page) = self.answers_below_hints(captions) {
            self.mark(self.design.words.get(key!("answers")), page);
            return (page, false);
        }
        let mut page = self.set_answers(captions, with_grids);
        let design = self.design;
        let is_bound = design.template.facing_pages || design.is_booklet();
        let is_near = |(puzzle, answer): (usize, usize)| puzzle + 1 == answer && (is_bound || puzzle % 2 == 0);
        let touches = |pages: &Pages| pages.puzzle.zip(pages.answer).is_some_and(is_near);
        let is_one_sided = matches!(design.purpose, Purpose::Sheet | Purpose::Worksheets) && !is_bound;
        let needs_filler = !is_one_sided && pages_of(&self.pager.pages, self.entries.len()).iter().any(touches);
        if needs_filler {
            self.pager.pages.truncate(before);
            notes::set(&mut self.pager);
            page = self.set_answers(captions, with_grids);
        }
        self.mark(self.design.words.get(key!("answers")), page);
        (page, needs_filler)
    }

    fn set_answers(&mut self, captions: &'a Captions, with_grids: bool) -> usize {
        let design = self.design;
        let title = design.words.get(key!("answers"));
        let page = if design.purpose == Purpose::Key {
            0
        } else if design.template.front_matter {
            let has_codes = design.shows_ids && self.entries.iter().all(|entry| entry.id.is_some());
            let lines = [design
                .words
                .get(if has_codes { key!("answers_intro") } else { key!("answers_intro_plain") })
                .to_string()];
            let opener = Opener {
                title,
                number: None,
                lines: &lines,
                text: &Prose::default(),
                progress: 1.0,
                entries: self.entries,
                has_rules: false,
                new_kinds: &[],
            };
            opener::page(&mut self.pager, &opener)
        } else {
            let mut column = self.pager.column(Align::Left);
            column.heading(title);
            // Worksheets have no title page to carry these, and a week has no room on it.
            let credit = design.picture_credit(self.entries).filter(|_| design.purpose == Purpose::Worksheets);
            let about_ids = title::about_ids(design, self.entries).filter(|_| design.purpose.has_compact_key());
            let style = design.quiet(TextStyle { size: design.template.smallest_type, ..design.small() });
            for text in credit.into_iter().chain(about_ids) {
                column.hanging(&[], 0.0, &text, style);
            }
            self.pager.part(title, column)
        };
        if !self.pager.last().rows.is_empty() {
            self.pager.skip(ABOVE_ANSWERS * design.template.text);
        }
        let has_groups =
            design.purpose == Purpose::Worksheets && self.sections.iter().any(|section| section.title.is_some());
        match (with_grids, has_groups) {
            (true, true) => self.sections.iter().for_each(|section| self.group(section, captions)),
            (true, false) => self.fill(&self.answers(captions)),
            (false, _) => {}
        }
        page
    }

    /// The answers of a section under its title, in their share of what is left of the page.
    fn group(&mut self, section: &Section, captions: &'a Captions) {
        let share = section.entries.len() as f64 / (self.entries.len() - section.entries.start) as f64;
        let run = Run { entries: section.entries.clone(), share, ..self.answers(captions) };
        let set = |binder: &mut Self| {
            let (design, mut column) = (binder.design, binder.pager.column(Align::Left));
            let title = section_title(design, binder.entries, section);
            column.gap(ABOVE_ANSWERS).title(&title, design.heading(GROUP_TITLE), binder.pager.full_height() / 6.0);
            binder.pager.flow(column.rows);
            binder.pager.skip(BELOW_GROUP_TITLE * design.template.text);
            let page = binder.pager.page();
            binder.fill(&run);
            binder.pager.pages[page].answers.last().is_some_and(|last| last.entry >= run.entries.start)
        };
        let state = self.pager.state();
        if !set(self) && self.problems.is_empty() {
            self.pager.restore(state);
            self.pager.make_room();
            set(self);
        }
    }

    /// A reprint takes as few pages as it can.
    fn answers_below_hints(&mut self, captions: &'a Captions) -> Option<usize> {
        if self.design.purpose != Purpose::Sheet || !self.design.hints || !self.pager.last().puzzles.is_empty() {
            return None;
        }
        let (state, page, run) = (self.pager.state(), self.pager.page(), self.answers(captions));
        let mut column = self.pager.column(Align::Left);
        column.gap(BELOW_HINTS).heading(self.design.words.get(key!("answers")));
        self.pager.flow(column.rows);
        self.pager.skip(ABOVE_ANSWERS * self.design.template.text);
        if grids::fill(&mut self.pager, self.entries, &run).is_ok() && !self.pager.pages[page].answers.is_empty() {
            return Some(page);
        }
        self.pager.restore(state);
        None
    }

    fn answers(&self, captions: &'a Captions) -> Run<'a> {
        Run {
            entries: 0..self.entries.len(),
            captions,
            per_page: self.design.answers_per_page.as_ref(),
            place: None,
            can_resize: false,
            room: Room::below(self.pager.area.width),
            sheets: None,
            share: 1.0,
            section: None,
        }
    }
}
