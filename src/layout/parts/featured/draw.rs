//! Draws such a page.

use super::{BESIDE_NUMBER, FOOT_LEADING, LARGE_LETTERS, Setting, head, list};
use crate::board::{Input, Pen, View};
use crate::canvas::{Align, Drawing, Page, Placement, Point, Rect, Role};
use crate::layout::decor::Story;
use crate::layout::entry::Entry;
use crate::layout::flow::feature::Feature;
use crate::layout::flow::{LOW_LINE, Placed};
use crate::layout::parts::{Pages, coordinates};
use crate::puzzle::Proved;

/// Of a word search, as a share of a cell.
const LETTERS: f64 = 0.66;
/// In points: large print needs no more than this.
const LARGEST_LETTERS: f64 = 30.0;
/// What a drawing at the end of a maze takes of its room.
const END: f64 = 0.93;

pub struct Shown<'a> {
    pub setting: Setting<'a>,
    pub feature: &'a Feature,
    /// Of the page.
    pub area: Rect,
    pub is_left: bool,
    pub entry: &'a Entry,
    pub puzzle: &'a Proved,
    pub placed: &'a Placed,
    pub pages: Pages,
    /// Of its picture.
    pub turn: usize,
}

impl Shown<'_> {
    pub fn draw(&self, page: &mut Page) {
        let Self { setting, feature, entry, .. } = self;
        let at = |top: f64| self.area.corner() + Point::new(0.0, top);
        let motif = setting.section.picture(entry, self.turn);
        head::draw(setting, page, &feature.head, (entry, self.placed.entry), motif, at(feature.top));
        let ease = entry.description.frame.ease();
        page.add(
            Role::Puzzle(self.placed.cell * ease),
            self.grid().moved(self.area.corner() + self.placed.cells.corner()),
        );
        if let Some((list, listing)) = feature.list.zip(self.puzzle.board().listing()) {
            page.add(Role::Text, list::draw(setting, &listing, &list).moved(at(list.top)));
        }
        if let Some((blanks, _)) = setting.captions.blanks.set(setting.width, setting.design.theme.align()) {
            page.add(Role::Text, blanks.moved(at(feature.blanks_top)));
        }
        self.foot(page);
    }

    fn grid(&self) -> Drawing {
        let (design, board, cell) = (self.setting.design, self.puzzle.board(), self.placed.cell);
        let mut pen = self.setting.pen();
        if matches!(board.input(), Input::Seek { .. }) {
            let large = if design.is_large_print() { (LARGE_LETTERS * cell).min(LARGEST_LETTERS) } else { 0.0 };
            pen = Pen { smallest_digit: pen.smallest_digit.max(LETTERS * cell).max(large), ..pen };
        }
        let mut figure = board.figure(View::Puzzle, &[], cell, &pen);
        let frame = self.setting.frame(self.entry);
        if frame.margin != Point::default() {
            figure.add(coordinates::draw(design, &frame, cell));
        }
        if let Some((story, gates)) = self.setting.story(self.entry, self.placed.entry).zip(board.gates()) {
            self.ends(&mut figure, story, gates.map(|gate| gate * cell));
        }
        figure
    }

    /// Each beside its arrow, on the side where the maze has more room.
    fn ends(&self, figure: &mut Drawing, story: &Story, gates: [Point; 2]) {
        let (cells, room) = (self.placed.cells, self.feature.ends);
        let side = END * room;
        let clear = (self.placed.cell / 2.0).min(room / 4.0) + room - side;
        for ((motif, gate), y) in story.ends.iter().zip(gates).zip([-room, cells.height + room - side]) {
            let x = if 2.0 * gate.x <= cells.width { gate.x + clear } else { gate.x - clear - side };
            let picture = motif.picture(self.setting.design.template.is_in_colour());
            figure.picture(Placement::within(&picture, Rect::new(x, y, side, side)));
        }
    }

    fn foot(&self, page: &mut Page) {
        let (design, area) = (self.setting.design, self.area);
        let em = design.template.caption;
        let [id, reference] = self.setting.captions.foot_parts();
        let (mut left, mut right) = (area.x, area.right());
        let baselines = match self.feature.foot_top {
            Some(top) => {
                let first = area.y + top + (FOOT_LEADING - LOW_LINE) * em;
                [first, first + if id + reference + em <= area.width { 0.0 } else { FOOT_LEADING * em }]
            }
            None => {
                match (design.template.facing_pages, self.is_left) {
                    (true, true) => left += BESIDE_NUMBER * em,
                    (true, false) => right -= BESIDE_NUMBER * em,
                    (false, _) => {}
                }
                [area.bottom() - LOW_LINE * em; 2]
            }
        };
        let places = [(Align::Left, Point::new(left, baselines[0])), (Align::Right, Point::new(right, baselines[1]))];
        self.setting.captions.draw_foot(page, design, self.entry, self.pages, places);
    }
}
