//! What starts a section or the answer key: a page of its own, or a heading.

use super::{ornament, rules};
use crate::canvas::Align;
use crate::kind::Kind;
use crate::layout::entry::{Entry, kinds_of};
use crate::layout::flow::{Pager, height};

// Steps above body type.
const PAGE_TITLE: f64 = 18.0;
const HEADING: f64 = 5.0;
// In ems of body text.
const ABOVE_ORNAMENT: f64 = 1.4;
const BELOW_ORNAMENT: f64 = 1.6;
const BETWEEN_LINES: f64 = 0.2;
const ABOVE_RULES: f64 = 2.0;
const ABOVE_HEADING: f64 = 0.6;
const BELOW_HEADING: f64 = 0.3;
const ABOVE_GRIDS: f64 = 1.3;
// The title drops by a share of the page, but by no more than a share of the spare room.
const DROP_OF_PAGE: f64 = 0.27;
const DROP_OF_SPARE: f64 = 0.6;
const RULES_DROP: f64 = 0.85;

/// A page with a thermometer filled to `progress`. Returns it, and turns to the next.
pub fn page(pager: &mut Pager, title: &str, lines: &[String], progress: f64, rules_for: &[Entry]) -> usize {
    let design = pager.design;
    let mut head = pager.column(Align::Centre);
    head.title(title, design.heading(PAGE_TITLE), pager.full_height() / 4.0).gap(ABOVE_ORNAMENT);
    ornament::set(&mut head, progress);
    head.gap(BELOW_ORNAMENT);
    for line in lines {
        head.text(line, design.body()).gap(BETWEEN_LINES);
    }
    let mut foot = pager.column(Align::Left);
    rules::set(foot.gap(ABOVE_RULES), &kinds_of(rules_for), rules_for, title, design.body());

    let page = pager.start(title);
    let spare = pager.room() - height(&head.rows) - height(&foot.rows);
    pager.skip((DROP_OF_PAGE * pager.room()).min(DROP_OF_SPARE * spare).max(0.0));
    pager.flow(head.rows);
    pager.float(foot.rows, RULES_DROP);
    pager.turn();
    page
}

/// A title, and the rules of some kinds as `entries` need them, on the current page.
pub fn heading(pager: &mut Pager, title: Option<&str>, kinds: &[Kind], entries: &[Entry]) {
    let design = pager.design;
    pager.enter(title.unwrap_or(""));
    let mut column = pager.column(Align::Left);
    column.gap(ABOVE_HEADING);
    if let Some(title) = title {
        column.title(title, design.heading(HEADING), pager.full_height() / 6.0).gap(BELOW_HEADING);
    }
    rules::set(&mut column, kinds, entries, title.unwrap_or(""), design.small());
    if !column.rows.is_empty() {
        pager.flow(column.rows);
        pager.skip(ABOVE_GRIDS * design.template.text);
    }
}
