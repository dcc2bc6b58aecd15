//! What starts a section or the answer key: a page of its own, or a heading.

use super::own_pages::TALLEST_PICTURE;
use super::{ornament, rules};
use crate::board::Kind;
use crate::canvas::{Align, Face, TextStyle};
use crate::layout::entry::{Entry, kinds_of};
use crate::layout::flow::{Column, Pager};
use crate::layout::prose::Prose;

/// As a share of the width.
const PAGE_TITLE: f64 = 0.105;
// Steps above body type.
const LINES: f64 = 2.0;
const HEADING: f64 = 5.0;
// In ems of body text.
const BELOW_BANNER: f64 = 1.6;
const BELOW_TITLE: f64 = 0.5;
const BETWEEN_LINES: f64 = 0.1;
const AROUND_ORNAMENT: f64 = 2.2;
const ABOVE_RULES: f64 = 1.0;
const ABOVE_HEADING: f64 = 0.6;
const BELOW_HEADING: f64 = 0.3;
const ABOVE_GRIDS: f64 = 1.3;
const GUTTER: f64 = 1.6;
/// In ems of their own type.
const NARROWEST_RULES: f64 = 23.0;
/// The share of the spare room that goes above.
const DROP: f64 = 0.3;

pub struct Opener<'a> {
    pub title: &'a str,
    /// Among several sections.
    pub number: Option<usize>,
    pub lines: &'a [String],
    pub text: &'a Prose,
    /// How far the book has come, from 0 to 1.
    pub progress: f64,
    /// The puzzles that follow.
    pub entries: &'a [Entry],
    pub has_rules: bool,
}

/// Returns the page, and turns to the next.
pub fn page(pager: &mut Pager, opener: &Opener) -> usize {
    let design = pager.design;
    let mut column = pager.prose(design.theme.align());
    let title = design.display(PAGE_TITLE * pager.area.width);
    column.banner(opener.number).gap(BELOW_BANNER);
    column.title(opener.title, title, pager.full_height() / 4.0).gap(BELOW_TITLE);
    for line in opener.lines {
        column.text(line, TextStyle { face: Face::Regular, ..design.heading(LINES) }).gap(BETWEEN_LINES);
    }
    ornament::set(column.gap(AROUND_ORNAMENT), opener.entries, opener.progress);
    column.gap(AROUND_ORNAMENT).align = Align::Left;
    column.prose(opener.text, design.body(), TALLEST_PICTURE * pager.full_height());
    if opener.has_rules {
        rules::set(column.gap(ABOVE_RULES), &kinds_of(opener.entries), opener.entries, opener.title, design.body());
    }
    let page = pager.start(opener.title);
    pager.float(column.rows, DROP);
    pager.turn();
    page
}

/// A title, some words, and the rules of some kinds as `entries` need them, on the current page.
pub fn heading(pager: &mut Pager, title: Option<&str>, text: &Prose, kinds: &[Kind], entries: &[Entry]) {
    let design = pager.design;
    pager.enter(title.unwrap_or(""));
    let mut column = pager.column(Align::Left);
    column.gap(ABOVE_HEADING);
    if let Some(title) = title {
        column.title(title, design.heading(HEADING), pager.full_height() / 6.0).gap(BELOW_HEADING);
    }
    column.prose(text, design.body(), TALLEST_PICTURE * pager.full_height());
    let gutter = GUTTER * design.template.text;
    let count =
        (((column.width + gutter) / (NARROWEST_RULES * design.template.caption + gutter)) as usize).min(kinds.len());
    if count > 1 {
        // Side by side, so that they take little from the puzzles.
        let width = (column.width + gutter) / count as f64 - gutter;
        let block = |&kind: &Kind| {
            let mut block = Column::new(design, width, Align::Left);
            rules::set(block.gap(ABOVE_HEADING), &[kind], entries, "", design.small());
            block.rows
        };
        pager.columns(
            column.rows,
            ABOVE_HEADING * design.template.text,
            kinds.iter().map(block).collect(),
            count,
            gutter,
        );
    } else {
        rules::set(&mut column, kinds, entries, title.unwrap_or(""), design.body());
        if column.rows.is_empty() {
            return;
        }
        pager.flow(column.rows);
    }
    pager.skip(ABOVE_GRIDS * design.template.text);
}
