//! Draws one page of a layout.

use super::caption::Captions;
use super::leaves::Furniture;
use super::pack::Placed;
use super::rows::Tie;
use super::{Design, Layout};
use crate::canvas::{Align, Drawing, Face, Page, Point, Rect, Role, Style};
use crate::figure::{self, Frame, View};
use crate::puzzle::Puzzle;

impl Layout<'_> {
    /// `puzzles` holds the puzzle of each slot.
    pub fn draw(&self, index: usize, puzzles: &[Puzzle]) -> Page {
        let (leaf, area, fonts) = (&self.leaves[index], self.area.on(index), &self.design.fonts);
        let mut page = Page::default();
        if let Furniture::Head(part) = &leaf.furniture {
            self.running_head(&mut page, index, part);
        }
        for (y, row) in &leaf.rows {
            let corner = Point::new(area.x, area.y + y);
            row.draw(&mut page, fonts, corner);
            let target = row.tie.and_then(|tie| match tie {
                Tie::Page(page) => Some(page),
                Tie::Hint(slot) => self.pages[slot].puzzle,
            });
            page.links.extend(target.map(|to| row.link(corner, area.width, to)));
        }
        for placed in &leaf.puzzles {
            let run = self.puzzle_captions.partition_point(|&(end, _)| end <= placed.slot);
            self.grid(&mut page, area, placed, &puzzles[placed.slot], &self.puzzle_captions[run].1);
        }
        for placed in &leaf.answers {
            self.grid(&mut page, area, placed, &puzzles[placed.slot], &self.answer_captions);
        }
        if !matches!(leaf.furniture, Furniture::None) {
            let style = Style { face: Face::Digits, ..self.design.small() };
            let (align, x) = match (self.design.template.facing_pages, self.area.is_left(index)) {
                (false, _) => (Align::Centre, area.centre().x),
                (true, true) => (Align::Left, area.x),
                (true, false) => (Align::Right, area.right()),
            };
            page.add(
                Role::Text,
                fonts.text(&(index + 1).to_string(), style).placed(align, x, area.bottom() - 0.05 * style.size),
            );
        }
        if !self.design.template.links {
            page.links.clear();
        }
        page
    }

    fn running_head(&self, page: &mut Page, index: usize, part: &str) {
        let (area, pen) = (self.area.on(index), self.design.pen());
        let mut bottom = area.y;
        for rows in self.design.running_head(&self.area, index, part) {
            let mut y = area.y;
            for row in rows {
                row.draw(page, pen.fonts, Point::new(area.x, y));
                y += row.height;
            }
            bottom = bottom.max(y);
        }
        let mut rule = Drawing::default();
        rule.fill(pen.grey(0.45), |path| path.rect(Rect::new(area.x, bottom + 1.0, area.width, pen.line), 0.0));
        page.add(Role::Figure, rule);
    }

    fn grid(&self, page: &mut Page, area: Rect, placed: &Placed, puzzle: &Puzzle, captions: &Captions) {
        let (pen, slot) = (self.design.pen(), &self.slots[placed.slot]);
        let placed = Placed {
            cells: placed.cells.moved(area.corner()),
            caption: (placed.caption.0 + area.x, placed.caption.1),
            ..*placed
        };
        let (role, view) = if captions.for_answers {
            (Role::Figure, View::Answer(puzzle.answer()))
        } else {
            (Role::Puzzle(placed.cell), View::Puzzle)
        };
        let outer = Frame::of(slot.id.recipe).outer(placed.cell, &pen).moved(placed.cells.corner());
        captions.draw(page, self.design, slot, &placed, outer, self.pages[placed.slot]);
        page.add(role, figure::draw(puzzle.board(), view, &[], placed.cell, &pen).moved(placed.cells.corner()));
    }
}

/// Puzzles or their answers one below the other, each over its ID, for a picture.
pub fn pictures(design: &Design, puzzles: &[Puzzle], solved: bool) -> Drawing {
    const CELL: f64 = 30.0;
    let (mut drawing, mut y, pen) = (Drawing::default(), 0.0, design.pen());
    for puzzle in puzzles {
        let outer = Frame::of_board(puzzle.board()).outer(CELL, &pen);
        let view = if solved { View::Answer(puzzle.answer()) } else { View::Puzzle };
        drawing.add(figure::draw(puzzle.board(), view, &[], CELL, &pen).moved(Point::new(0.0, y - outer.y)));
        y += outer.height + CELL / 2.0;
        drawing.text(design.fonts.text(&puzzle.id().to_string(), Style { face: Face::Mono, ..design.body() }).placed(
            Align::Left,
            0.0,
            y,
        ));
        y += CELL;
    }
    drawing
}
