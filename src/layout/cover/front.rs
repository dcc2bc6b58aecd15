//! The front of the cover.

use super::sheet::Sheet;
use super::stickers::Scene;
use super::{Contents, card, foot, stickers};
use crate::canvas::{Colour, Drawing, Face, Item, Point, Rect};
use crate::layout::entry::commonest_kinds;
use crate::layout::flow::height;
use crate::layout::parts::{extent, kind_names, series_line};
use crate::problem;
use crate::problem::{Problem, Remedy};

// In points, on a cover of the usual width.
const TITLE: f64 = 78.0;
const SERIES: f64 = 13.0;
const SUBTITLE: f64 = 18.0;
const KINDS: f64 = 13.0;
const BETWEEN_CARDS: f64 = 9.0;
const ABOVE_PICTURE: f64 = 16.0;
const BELOW_PICTURE: f64 = 12.0;
const SHADOW: Point = Point::new(2.2, 2.6);
// As shares of the height.
const TALLEST_TITLE: f64 = 0.31;
const TALLEST_SUBTITLE: f64 = 0.11;
const TALLEST_LINE: f64 = 0.08;
const LEAST_PICTURE: f64 = 0.2;
/// The share of its room that a tilted puzzle takes.
const TILTED: f64 = 0.93;
/// In ems of body text.
const BELOW_TITLE: f64 = 0.7;
const MOST_NAMED: usize = 6;
/// The smaller of two cards, as a share of the larger.
const SECOND_CARD: f64 = 0.72;
/// Cards stand below each other in a room that is this many times as high as wide.
const UPRIGHT: f64 = 1.3;

pub fn draw(sheet: &mut Sheet, contents: &Contents) -> Result<(), Problem> {
    let design = sheet.design;
    let area = sheet.within_frame(sheet.geometry.safe()[1]);
    let top =
        if design.cover.art_has_title { area.y } else { head(sheet, area, contents) + ABOVE_PICTURE * sheet.unit };
    let bottom = foot::draw(sheet, area)? - BELOW_PICTURE * sheet.unit;
    let room = Rect::new(area.x, top, area.width, bottom - top);
    if room.height < LEAST_PICTURE * area.height {
        return Err(problem!("layout-no_room_for_picture").about("title").or(Remedy::LARGER_PAPER));
    }
    let motifs = if design.cover.front_art.is_some() { Vec::new() } else { design.motifs(contents.entries) };
    let scene = Scene::new(room, contents.front.len()).filter(|_| !motifs.is_empty());
    let plain = || places(room, contents.front.len(), BETWEEN_CARDS * sheet.unit);
    let places = scene.as_ref().map_or_else(plain, |scene| scene.cards.clone());
    for (at, (showpiece, place)) in contents.front.iter().zip(places).enumerate() {
        let card = match design.theme.tilt() {
            None => card::draw(sheet, place, showpiece),
            Some(tilt) => {
                let tilt = if at % 2 == 0 { tilt } else { Point::new(tilt.x, -tilt.y) };
                let shrunk = place.grown(-(1.0 - TILTED) / 2.0 * place.width.min(place.height));
                card::draw(sheet, shrunk, showpiece).turned(place.centre(), tilt, &design.fonts)
            }
        };
        sheet.add(card);
    }
    for (&disc, motif) in scene.iter().flat_map(|scene| &scene.discs).zip(&motifs) {
        stickers::one(sheet, disc, motif);
    }
    Ok(())
}

/// A large square, and the others beside it or below it.
fn places(room: Rect, count: usize, gap: f64) -> Vec<Rect> {
    if count < 2 {
        return vec![room];
    }
    let is_upright = room.height > UPRIGHT * room.width;
    let (long, short) = if is_upright { (room.height, room.width) } else { (room.width, room.height) };
    let share = if count == 2 { SECOND_CARD } else { 0.5 };
    let large = short.min((long - gap) / (1.0 + share));
    let small = if count == 2 { share * large } else { (large - gap) / 2.0 };
    let (start, second) = (-(large + gap + small) / 2.0, (large + gap - small) / 2.0);
    // Along their row, and across it, from its middle.
    let squares = [(start, -large / 2.0, large), (second, large / 2.0 - small, small), (second, -large / 2.0, small)];
    let mut places = squares.map(|(along, across, side)| {
        let (x, y) = if is_upright { (across, along) } else { (along, across) };
        Rect::new(x, y, side, side).moved(room.centre())
    });
    match count {
        2 => places[1] = Rect::new(0.0, 0.0, small, small).moved(places[1].corner().between(places[2].corner())),
        _ => places.swap(1, 2),
    }
    places.into()
}

/// Returns the y below it.
fn head(sheet: &mut Sheet, area: Rect, contents: &Contents) -> f64 {
    let design = sheet.design;
    let front = &design.front;
    let mut column = sheet.column(area, design.theme.align());
    // The volume has a plate of its own.
    if let Some(series) = series_line(design).filter(|_| design.front.series.is_some()) {
        column.title(&series, sheet.style(Face::Bold, SERIES), TALLEST_LINE * area.height).gap(BELOW_TITLE);
    }
    column.book_title(sheet.style(Face::Heading, TITLE), TALLEST_TITLE * area.height).gap(BELOW_TITLE);
    let face = if front.subtitle.is_some() { Face::Regular } else { Face::Bold };
    let subtitle = front.subtitle.clone().unwrap_or_else(|| extent(&design.words, contents.entries));
    column.title(&subtitle, sheet.style(face, SUBTITLE), TALLEST_SUBTITLE * area.height);
    let kinds = commonest_kinds(contents.entries);
    if design.cover.front_art.is_none() && kinds.len() > front.subtitle.as_ref().map_or(1, |_| contents.front.len()) {
        let names = kind_names(&design.words, &kinds, MOST_NAMED);
        column.gap(BELOW_TITLE).title(&names, sheet.style(Face::Bold, KINDS), TALLEST_LINE * area.height);
    }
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
