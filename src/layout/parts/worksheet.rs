//! The top of a page that stands alone: the rules, and on a worksheet the title and a line for name and date.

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

/// `entries` are the section's, and `own` those on this sheet.
fn head(pager: &Pager, section: &Section, entries: &[Entry], own: &[Entry]) -> Vec<Row> {
    let design = pager.design;
    let mut column = pager.column(Align::Left);
    if design.purpose == Purpose::Worksheets {
        column = title::heading_rows(pager, entries);
        blanks(column.gap(ABOVE_NAME));
        column.gap(BELOW_NAME);
    }
    if let Some(title) = &section.title {
        column.title(title, design.heading(SECTION_TITLE), pager.full_height() / 6.0);
    }
    if design.purpose == Purpose::Worksheets || std::ptr::eq(&own[0], &entries[0]) {
        column.prose(&section.text, design.body(), pager.full_height() / 5.0);
    }
    rules::set(&mut column, &kinds_of(own), own, section.title.as_ref().unwrap_or(&design.front.title), design.body());
    column.rows
}

/// Starts a new page under that head.
pub fn open(pager: &mut Pager, section: &Section, entries: &[Entry], own: &[Entry]) {
    let head = head(pager, section, entries, own);
    pager.open(if pager.design.purpose == Purpose::Worksheets { Furniture::None } else { Furniture::Number });
    pager.flow(head);
    pager.skip(ABOVE_GRIDS * pager.design.template.text);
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
