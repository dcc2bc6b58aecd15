//! What starts a section or the answer key: a page of its own, or a heading.

use super::own_pages::TALLEST_PICTURE;
use super::{ornament, rules};
use crate::board::Kind;
use crate::canvas::{Align, Face, TextStyle};
use crate::layout::design::Section;
use crate::layout::entry::{Entry, kinds_of};
use crate::layout::flow::{Column, Pager, height};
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
// What an example should keep to among several, and what it may take, as shares of a page.
const THIRD: f64 = 0.32;
const HALF: f64 = 0.49;
const ROOM_FOR_TWO: f64 = 0.58;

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
    /// The kinds whose rules come with an example.
    pub new_kinds: &'a [Kind],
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
    if !opener.has_rules && design.has_title_motifs(opener.entries) {
        ornament::motifs(column.gap(AROUND_ORNAMENT), &design.motifs(opener.entries));
    } else if opener.new_kinds.is_empty() {
        ornament::set(column.gap(AROUND_ORNAMENT), opener.entries, opener.progress);
    }
    column.gap(if opener.new_kinds.is_empty() { AROUND_ORNAMENT } else { ABOVE_RULES }).align = Align::Left;
    column.prose(opener.text, design.body(), TALLEST_PICTURE * pager.full_height());
    let mut known = kinds_of(opener.entries);
    known.retain(|kind| opener.has_rules && !opener.new_kinds.contains(kind));
    let title = if opener.new_kinds.len() + known.len() == 1 { opener.title } else { "" };
    // These must not end up alone on the next page.
    let mut reminders = Column::new(design, column.width, Align::Left);
    rules::set(&mut reminders, &known, opener.entries, title, design.body());
    let room = pager.full_height() - height(&reminders.rows) - ABOVE_RULES * design.template.text;
    let first = column.rows.len();
    examples(column.gap(ABOVE_RULES), opener.new_kinds, opener.entries, title, [room, pager.full_height()]);
    if opener.new_kinds.len() == 1 && !known.is_empty() {
        column.keep_with_next(first);
    }
    rules::set(column.gap(ABOVE_RULES), &known, opener.entries, title, design.body());
    let page = pager.start(opener.title);
    pager.float(column.rows, DROP);
    pager.turn();
    page
}

/// The rules of these kinds, each with its example. The first take what the column leaves of the `room` on its page.
pub fn examples(column: &mut Column, kinds: &[Kind], entries: &[Entry], title: &str, [room, page]: [f64; 2]) {
    let left = room - height(&column.rows);
    let on_first = if kinds.len() > 1 && left > ROOM_FOR_TWO * page { 2 } else { 1 };
    let share = if kinds.len() > on_first + 2 { THIRD } else { HALF };
    for (at, &kind) in kinds.iter().enumerate() {
        let rooms = if at < on_first { [left / on_first as f64, left] } else { [share * page, HALF * page] };
        rules::set_with_example(column, kind, entries, title, rooms);
    }
}

/// As `heading`, with an example for each kind.
pub fn heading_with_examples(pager: &mut Pager, section: &Section, kinds: &[Kind], entries: &[Entry]) {
    let mut column = title_and_text(pager, section);
    let title = section.title.as_deref().filter(|_| kinds.len() == 1).unwrap_or("");
    let room = pager.room().min(height(&column.rows) + HALF * pager.full_height());
    examples(&mut column, kinds, entries, title, [room, pager.full_height()]);
    pager.flow(column.rows);
    pager.skip(ABOVE_GRIDS * pager.design.template.text);
}

fn title_and_text<'a>(pager: &mut Pager<'a>, section: &Section) -> Column<'a> {
    let design = pager.design;
    pager.enter(section.title.as_deref().unwrap_or(""));
    let mut column = pager.column(Align::Left);
    column.gap(ABOVE_HEADING);
    if let Some(title) = &section.title {
        column.title(title, design.heading(HEADING), pager.full_height() / 6.0).gap(BELOW_HEADING);
    }
    column.prose(&section.text, design.body(), TALLEST_PICTURE * pager.full_height());
    column
}

/// A title, some words, and the rules of some kinds as `entries` need them, on the current page.
pub fn heading(pager: &mut Pager, section: &Section, kinds: &[Kind], entries: &[Entry]) {
    let design = pager.design;
    let mut column = title_and_text(pager, section);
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
        rules::set(&mut column, kinds, entries, section.title.as_deref().unwrap_or(""), design.body());
        if column.rows.is_empty() {
            return;
        }
        pager.flow(column.rows);
    }
    pager.skip(ABOVE_GRIDS * design.template.text);
}
