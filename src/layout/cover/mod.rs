//! The wrap-around cover: back, spine and front on one page, with bleed.

mod back;
mod colour;
mod front;
mod sheet;
mod spine;

pub use colour::parse_colour;

use self::sheet::{FOOT, SAFE, Sheet};
use super::design::Design;
use super::paginate::Layout;
use super::template::{Paper, Shop};
use crate::canvas::{Colour, Colours, Document, Point, Rect};
use crate::input::Keyword;
use crate::problem::Problem;
use crate::puzzle::Proved;

const DARK_LETTERING: Colour = Colour::Rgb([0x1a, 0x1a, 0x1f]);
// The foot, as a share of the brightness of the ground.
const FOOT_ON_LIGHT: f64 = 0.88;
const FOOT_ON_DARK: f64 = 0.7;

pub struct Wrap {
    pub document: Document<'static>,
    pub size: Paper,
    /// Why the spine is bare, if it is.
    pub note: Option<String>,
}

/// The shop whose figures size the cover.
pub fn shop(design: &Design) -> Result<&Shop, Problem> {
    design.template.shop.as_ref().ok_or_else(|| {
        Problem::new("this book's template is not for a print shop, so its cover has no spine or bleed to go by")
            .hint("set template = \"kdp\", \"lulu\" or \"large-print\" in the spec")
    })
}

pub fn cover(layout: &Layout, puzzles: &[Proved]) -> Result<Wrap, Problem> {
    let design = layout.design;
    let paper = design.template.paper;
    let shop = shop(design)?;
    let spine = shop.spine(layout.page_count(), design.cover.stock);
    let back = Rect::new(shop.bleed, shop.bleed, paper.width, paper.height);
    let front = back.moved(Point::new(paper.width + spine, 0.0));
    let whole = back.union(front).grown(shop.bleed);

    let ground = design.cover.colour.unwrap_or(colour::DEFAULT);
    let (ink, shade) =
        if colour::is_light(ground) { (DARK_LETTERING, FOOT_ON_LIGHT) } else { (Colour::WHITE, FOOT_ON_DARK) };
    let mut sheet = Sheet::new(layout, ink);
    sheet.panel(whole, 0.0, Colour::Rgb(ground));
    let foot = Rect::new(0.0, front.bottom() - FOOT * paper.height, whole.width, FOOT * paper.height + shop.bleed);
    sheet.panel(foot, 0.0, Colour::Rgb(ground.map(|part| (f64::from(part) * shade) as u8)));
    let shown = front::choose(layout);
    front::draw(&mut sheet, front.grown(-SAFE), shown.map(|entry| &puzzles[entry]))?;
    back::draw(&mut sheet, back, shop, puzzles, shown)?;
    let note = spine::draw(&mut sheet, Rect::new(back.right(), back.y, spine, paper.height), shop).err();

    let page = sheet.page;
    let document = Document {
        title: design.front.title.clone(),
        author: design.front.author.clone(),
        language: design.words.language.name(),
        width: whole.width,
        height: whole.height,
        bleed: shop.bleed,
        colours: Colours::Rgb,
        numbers: vec![1],
        draw: Box::new(move |_| page.clone()),
        bookmarks: Vec::new(),
        actual_size: false,
        folded: false,
    };
    Ok(Wrap { document, size: Paper { width: whole.width, height: whole.height }, note })
}
