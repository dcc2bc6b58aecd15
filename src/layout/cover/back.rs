//! The back of the cover.

use super::sheet::{PLATE, Sheet};
use super::{Contents, barcode, card, stickers};
use crate::canvas::{Align, Drawing, Face, Item, Placement, Point, Rect};
use crate::layout::design::Design;
use crate::layout::entry::{commonest_kinds, promise};
use crate::layout::flow::height;
use crate::layout::parts::{ages_line, extent, kind_names};
use crate::layout::prose::Prose;
use crate::problem;
use crate::problem::{Problem, Remedy};
use crate::words::{key, phrase};

// In points, on a cover of the usual width.
const TITLE: f64 = 24.0;
const BLURB_SIZES: [f64; 6] = [13.0, 12.0, 11.0, 10.0, 9.0, 8.0];
const PUBLISHER: f64 = 11.0;
const LOGO: Point = Point::new(100.0, 44.0);
const ABOVE_SAMPLES: f64 = 22.0;
const BELOW_SAMPLES: f64 = 18.0;
/// In points.
const AROUND_BARCODE: f64 = 2.0;
// As shares of the height.
const TALLEST_TITLE: f64 = 0.14;
const TALLEST_PICTURE: f64 = 0.25;
/// In ems of body text.
const AROUND_BLURB: f64 = 1.2;
// As shares of the width.
const LARGEST_SAMPLE: f64 = 0.47;
const SMALLEST_SAMPLE: f64 = 0.22;
const BETWEEN_SAMPLES: f64 = 0.035;
const WHITE: [u8; 3] = [0xff; 3];

pub fn draw(sheet: &mut Sheet, contents: &Contents) -> Result<(), Problem> {
    let cover = &sheet.design.cover;
    let barcode = set_barcode(sheet)?;
    let safe = sheet.geometry.safe()[0];
    let mut area = sheet.within_frame(safe);
    let bottom =
        (barcode.y - AROUND_BARCODE).min(sheet.geometry.foot()) - BELOW_SAMPLES * sheet.unit - 1.5 * (area.y - safe.y);
    area.height = bottom - area.y;
    // Art that has its own lettering gets only the words that the spec gives for the back.
    let is_lettered = cover.back_art.is_some() && cover.art_has_title;
    if !is_lettered {
        imprint(sheet, Rect::spanning(Point::new(safe.x, sheet.geometry.foot()), Point::new(barcode.x, safe.bottom())));
    } else if cover.blurb.is_none() {
        return Ok(());
    }
    let top = words(sheet, area, contents, is_lettered)? + ABOVE_SAMPLES * sheet.unit;
    let mut motifs = if cover.back_art.is_none() { sheet.design.motifs(contents.entries) } else { Vec::new() };
    motifs.reverse();
    let top = stickers::in_a_row(sheet, Rect { y: top, height: bottom - top, ..area }, &motifs).y;
    let (count, gap) = (contents.back.len() as f64, BETWEEN_SAMPLES * area.width);
    let side = (bottom - top).min(LARGEST_SAMPLE * area.width).min((area.width + gap) / count - gap);
    if cover.back_art.is_none() && side > SMALLEST_SAMPLE * area.width {
        let left = area.centre().x - (count * (side + gap) - gap) / 2.0;
        for (at, showpiece) in contents.back.iter().enumerate() {
            let room = Rect::new(left + at as f64 * (side + gap), (top + bottom - side) / 2.0, side, side);
            sheet.add(card::draw(sheet, room, showpiece));
        }
    }
    Ok(())
}

/// The white area, with our barcode or for the shop's. Returns it.
fn set_barcode(sheet: &mut Sheet) -> Result<Rect, Problem> {
    let design = sheet.design;
    let area = sheet.geometry.barcode;
    if area.width > 0.0 && area.height > 0.0 {
        sheet.panel(area.grown(AROUND_BARCODE), 0.0, WHITE);
    }
    if let Some(isbn) = design.front.isbn.as_ref().filter(|_| design.cover.has_barcode) {
        if area.width < barcode::SIZE.x || area.height < barcode::SIZE.y {
            return Err(problem!("layout-no_room_for_barcode").about("cover.barcode"));
        }
        let heading = design.words.say(&phrase!("isbn", isbn = isbn.long.clone()));
        sheet.add(barcode::draw(&isbn.long, &heading, design.cover.price.as_ref(), area, &design.fonts)?);
    }
    Ok(area)
}

/// Returns the y below them.
fn words(sheet: &mut Sheet, area: Rect, contents: &Contents, blurb_alone: bool) -> Result<f64, Problem> {
    let design = sheet.design;
    let names = kind_names(&design.words, &commonest_kinds(contents.entries), usize::MAX);
    let promised = Prose::plain(promise(&design.words, contents.entries));
    let set_in = |size: f64| {
        let mut column = sheet.column(area, design.theme.align());
        if !blurb_alone {
            column.book_title(sheet.style(Face::Heading, TITLE), TALLEST_TITLE * area.height).gap(AROUND_BLURB);
        }
        if design.cover.blurb.is_some() {
            column.align = Align::Left;
        }
        column.prose(
            design.cover.blurb.as_ref().unwrap_or(&promised),
            sheet.style(Face::Regular, size),
            TALLEST_PICTURE * area.height,
        );
        if !blurb_alone {
            column.align = design.theme.align();
            let summary = format!("{names}\n{}", extent(&design.words, contents.entries));
            let summary = merits(design).fold(summary, |summary, merit| format!("{summary}\n{merit}"));
            column.gap(AROUND_BLURB).text(&summary, sheet.style(Face::Bold, size));
        }
        column.rows
    };
    let Some(rows) = BLURB_SIZES.into_iter().map(set_in).find(|rows| height(rows) <= area.height) else {
        return Err(problem!("layout-blurb_too_long").about("cover.blurb").or(Remedy::LARGER_PAPER));
    };
    sheet.add_words(sheet.stacked(&rows, area.corner()), design.cover.back_art.is_some(), sheet.palette.ground);
    Ok(area.y + height(&rows))
}

/// What a buyer asks of a book, unless its blurb speaks for it.
fn merits(design: &Design) -> impl Iterator<Item = String> {
    let plain = [
        (key!("in_large_print"), design.is_large_print()),
        (key!("with_hints"), design.hints),
        (key!("with_answers"), true),
    ];
    let plain = plain.into_iter().filter(|&(_, holds)| holds).map(|(key, _)| design.words.get(key).into());
    ages_line(design).into_iter().chain(plain).filter(|_| design.cover.blurb.is_none())
}

/// The publisher's name and the price, below the logo on a white plate, at the foot of the room beside the barcode.
fn imprint(sheet: &mut Sheet, room: Rect) {
    let design = sheet.design;
    let plate = PLATE * sheet.unit;
    let width = room.width - 3.0 * plate;
    if width < 3.0 * plate {
        return;
    }
    let mut column = sheet.column(Rect { width, ..room }, Align::Left);
    let price = design.cover.price.as_ref().filter(|_| !design.cover.has_barcode).map(|price| &price.shown);
    for (line, face) in [(design.front.publisher.as_ref(), Face::Bold), (price, Face::Regular)] {
        if let Some(line) = line {
            column.title(line, sheet.style(face, PUBLISHER).coloured(sheet.on_foot()), room.height / 3.0);
        }
    }
    let mut top = room.bottom() - height(&column.rows);
    let is_over_art = design.cover.back_art.is_some();
    sheet.add_words(sheet.stacked(&column.rows, Point::new(room.x, top)), is_over_art, sheet.palette.foot);
    if let Some(logo) = &design.cover.logo {
        top -= plate * if is_over_art { 2.5 } else { 1.5 };
        let tallest = (top - room.y - plate).clamp(LOGO.y * sheet.unit / 2.0, LOGO.y * sheet.unit);
        let size = logo.size_within(Point::new(width.min(LOGO.x * sheet.unit), tallest));
        let placement = Placement::new(logo, Point::new(room.x + plate, top - size.y), size);
        sheet.add_words(Drawing(vec![Item::Picture(placement)]), true, WHITE);
    }
}
