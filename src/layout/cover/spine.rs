//! The lettering of the spine.

use super::sheet::{FOOT, SAFE, Sheet};
use crate::canvas::{Face, Point, Rect, Role, Style, Text};
use crate::layout::template::{Shop, inches};

// In points.
const LARGEST_TYPE: u32 = 24;
const SMALLEST_TYPE: f64 = 5.0;
const ABOVE_FOOT: f64 = 12.0;
/// As a share of the title's type.
const AUTHOR: f64 = 0.75;
/// Between title and author, in ems of the author's type.
const GAP: f64 = 2.0;

/// Sets the title, and the author if there is room. The error says why it cannot.
pub fn draw(sheet: &mut Sheet, spine: Rect, shop: &Shop) -> Result<(), String> {
    let design = sheet.layout.design;
    if sheet.layout.page_count() < shop.spine_text_from {
        return Err(format!("the spine has no text: {} allows it from {} pages", shop.name, shop.spine_text_from));
    }
    let length = (1.0 - FOOT) * spine.height - SAFE - ABOVE_FOOT;
    let width = spine.width - 2.0 * shop.spine_clearance;
    let line = |text: &str, face: Face, size: f64| design.fonts.text(text, Style { face, size, colour: sheet.ink });
    let fitted = |size: f64, author: Option<&String>| {
        let mut lines = vec![line(&design.front.title, Face::Bold, size)];
        let mut needed = lines[0].width();
        if let Some(author) = author {
            let author = line(author, Face::Regular, (AUTHOR * size).max(shop.smallest_type));
            needed += GAP * author.style.size + author.width();
            lines.push(author);
        }
        (needed <= length && lines.iter().all(|text| text.rise() + text.drop() <= width)).then_some(lines)
    };
    let largest = |author: Option<&String>| {
        let sizes = (0..=2 * LARGEST_TYPE).rev().map(|half_points| f64::from(half_points) / 2.0);
        sizes.filter(|&size| size >= shop.smallest_type.max(SMALLEST_TYPE)).find_map(|size| fitted(size, author))
    };
    let Some(lines) = largest(design.front.author.as_ref()).or_else(|| largest(None)) else {
        let width = inches(spine.width);
        return Err(format!(
            "the spine has no text: at {width} in, the title does not fit in {} pt type",
            shop.smallest_type
        ));
    };
    for (at, text) in lines.into_iter().enumerate() {
        let y = spine.y + SAFE + if at == 0 { 0.0 } else { length - text.width() };
        let at = Point::new(spine.centre().x - (text.rise() - text.drop()) / 2.0, y);
        sheet.page.add(Role::Text, Text { at, turned: true, ..text });
    }
    Ok(())
}
