//! The lettering of the spine.

use super::geometry::SAFE;
use super::sheet::Sheet;
use crate::canvas::{Colour, Face, Point, Rect, Role, Text, TextStyle};
use crate::layout::template::{Shop, inches};
use crate::words::{Phrase, phrase};

// In points.
const LARGEST_TYPE: u32 = 24;
const SMALLEST_TYPE: f64 = 5.0;
const ABOVE_FOOT: f64 = 24.0;
/// As a share of the title's type.
const AUTHOR: f64 = 0.75;
/// Between title and author, in ems of the author's type.
const GAP: f64 = 2.0;

/// The largest type, in half points, for which `fitted` gives something.
fn largest<T>(shop: &Shop, fitted: impl Fn(f64) -> Option<T>) -> Option<T> {
    let sizes = (0..=2 * LARGEST_TYPE).rev().map(|half_points| f64::from(half_points) / 2.0);
    sizes.filter(|&size| size >= shop.smallest_type.max(SMALLEST_TYPE)).find_map(fitted)
}

/// Running down from `y`.
fn add(sheet: &mut Sheet, text: Text, y: f64) {
    let at = Point::new(sheet.geometry.spine.centre().x - (text.rise() - text.drop()) / 2.0, y);
    sheet.page.add(Role::Text, Text { at, turned: true, ..text });
}

/// Sets the title, the author if there is room, and the volume. The error says why it cannot.
pub fn draw(sheet: &mut Sheet, shop: &Shop, pages: usize) -> Result<(), Phrase> {
    let design = sheet.design;
    let spine = sheet.geometry.spine;
    if spine.width == 0.0 {
        return Ok(());
    }
    if pages < shop.spine_text_from {
        return Err(phrase!("layout-too_few_pages_for_spine", shop = shop.name(), least = shop.spine_text_from));
    }
    // Clear of what the theme draws along the top and above the foot.
    let safe = sheet.geometry.safe()[1];
    let inset = 1.3 * (sheet.within_frame(safe).y - safe.y);
    let top = spine.y + SAFE + inset;
    let length = sheet.geometry.foot() - ABOVE_FOOT.max(inset) - top;
    let width = spine.width - 2.0 * shop.spine_clearance;
    let colour = Colour::Rgb(sheet.palette.ink);
    let line = |text: &str, face: Face, size: f64| design.fonts.text(text, TextStyle { face, size, colour });
    let fitted = |size: f64, author: Option<&String>| {
        let mut lines = vec![line(&design.front.title.replace('\n', " "), Face::Heading, size)];
        let mut needed = lines[0].width();
        if let Some(author) = author {
            let author = line(author, Face::Regular, (AUTHOR * size).max(shop.smallest_type));
            needed += GAP * author.style.size + author.width();
            lines.push(author);
        }
        (needed <= length && lines.iter().all(|text| text.rise() + text.drop() <= width)).then_some(lines)
    };
    let with_author = largest(shop, |size| fitted(size, design.front.author.as_ref()));
    let Some(lines) = with_author.or_else(|| largest(shop, |size| fitted(size, None))) else {
        let width = inches(spine.width).to_string();
        return Err(phrase!("layout-spine_too_narrow", width = width, size = shop.smallest_type.to_string()));
    };
    for (at, text) in lines.into_iter().enumerate() {
        let y = top + if at == 0 { 0.0 } else { length - text.width() };
        add(sheet, text, y);
    }
    let foot = sheet.geometry.foot() + ABOVE_FOOT;
    volume(sheet, shop, Rect::new(spine.centre().x - width / 2.0, foot, width, spine.bottom() - SAFE - foot))
}

/// Upright if it can be, so that it reads on a shelf.
fn volume(sheet: &mut Sheet, shop: &Shop, room: Rect) -> Result<(), Phrase> {
    let design = sheet.design;
    let Some(volume) = &design.front.volume else { return Ok(()) };
    let set = |size: f64| design.fonts.text(volume, TextStyle { face: Face::Heading, size, colour: sheet.on_foot() });
    let upright =
        largest(shop, |size| Some(set(size)).filter(|text| text.width() <= room.width && size <= room.height));
    let turned = largest(shop, |size| {
        Some(set(size)).filter(|text| text.width() <= room.height && text.rise() + text.drop() <= room.width)
    });
    match (upright, turned) {
        (Some(text), _) => sheet.page.add(Role::Text, text.centred(room.centre())),
        (None, Some(text)) => add(sheet, text, room.y),
        (None, None) => return Err(phrase!("layout-volume_too_long")),
    }
    Ok(())
}
