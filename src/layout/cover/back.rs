//! The back of the cover.

use super::sheet::{FOOT, Progress, SAFE, Sheet};
use crate::canvas::{Align, Colour, Face, Point, Rect};
use crate::kinds;
use crate::layout::entry::{Entry, kinds_of};
use crate::layout::flow::height;
use crate::layout::parts::extent;
use crate::layout::template::Shop;
use crate::problem::Problem;
use crate::puzzle::Proved;
use crate::words::{Phrase, key};

// In points, on a cover of the usual width.
const TITLE: f64 = 22.0;
const BLURB_SIZES: [f64; 5] = [13.0, 12.0, 11.0, 10.0, 9.0];
const ABOVE_SAMPLES: f64 = 22.0;
const BELOW_SAMPLES: f64 = 18.0;
/// In points.
const AROUND_BARCODE: f64 = 2.0;
/// As a share of the height.
const TALLEST_TITLE: f64 = 0.14;
/// In ems of body text.
const AROUND_BLURB: f64 = 1.2;
// As shares of the width.
const LARGEST_SAMPLE: f64 = 0.47;
const SMALLEST_SAMPLE: f64 = 0.3;
const SAMPLE_CENTRES: [f64; 2] = [0.235, 0.765];
/// In cells.
const LONGEST_SAMPLE_SIDE: usize = 10;

/// `on_front` is the entry that the front shows.
pub fn draw(
    sheet: &mut Sheet,
    trim: Rect,
    shop: &Shop,
    puzzles: &[Proved],
    on_front: Option<usize>,
) -> Result<(), Problem> {
    let design = sheet.layout.design;
    let entries = sheet.layout.entries;
    let area = trim.grown(-SAFE);
    let corner = Point::new(trim.right(), trim.bottom()) - Point::new(1.0, 1.0) * shop.barcode_clearance;
    let barcode = Rect::spanning(corner - Point::new(shop.barcode.width, shop.barcode.height), corner);
    if barcode.width > 0.0 && barcode.height > 0.0 {
        sheet.panel(barcode.grown(AROUND_BARCODE), 0.0, Colour::WHITE);
    }
    let bottom = (barcode.y - AROUND_BARCODE).min(trim.bottom() - FOOT * trim.height) - BELOW_SAMPLES * sheet.unit;

    let names = design.words.say(&Phrase::all(kinds_of(entries).into_iter().map(|kind| kind.label())));
    let blurb = design.cover.blurb.as_deref().unwrap_or(design.words.get(key!("promise")));
    let set_in = |size: f64| {
        let mut column = sheet.column(area, Align::Left);
        column
            .title(&design.front.title, sheet.style(Face::Bold, TITLE), TALLEST_TITLE * area.height)
            .gap(AROUND_BLURB);
        column.paragraphs(blurb, sheet.style(Face::Regular, size)).gap(AROUND_BLURB);
        column.text(&format!("{names}\n{}", extent(&design.words, entries)), sheet.style(Face::Bold, size));
        column.rows
    };
    let Some(rows) = BLURB_SIZES.into_iter().map(set_in).find(|rows| area.y + height(rows) <= bottom) else {
        let problem = Problem::new("the blurb does not fit on the back of the cover");
        return Err(problem.hint("shorten it, or choose a larger paper"));
    };
    let top = sheet.set(&rows, area.corner()) + ABOVE_SAMPLES * sheet.unit;

    let side = (bottom - top).min(LARGEST_SAMPLE * area.width);
    if side > SMALLEST_SAMPLE * area.width {
        for (entry, centre) in samples(entries, on_front).zip(SAMPLE_CENTRES) {
            let room = Rect::new(area.x + centre * area.width - side / 2.0, (top + bottom - side) / 2.0, side, side);
            sheet.card(room, &puzzles[entry], Progress::Untouched);
        }
    }
    Ok(())
}

/// Two small puzzles, as unlike as the book has them.
fn samples(entries: &[Entry], on_front: Option<usize>) -> impl Iterator<Item = usize> {
    let is_small = |at: &usize| entries[*at].description.size.longer() <= LONGEST_SAMPLE_SIDE;
    let others = || (0..entries.len()).filter(is_small).filter(|&at| Some(at) != on_front);
    let rank =
        |&at: &usize| (kinds::position(entries[at].description.kind), entries[at].id.map(|id| id.recipe.target()));
    others().min_by_key(rank).into_iter().chain(others().max_by_key(rank))
}
