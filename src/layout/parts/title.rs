//! The title page, the copyright page and the introduction, or a heading in their place.

use chrono::Datelike;

use super::ornament;
use super::summary::{DOT, period};
use crate::canvas::{Align, Face, Style};
use crate::layout::design::Design;
use crate::layout::entry::Entry;
use crate::layout::flow::{Furniture, Pager};
use crate::words::{key, phrase};

// Steps above body type.
const HEADING: f64 = 12.0;
const TITLE: f64 = 22.0;
const SUBTITLE: f64 = 3.5;
const AUTHOR: f64 = 3.0;
// In ems of body text.
const ABOVE_RULE: f64 = 0.4;
const PARAGRAPH_GAP: f64 = 0.7;
const BELOW_TITLE: f64 = 0.9;
const ABOVE_ORNAMENT: f64 = 2.6;
const ABOVE_AUTHOR: f64 = 2.0;
const ABOVE_COMMAND: f64 = 0.3;
// Shares of the spare room that go above.
const TITLE_DROP: f64 = 0.33;
const AUTHOR_DROP: f64 = 0.85;
const ORNAMENT_FILL: f64 = 0.65;

fn isbn_line(design: &Design) -> Option<String> {
    design.front.isbn.clone().map(|isbn| design.words.say(&phrase!("isbn", isbn = isbn)))
}

/// All the front matter that a plain template has.
pub fn heading(pager: &mut Pager, entries: &[Entry]) {
    let design = pager.design;
    let front = &design.front;
    let mut column = pager.column(Align::Left);
    column.title(&front.title, design.heading(HEADING), pager.full_height() / 5.0);
    let byline = [front.subtitle.clone(), front.author.clone(), period(&design.words, entries)];
    let small_print = [front.copyright.clone(), isbn_line(design)];
    for (parts, style) in [(&byline[..], design.body()), (&small_print[..], design.quiet(design.small()))] {
        let parts: Vec<_> = parts.iter().flatten().map(String::as_str).collect();
        if !parts.is_empty() {
            column.text(&parts.join(DOT), style);
        }
    }
    column.gap(ABOVE_RULE).rule().gap(PARAGRAPH_GAP);
    column.paragraphs(front.introduction.as_deref().unwrap_or(""), design.body());
    pager.start("");
    pager.flow(column.rows);
}

pub fn title_page(pager: &mut Pager, entries: &[Entry]) {
    let design = pager.design;
    let front = &design.front;
    let mut column = pager.column(Align::Centre);
    column.title(&front.title, design.heading(TITLE), pager.full_height() / 3.0).gap(BELOW_TITLE);
    if let Some(text) = front.subtitle.clone().or_else(|| period(&design.words, entries)) {
        column.title(&text, Style { face: Face::Regular, ..design.heading(SUBTITLE) }, pager.full_height() / 5.0);
    }
    ornament::set(column.gap(ABOVE_ORNAMENT), ORNAMENT_FILL);
    pager.open(Furniture::None);
    pager.float(column.rows, TITLE_DROP);
    if let Some(author) = &front.author {
        let mut column = pager.column(Align::Centre);
        column.gap(ABOVE_AUTHOR).title(author, design.heading(AUTHOR), pager.full_height() / 8.0);
        pager.float(column.rows, AUTHOR_DROP);
    }
}

fn copyright_notice(design: &Design, entries: &[Entry]) -> Option<String> {
    if let Some(own) = &design.front.copyright {
        return Some(own.clone());
    }
    let author = design.front.author.as_ref()?.trim_end_matches('.');
    // The clock must not change the output, so an undated book states no year.
    let holder = match entries.first().and_then(|entry| entry.date) {
        Some(date) => format!("{} {author}", date.year()),
        None => author.to_string(),
    };
    Some(design.words.say(&phrase!("copyright", holder = holder)))
}

pub fn copyright_page(pager: &mut Pager, entries: &[Entry]) {
    let design = pager.design;
    let style = design.small();
    let mut column = pager.column(Align::Left);
    column.text(&design.front.title, Style { face: Face::Bold, ..style }).gap(PARAGRAPH_GAP);
    for text in [copyright_notice(design, entries), isbn_line(design)].into_iter().flatten() {
        column.text(text.trim(), style).gap(PARAGRAPH_GAP);
    }
    column.text(design.words.get(key!("promise")), style).gap(PARAGRAPH_GAP);
    if let Some(id) = entries.iter().find_map(|entry| entry.id) {
        column.text(design.words.get(key!("about_ids")), style).gap(ABOVE_COMMAND);
        column.text(&format!("thermobook reprint {id}"), Style { face: Face::Mono, ..style });
    }
    pager.open(Furniture::None);
    pager.float(column.rows, 1.0);
}

/// Returns its first page.
pub fn introduction(pager: &mut Pager, text: &str) -> usize {
    let title = pager.design.words.get(key!("introduction"));
    let mut column = pager.column(Align::Left);
    column.heading(title).paragraphs(text, pager.design.body());
    pager.part(title, column)
}
