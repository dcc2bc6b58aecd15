//! The top of a page that stands alone: the rules, and on a worksheet the title and a line for name and date.

use std::cell::OnceCell;

use super::{rules, title};
use crate::canvas::{Align, Colour, Drawing, Point, Rect};
use crate::layout::design::{Purpose, Section};
use crate::layout::entry::{Entry, kinds_of};
use crate::layout::flow::{Column, Furniture, Pager, Piece, Row};
use crate::words::key;

// In ems of body text.
const ABOVE_NAME: f64 = 2.2;
const BELOW_NAME: f64 = 1.2;
const AFTER_LABEL: f64 = 0.5;
const BETWEEN_BLANKS: f64 = 1.5;
const ABOVE_GRIDS: f64 = 1.3;
/// As a share of the width.
const NAME: f64 = 0.62;
/// Above body type.
const SECTION_TITLE: f64 = 3.0;

/// The pages of a section, where each has a head of its own.
pub struct Sheets<'a> {
    section: &'a Section,
    entries: &'a [Entry],
    /// It looks at all the entries, so it is set only once.
    heading: OnceCell<Vec<Row>>,
}

impl<'a> Sheets<'a> {
    /// `entries` are the section's.
    pub fn new(section: &'a Section, entries: &'a [Entry]) -> Self {
        Self { section, entries, heading: OnceCell::new() }
    }

    fn head(&self, pager: &Pager, start: usize, count: usize) -> Vec<Row> {
        let (design, section) = (pager.design, self.section);
        let own = &self.entries[start..self.entries.len().min(start + count)];
        let mut column = pager.column(Align::Left);
        if design.purpose == Purpose::Worksheets {
            column.rows.clone_from(self.heading.get_or_init(|| title::heading_rows(pager, self.entries).rows));
            blanks(column.gap(ABOVE_NAME));
            column.gap(BELOW_NAME);
        }
        if let Some(title) = &section.title {
            column.title(title, design.heading(SECTION_TITLE), pager.full_height() / 6.0);
        }
        if design.purpose == Purpose::Worksheets || start == 0 {
            column.prose(&section.text, design.body(), pager.full_height() / 5.0);
        }
        let title = section.title.as_ref().unwrap_or(&design.front.title);
        rules::set(&mut column, &kinds_of(own), own, title, design.body());
        column.rows
    }

    /// Starts a new page, under the head for so many puzzles from `start` on.
    pub fn open(&self, pager: &mut Pager, start: usize, count: usize) {
        let head = self.head(pager, start, count);
        pager.open(if pager.design.purpose == Purpose::Worksheets { Furniture::None } else { Furniture::Number });
        pager.flow(head);
        pager.skip(ABOVE_GRIDS * pager.design.template.text);
    }
}

fn blanks(column: &mut Column) {
    let design = column.design;
    let (style, em) = (design.body(), design.template.text);
    let split = NAME * column.width;
    let mut row = Row::default();
    let mut lines = Vec::new();
    for (label, from, to) in
        [(key!("name"), 0.0, split - BETWEEN_BLANKS * em), (key!("date_line"), split, column.width)]
    {
        let label = design.words.get(label);
        row = row.with_text(&design.fonts, label, style, Align::Left, from);
        lines.push((from + design.fonts.text(label, style).width() + AFTER_LABEL * em, to));
    }
    for (from, to) in lines.into_iter().filter(|(from, to)| from < to) {
        let mut line = Drawing::default();
        let area = Rect::spanning(Point::new(from, row.baseline), Point::new(to, row.baseline + design.template.line));
        line.fill(Colour::BLACK, |path| path.rect(area, 0.0));
        row.pieces.push(Piece::Drawing(line));
    }
    column.push(row);
}
