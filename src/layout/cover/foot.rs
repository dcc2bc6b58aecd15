//! The foot of the front: the author, the number of the volume and the badge, side by side.

use super::sheet::Sheet;
use crate::canvas::{Align, Colour, Drawing, Face, Point, Rect};
use crate::layout::flow::height;
use crate::layout::parts::ages_line;
use crate::layout::theme::Palette;
use crate::problem;
use crate::problem::{Problem, Remedy};
use crate::words::{Phrase, phrase};

// In points, on a cover of the usual width.
const AUTHOR: f64 = 19.0;
/// Of the badge, and of the plate of the volume.
const SIDE: f64 = 88.0;
const BETWEEN: f64 = 10.0;
const BADGE_TYPE: f64 = 22.0;
const VOLUME_WORD: f64 = 11.0;
/// It can still be read in a picture of the cover that is 160 pixels high.
const VOLUME: f64 = 56.0;
// As shares of that side.
const IN_BADGE: Point = Point::new(0.76, 0.6);
const BADGE_RADIUS: f64 = 0.5;
const IN_PLATE: f64 = 0.9;
const CORNER: f64 = 0.12;
const RIM: f64 = 0.04;
/// As a share of the height.
const TALLEST_NAME: f64 = 0.08;

/// Returns the y above it.
pub fn draw(sheet: &mut Sheet, area: Rect) -> Result<f64, Problem> {
    let design = sheet.design;
    let (align, is_lettered) = (design.theme.align(), !design.cover.art_has_title);
    let (side, step) = (SIDE * sheet.unit, (SIDE + BETWEEN) * sheet.unit);
    let right = Rect::new(area.right() - side, area.bottom() - side, side, side);
    let second = Rect { x: if align == Align::Centre { area.x } else { right.x - step }, ..right };
    let mut places = [right, second].into_iter();
    if let Some(text) = design.front.volume.as_ref().filter(|_| is_lettered) {
        volume(sheet, text, places.next().unwrap_or(right));
    }
    if let Some(text) = design.cover.badge.clone().or_else(|| ages_line(design).filter(|_| is_lettered)) {
        badge(sheet, &text, places.next().unwrap_or(right))?;
    }
    let taken = (2 - places.len()) as f64;
    let (inset, lost) =
        if align == Align::Centre { (taken.min(1.0) * step, 2.0 * taken.min(1.0) * step) } else { (0.0, taken * step) };
    let mut column = sheet.column(Rect { width: area.width - lost, ..area }, align);
    if let Some(name) = design.front.author.as_ref().or(design.front.publisher.as_ref()).filter(|_| is_lettered) {
        column.title(name, sheet.style(Face::Bold, AUTHOR).coloured(sheet.on_foot()), TALLEST_NAME * area.height);
    }
    let tall = height(&column.rows).max(taken.min(1.0) * side);
    let corner = Point::new(area.x + inset, area.bottom() - tall.midpoint(height(&column.rows)));
    sheet.add_words(sheet.stacked(&column.rows, corner), design.cover.front_art.is_some(), sheet.palette.foot);
    Ok(area.bottom() - tall)
}

fn volume(sheet: &mut Sheet, text: &str, plate: Rect) {
    let (ink, room) = (sheet.palette.solved(), IN_PLATE * plate.width);
    let word = sheet.design.words.say(&phrase!("volume", volume = Phrase::Blank));
    let mut column = sheet.column(Rect { width: room, ..plate }, Align::Centre);
    column.title(word.trim(), sheet.style(Face::Bold, VOLUME_WORD).coloured(ink), room / 4.0);
    column.title(text, sheet.style(Face::Heading, VOLUME).coloured(ink), room);
    let words = sheet.stacked(&column.rows, Point::default());
    let middle = words.bounds().unwrap_or_default().centre().y;
    let mut drawing = Drawing::default();
    for (colour, inset) in [(sheet.palette.accent, 0.0), (sheet.palette.card, RIM * plate.width)] {
        drawing.fill(Colour::Rgb(colour), |path| path.rect(plate.grown(-inset), CORNER * plate.width - inset));
    }
    drawing.add(words.moved(plate.centre() - Point::new(room / 2.0, middle)));
    sheet.add(drawing);
}

fn badge(sheet: &mut Sheet, text: &str, place: Rect) -> Result<(), Problem> {
    let room = IN_BADGE * place.width;
    let mut column = sheet.column(Rect::spanning(Point::default(), room), Align::Centre);
    let style = sheet.style(Face::Heading, BADGE_TYPE).coloured(Palette::lettering_on(sheet.palette.accent));
    let size = Point::new(room.x, height(&column.title(text, style, room.y).rows));
    if size.y > room.x {
        return Err(problem!("layout-badge_too_long").about("cover.badge").or(Remedy::LARGER_PAPER));
    }
    sheet.add(sheet.design.theme.badge(place.centre(), BADGE_RADIUS * place.width, &sheet.palette));
    sheet.add(sheet.stacked(&column.rows, place.centre() - size * 0.5));
    Ok(())
}
