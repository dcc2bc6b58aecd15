//! The front of the cover.

use super::sheet::Sheet;
use super::{Contents, card};
use crate::board::Size;
use crate::canvas::{Align, Colour, Drawing, Face, Item, Point, Rect};
use crate::kinds;
use crate::layout::entry::Entry;
use crate::layout::flow::height;
use crate::layout::parts::{extent, series_line};
use crate::layout::theme::Palette;
use crate::problem::{Problem, Remedy};

// In points, on a cover of the usual width.
const TITLE: f64 = 78.0;
const SERIES: f64 = 13.0;
const SUBTITLE: f64 = 18.0;
const AUTHOR: f64 = 19.0;
const ABOVE_PICTURE: f64 = 20.0;
const BELOW_PICTURE: f64 = 16.0;
const SHADOW: Point = Point::new(2.2, 2.6);
const BADGE_RADIUS: f64 = 46.0;
const BADGE_TYPE: f64 = 24.0;
/// The room for the words of a badge, in its radii.
const IN_BADGE: Point = Point::new(1.45, 1.15);
// As shares of the height.
const TALLEST_TITLE: f64 = 0.3;
const TALLEST_SUBTITLE: f64 = 0.11;
const TALLEST_LINE: f64 = 0.08;
const LEAST_PICTURE: f64 = 0.2;
/// The share of its room that a tilted puzzle takes.
const TILTED: f64 = 0.93;
/// In ems of body text.
const BELOW_TITLE: f64 = 0.7;

/// The entry that reads best when it is small.
pub fn choose(entries: &[Entry]) -> usize {
    let distance = |size: Size, side: usize| size.width.abs_diff(side) + size.height.abs_diff(side);
    let dullness = |entry: &Entry| {
        let size = entry.description.size;
        let is_showy = entry.id.is_some_and(|id| id.recipe.target().style.0.is_showy);
        (kinds::position(entry.description.kind), distance(size, 7) > 2, !is_showy, distance(size, 6))
    };
    (0..entries.len()).min_by_key(|&at| dullness(&entries[at])).unwrap_or(0)
}

pub fn draw(sheet: &mut Sheet, contents: &Contents) -> Result<(), Problem> {
    let design = sheet.design;
    let area = sheet.within_frame(sheet.geometry.safe()[1]);
    let mut room = area;
    if !design.cover.art_has_title {
        let top = head(sheet, area, contents) + ABOVE_PICTURE * sheet.unit;
        let bottom = foot(sheet, area) - BELOW_PICTURE * sheet.unit;
        room = Rect::new(area.x, top, area.width, bottom - top);
    }
    if room.height < LEAST_PICTURE * area.height {
        return Err(Problem::new("the title, subtitle and author leave no room for the picture on the cover")
            .about("title")
            .hint("shorten them")
            .or(Remedy::LARGER_PAPER));
    }
    let mut picture = room;
    if design.cover.front_art.is_none() || design.cover.puzzle.is_some() {
        let tilt = design.theme.tilt();
        let shrink = tilt.map_or(0.0, |_| (1.0 - TILTED) / 2.0 * room.width.min(room.height));
        let (puzzle, progress) = contents.showpiece;
        let (mut card, _) = card::draw(sheet, room.grown(-shrink), puzzle, progress);
        picture = card.bounds().unwrap_or(room);
        if let Some(tilt) = tilt {
            card = card.turned(room.centre(), tilt, &design.fonts);
        }
        sheet.add(card);
    }
    let Some(text) = &design.cover.badge else { return Ok(()) };
    // On the lower right corner of the picture, within the safe area.
    let radius = BADGE_RADIUS * sheet.unit;
    let safe = sheet.geometry.safe()[1];
    let centre =
        Point::new(picture.right().min(safe.right() - radius), picture.bottom().min(room.bottom()) - 0.8 * radius);
    badge(sheet, text, centre, radius)
}

/// Returns the y below it.
fn head(sheet: &mut Sheet, area: Rect, contents: &Contents) -> f64 {
    let design = sheet.design;
    let front = &design.front;
    let mut column = sheet.column(area, design.theme.align());
    if let Some(series) = series_line(design) {
        column.title(&series, sheet.style(Face::Bold, SERIES), TALLEST_LINE * area.height).gap(BELOW_TITLE);
    }
    column.title(&front.title, sheet.style(Face::Heading, TITLE), TALLEST_TITLE * area.height).gap(BELOW_TITLE);
    let subtitle = front.subtitle.clone().unwrap_or_else(|| extent(&design.words, contents.entries));
    column.title(&subtitle, sheet.style(Face::Regular, SUBTITLE), TALLEST_SUBTITLE * area.height);
    let lettering = sheet.stacked(&column.rows, area.corner());
    let mut words = Drawing::default();
    for item in &lettering.0 {
        if let (Item::Text(text), Some(shadow)) = (item, sheet.palette.shadow)
            && text.style.face == Face::Heading
        {
            let shadow = Drawing(vec![Item::Fill(design.fonts.outline(text), Colour::Rgb(shadow))]);
            words.add(shadow.moved(SHADOW * (text.style.size / TITLE)));
        }
    }
    words.add(lettering);
    sheet.add_words(words, design.cover.front_art.is_some(), sheet.palette.ground);
    area.y + height(&column.rows)
}

/// Returns the y above it.
fn foot(sheet: &mut Sheet, area: Rect) -> f64 {
    let design = sheet.design;
    let mut column = sheet.column(area, design.theme.align());
    if let Some(name) = design.front.author.as_ref().or(design.front.publisher.as_ref()) {
        column.title(name, sheet.style(Face::Bold, AUTHOR).coloured(sheet.on_foot()), TALLEST_LINE * area.height);
    }
    let top = area.bottom() - height(&column.rows);
    let words = sheet.stacked(&column.rows, Point::new(area.x, top));
    sheet.add_words(words, design.cover.front_art.is_some(), sheet.palette.foot);
    top
}

fn badge(sheet: &mut Sheet, text: &str, centre: Point, radius: f64) -> Result<(), Problem> {
    let room = IN_BADGE * radius;
    let mut column = sheet.column(Rect::spanning(Point::default(), room), Align::Centre);
    let style = sheet.style(Face::Heading, BADGE_TYPE).coloured(Palette::lettering_on(sheet.palette.accent));
    let size = Point::new(room.x, height(&column.title(text, style, room.y).rows));
    if size.y > room.x {
        return Err(Problem::new("the words of the badge do not fit in it")
            .about("cover.badge")
            .hint("shorten them")
            .or(Remedy::LARGER_PAPER));
    }
    sheet.add(sheet.design.theme.badge(centre, radius, &sheet.palette));
    sheet.add(sheet.stacked(&column.rows, centre - size * 0.5));
    Ok(())
}
