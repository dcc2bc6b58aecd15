//! The wrap-around cover: back, spine and front on one page, with bleed.

mod back;
mod barcode;
mod card;
mod choice;
mod colour;
mod foot;
mod front;
mod geometry;
mod guide;
mod sheet;
mod spine;
mod stickers;

pub use card::{Progress, Showpiece};
pub use choice::choose;
pub use colour::parse_colour;

use self::geometry::Geometry;
use self::sheet::Sheet;
use super::design::Design;
use super::entry::Entry;
use super::template::{Paper, Shop};
use crate::canvas::{Document, Page, Placement};
use crate::problem;
use crate::problem::{Error, Problem, Remedy};
use crate::words::{Phrase, key};

pub struct Wrap {
    pub document: Document<'static>,
    pub size: Paper,
    /// Why the spine is bare, if it is.
    pub note: Option<Phrase>,
}

/// What a cover shows of its book.
pub struct Contents<'a> {
    pub entries: &'a [Entry],
    /// The largest first.
    pub front: Vec<Showpiece>,
    pub back: Vec<Showpiece>,
}

/// The shop whose figures size the cover.
pub fn shop(design: &Design) -> Result<&Shop, Problem> {
    design.template.shop.as_ref().ok_or_else(|| problem!("layout-cover_without_shop").hint(Remedy::PrintAtAShop))
}

pub fn cover(design: &Design, pages: usize, contents: &Contents) -> Result<Wrap, Error> {
    let shop = shop(design)?;
    let geometry = Geometry::new(design, shop, pages);
    let mut sheet = Sheet::new(design, geometry);
    front::draw(&mut sheet, contents)?;
    back::draw(&mut sheet, contents)?;
    let note = spine::draw(&mut sheet, shop, pages).err();
    let blurred = |what: Phrase| problem!("layout-preflight_cover", what = what).hint(key!("picture-use_sharper"));
    let problems: Vec<_> = sheet.page.pictures().filter_map(Placement::blur).map(blurred).collect();
    if !problems.is_empty() {
        return Err(Error::failed(problems));
    }
    Ok(Wrap { note, ..wrap(design, geometry, sheet.page) })
}

/// A blank to design a cover on.
pub fn guide(design: &Design, pages: usize) -> Result<Wrap, Error> {
    let shop = shop(design)?;
    let geometry = Geometry::new(design, shop, pages);
    Ok(wrap(design, geometry, guide::draw(design, shop, &geometry, pages)))
}

fn wrap(design: &Design, Geometry { whole, back, .. }: Geometry, page: Page) -> Wrap {
    let document = design.one_page(page.into_drawing(), whole, design.front.title.clone());
    let document = Document { bleed: back.x, ..document };
    Wrap { document, size: Paper { width: whole.width, height: whole.height }, note: None }
}
