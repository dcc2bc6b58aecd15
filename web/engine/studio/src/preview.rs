//! The real pages and the cover, as SVG.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::{self, Write};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use thermobook::book::{Book, Dealt};
use thermobook::canvas::{Colours, Content, Fonts, Packing, Page, Picture, Pixels, Placement, Rect, Region, Shape};
use thermobook::export::svg::{hex, path_data, svg_with_pictures};
use thermobook::layout::Showing;
use thermobook::problem::{Error, Finding, Problem};
use tsify::Tsify;

/// Pictures that are kept as SVG, for the next spread.
const KEPT: usize = 24;

/// A book, open at one spread.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    spread: usize,
    spreads: usize,
    pages: [Option<PagePicture>; 2],
    page_count: usize,
    /// A page's width over its height.
    shape: f64,
    is_bound: bool,
    has_cover: bool,
    parts: Vec<Part>,
    summary: String,
    /// The puzzles that `redraw` has put aside, in its order.
    rejected: Vec<Rejected>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Rejected {
    name: String,
    /// Its name then gives another replacement than its number does.
    is_picture: bool,
}

impl Rejected {
    fn of(puzzle: &Dealt) -> Self {
        let is_picture = puzzle.generated().is_some_and(|puzzle| puzzle.id().recipe.uses_pictures_up());
        Self { name: puzzle.name(), is_picture }
    }
}

#[derive(Serialize, Tsify)]
struct PagePicture {
    number: usize,
    picture: String,
    redrawable: Vec<Spot>,
}

/// A puzzle on its page.
#[derive(Serialize, Tsify)]
struct Spot {
    number: usize,
    /// As `redraw` knows it, wherever it moves.
    name: String,
    /// The top right corner of its cells, as shares of the page's width and height.
    corner: [f64; 2],
}

#[derive(Serialize, Tsify)]
struct Part {
    title: String,
    spread: usize,
}

#[derive(Serialize, Tsify)]
pub struct Cover {
    picture: String,
    note: Option<String>,
}

#[derive(Default)]
pub struct Preview {
    /// By where a picture lies in memory. It is held, so that no other takes its place.
    pictures: RefCell<HashMap<*const Picture, (Arc<Picture>, String)>>,
}

fn png(pixels: &Pixels) -> Option<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width, pixels.height);
    encoder.set_color(if pixels.colours == Colours::Grey { png::ColorType::Grayscale } else { png::ColorType::Rgb });
    encoder.set_compression(png::Compression::Fastest);
    let rows = miniz_oxide::inflate::decompress_to_vec_zlib(&pixels.bytes).ok()?;
    encoder.write_header().ok()?.write_image_data(&rows).ok()?;
    Some(file)
}

fn shapes(shapes: &[Shape], name: &str) -> Result<String, fmt::Error> {
    let outline = |region: &Region| {
        let rule = if region.is_even_odd { "evenodd" } else { "nonzero" };
        Ok::<_, fmt::Error>(format!(r#"d="{}" fill-rule="{rule}" clip-rule="{rule}""#, path_data(&region.path)?))
    };
    let mut out = String::new();
    for (run_number, run) in shapes.chunk_by(|a, b| Arc::ptr_eq(&a.clips, &b.clips)).enumerate() {
        for (number, clip) in run[0].clips.iter().enumerate() {
            let id = format!("{name}-{run_number}-{number}");
            write!(out, r#"<clipPath id="{id}"><path {}/></clipPath><g clip-path="url(#{id})">"#, outline(clip)?)?;
        }
        for shape in run {
            write!(out, r#"<path {} fill="{}"/>"#, outline(&shape.region)?, hex(shape.colour))?;
        }
        out += &"</g>".repeat(run[0].clips.len());
    }
    Ok(out)
}

/// In the picture's own units. It is what will be printed, and nothing of the user's file.
fn content(picture: &Picture) -> Result<String, fmt::Error> {
    let pixels = match &picture.content {
        Content::Shapes(list) => return shapes(list, &format!("c{:x}", u64::from_be_bytes(picture.digest))),
        Content::Pixels(pixels) => pixels,
    };
    let (format, data) = match pixels.packing {
        Packing::Jpeg => ("jpeg", BASE64_STANDARD.encode(&pixels.bytes)),
        Packing::Deflate => ("png", BASE64_STANDARD.encode(png(pixels).ok_or(fmt::Error)?)),
    };
    let size = format!(r#"width="{}" height="{}" preserveAspectRatio="none""#, picture.size.x, picture.size.y);
    Ok(format!(r#"<image {size} href="data:image/{format};base64,{data}"/>"#))
}

impl Preview {
    fn placed(&self, Placement { picture, whole, shown }: &Placement) -> Result<String, fmt::Error> {
        let mut pictures = self.pictures.borrow_mut();
        if !pictures.contains_key(&Arc::as_ptr(picture)) {
            if pictures.len() == KEPT {
                pictures.clear();
            }
            pictures.insert(Arc::as_ptr(picture), (picture.clone(), content(picture)?));
        }
        let (_, content) = &pictures[&Arc::as_ptr(picture)];
        let scale = picture.size.x / whole.width;
        let [left, top] = [shown.x - whole.x, shown.y - whole.y].map(|cut| cut * scale);
        let Rect { x, y, width, height } = *shown;
        let part = format!("{left} {top} {} {}", width * scale, height * scale);
        Ok(format!(r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{part}">{content}</svg>"#))
    }

    pub fn picture(&self, page: Page, area: Rect, fonts: &Fonts) -> Result<String, Problem> {
        svg_with_pictures(page.into_drawing(), area, "", fonts, &|placement| self.placed(placement))
    }

    /// The two pages of a spread, counted from zero; or of the last, if the book is shorter.
    pub fn view(&self, book: &Book, can_redraw: &[bool], spread: usize) -> Result<View, Error> {
        let layout = book.layout()?;
        let template = &book.design.template;
        let count = layout.page_count();
        // A bound book starts on the right.
        let shift = usize::from(template.facing_pages);
        let spreads = (count + shift).div_ceil(2);
        let spread = spread.min(spreads - 1);
        let area = Rect::new(0.0, 0.0, template.paper.width, template.paper.height);
        let page = |side: usize| -> Result<_, Problem> {
            let Some(index) = side.checked_sub(shift).filter(|&index| index < count) else { return Ok(None) };
            let picture = self.picture(layout.draw(index, &book.grids), area, &book.design.fonts)?;
            let spot = |at: usize| {
                let (_, cells) = layout.position(at, Showing::Puzzle).filter(|&(page, _)| page == index)?;
                Some(Spot {
                    number: book.design.number(at),
                    name: book.deal.puzzles[at].name(),
                    corner: [cells.right() / area.width, cells.y / area.height],
                })
            };
            let redrawable = (0..can_redraw.len()).filter(|&at| can_redraw[at]).filter_map(spot).collect();
            Ok(Some(PagePicture { number: index + 1, picture, redrawable }))
        };
        let parts =
            layout.bookmarks.iter().map(|part| Part { title: part.title.clone(), spread: (part.page + shift) / 2 });
        Ok(View {
            spread,
            spreads,
            pages: [page(2 * spread)?, page(2 * spread + 1)?],
            page_count: count,
            shape: area.width / area.height,
            is_bound: template.facing_pages,
            has_cover: template.shop.is_some(),
            parts: parts.collect(),
            summary: Finding::say(&book.summary(count)),
            rejected: book.deal.put_aside.iter().map(Rejected::of).collect(),
        })
    }

    /// Without its bleed.
    pub fn cover(&self, book: &Book, pages: usize) -> Result<Cover, Error> {
        let wrap = book.wrap(pages)?;
        let document = &wrap.document;
        let area = Rect::new(0.0, 0.0, document.width, document.height).grown(-document.bleed);
        let picture = self.picture((document.draw)(0), area, &book.design.fonts)?;
        Ok(Cover { picture, note: wrap.note.as_ref().map(Finding::say) })
    }
}
