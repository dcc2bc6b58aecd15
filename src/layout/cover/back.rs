//! The back of the cover.

use super::card::{self, Progress};
use super::sheet::{PLATE, Sheet};
use super::{Contents, barcode};
use crate::canvas::{Align, Drawing, Face, Item, Placement, Point, Rect};
use crate::kinds;
use crate::layout::entry::{Entry, kinds_of, promise};
use crate::layout::flow::height;
use crate::layout::parts::extent;
use crate::layout::prose::Prose;
use crate::problem::{Problem, Remedy};
use crate::words::{Phrase, phrase};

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
const SMALLEST_SAMPLE: f64 = 0.3;
const SAMPLE_CENTRES: [f64; 2] = [0.235, 0.765];
/// In cells.
const LONGEST_SAMPLE_SIDE: usize = 10;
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
    let side = (bottom - top).min(LARGEST_SAMPLE * area.width);
    if cover.back_art.is_none() && side > SMALLEST_SAMPLE * area.width {
        for (entry, centre) in samples(contents.entries).zip(SAMPLE_CENTRES) {
            let room = Rect::new(area.x + centre * area.width - side / 2.0, (top + bottom - side) / 2.0, side, side);
            if let (card, true) = card::draw(sheet, room, &contents.puzzles[entry], Progress::Untouched) {
                sheet.add(card);
            }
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
            let problem = Problem::new("the template's area for a barcode is too small for one").about("cover.barcode");
            return Err(problem.hint("set barcode = \"2x1.2in\" under [shop] in the template"));
        }
        let heading = design.words.say(&phrase!("isbn", isbn = isbn.long.clone()));
        sheet.add(barcode::draw(&isbn.long, &heading, area, &design.fonts)?);
    }
    Ok(area)
}

/// Returns the y below them.
fn words(sheet: &mut Sheet, area: Rect, contents: &Contents, blurb_alone: bool) -> Result<f64, Problem> {
    let design = sheet.design;
    let names = design.words.say(&Phrase::all(kinds_of(contents.entries).into_iter().map(|kind| kind.label())));
    let promised = Prose::plain(design.words.get(promise(contents.entries)));
    let set_in = |size: f64| {
        let mut column = sheet.column(area, design.theme.align());
        if !blurb_alone {
            column
                .title(&design.front.title, sheet.style(Face::Heading, TITLE), TALLEST_TITLE * area.height)
                .gap(AROUND_BLURB);
        }
        column.align = Align::Left;
        column.prose(
            design.cover.blurb.as_ref().unwrap_or(&promised),
            sheet.style(Face::Regular, size),
            TALLEST_PICTURE * area.height,
        );
        if !blurb_alone {
            column.align = design.theme.align();
            let summary = format!("{names}\n{}", extent(&design.words, contents.entries));
            column.gap(AROUND_BLURB).text(&summary, sheet.style(Face::Bold, size));
        }
        column.rows
    };
    let Some(rows) = BLURB_SIZES.into_iter().map(set_in).find(|rows| height(rows) <= area.height) else {
        let problem = Problem::new("the blurb does not fit on the back of the cover").about("cover.blurb");
        return Err(problem.hint("shorten it").or(Remedy::LARGER_PAPER));
    };
    sheet.add_words(sheet.stacked(&rows, area.corner()), design.cover.back_art.is_some(), sheet.palette.ground);
    Ok(area.y + height(&rows))
}

/// The logo on a white plate, or else the publisher's name, at the foot of the room beside the barcode.
fn imprint(sheet: &mut Sheet, room: Rect) {
    let design = sheet.design;
    let plate = PLATE * sheet.unit;
    let width = room.width - 3.0 * plate;
    if width < 3.0 * plate {
        return;
    }
    if let Some(logo) = &design.cover.logo {
        let size = logo.size_within(Point::new(width.min(LOGO.x * sheet.unit), LOGO.y * sheet.unit));
        let placement = Placement::new(logo, Point::new(room.x + plate, room.bottom() - plate - size.y), size);
        sheet.add_words(Drawing(vec![Item::Picture(placement)]), true, WHITE);
    } else if let Some(publisher) = &design.front.publisher {
        let mut column = sheet.column(Rect { width, ..room }, Align::Left);
        column.title(publisher, sheet.style(Face::Bold, PUBLISHER).coloured(sheet.on_foot()), room.height / 2.0);
        let words = sheet.stacked(&column.rows, Point::new(room.x, room.bottom() - height(&column.rows)));
        sheet.add_words(words, design.cover.back_art.is_some(), sheet.palette.foot);
    }
}

/// Two small puzzles, as unlike as the book has them.
fn samples(entries: &[Entry]) -> impl Iterator<Item = usize> {
    let small = || (0..entries.len()).filter(|&at| entries[at].description.size.longer() <= LONGEST_SAMPLE_SIDE);
    let rank = |&at: &usize| {
        let description = entries[at].description;
        (kinds::position(description.kind), description.size, description.level)
    };
    small().min_by_key(rank).into_iter().chain(small().max_by_key(rank))
}
