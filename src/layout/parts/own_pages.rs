//! The pages that a publisher writes: about the author, other books, a plate.

use crate::canvas::{Align, Drawing, Face, HAIR, Item, Placement, Point, Rect, TextStyle, qr};
use crate::layout::design::{Address, OwnPage};
use crate::layout::flow::{Column, Furniture, Pager, height};

/// As a share of the page.
pub const TALLEST_PICTURE: f64 = 0.42;
// In ems of body text.
const BELOW_PICTURE: f64 = 1.2;
const ABOVE_CODE: f64 = 1.0;
/// A page has room for a larger code than a caption has.
const CODE_MODULE: f64 = 2.0;

/// Returns its first page.
pub fn set(pager: &mut Pager, own: &OwnPage) -> usize {
    let design = pager.design;
    let title = own.title.as_deref().unwrap_or("");
    let is_plate = own.text.0.is_empty() && own.qr.is_none();
    let mut column = if is_plate { pager.column(Align::Left) } else { pager.prose(Align::Left) };
    if own.title.is_some() {
        column.heading(title);
    }
    pager.enter(title);
    pager.open(if is_plate && own.title.is_none() { Furniture::None } else { Furniture::Number });
    let page = pager.page();
    let tallest = TALLEST_PICTURE * pager.full_height();
    if let Some(picture) = &own.picture {
        if is_plate {
            let used =
                height(&column.rows) + if own.title.is_some() { BELOW_PICTURE * design.template.text } else { 0.0 };
            let room = Rect::new(0.0, 0.0, column.width, pager.room() - used - HAIR);
            column.figure(Drawing(vec![Item::Picture(Placement::within(picture, room))]), room.height);
        } else {
            let size = picture.size_within(Point::new(column.width, tallest));
            column.picture(picture, size, design.theme.align()).gap(BELOW_PICTURE);
        }
    }
    column.prose(&own.text, design.body(), tallest);
    if let Some(address) = &own.qr {
        code(&mut column, address);
    }
    pager.flow(column.rows);
    page
}

/// With its address, for those who have no camera at hand.
fn code(column: &mut Column, address: &Address) {
    let first = column.rows.len();
    let side = |drawing: &Drawing| drawing.bounds().unwrap_or_default().width;
    let large = qr::draw(&address.encoded, CODE_MODULE);
    let drawing = if side(&large) <= column.width / 2.0 { large } else { qr::draw(&address.encoded, qr::MODULE) };
    let side = side(&drawing);
    let style = TextStyle { face: Face::Regular, ..column.design.small() };
    let corner = Point::new((column.width - side) / 2.0, 0.0);
    column.gap(ABOVE_CODE).figure(drawing.moved(corner), side + HAIR);
    column.align = Align::Centre;
    column.text(&address.shown, style).keep_together(first);
}
