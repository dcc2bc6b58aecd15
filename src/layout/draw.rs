//! Draws one page of a layout.

use super::entry::Showing;
use super::flow::{Anchor, Placed, draw_furniture};
use super::paginate::Layout;
use super::parts::{Captions, coordinates};
use crate::canvas::{Link, Page, Point, Rect, Role};
use crate::kind::View;
use crate::puzzle::Proved;

impl Layout<'_> {
    /// `puzzles` holds the puzzle of each entry.
    pub fn draw(&self, index: usize, puzzles: &[Proved]) -> Page {
        let furniture = &self.plans[index].furniture;
        let mut page =
            draw_furniture(self.design, &self.area, index, furniture, |page| self.body(page, index, puzzles));
        if !self.design.template.links {
            page.links.clear();
        }
        page
    }

    fn body(&self, page: &mut Page, index: usize, puzzles: &[Proved]) {
        let plan = &self.plans[index];
        let area = self.area.on(index);
        for (place, row) in &plan.rows {
            let place = place.moved(area.corner());
            row.draw(page, &self.design.fonts, place.corner());
            let target = match row.anchor {
                Some(Anchor::Page(page)) => Some(page),
                Some(Anchor::Hint(entry) | Anchor::Puzzle(entry)) => self.pages[entry].puzzle,
                None => None,
            };
            if let Some(to) = target {
                page.links.push(Link { area: place, to });
            }
        }
        for placed in &plan.puzzles {
            let section = self.sections.partition_point(|section| section.entries.end <= placed.entry);
            self.grid(page, area, placed, &puzzles[placed.entry], &self.puzzle_captions[section]);
        }
        for placed in &plan.answers {
            self.grid(page, area, placed, &puzzles[placed.entry], &self.answer_captions);
        }
    }

    fn grid(&self, page: &mut Page, area: Rect, placed: &Placed, puzzle: &Proved, captions: &Captions) {
        let pen = self.design.pen();
        let entry = &self.entries[placed.entry];
        let placed = placed.moved(area.corner());
        let (role, view) = match captions.showing {
            Showing::Puzzle => (Role::Puzzle(placed.cell * entry.description.frame().inner), View::Puzzle),
            Showing::Answer => (Role::Grid, View::Answer(puzzle.answer())),
        };
        let frame = coordinates::frame(self.design, entry.description.frame(), captions.showing);
        let outer = frame.outer(placed.cell, &pen).moved(placed.cells.corner());
        captions.draw(page, self.design, entry, &placed, outer.bottom(), self.pages[placed.entry]);
        let mut figure = puzzle.board().figure(view, &[], placed.cell, &pen);
        if frame.margin != Point::default() {
            figure.add(coordinates::draw(self.design, &frame, placed.cell));
        }
        page.add(role, figure.moved(placed.cells.corner()));
    }
}

#[cfg(test)]
mod tests {
    use crate::canvas::{Item, Role};
    use crate::layout::{Design, Entry, Layout, Purpose, Section};
    use crate::puzzle::tests::samples;
    use crate::words::{Words, key};

    #[test]
    fn a_puzzle_needs_no_id_to_be_printed() {
        let puzzle = &samples()[0];
        let mut design = Design::plain(Purpose::Sheet, Words::default(), key!("puzzles"));
        design.sections = vec![Section { entries: 0..1, ..Section::default() }];
        for id in [Some(puzzle.id()), None] {
            let entries = [Entry { id, ..Entry::generated(puzzle.id(), None) }];
            let page = Layout::new(&design, &entries, &[]).unwrap().draw(0, &[puzzle.proved().clone()]);
            let is_id = |item: &Item| matches!(item, Item::Text(text) if text.shaped.text == puzzle.id().to_string());
            assert!(page.blocks.iter().any(|block| matches!(block.role, Role::Puzzle(_))));
            assert_eq!(page.items().any(is_id), id.is_some());
        }
    }
}
