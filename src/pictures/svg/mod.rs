//! SVG: plain shapes and text stay vectors. What needs transparency or gradients becomes pixels,
//! since print shops take no transparency.
//!
//! The renderer knows less than a browser, and falls back in silence. So the file is first rewritten
//! in terms that it knows, with a mark on whatever cannot be. A mark in what is drawn is an error.

mod cascade;
mod css;
mod lettering;
mod marks;
mod plain;
mod shapes;
mod survey;
mod values;

use std::collections::BTreeSet;
use std::io::Cursor;
use std::sync::{Arc, Mutex, PoisonError};

use image::metadata::Orientation;
use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::{self, Pixmap, Transform};
use resvg::usvg::{self, ImageHrefResolver, ImageKind, Tree};

use self::cascade::Sheet;
use self::lettering::Lettering;
use self::marks::Marks;
use self::survey::Survey;
use super::decode::{Bitmap, bitmap};
use super::{Read, Setting, damaged, raster, undecodable};
use crate::canvas::{Colours, Content, INCH, Packing, Point};
use crate::input::{decode, xml};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key, phrase};

/// The longer side of the shapes. Coordinates are rounded in a PDF, so they must be large.
const UNITS: f32 = 2000.0;
const PIXELS_TO_AN_INCH: f64 = 400.0;
const LONGEST_SIDE: f64 = 5000.0;
/// Each of them is decoded anew wherever it is used.
const MOST_INSIDE: usize = 500;
const MOST_PIXELS_INSIDE: u64 = 200_000_000;
const DEEPEST_INSIDE: usize = 4;

pub fn read(name: &Phrase, bytes: Vec<u8>, setting: Setting) -> Result<Read, Problem> {
    let found = Mutex::default();
    let tree = tree(name, bytes, 0, &found)?;
    if !tree.root().has_children() {
        return Err(problem!("picture-empty", name = name.clone()));
    }
    let Found { stand_ins, filter_work, .. } = found.into_inner().unwrap_or_else(PoisonError::into_inner);
    let mut notes = Vec::new();
    if !stand_ins.is_empty() {
        notes.push(phrase!("picture-like_font", name = name.clone(), fonts = Phrase::all(stand_ins)));
    }
    let scale = UNITS / tree.size().width().max(tree.size().height());
    let size = Point::new(tree.size().width().into(), tree.size().height().into()) * f64::from(scale);
    let read = match shapes::trace(name, &tree, scale, setting.colours)? {
        Some(shapes) => Read { size, content: Content::Shapes(shapes), note: None },
        None => {
            notes.push(phrase!("picture-printed_as_pixels", name = name.clone()));
            let zoom = (setting.scale(size) * PIXELS_TO_AN_INCH / INCH).min(LONGEST_SIDE / f64::from(UNITS));
            survey::check_work(name, filter_work, scale * zoom as f32)?;
            raster::finish(
                name,
                upright(rendered(name, &tree, scale * zoom as f32, tiny_skia::Color::WHITE)?),
                setting,
            )?
        }
    };
    Ok(Read { note: (!notes.is_empty()).then_some(Phrase::Joined(key!("picture-between_notes"), notes)), ..read })
}

/// As pixels, with so many on its longer side.
pub fn small(name: &Phrase, bytes: Vec<u8>, longest: u32) -> Result<Bitmap, Problem> {
    let found = Mutex::default();
    let tree = tree(name, bytes, 0, &found)?;
    let scale = longest as f32 / tree.size().width().max(tree.size().height());
    survey::check_work(name, change(&found, |found| found.filter_work), scale)?;
    // It looks as it does on white, and is transparent only where nothing is drawn.
    let mut image = rendered(name, &tree, scale, tiny_skia::Color::WHITE)?;
    for (pixel, alone) in image.pixels_mut().zip(rendered(name, &tree, scale, tiny_skia::Color::TRANSPARENT)?.pixels())
    {
        pixel.0[3] = if alone.0[3] == 0 { 0 } else { u8::MAX };
    }
    Ok(upright(image))
}

fn upright(image: RgbaImage) -> Bitmap {
    Bitmap { image: image.into(), orientation: Orientation::NoTransforms, packing: Packing::Deflate }
}

fn rendered(name: &Phrase, tree: &Tree, scale: f32, ground: tiny_skia::Color) -> Result<RgbaImage, Problem> {
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale).round().max(1.0) as u32);
    let no_size = || damaged(name, key!("picture-no_size"));
    let mut pixmap = Pixmap::new(width, height).ok_or_else(no_size)?;
    pixmap.fill(ground);
    let transform = Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(tree, transform, &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take()).ok_or_else(no_size)
}

/// What has turned up in a picture, and in those inside it.
#[derive(Default)]
struct Found {
    problem: Option<Problem>,
    /// The fonts that it names and we lack.
    stand_ins: BTreeSet<String>,
    filter_work: [f64; 3],
    pictures: usize,
    pixels: u64,
}

fn change<T>(found: &Mutex<Found>, change: impl FnOnce(&mut Found) -> T) -> T {
    change(&mut found.lock().unwrap_or_else(PoisonError::into_inner))
}

/// `depth` counts the pictures that it lies in.
fn tree(name: &Phrase, bytes: Vec<u8>, depth: usize, found: &Mutex<Found>) -> Result<Tree, Problem> {
    let source = decode(&name.to_string(), bytes)?;
    let document = xml::parse(&source)?;
    let mut marks = Marks::new(name, &source);
    let sheet = Sheet::new(&document).map_err(|refusal| marks.problem(&refusal))?;
    let lettering = Lettering::new(&sheet.fonts);

    let keep = |result: Result<ImageKind, Problem>| {
        result.map_err(|new| change(found, |found| found.problem = Some(new))).ok()
    };
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|format, bytes, _, _| keep(inside(name, format, bytes, depth, found))),
        resolve_string: Box::new(|address, _, _| {
            keep(Err(problem!("picture-links_to_file", name = name.clone(), address = Phrase::quoted(address))))
        }),
    };
    let resolvers = usvg::Resolvers { image_href, font: &lettering };
    let options = usvg::Options { font_family: lettering::UNNAMED.into(), font_size: 16.0, ..Default::default() };
    let parse = |marks: &mut Marks| {
        let text = plain::write(&document, &sheet, marks)?;
        let plain = roxmltree::Document::parse(&text).map_err(|error| undecodable(name, error))?;
        let tree = Tree::from_xmltree(&plain, &options, &resolvers).map_err(|error| undecodable(name, error))?;
        change(found, |found| found.problem.clone()).map_or(Ok(tree), Err)
    };
    let tree = parse(&mut marks)?;
    let has_size = document.root_element().attribute("width").is_some_and(|width| !width.ends_with('%'));
    let survey = Survey::of(name, &tree, has_size, &lettering, &mut marks)?;
    change(found, |found| {
        found.stand_ins.extend(survey.stand_ins);
        found.filter_work = std::array::from_fn(|power| found.filter_work[power] + survey.filter_work[power]);
    });
    // The widths of strokes that do not scale are known only now.
    if marks.has_fixed_strokes() { parse(&mut marks) } else { Ok(tree) }
}

/// A picture that is embedded in the one of this name.
fn inside(
    name: &Phrase,
    format: &str,
    bytes: Arc<Vec<u8>>,
    depth: usize,
    found: &Mutex<Found>,
) -> Result<ImageKind, Problem> {
    let is_too_much = change(found, |found| {
        found.pictures += 1;
        found.pictures > MOST_INSIDE || found.pixels > MOST_PIXELS_INSIDE
    });
    if is_too_much || depth == DEEPEST_INSIDE {
        return Err(problem!("picture-too_many_inside", name = name.clone()));
    }
    let own = phrase!("picture-inside", name = name.clone());
    if let Some(Bitmap { mut image, orientation, .. }) = bitmap(&own, &bytes, Colours::Rgb)? {
        change(found, |found| found.pixels += u64::from(image.width()) * u64::from(image.height()));
        image.apply_orientation(orientation);
        let mut png = Cursor::new(Vec::new());
        image.write_to(&mut png, ImageFormat::Png).map_err(|error| undecodable(&own, error))?;
        return Ok(ImageKind::PNG(Arc::new(png.into_inner())));
    }
    if format == "image/svg+xml" {
        return tree(&own, Arc::unwrap_or_clone(bytes), depth + 1, found).map(ImageKind::SVG);
    }
    Err(problem!("picture-unknown_inside", name = name.clone(), format = Phrase::quoted(format)))
}

#[cfg(test)]
mod tests;
