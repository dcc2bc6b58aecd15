//! The title page, the copyright page, the dedication and the introduction, or a heading in their place.

use chrono::Datelike;

use super::ornament;
use super::own_pages::TALLEST_PICTURE;
use super::summary::{DOT, ages_line, period, series_line};
use crate::canvas::{Align, Colour, Drawing, Face, Item, Placement, Point, Rect, TextStyle};
use crate::layout::End;
use crate::layout::design::Design;
use crate::layout::entry::{Entry, promise};
use crate::layout::flow::{Column, Furniture, Keep, Pager, Piece, Row, height};
use crate::layout::prose::Prose;
use crate::words::{key, phrase};

/// As a share of the width.
const TITLE: f64 = 0.13;
// Steps above body type.
const HEADING: f64 = 12.0;
const SUBTITLE: f64 = 4.5;
const AUTHOR: f64 = 5.0;
const SMALL_LINE: f64 = 1.5;
// In ems of body text.
const ABOVE_RULE: f64 = 0.4;
const PARAGRAPH_GAP: f64 = 0.7;
const BELOW_BANNER: f64 = 2.0;
const BELOW_TITLE: f64 = 0.9;
const AROUND_ORNAMENT: f64 = 2.6;
const ABOVE_COMMAND: f64 = 0.3;
const LOGO: Point = Point::new(11.0, 5.0);
const LOGO_IN_HEADING: Point = Point::new(9.0, 4.0);
// Shares of the spare room that go above.
const TITLE_DROP: f64 = 0.2;
const DEDICATION_DROP: f64 = 0.3;
const ORNAMENT_FILL: f64 = 0.65;

fn isbn_line(design: &Design) -> Option<String> {
    design.front.isbn.clone().map(|isbn| design.words.say(&phrase!("isbn", isbn = isbn.typed)))
}

fn about_codes(design: &Design, entries: &[Entry]) -> Option<String> {
    let has_codes = entries.iter().any(|entry| design.code_side(entry).is_some());
    design
        .play_url
        .clone()
        .filter(|_| has_codes)
        .map(|address| design.words.say(&phrase!("about_codes", address = address.shown)))
}

/// What the IDs are for, unless the publisher has words for that on the copyright page.
pub fn about_ids(design: &Design, entries: &[Entry]) -> Option<String> {
    let is_said = design.template.front_matter && design.words.is_replaced(key!("about_ids"));
    let text = design.words.get(key!("about_id_codes"));
    (design.shows_ids && !is_said && !text.is_empty() && entries.iter().any(|entry| entry.id.is_some()))
        .then(|| text.into())
}

/// All the front matter that a plain template has.
pub fn heading(pager: &mut Pager, entries: &[Entry]) {
    let mut column = heading_rows(pager, entries);
    if pager.design.pages.iter().any(|own| own.end == End::Front) {
        // Those start a page of their own.
        column.rows.iter_mut().for_each(|row| row.keep = Keep::No);
    }
    pager.start("");
    pager.flow(column.rows);
}

pub fn heading_rows<'a>(pager: &Pager<'a>, entries: &[Entry]) -> Column<'a> {
    let design = pager.design;
    let front = &design.front;
    let mut column = pager.column(Align::Left);
    let width = column.width;
    let room = LOGO_IN_HEADING * design.template.text;
    let logo = front.logo.as_ref().map(|logo| {
        let size = logo.size_within(Point::new(room.x.min(width / 3.0), room.y));
        Placement::new(logo, Point::new(width - size.x, 0.0), size)
    });
    column.width -= logo.as_ref().map_or(0.0, |logo| logo.shown.width + design.template.text);
    column.title(&front.title, design.heading(HEADING), pager.full_height() / 5.0);
    let byline = [front.subtitle.clone(), series_line(design), front.author.clone(), period(&design.words, entries)];
    let small_print = [
        front.publisher.clone(),
        copyright_notice(design, entries).filter(|_| front.copyright.is_some() || front.year.is_some()),
        isbn_line(design),
        about_ids(design, entries).filter(|_| !design.purpose.has_compact_key()),
        about_codes(design, entries),
        design.picture_credit(entries),
    ];
    for (parts, style) in [(&byline[..], design.body()), (&small_print[..], design.quiet(design.small()))] {
        let parts: Vec<_> = parts.iter().flatten().map(String::as_str).collect();
        if !parts.is_empty() {
            column.text(&parts.join(DOT), style);
        }
    }
    if let Some(logo) = logo {
        let rows = std::mem::take(&mut column.rows);
        let height = height(&rows).max(logo.shown.height);
        let pieces = vec![Piece::Rows(Point::default(), rows), Piece::Drawing(Drawing(vec![Item::Picture(logo)]))];
        column.push(Row { pieces, height, ..Row::default() }).width = width;
    }
    column.gap(ABOVE_RULE).rule().gap(PARAGRAPH_GAP);
    if let Some(dedication) = &front.dedication {
        column.text(dedication.trim(), TextStyle { face: Face::Italic, ..design.body() }).gap(PARAGRAPH_GAP);
    }
    if let Some(text) = &front.introduction {
        column.prose(text, design.body(), TALLEST_PICTURE * pager.full_height());
    }
    column
}

/// The only page of front matter, where pages of puzzles have no room for a heading.
pub fn front_page(pager: &mut Pager, entries: &[Entry]) {
    let design = pager.design;
    let front = &design.front;
    let mut foot = pager.column(design.theme.align());
    let notice = copyright_notice(design, entries).filter(|_| front.copyright.is_some() || front.year.is_some());
    let credit = design.picture_credit(entries);
    for text in [
        front.dedication.clone(),
        notice,
        isbn_line(design),
        about_ids(design, entries),
        about_codes(design, entries),
        credit,
    ]
    .into_iter()
    .flatten()
    {
        foot.gap(PARAGRAPH_GAP).text(text.trim(), design.quiet(design.small()));
    }
    title_page(pager, entries, foot);
    if let Some(text) = &front.introduction {
        introduction(pager, text);
    }
}

/// `foot` is what stands above the publisher's name.
pub fn title_page(pager: &mut Pager, entries: &[Entry], mut foot: Column) {
    let design = pager.design;
    let front = &design.front;
    let tallest = pager.full_height() / 8.0;
    let plain = |step: f64| TextStyle { face: Face::Regular, ..design.heading(step) };
    let mut column = pager.column(design.theme.align());
    column.banner(None).gap(BELOW_BANNER);
    if let Some(series) = series_line(design) {
        column.title(&series, plain(SMALL_LINE), tallest).gap(BELOW_TITLE);
    }
    let title = design.display(TITLE * column.width);
    column.book_title(title, pager.full_height() / 3.0).gap(BELOW_TITLE);
    if let Some(text) = front.subtitle.clone().or_else(|| period(&design.words, entries)) {
        column.title(&text, plain(SUBTITLE), pager.full_height() / 5.0);
    }
    if design.has_title_motifs(entries) {
        ornament::motifs(column.gap(AROUND_ORNAMENT), &design.motifs(entries));
    } else {
        ornament::set(column.gap(AROUND_ORNAMENT), entries, ORNAMENT_FILL);
    }
    if let Some(author) = &front.author {
        column.gap(AROUND_ORNAMENT).title(author, design.heading(AUTHOR), tallest);
    }
    if ages_line(design).is_some() && design.template.front_matter {
        let mut line = Drawing::default();
        let place =
            Rect::new(design.theme.align().share() * 0.3 * foot.width, 0.0, 0.7 * foot.width, design.template.line);
        line.fill(Colour::BLACK, |path| path.rect(place, 0.0));
        foot.title(design.words.get(key!("belongs_to")), plain(SMALL_LINE), tallest).gap(AROUND_ORNAMENT);
        foot.figure(line, AROUND_ORNAMENT * design.template.text);
    }
    if let Some(logo) = &front.logo {
        let room = LOGO * design.template.text;
        let size = logo.size_within(Point::new(room.x.min(foot.width), room.y));
        foot.gap(BELOW_TITLE).picture(logo, size, design.theme.align());
    }
    if let Some(publisher) = &front.publisher {
        foot.gap(PARAGRAPH_GAP).title(publisher, plain(SMALL_LINE), tallest);
    }
    pager.open(Furniture::None);
    let spare = pager.room() - height(&column.rows) - height(&foot.rows);
    pager.skip(TITLE_DROP * spare.max(0.0));
    pager.float(column.rows, 0.0);
    pager.float(foot.rows, 1.0);
}

fn copyright_notice(design: &Design, entries: &[Entry]) -> Option<String> {
    if let Some(own) = &design.front.copyright {
        return Some(own.clone());
    }
    let front = &design.front;
    let owner = front.author.as_ref().or(front.publisher.as_ref()).map(|name| name.trim_end_matches('.').to_string());
    // The clock must not change the output, so the year comes from the spec.
    let first_day = entries.first().and_then(|entry| entry.date).filter(|_| owner.is_some());
    let year = front.year.map(|year| year.to_string()).or(first_day.map(|date| date.year().to_string()));
    let holder = year.into_iter().chain(owner).reduce(|year, owner| format!("{year} {owner}"))?;
    Some(design.words.say(&phrase!("copyright", holder = holder)))
}

pub fn copyright_page(pager: &mut Pager, entries: &[Entry]) {
    let design = pager.design;
    let words = &design.words;
    let style = design.small();
    let mut column = pager.prose(Align::Left);
    column.text(&design.front.title, TextStyle { face: Face::Bold, ..style }).gap(PARAGRAPH_GAP);
    let publisher = design.front.publisher.clone().map(|name| words.say(&phrase!("published_by", publisher = name)));
    let promised = Some(promise(words, entries).into());
    let lines = [
        series_line(design),
        copyright_notice(design, entries),
        publisher,
        isbn_line(design),
        promised,
        about_ids(design, entries),
        about_codes(design, entries),
        design.picture_credit(entries),
    ];
    for text in lines.into_iter().flatten() {
        column.text(text.trim(), style).gap(PARAGRAPH_GAP);
    }
    // The book names this program only for a publisher who has written words for that.
    let has_own_words = words.is_replaced(key!("about_ids")) && !words.get(key!("about_ids")).is_empty();
    let is_true = design.shows_ids && entries.iter().all(|entry| entry.id.is_some());
    if let Some(id) = entries.iter().find_map(|entry| entry.id).filter(|_| has_own_words && is_true) {
        column.text(words.get(key!("about_ids")), style).gap(ABOVE_COMMAND);
        column.text(&format!("thermobook reprint {id}"), TextStyle { face: Face::Mono, ..style });
    }
    pager.open(Furniture::None);
    pager.float(column.rows, 1.0);
}

pub fn dedication(pager: &mut Pager, text: &str) {
    let mut column = pager.prose(Align::Centre);
    column.text(text.trim(), TextStyle { face: Face::Italic, ..pager.design.heading(SMALL_LINE) });
    pager.pad();
    pager.open(Furniture::None);
    pager.float(column.rows, DEDICATION_DROP);
}

/// Returns its first page.
pub fn introduction(pager: &mut Pager, text: &Prose) -> usize {
    let title = pager.design.words.get(key!("introduction"));
    let mut column = pager.prose(Align::Left);
    column.heading(title).prose(text, pager.design.body(), TALLEST_PICTURE * pager.full_height());
    pager.part(title, column)
}
