//! Draws one page of a layout.

use super::design::Purpose;
use super::entry::Showing;
use super::flow::feature::Dress;
use super::flow::{Anchor, Placed, draw_furniture, foot};
use super::paginate::Layout;
use super::parts::band::Band;
use super::parts::border::Surround;
use super::parts::featured::{Setting, Shown};
use super::parts::listing::{self, Room};
use super::parts::{Captions, Pages, coordinates};
use crate::board::{Block, View};
use crate::canvas::{Link, Page, Point, Rect, Role};
use crate::puzzle::Proved;

impl Layout<'_> {
    /// `puzzles` holds the puzzle of each entry.
    pub fn draw(&self, index: usize, puzzles: &[Proved]) -> Page {
        self.draw_among(index, puzzles, &|_| true)
    }

    /// It points only to the pages that are at hand.
    pub(super) fn draw_among(&self, index: usize, puzzles: &[Proved], is_at_hand: &dyn Fn(usize) -> bool) -> Page {
        let (design, plan) = (self.design, &self.plans[index]);
        let mut page = draw_furniture(design, &self.area_of(index), index, plan, |page| {
            self.body(page, index, puzzles, is_at_hand);
            self.band(page, index);
        });
        if let Some(Dress { section, .. }) = plan.dress {
            let (area, sheet) = (self.area.on(index), design.template.sheet(index));
            Surround { design, section: &self.sections[section], motifs: &self.motifs[section], area, sheet }
                .draw(&mut page);
        }
        if !self.design.template.links {
            page.links.clear();
        }
        page
    }

    fn body(&self, page: &mut Page, index: usize, puzzles: &[Proved], is_at_hand: &dyn Fn(usize) -> bool) {
        let plan = &self.plans[index];
        let area = self.area_of(index).on(index);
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
            let (puzzle, captions, pages) =
                (&puzzles[placed.entry], &self.puzzle_captions[section], references(placed));
            let Some(feature) = &plan.feature else {
                self.grid(page, index, placed, puzzle, captions, pages);
                continue;
            };
            let setting =
                Setting { design: self.design, section: &self.sections[section], captions, width: area.width };
            let (is_left, entry, turn) = (self.area.is_left(index), &self.entries[placed.entry], self.turns[index][0]);
            Shown { setting, feature, area, is_left, entry, puzzle, placed, pages, turn }.draw(page);
        }
        for placed in &plan.answers {
            self.grid(page, index, placed, &puzzles[placed.entry], &self.answer_captions, references(placed));
        }
    }

    fn band(&self, page: &mut Page, index: usize) {
        let plan = &self.plans[index];
        let Some((dress, first)) = plan.dress.zip(plan.puzzles.first()) else { return };
        let (design, area) = (self.design, self.area_of(index).on(index));
        let place = Rect { y: area.bottom() - foot(design) - dress.band, height: dress.band, ..area };
        let band = Band {
            design,
            section: &self.sections[dress.section],
            width: area.width,
            has_picture: dress.has_picture,
            coded: &self.coded,
        };
        band.draw(page, place, &self.entries[first.entry], self.turns[index]);
    }

    fn section_of(&self, entry: usize) -> usize {
        self.sections.partition_point(|section| section.entries.end <= entry)
    }

    fn grid(&self, page: &mut Page, index: usize, placed: &Placed, puzzle: &Proved, captions: &Captions, pages: Pages) {
        let pen = self.design.pen();
        let entry = &self.entries[placed.entry];
        let area = self.area_of(index).on(index);
        let placed = placed.moved(area.corner());
        let (role, view) = match captions.showing {
            Showing::Puzzle => (Role::Puzzle(placed.cell * entry.description.frame.ease()), View::Puzzle),
            Showing::Answer => (Role::Grid, View::Answer(puzzle.answer())),
        };
        let room = match captions.showing {
            Showing::Puzzle => Room::on_page(self.design, area.width, &self.sections[self.section_of(placed.entry)]),
            Showing::Answer => Room::below(area.width),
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
