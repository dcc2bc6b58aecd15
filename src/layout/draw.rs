//! Draws one page of a layout.

use super::design::Purpose;
use super::entry::Showing;
use super::flow::{Anchor, Placed, draw_furniture};
use super::paginate::Layout;
use super::parts::listing::{self, Room};
use super::parts::{Captions, Pages, coordinates};
use crate::board::{Block, View};
use crate::canvas::{Link, Page, Point, Role};
use crate::puzzle::Proved;

impl Layout<'_> {
    /// `puzzles` holds the puzzle of each entry.
    pub fn draw(&self, index: usize, puzzles: &[Proved]) -> Page {
        self.draw_among(index, puzzles, &|_| true)
    }

    /// It points only to the pages that are at hand.
    pub(super) fn draw_among(&self, index: usize, puzzles: &[Proved], is_at_hand: &dyn Fn(usize) -> bool) -> Page {
        let furniture = &self.plans[index].furniture;
        let mut page = draw_furniture(self.design, &self.area, index, furniture, |page| {
            self.body(page, index, puzzles, is_at_hand)
        });
        if !self.design.template.links {
            page.links.clear();
        }
        page
    }

    fn body(&self, page: &mut Page, index: usize, puzzles: &[Proved], is_at_hand: &dyn Fn(usize) -> bool) {
        let plan = &self.plans[index];
        let area = self.area.on(index);
        for (place, row) in &plan.rows {
            if matches!(row.anchor, Some(Anchor::Page(page)) if !is_at_hand(page)) {
                continue;
            }
            let place = place.moved(area.corner());
            row.draw(page, &self.design.fonts, place.corner());
            let target = match row.anchor {
                Some(Anchor::Page(page)) => Some(page),
                Some(Anchor::Hint { entry, .. } | Anchor::Puzzle(entry)) => self.pages[entry].puzzle,
                None => None,
            };
            if let Some(to) = target {
                page.links.push(Link { area: place, to });
            }
        }
        let references = |placed: &Placed| {
            let Pages { puzzle, hint, answer } = self.pages[placed.entry];
            let is_told = |&page: &usize| self.design.purpose != Purpose::Worksheets && is_at_hand(page);
            Pages { puzzle: puzzle.filter(is_told), hint: hint.filter(is_told), answer: answer.filter(is_told) }
        };
        for placed in &plan.puzzles {
            let section = self.section_of(placed.entry);
            self.grid(page, index, placed, &puzzles[placed.entry], &self.puzzle_captions[section], references(placed));
        }
        for placed in &plan.answers {
            self.grid(page, index, placed, &puzzles[placed.entry], &self.answer_captions, references(placed));
        }
    }

    fn section_of(&self, entry: usize) -> usize {
        self.sections.partition_point(|section| section.entries.end <= entry)
    }

    fn grid(&self, page: &mut Page, index: usize, placed: &Placed, puzzle: &Proved, captions: &Captions, pages: Pages) {
        let pen = self.design.pen();
        let entry = &self.entries[placed.entry];
        let placed = placed.moved(self.area.on(index).corner());
        let (role, view) = match captions.showing {
            Showing::Puzzle => (Role::Puzzle(placed.cell * entry.description.frame.ease()), View::Puzzle),
            Showing::Answer => (Role::Grid, View::Answer(puzzle.answer())),
        };
        let room = match captions.showing {
            Showing::Puzzle => {
                Room::on_page(self.design, self.area.width, &self.sections[self.section_of(placed.entry)])
            }
            Showing::Answer => Room::below(self.area.width),
        };
        let mut frame = listing::frame_on_page(self.design, entry, captions.showing, room);
        if self.plans[index].has_flowing_words {
            frame.block = Block::default();
        }
        let outer = frame.outer(placed.cell, &pen).moved(placed.cells.corner());
        captions.draw(page, self.design, entry, &placed, outer.bottom(), pages);
        let mut figure = puzzle.board().figure(view, &[], placed.cell, &pen);
        if frame.margin != Point::default() {
            figure.add(coordinates::draw(self.design, &frame, placed.cell));
        }
        page.add(role, figure.moved(placed.cells.corner()));
        let words = listing::draw(self.design, puzzle.board(), captions.showing, &frame, placed.cell);
        page.add(Role::Text, words.moved(placed.cells.corner()));
    }
}
