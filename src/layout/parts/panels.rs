//! Two views of a board side by side, each under its name; or the second alone, where two do not fit.

use super::coordinates;
use super::listing::{self, Room};
use crate::board::{Board, Cell, Frame, View, Wording};
use crate::canvas::{Align, Drawing, Face, Point, TextStyle};
use crate::layout::design::Design;
use crate::layout::entry;
use crate::layout::flow::{Column, Keep, Piece, Row, height};
use crate::words::Key;

// In ems of the labels.
const LEAST_CELL: f64 = 1.6;
const LEAST_PLAIN_CELL: f64 = 1.3;
const NAME_HEIGHT: f64 = 1.4;
/// The largest cell, in ems of body text.
const LARGEST_CELL: f64 = 2.8;
// In ems of body text.
const BELOW_NAMES: f64 = 0.25;
const BELOW_PANELS: f64 = 0.5;
const ABOVE_CAPTION: f64 = 0.6;
const BESIDE_CAPTION: f64 = 1.2;
const NARROWEST_CAPTION: f64 = 13.0;
const GAPS: f64 = 2.0;
/// Words beside a grid take as much as they would on a page so many times as wide.
const MANY_WORDS: f64 = 1.12;
/// Of an example with its words, as a share of the paper.
const TALLEST: f64 = 0.72;
/// As a share of black.
const PALEST_BAND: f64 = 0.16;
/// The least spare width beside each of a pair, in points.
const BETWEEN_PANELS: f64 = 18.0;
/// The share of its spare width that lies left of each of a pair.
const SPARE_ON_LEFT: [f64; 2] = [0.45, 0.55];

#[derive(Clone, Copy)]
pub struct Panel<'a> {
    pub name: Key,
    pub view: View<'a>,
}

/// What the figures hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    Whole,
    /// With the names of the rows and columns.
    Step,
    /// With pencil marks too.
    Notes,
}

fn framed(design: &Design, frame: Frame, showing: Showing) -> Frame {
    if showing == Showing::Whole { frame } else { frame.with_coordinates(design) }
}

fn least_cell(design: &Design, frame: &Frame, showing: Showing) -> f64 {
    let pen = design.pen();
    let least = frame.smallest_puzzle_cell(&pen);
    match showing {
        Showing::Whole => least.max(LEAST_PLAIN_CELL * design.template.caption / frame.ease()),
        Showing::Step => least.max(LEAST_CELL * design.template.caption),
        Showing::Notes => least.max(frame.smallest_cell_with_notes(&pen)),
    }
}

/// How many such figures fit side by side: two, one or none.
pub fn across(column: &Column, frame: &Frame, showing: Showing) -> usize {
    let design = column.design;
    let width = framed(design, *frame, showing).outer(least_cell(design, frame, showing), &design.pen()).width;
    if width + BETWEEN_PANELS <= column.width / 2.0 { 2 } else { usize::from(width <= column.width) }
}

pub struct Panels<'a> {
    pub board: &'a dyn Board,
    pub showing: Showing,
    pub pair: [Panel<'a>; 2],
    pub marked: &'a [Cell],
    pub caption: &'a str,
    /// The height that they and their caption should keep to, and the most that they can have.
    pub rooms: [f64; 2],
}

impl Panels<'_> {
    pub fn set(&self, column: &mut Column) {
        let design = column.design;
        let mut frame = framed(design, self.board.frame(), self.showing);
        // Many words take the place of the first panel.
        let (has_room, has_many) = (across(column, &frame, self.showing) == 2, frame.wording != Wording::Block);
        let is_pair = has_room && !has_many;
        let mut room = Room::below(column.width / if is_pair { 2.0 } else { 1.0 } - BETWEEN_PANELS);
        if has_room && has_many {
            room = Room::beside(MANY_WORDS * column.width);
        }
        frame.block = self.board.listing().map(|words| listing::block(design, &words, room)).unwrap_or_default();
        let least = frame.outer(least_cell(design, &frame, self.showing), &design.pen());
        // The rules can do without an example that no page would hold.
        if self.showing == Showing::Whole && has_many && least.height > TALLEST * design.template.paper.height {
            return;
        }
        if is_pair && frame.block.size.x <= room.width {
            self.set_pair(column, &frame)
        } else {
            self.set_alone(column, &frame)
        }
    }

    /// As large as the first room allows, unless that cannot be read. `words` is the height that goes to those.
    fn cell(&self, design: &Design, frame: &Frame, width: f64, words: f64) -> f64 {
        let least = least_cell(design, frame, self.showing);
        let [wanted, most] = self.rooms.map(|room| frame.cell_within(width, room - words, &design.pen()));
        if wanted >= least { wanted } else { most }.min(LARGEST_CELL * design.template.text / frame.inner).max(least)
    }

    /// With the gaps around it.
    fn caption_height(&self, column: &Column) -> f64 {
        let mut caption = Column::new(column.design, column.width, Align::Left);
        self.caption_below(&mut caption);
        height(&caption.rows) + GAPS * column.design.template.text
    }

    fn figure(&self, design: &Design, frame: &Frame, view: View, has_words: bool, cell: f64) -> Drawing {
        let mut pen = design.pen();
        if self.showing == Showing::Notes {
            // Pencil marks need a paler ground than digits do.
            pen.band = pen.band.min(pen.tint.max(PALEST_BAND));
        }
        let mut drawing = self.board.figure(view, self.marked, cell, &pen);
        if frame.margin != Point::default() {
            drawing.add(coordinates::draw(design, frame, cell));
        }
        if has_words {
            drawing.add(listing::draw(design, self.board, entry::Showing::Puzzle, frame, cell));
        }
        drawing.moved(frame.outer(cell, &pen).corner() * -1.0)
    }

    fn caption_below(&self, column: &mut Column) {
        if !self.caption.is_empty() {
            let style = column.design.body();
            column.gap(ABOVE_CAPTION).text(self.caption, style);
        }
    }

    /// What is struck still shows in the second view, so it can stand for both. The caption goes beside it if it can.
    fn set_alone(&self, column: &mut Column, frame: &Frame) {
        let design = column.design;
        let em = design.template.text;
        let beside = column.width - (NARROWEST_CAPTION + BESIDE_CAPTION) * em;
        let narrowest = frame.outer(least_cell(design, frame, self.showing), &design.pen()).width;
        let is_beside = !self.caption.is_empty() && narrowest <= beside;
        let (width, words) = if is_beside { (beside, GAPS * em) } else { (column.width, self.caption_height(column)) };
        let cell = self.cell(design, frame, width, words);
        let outer = frame.outer(cell, &design.pen());
        let figure = self.figure(design, frame, self.pair[1].view, true, cell);
        let left = outer.width + BESIDE_CAPTION * em;
        let mut row = Row { height: outer.height, ..Row::default() };
        if !is_beside {
            row.pieces.push(Piece::Grid(figure.moved(Point::new((column.width - outer.width) / 2.0, 0.0))));
            self.caption_below(column.push(row));
            return;
        }
        let mut caption = Column::new(design, column.width - left, Align::Left);
        caption.text(self.caption, design.body());
        row.height = row.height.max(height(&caption.rows));
        row.pieces = vec![Piece::Grid(figure), Piece::Rows(Point::new(left, 0.0), caption.rows)];
        column.push(row);
    }

    fn set_pair(&self, column: &mut Column, frame: &Frame) {
        let design = column.design;
        let label = TextStyle { face: Face::Bold, ..design.quiet(design.small()) };
        let width = column.width / 2.0;
        let cell =
            self.cell(design, frame, width - BETWEEN_PANELS, self.caption_height(column) + NAME_HEIGHT * label.size);
        let outer = frame.outer(cell, &design.pen());
        let mut names = Row { keep: Keep::Always, ..Row::default() };
        let mut figures = Row { height: outer.height, ..Row::default() };
        for (at, panel) in self.pair.iter().enumerate() {
            let x = at as f64 * width + (width - outer.width) * SPARE_ON_LEFT[at];
            let figure = self.figure(design, frame, panel.view, at == 0, cell);
            figures.pieces.push(Piece::Grid(figure.moved(Point::new(x, 0.0))));
            names = names.with_text(&design.fonts, design.words.get(panel.name), label, Align::Left, x - outer.x);
        }
        self.caption_below(column.push(names).gap(BELOW_NAMES).push(figures).gap(BELOW_PANELS));
    }
}
